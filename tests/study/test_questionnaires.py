from pathlib import Path

import pytest
from openpyxl import Workbook

from tests.study.test_surveys import ANN, answering
from townsfolk.mind.interview.sides import Sides
from townsfolk.models import Filled
from townsfolk.scenario import ScenarioError
from townsfolk.study.surveys import Scale, load_survey

INVENTORY = Path(__file__).parents[2] / "examples" / "inventory.csv"


@pytest.fixture
def read(tmp_path):
    def read(text, name="q.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return load_survey(tmp_path / name).questions

    return read


def test_a_table_has_choices_and_open_questions(read):
    drink, week = read("id,question,choices\ndrink,Which drink?,tea; coffee; cocoa\nweek,How was your week?,")
    assert (drink.id, drink.choices, week.kind) == ("drink", ("tea", "coffee", "cocoa"), "open")


def test_a_workbook_and_yaml_share_an_instruction_and_a_scale(read, tmp_path):
    book = Workbook()
    for row in (["My survey"], ["Instructions:", "Be honest."], ["Scale", "no", "maybe", "yes"], []):
        book.active.append(row)
    for row in (
        ["Item", "Text", "Key", "Trait", "Source"],
        ["a", "I sing.", "+", "joy", "x"],
        ["b", "I sulk.", -1, "joy"],
    ):
        book.active.append(row)
    book.save(tmp_path / "q.xlsx")
    items = "[{id: a, ask: I sing., subscale: joy}, {id: b, ask: I sulk., subscale: joy, reverse: true}]"
    written = read(f"instruction: Be honest.\nscale: [no, maybe, yes]\nquestions: {items}", "q.yaml")
    for questions in (load_survey(tmp_path / "q.xlsx").questions, written):
        assert [(one.id, one.in_full, one.subscale, one.reverse) for one in questions] == [
            ("a", "Be honest. I sing.", "joy", False),
            ("b", "Be honest. I sulk.", "joy", True),
        ]
        assert {one.scale for one in questions} == {Scale(1, 3, ("no", "maybe", "yes"))}


@pytest.mark.parametrize(("heading", "marks"), [("rev", ("", "x", "")), ("reverse", ("1", "-1", ""))])
def test_other_marks_of_reversal_and_spellings_of_a_subscale(read, heading, marks):
    rows = map(",".join, zip(("I chat.,soc", "I hide.,Soc", "I lurk. (R),soc."), marks, strict=True))
    questions = read("\n".join(["scale: 1-5", f"question,subscale,{heading}", *rows]))
    assert [(one.subscale, one.reverse) for one in questions] == [("soc", False), ("soc", True), ("soc", True)]
    with pytest.raises(ScenarioError, match="'flip' may mark the reverse-keyed"):
        read("scale: 1-5\nquestion,subscale,flip\nI hide.,soc,yes")


def test_a_question_can_leave_the_shared_scale(read):
    rated, free = read("instruction,Rate it.\nscale,0 = never; 10 = always\nquestion,scale\nI sing.,\nWhy?,none")
    assert (rated.scale, free.kind, free.in_full) == (Scale(0, 10, ("never", "always")), "open", "Why?")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("How are you?\nWhy?", "q.csv:1: .*no header"),
        ("question,reverse\nI sing.,yes", "q.csv:2: .*answered by a number"),
        ("question,scale,reverse\nI sing.,1-5,perhaps", "q.csv:2: `reverse`"),
        ("question,scale,subscale\nI sing.,1-5,joy\nI hum.,1-7,joy", "q.csv:3: .*other ranges"),
        ("id,question,scale,subscale\njoy,I sing.,1-5,joy", "names a subscale and a question"),
        ("question,scale\nI sing.,1 = no; 3 = perhaps; 7 = yes", "two ends, or every point"),
        ("question,text\nA?,B?", "stand for the same thing"),
    ],
)
def test_a_mistake_names_its_row(read, text, message):
    with pytest.raises(ScenarioError, match=message):
        read(text)


def test_a_score_is_the_mean_of_the_keyed_items(live, stand_in):
    town = live(ANN)
    answer = {"answer": "That is me.", "choice": "strongly agree", "degree": "mostly"}
    forms = answering(stand_in, "poll", *[answer] * 10)
    rows = town.survey(INVENTORY)
    assert [(row["value"], row["keyed"]) for row in rows[:2]] == [(6, 6), (6, 2)]
    scores = {row["question_id"]: row["value"] for row in rows if row["kind"] == "score"}
    assert scores == dict.fromkeys(("sociability", "warmth", "order", "calm", "curiosity"), 4)
    assert any("Say how well" in one.case and '"Ann starts conversations' in one.case for one in forms)


def test_the_odds_of_a_side_and_of_how_far_give_those_of_each_point():
    given = {"choice": {"low": 200, "in between": 100, "high": 600, "undecided": 100}}
    given["degree"] = {"somewhat": 750, "completely": 250}
    odds = Sides(list("12345"), ("low", "high")).odds_in(Filled({}, given))
    assert odds == {"1": 50, "2": 150, "3": 100, "4": 450, "5": 150, "undecided": 100}
    scale = Scale(1, 5, ("low", "high"))
    assert scale.mean({scale.named(value): odds[str(value)] for value in range(1, 6)}) == pytest.approx(3.5556)
