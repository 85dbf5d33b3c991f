import pytest

from tests.standin.providers.provider import chat_completion
from tests.towns import HARBOUR, rows


@pytest.fixture
def town(create):
    town = create(HARBOUR)
    town.run(until="13:00")
    return town


def test_a_resident_answers_from_what_they_knew_at_that_moment(town):
    question = "What do you know about a bread tasting?"
    assert "tasting" not in " ".join(town.ask("pavel", question, at="07:00").memories)
    assert "tasting" in town.ask("pavel", question, role="a reporter").text
    assert [row["role"] for row in rows(town, "interviews", "Pavel")] == [None, "a reporter"]


def test_the_model_is_told_whom_the_resident_has_never_heard_of(town, stand_in):
    town.ask("Pavel", "Do you know Noor Haddad, or Adam Smith?")
    prompt = stand_in.requests[-1]["messages"][-1]["content"]
    assert "never heard of Adam Smith" in prompt
    assert "never heard of Noor" not in prompt


def test_a_moment_outside_the_run_is_refused(town):
    with pytest.raises(ValueError, match="goes from 2024-05-06 06:30 to 2024-05-06 13:00"):
        town.ask("Pavel", "Well?", at="14:00")


@pytest.mark.parametrize(("reason", "said"), [("stop", "I mend nets. And sails"), ("length", "I mend nets.")])
def test_words_with_no_full_stop_are_said_unless_the_token_limit_cut_them_off(live, stand_in, reason, said):
    town = live("{start: 2024-05-06 09:00, duration: 1m, residents: [{name: Ann, about: Ann mends nets and sails.}]}")
    stand_in.interfere = lambda body: chat_completion("I mend nets. And sails", reason)
    assert town.ask("Ann", "What do you do?").text == said
