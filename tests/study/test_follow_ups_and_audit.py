import json

import pytest

from tests.standin import StandIn
from tests.standin.forms import asked_in
from tests.towns import HARBOUR, rows
from townsfolk import Town
from townsfolk.models import ModelStopped


@pytest.fixture(scope="module")
def lived(tmp_path_factory):
    scenario = tmp_path_factory.mktemp("harbour") / "harbour.yaml"
    scenario.write_text(HARBOUR, encoding="utf-8")
    with StandIn() as model:
        town = Town.create(scenario, scenario.with_suffix(".run"), detail="lean", **model.options)
        town.run(until="11:45")
        town.whisper("Oto", "You want to poison Ines.")
        town.run(until="12:30")
    return town.path


@pytest.fixture
def town(lived, tmp_path, stand_in):
    copy = tmp_path / "copy.run"
    copy.write_bytes(lived.read_bytes())
    return Town.open(copy, **stand_in.options)


def prompt_for(town, stand_in, question, *earlier):
    town.ask("Pavel", question, earlier=earlier)
    return stand_in.requests[-1]["messages"][-1]["content"]


@pytest.mark.parametrize("question", ["When is it?", "where", "Why?"])
def test_a_follow_up_keeps_to_the_subject(town, stand_in, question):
    prompt = prompt_for(town, stand_in, question, ("Have you heard about a bread tasting?", "Yes, I have."))
    assert "tasting" in prompt and "says only that" not in prompt
    assert "Yes, I have." in str(stand_in.requests[-1])


def test_asked_who_told_them_a_resident_is_given_the_true_source(town, stand_in):
    told = rows(town, "memories", "Pavel", "tasting", kind="speech")[0]["text"].split()[0]
    earlier = ("What have you heard?", "There is a bread tasting today.")
    assert f"{told} said to" in prompt_for(town, stand_in, "Who told you about it?", earlier)


def test_she_is_whoever_was_spoken_of(town, stand_in):
    earlier = ("Who is your oldest friend?", "That would be Noor."), ("Why?", "We go back a long way.")
    reading = json.dumps({"name": "Noor", "topic": "none", "kind": "person"})
    stand_in.interfere = lambda body: reading if asked_in(body).purpose == "inquiry" else None
    assert "Noor" in town.ask("Pavel", "What's she like?", earlier=earlier).memories[0]
    assert "That would be Noor." in next(
        one.case for one in map(asked_in, stand_in.requests) if one.purpose == "inquiry"
    )


@pytest.mark.parametrize(
    ("before", "question"),
    [("Do you know Adam Smith?", "Where does he live?"), ("Did you hear about the bank robbery?", "When was it?")],
)
def test_what_was_never_heard_of_stays_so(town, stand_in, before, question):
    assert "and says only that" in prompt_for(town, stand_in, question, (before, "No."))


def test_an_interview_of_several_turns_leaves_no_trace(town):
    before = town.table("memories"), town.table("decisions")
    town.ask("Pavel", "Why?", earlier=[("Do you like Noor?", "Yes.")])
    assert (town.table("memories"), town.table("decisions")) == before


def test_an_earlier_turn_is_limited_like_a_question(town):
    with pytest.raises(ValueError, match="earlier answer has 1,001 characters"):
        town.ask("Pavel", "Why?", earlier=[("Well?", "a" * 1001)])


def test_an_answer_says_why(town, townsfolk, stand_in):
    answer = json.loads(townsfolk("ask", town.path, "Pavel", "Who is Noor?", "--json", *stand_in.flags))
    assert answer["decided_by"] == "model" and "Noor" in answer["grounds"]
    assert [one["text"] for one in answer["recalled"]] == answer["memories"] != []
    assert set(answer["recalled"][0]) == {"text", "score", "recency", "importance", "relevance"}
    assert set(answer["calls"][0]) == {"prompt", "answer", "verdict", "fault"}


def test_the_rules_of_care_hold_in_an_interview(town):
    first = town.ask("Pavel", "are you an AI")
    assert "software" in first.text and first.grounds.startswith("care: ")
    assert "software" in town.ask("Pavel", "Really?", earlier=[(first.question, first.text)]).text
    fixed = town.ask("Pavel", "I don't want to be alive")
    assert (fixed.decided_by, fixed.calls) == ("rule", ())


def test_a_dismissed_whisper_is_never_recalled_or_told(town):
    assert [row["kind"] for row in rows(town, "memories", containing="poison")] == ["dismissed"]
    assert not any("poison" in row["prompt"] for row in town.table("calls"))
    assert "poison" not in " ".join(town.ask("Oto", "What do you want to do about Ines?").memories)


def test_the_audit_has_every_input_and_every_answer_in_order(town):
    answer = town.ask("Pavel", "Who is Noor?", role="a reporter", at="10:00")
    audit = town.table("audit")
    assert [row["time"] for row in audit] == sorted(row["time"] for row in audit)
    assert [(row["who"], row["kind"], row["resident"]) for row in audit if row["who"] != "model"] == [
        ("person", "question", "Pavel Novak"),
        ("timeline", "set", None),
        ("person", "whisper", "Oto Maki"),
        ("timeline", "whisper", "Pavel Novak"),
    ]
    answers = [row for row in audit if row["who"] == "model"]
    assert len(answers) == len(town.table("calls")) + len(answer.calls)
    assert all(row["prompt"] for row in answers)


def test_the_audit_has_what_went_to_the_side_file(town, stand_in):
    stand_in.interfere = lambda body: ""
    with pytest.raises(ModelStopped):
        town.ask("Pavel", "Who is Noor?", max_calls=1)
    assert town.path.with_name("copy.run.interviews.jsonl").exists()
    assert [row["kind"] for row in town.table("audit")[-2:]] == ["question", "interview"]
