import pytest

from tests.mind.resident import MONDAY, NINE, Ann
from townsfolk.mind.core import clock
from townsfolk.mind.core.records import Habit, KnownPlace
from townsfolk.mind.memory import Memory, Source
from townsfolk.mind.planning import agenda
from townsfolk.mind.text import languages


def plans_asked_for(ann):
    return [form for form in ann.asked if form.purpose == "plan_day"]


def test_each_slot_is_a_decision_with_the_places_that_were_on_offer(vectors):
    ann = Ann(vectors, answers={"plan_day": {"place1": "The Anchor", "activity1": "selling nets"}}).read()
    ann.think("plan_day", day=MONDAY)
    first = next(one for one in ann.decisions if one.subject == "plan for 9 am")
    assert (first.kind, first.choice, first.by) == ("plan", "selling nets at The Anchor", "model")
    assert set(first.options) == {"home", "Gull Cafe", "The Anchor"}


def test_a_reflection_is_shown_to_the_next_plan(vectors):
    ann = Ann(vectors).read()
    insight = "Ann has neglected her sister for the nets."
    ann.mind.stream.add(Memory(len(ann.mind.stream) + 1, NINE, "reflection", insight, 6, Source("inference")))
    ann.think("plan_day", day=MONDAY + clock.DAY)
    assert insight in plans_asked_for(ann)[0].gaps


def test_a_day_in_many_pieces_and_a_town_of_many_places_make_short_questions(vectors):
    habits = tuple(Habit(place="Gull Cafe", hours=(start, start + 30)) for start in range(9 * 60, 22 * 60, 60))
    ann = Ann(vectors, habits=habits).read()
    for number in range(30):
        ann.mind.put(KnownPlace(key=f"Shop {number}"))
    ann.think("plan_day", day=MONDAY)
    asked = plans_asked_for(ann)
    assert len(asked) == 3
    assert all(len(choice.options) <= 7 for form in asked for choice in form.choices)
    assert agenda.block_at(ann.mind, MONDAY + 22 * clock.HOUR).by == "model"


@pytest.mark.parametrize(
    ("code", "written", "meant"), [("fr", "Ann répare un filet.", "répare un filet"), ("zh", "正在补网。", "补网")]
)
def test_a_day_is_planned_in_the_towns_language(vectors, code, written, meant):
    with languages.speaking(code):
        ann = Ann(vectors, answers={"plan_day": {"activity1": written}}).read()
        ann.think("plan_day", day=MONDAY)
        assert languages.current().instruction in plans_asked_for(ann)[0].case
    assert agenda.block_at(ann.mind, NINE).text == meant
