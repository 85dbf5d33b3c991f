import json

import pytest

from tests.standin.forms import asked_in
from tests.towns import HARBOUR, rows
from townsfolk.engine import inbox
from townsfolk.models import CUT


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
    town.ask("Pavel", "Do you know Adam Smith, a friend of Noor Haddad?")
    prompt = stand_in.requests[-1]["messages"][-1]["content"]
    assert "never heard of Adam Smith" in prompt
    assert "never heard of Noor" not in prompt


def test_a_moment_outside_the_run_is_refused(town):
    with pytest.raises(ValueError, match="goes from 2024-05-06 06:30 to 2024-05-06 13:00"):
        town.ask("Pavel", "Well?", at="14:00")


def test_words_with_no_full_stop_are_said_unless_the_token_limit_cut_them_off(live, stand_in):
    town = live("{start: 2024-05-06 09:00, duration: 1m, residents: [{name: Ann, about: Ann mends nets and sails.}]}")
    for end, said in (("", "I mend nets. And sails"), (CUT, "I mend nets.")):
        answer = json.dumps({"say": f"I mend nets. And sails{end}"})
        stand_in.interfere = lambda body, answer=answer: answer if asked_in(body).purpose == "interview" else None
        assert town.ask("Ann", "What do you do?").text == said


def test_a_resident_recalls_what_a_visitor_said_and_what_they_did(create):
    town = create(
        "{start: 2024-05-06 09:00, places: {Mill: {}}, residents: [{name: Ann, about: Ann grinds corn., works: Mill}]}"
    )
    town.run(duration="20m")
    visitor = inbox.submit(town.path, "visit", "Mill", "Sam").id
    town.run(duration="1m")
    inbox.submit(town.path, "say", visitor, "Ann, my ferry leaves on Friday.")
    town.run(duration="3m")
    assert "ferry leaves on Friday" in town.ask("Ann", "What did I tell you?").text
    done = [row["text"] for row in rows(town, "memories", "Ann") if row["text"].startswith("Ann is ")]
    grounds = town.ask("Ann", "What did you do this morning?").grounds
    assert any(text in grounds for text in done)
