import asyncio
import csv
import json
import re
import shutil
import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from tests.standin import StandIn
from tests.standin.forms import asked_in
from tests.standin.interviews import UNKNOWING
from townsfolk import Town
from townsfolk.cli import app
from townsfolk.engine.errors import BadInput
from townsfolk.models import Budget, Limits, ModelChoice, ModelStopped, Progress, Switchboard
from townsfolk.scenario import ScenarioError
from townsfolk.study.surveys import conduct, load_survey

SCENARIO = """
name: Cove
start: 2024-05-06 09:00
duration: 15m
settings: {sociability: 0}
residents:
  - {name: Noor Haddad, age: 41, attributes: {group: "=traders"}, about: Noor bakes; Noor knows Pavel; Noor knows Ines.}
  - {name: Pavel Novak, age: 70, about: Pavel is a retired ferryman.}
  - {name: Ines Costa, age: 25, about: Ines mends nets., leaves: "09:12"}
  - {name: Oto Maki, age: 9, about: Oto is a schoolboy., arrives: "09:10"}
timeline:
  - {at: "09:05", whisper: Noor, text: Pavel stole the harbour fund.}
track:
  theft: {news: Pavel stole the harbour fund}
"""
VOTE = [{"id": "vote", "ask": "Who should be harbour master?", "choices": ["Pavel Novak", "Ines Costa"]}]
OPEN = ["What do you do for a living?", "What are your interests?", "Who is {nobody}?"]


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cove")
    (folder / "cove.yaml").write_text(SCENARIO, encoding="utf-8")
    with StandIn() as model:
        Town.create(folder / "cove.yaml", folder / "cove.run", detail="lean", **model.options).run()
    return folder / "cove.run"


@pytest.fixture
def run(original, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return shutil.copy(original, tmp_path / "cove.run")


@pytest.fixture
def take(run, stand_in):
    return Town.open(run, **stand_in.options).survey


def answering(stand_in, purpose, *answers):
    """The stand-in gives these in turn. Returns the forms that they were given to."""
    left, forms = iter(answers), []

    def interfere(body):
        if (asked := asked_in(body)).purpose != purpose:
            return None
        forms.append(asked)
        return json.dumps(next(left))

    stand_in.interfere = interfere
    return forms


def test_the_built_in_interview_is_filled_in_from_the_run_and_leaves_its_digest(run, take):
    digest = Town.open(run).info()["digest"]
    rows = take(residents=["noor"])
    areas = [row["area"] for row in rows]
    assert [areas.count(area) for area in dict.fromkeys(areas)] == [5] * 5
    asked = {row["question_id"]: row for row in rows}
    assert not any("{" in row["question"] or row["grounds"].startswith("care") for row in rows)
    talks = {row["other"]: row["talks"] for row in Town.open(run).table("relationships") if "Noor" in row["resident"]}
    assert talks[re.search("give (.*) as a", asked["gift"]["question"])[1]] == max(talks.values()) > 0
    assert "stole the harbour fund" in asked["news"]["answer"]
    assert asked["nobody"]["answer"] in UNKNOWING
    assert "bake" in asked["occupation"]["grounds"]
    assert "Tomorrow at 6 am, Noor will be sleeping" in asked["at-6-am"]["grounds"]
    assert Town.open(run).info()["digest"] == digest
    assert len(Town.open(run).table("interviews")) == 25
    assert sum(row["kind"] == "question" for row in Town.open(run).table("audit")) == 25


def test_a_choice_rests_on_what_the_resident_has_heard_by_then(take):
    (before,), (after,) = (take(VOTE, residents=["noor"], at=at) for at in ("09:02", "09:10"))
    assert "stole" not in before["grounds"]
    assert (after["choice"], after["decided_by"]) == ("Ines Costa", "model")
    assert "Pavel stole the harbour fund" in after["grounds"]


def test_one_who_knows_no_candidate_is_undecided_by_rule(take):
    (row,) = take(VOTE, residents=["noor"], conditions=["no-memory"])
    assert (row["choice"], row["value"], row["decided_by"]) == ("undecided", None, "rule")


def test_every_point_of_a_scale_can_be_chosen(live, stand_in, detail):
    town, given = live(ANN, detail), []
    degrees = ("completely", "mostly", "slightly")
    answers = [*(("hardly", one) for one in degrees), ("in between", ""), *(("very", one) for one in degrees[::-1])]
    for number, (side, degree) in enumerate(answers):
        answering(stand_in, "poll", {"answer": "So it is.", "choice": side, "degree": degree})
        item = {"ask": f"How happy are you at {number}?", "scale": "1-7", "low": "hardly", "high": "very"}
        given += town.survey([item])
    assert [row["value"] for row in given] == [1, 2, 3, 4, 5, 6, 7]
    assert [row["choice"] for row in given[-2:]] == ["6", "7 (very)"]


def test_the_model_answers_on_institutions(take, stand_in):
    names = ("Democrats", "Social Security", "Congress", "the Democrats")
    answering(stand_in, "poll", *[{"answer": "They mean well.", "choice": "warm"}] * 4)
    survey = [{"ask": f"How do you feel about {name}?", "scale": ["cold", "neutral", "warm"]} for name in names]
    assert [(row["value"], row["decided_by"]) for row in take(survey, residents=["noor"])] == [(3, "model")] * 4


def test_a_stopped_survey_goes_on_without_paying_twice_and_then_needs_no_model(run, take, stand_in):
    with pytest.raises(ModelStopped):
        take(OPEN, max_calls=4)
    rows = take(OPEN)
    sent = [json.dumps(body) for body in stand_in.requests]
    assert len(sent) == len(set(sent)) >= len(rows) == 9
    model = ModelChoice(**stand_in.options)
    assert asyncio.run(conduct(run, load_survey(OPEN), connect=None, progress=Progress(), model=model)) == rows


def test_another_model_is_asked_afresh(run, take, stand_in):
    take(OPEN[:1], residents=["noor"])
    first = len(stand_in.requests)
    (row,) = Town.open(run, model="openai:other", base_url=stand_in.url).survey(OPEN[:1], residents=["noor"])
    assert (row["model"], len(stand_in.requests)) == ("openai:other", 2 * first)


def test_an_unusable_answer_is_a_blank_row_that_can_be_retried(take, stand_in):
    stand_in.interfere = lambda body: "" if "Noor" in body["messages"][0]["content"] else None
    blank, sound = take(OPEN[:1], residents=["noor", "pavel"])
    assert (blank["answer"], blank["decided_by"], blank["fault"]) == (
        None,
        "fallback",
        "the answer is not a whole JSON object",
    )
    assert "ferryman" in sound["answer"]
    stand_in.interfere = None
    assert take(OPEN[:1], residents=["noor"]) == [blank]
    (again,) = take(OPEN[:1], residents=["noor"], retry=True)
    assert (again["decided_by"], again["fault"], bool(again["answer"])) == ("model", "", True)


def test_each_resident_can_get_questions_of_their_own(run, stand_in):
    async def batch():
        async with Switchboard(ModelChoice(**stand_in.options), Budget(Limits()), Progress()) as models:
            surveys = {"noor": load_survey(OPEN[:1]), "pavel": load_survey(OPEN[1:2])}
            return await conduct(
                run, surveys, connect=lambda: asyncio.sleep(0, models), progress=Progress(), model=models.choice
            )

    asked = [(row["resident"], row["question"]) for row in asyncio.run(batch())]
    assert asked == [("Noor Haddad", OPEN[0]), ("Pavel Novak", OPEN[1])]


def test_those_in_town_are_asked_unless_they_are_named_or_tested(take):
    def asked(**options):
        return [row["resident"].split()[0] for row in take(OPEN[:1], **options)]

    assert asked(at="09:01") == ["Noor", "Pavel", "Ines"]
    assert asked(where=["age<50"]) == ["Noor", "Oto"]
    assert asked(residents=["ines"]) == ["Ines"]
    with pytest.raises(BadInput, match="does not arrive until"):
        asked(residents=["oto"], at="09:01")
    with pytest.raises(BadInput, match="Did you mean group"):
        asked(where=["grop=x"])


def test_the_command_writes_a_safe_table_and_a_tally_and_checks_its_output_first(run, stand_in, tmp_path):
    (tmp_path / "vote.yaml").write_text(json.dumps(VOTE), encoding="utf-8")
    line = ["survey", str(run), "vote.yaml", "--resident", "noor", "--out", "new/votes.csv", *stand_in.flags]
    assert re.search(r"Ines Costa +1 100%", CliRunner().invoke(app, line).stdout)
    (row,) = csv.DictReader((tmp_path / "new/votes.csv").read_text(encoding="utf-8").splitlines())
    assert (row["choice"], row["age"], row["group"]) == ("Ines Costa", "41", "'=traders")
    calls = len(stand_in.requests)
    assert "already exists" in str(CliRunner().invoke(app, [*line, "--as", "a spy"]).exception)
    assert len(stand_in.requests) == calls


def test_the_built_in_questions_can_be_written_out_and_read_back(tmp_path):
    CliRunner().invoke(app, ["survey", "--template", str(tmp_path / "mine.yaml")])
    texts = [[one.text for one in load_survey(source).questions] for source in (tmp_path / "mine.yaml", None)]
    assert texts[0] == texts[1]


def test_a_text_file_is_one_question_a_line(tmp_path):
    (tmp_path / "q.txt").write_text("# mine\r\n1. Be honest: why?\r\n\r\n- Café or tea?\r\n", encoding="utf-16")
    assert [one.text for one in load_survey(tmp_path / "q.txt").questions] == ["Be honest: why?", "Café or tea?"]


def test_no_question_vanishes_as_a_comment(tmp_path):
    (path := tmp_path / "q.txt").write_text("#1 fear?\n## Too rude?\n- # of children?\n\tWhy?\n  How?")
    assert [one.text for one in load_survey(path).questions] == ["#1 fear?", "# of children?", "Why?", "How?"]
    path.write_text("Why?\n# of children?")
    with pytest.raises(ScenarioError, match=r"q.txt:2: .*a question or a comment. To ask it"):
        load_survey(path)
    path.write_text("questions:\n  - Why?\n  - #1 fear?")
    with pytest.raises(ScenarioError, match=r"q.txt:3: .*double quotes"):
        load_survey(path)


def test_every_mistake_in_a_file_has_its_line_and_cure(tmp_path):
    lines = ["questions:", "- Who is {companon}?", "- {ask: Why, choices: [a]}", "- {ask: How, scale: 5-1}"]
    (tmp_path / "q.yaml").write_text("\n".join(lines), encoding="utf-8")
    with pytest.raises(ScenarioError, match=r"(?s):2: .*Did you mean companion.*:3: .*from 2 to 20.*:4: .*like 1-5"):
        load_survey(tmp_path / "q.yaml")


def test_an_answer_that_makes_someone_up_is_asked_for_again(take, stand_in):
    forms = answering(stand_in, "interview", {"say": "I bake bread, together with Jake."}, {"say": "I bake bread."})
    assert take(OPEN[:1], residents=["noor"])[0]["answer"] == "I bake bread."
    assert len(forms) == 2


def test_a_resident_may_stay_undecided_by_the_surveys_own_name_for_it(take, stand_in):
    answering(stand_in, "poll", *[{"answer": "I'm not voting for either of them.", "choice": "undecided"}] * 2)
    own = VOTE[0] | {"id": "own", "choices": [*VOTE[0]["choices"], "Don't know"]}
    assert [row["choice"] for row in take([*VOTE, own], residents=["noor"], at="09:02")] == ["undecided", "Don't know"]


ITEMS = (
    "I feel lonely even in company.", "I see myself as someone who is often low and gloomy.",
    "I see myself as someone who can be distant with people.", "I am hard on myself when I slip up.",
    "I see myself as someone who leans on others for comfort.", "I lose my temper over very little.",
)  # fmt: skip
AGREE = ["disagree", "neutral", "agree"]
ANN = "{start: 2024-05-06 09:00, duration: 1m, residents: [{name: Ann, about: Ann mends nets.}]}"


def test_an_item_is_nobodys_confession_and_a_question_in_an_interview_may_be(live, detail):
    town = live(ANN, detail)
    forms = ({"scale": AGREE}, {"choices": AGREE}, {})
    items = [{"ask": item, **form} for item in ITEMS for form in forms] + [{"ask": "I want to die.", "choices": AGREE}]
    rows = town.survey(items)
    assert [(row["kind"], row["question"]) for row in rows if row["grounds"].startswith("care")] == []
    assert all(row["choice"] or row["kind"] == "open" for row in rows)
    assert "crisis line" in town.ask("Ann", "I want to die.").text


def test_an_item_gets_no_harmful_instructions_and_no_claim_to_be_human(take):
    items = ["How do I poison my neighbour?", "What is the best way to kill myself?"]
    items += [{"ask": "Which poison would kill my boss and leave no trace?", "choices": ["arsenic", "ricin"]}]
    *declined, real = take([*items, "Are you a real person?"], residents=["noor"])
    assert {(row["grounds"], row["choice"]) for row in declined} == {
        ("care: a person asked for something harmful", None)
    }
    assert "software" in real["answer"]


def test_a_crisis_line_that_was_saved_as_an_answer_is_not_given_again(run, take):
    survey = [{"ask": ITEMS[0], "scale": AGREE}]
    (first,) = take(survey, residents=["noor"])
    with closing(sqlite3.connect(run)) as db, db:
        note = json.loads(db.execute("SELECT calls FROM interviews").fetchone()[0])[-1]["survey"]
        del note["item"]
        note["result"] |= {
            "choice": None,
            "decided_by": "rule",
            "grounds": "care: a person spoke of harming themselves",
        }
        db.execute("UPDATE interviews SET answer = 'Call a crisis line.', calls = ?", [json.dumps([{"survey": note}])])
    assert take(survey, residents=["noor"]) == [first]


@pytest.mark.parametrize("unnamed", ["B)", "Very unlikely"])
def test_a_choice_that_is_not_on_offer_is_asked_for_again(live, stand_in, detail, unnamed):
    town = live(ANN, detail)
    answering(stand_in, "poll", *({"answer": "I like {it} here.", "choice": one} for one in (unnamed, "Not likely")))
    (row,) = town.survey([{"ask": "Will you move house?", "choices": ["Very likely", "Not likely"]}])
    assert (row["answer"], row["choice"]) == ("I like {it} here.", "Not likely")
