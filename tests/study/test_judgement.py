import csv
import json
from datetime import datetime

import pytest

from townsfolk import ModelStopped, Town
from townsfolk.mind import forms
from townsfolk.models import Filled
from townsfolk.study.bench.judgement.rows import ROWS, load_cases


def first_listed(body):
    """A model that goes by position alone."""
    fields = body["response_format"]["json_schema"]["schema"]["properties"]
    return json.dumps({name: field.get("enum", ["?"])[0] for name, field in fields.items()})


def test_a_model_that_takes_the_first_option_is_shown_up(townsfolk, stand_in, tmp_path):
    stand_in.interfere = first_listed
    said = townsfolk("bench", "judgement", "accept", "importance", "--practice", "--json", *stand_in.flags)
    accept, importance = json.loads(said)["rows"]
    assert accept.items() >= {"trials": 30, "passed": 15, "met": False, "reordered": 15, "moved": 15}.items()
    assert (importance["score"], importance["met"]) == (0, False)
    with (tmp_path / json.loads(said)["folder"] / "answers.csv").open(encoding="utf-8") as file:
        assert [row["given"] for row in csv.DictReader(file)] == ["accepts"] * 30 + ["1.0"] * 30


def test_a_model_that_knows_the_answers_meets_the_target(stand_in, tmp_path):
    def oracle(body):
        (case,) = (one for one in load_cases("test")["kind"] if one["text"] in body["messages"][-1]["content"])
        return json.dumps({"answer": case["answer"]})

    stand_in.interfere = oracle
    (row,) = Town.bench(tmp_path, groups=["judgement", "kind"], cases=1, **stand_in.options)
    assert (row["passed"], row["trials"], row["met"], row["moved"]) == (3, 3, True, 0)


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
    for row in ROWS.values():
        if row.form and "answer" in cases[row.cases][0]:
            assert {one["answer"] for one in cases[row.cases]} == set(row.form.choices[0].options)
    for one in cases["meeting"]:
        ahead = datetime.fromisoformat(one["time"]) - datetime.fromisoformat(one["now"])
        assert one["place"] in forms.MEETING.choices[0].among(one) and 0 <= ahead.days < 7
