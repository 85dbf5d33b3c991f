import csv
import json
from datetime import datetime

import pytest

from tests.standin.forms import asked_in
from townsfolk import ModelStopped, Town
from townsfolk.mind.core.templates import built_in
from townsfolk.models import Filled
from townsfolk.study.bench.judgement import trials
from townsfolk.study.bench.judgement.rows import ROWS, load_cases


@pytest.fixture(autouse=True)
def practice_cases(monkeypatch):
    """The others are kept for measuring."""
    monkeypatch.setattr(trials, "load_cases", lambda half: load_cases("practice"))


def first_listed(body):
    """A model that goes by position alone."""
    asked = asked_in(body)
    return json.dumps({name: asked.options.get(name, ["?"])[0] for name in asked.leads})


def test_a_model_that_takes_the_first_option_is_shown_up(townsfolk, stand_in, tmp_path):
    stand_in.interfere = first_listed
    said = townsfolk("bench", "judgement", "accept", "importance", "--practice", "--json", *stand_in.flags)
    accept, importance = json.loads(said)["rows"]
    assert accept.items() >= {"trials": 30, "passed": 15, "met": False, "reordered": 15, "moved": 15}.items()
    assert (importance["score"], importance["met"]) == (0, False)
    with (tmp_path / json.loads(said)["folder"] / "answers.csv").open(encoding="utf-8") as file:
        assert [row["given"] for row in csv.DictReader(file)] == ["accepts"] * 30 + ["1.0"] * 30


@pytest.mark.parametrize("name", ["accept", "act", "tie", "meeting", "kind", "claim-asked", "importance"])
def test_a_model_that_knows_the_answers_meets_the_target(stand_in, tmp_path, name):
    cases = load_cases("practice")[ROWS[name].cases]
    by_last_line = {ROWS[name].form(case).case.splitlines()[-1]: case for case in cases}

    def oracle(body):
        case = by_last_line[asked_in(body).lines[-1]]
        if name == "meeting":
            time = datetime.fromisoformat(case["time"])
            return json.dumps({"day": f"{time:%B %d}", "time": f"{time:%I:%M %p}", "place": case["place"]})
        answer = {"warm": "friendly"}.get(case.get("answer"), case.get("answer"))
        return json.dumps({"answer": answer, "rating1": str(case.get("rating", 1) - 1)})

    stand_in.interfere = oracle
    (row,) = Town.bench(tmp_path, groups=["judgement", name], cases=3, **stand_in.options)
    assert (row["score"], row["trials"], row["moved"]) == (1, 9, 0)


def test_the_questions_are_the_residents_own_and_take_a_users_templates(stand_in, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "read.j2").write_text(built_in()["read.j2"] + '{% set task = "Sort it." %}', encoding="utf-8")
    Town.bench(tmp_path / "out", groups=["judgement", "kind"], cases=1, prompts=tmp_path / "mine", **stand_in.options)
    asked = asked_in(stand_in.requests[0])
    assert (asked.purpose, asked.task) == ("read", "Sort it.")
    assert asked.case.startswith("I wish I could stay in bed")


def test_claims_are_judged_with_no_language_model(stand_in, tmp_path):
    (row,) = Town.bench(tmp_path, groups=["judgement", "claim"], cases=2, **stand_in.options)
    assert (row["passed"] > 3, row["tokens"], stand_in.requests) == (True, 0, [])


def test_a_stop_loses_no_answer_and_no_table_is_overwritten(stand_in, tmp_path):
    def bench(*rows, **options):
        return Town.bench(tmp_path, groups=["judgement", *rows], cases=2, **{**stand_in.options, **options})

    stand_in.interfere = first_listed
    with pytest.raises(ModelStopped, match="--max-calls"):
        bench("accept", max_calls=4)
    assert bench("accept") == bench("accept")
    assert len(stand_in.requests) == 6 + 3
    (tmp_path / "answers.csv").write_text("my notes")
    bench("kind")
    assert [path.read_text()[:8] for path in sorted(tmp_path.glob("*.csv"))] == ["row,case", "my notes"]
    with pytest.raises(ValueError, match="another kind, model"):
        bench("accept", model="openai:other")


@pytest.mark.parametrize(("groups", "message"), [(["news", "judgement"], "Name it first"), (["judgement", "x"], "row")])
def test_a_mistaken_row_is_named(stand_in, tmp_path, groups, message):
    with pytest.raises(ValueError, match=message):
        Town.bench(tmp_path, groups=groups, **stand_in.options)


@pytest.mark.parametrize(
    ("day", "date"), [("Monday", "2024-05-13"), ("tomorrow", "2024-05-09"), ("Wednesday", "2024-05-08")]
)
def test_a_meetings_day_and_hour_are_resolved_by_the_calendar(day, date):
    filled = Filled({"place": "Inn", "day": day, "time": "4:45 pm"})
    assert ROWS["meeting"].given(filled, {"now": "2024-05-08 09:20"}) == f"Inn, {date} 16:45"


@pytest.mark.parametrize("half", ["practice", "test"])
def test_every_case_can_be_answered_with_its_form(half):
    cases = load_cases(half)
    assert {len(row) for row in cases.values()} == {30}
    for name in ("accept", "act", "kind", "claim-asked"):
        assert all(one["answer"] in ROWS[name].form(one).choices[0].options for one in cases[ROWS[name].cases]), name
    assert {one["answer"] for one in cases["tie"]} == {"warm", "neutral", "hostile"}
    for one in cases["meeting"]:
        ahead = datetime.fromisoformat(one["time"]) - datetime.fromisoformat(one["now"])
        assert one["place"] in ROWS["meeting"].form(one).choices[0].options and 0 <= ahead.days < 7
