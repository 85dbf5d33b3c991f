import asyncio
from dataclasses import replace

import pytest

from townsfolk.mind import interview
from townsfolk.mind.core import ablation
from townsfolk.mind.core.clock import DAY, HOUR, midnight
from townsfolk.mind.core.entries import Commitment, News, Relationship
from townsfolk.mind.core.records import Block, DayPlan, Summary
from townsfolk.mind.core.settings import settings_for
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Faculties, Thought
from townsfolk.mind.interview import poll
from townsfolk.mind.memory import Memory, Source
from townsfolk.mind.planning import agenda
from townsfolk.models import Caller, Entailer, Filled

READINGS = {
    "Who is Bo?": {"kind": "person", "name": "Bo"},
    "What inspires you?": {"kind": "self", "topic": "values"},
    "What will you be doing at 6 pm?": {"kind": "plans", "when": "evening"},
    "Are you flourishing, Ann?": {"kind": "self"},
    "Any news?": {"kind": "town"},
    "Are you going to the race?": {"kind": "plans", "topic": "boat race"},
    "What did you plan?": {"kind": "past", "topic": "plans"},
    "How does a typical day go?": {"kind": "plans", "when": "usually"},
}
INSIGHTS, PLANS = {"solitude", "grateful", "thriving"}, {"kayaking", "regatta", "juggling"}
THE_REST = {"nets", "lighthouse", "friend"}


class Listener:
    def __init__(self):
        self.prompts = ""

    async def fill(self, caller, index, form, read, last_try=None):
        self.prompts += f"{form.task} {form.case}"
        if form.purpose == "inquiry":
            return Filled(next(reading for question, reading in READINGS.items() if question in form.case))
        return None


@pytest.fixture
def thought(think):
    now = think().now
    day = midnight(now)
    block = Block(id="b", kind="free", text="kayaking", start=day, end=day + DAY, place=None, emoji="🛶")
    start = now + DAY
    records = (
        Summary(character="Ann mends nets.", progress="Ann is thriving."),
        Relationship(key="bo", name="Bo Vik", closeness=55, tie="Bo is a friend.", feeling="Ann is grateful to Bo."),
        DayPlan(key=agenda.day_key(now), outline="", blocks=(block,)),
        Commitment(what="regatta", place="Hut", start=start, end=start + HOUR, status="accepted", memory=4),
        News(text="The lighthouse is closing.", time=now, own=False, memory=4),
    )
    mind = MindState([think().me, *records])
    memory = Memory(1, now, "background", "Ann mends nets.", 5, Source("seed"))
    mind.stream.add(memory)
    mind.stream.add(replace(memory, id=2, kind="reflection", text="Ann values solitude.", source=Source("inference")))
    mind.stream.add(replace(memory, id=3, kind="plan", text="Ann plans to go juggling."))
    mind.stream.add(replace(memory, id=4, kind="observation", text="The lighthouse is closing."))
    return mind, now


@pytest.mark.parametrize(
    ("condition", "shown"),
    [
        ("full", INSIGHTS | PLANS | THE_REST),
        ("no-reflection", PLANS | THE_REST),
        ("no-reflection-or-plans", THE_REST),
        ("no-memory", set()),
    ],
)
def test_what_a_condition_hides_reaches_no_prompt_and_the_rest_does(thought, vectors, condition, shown):
    (mind, now), listener = thought, Listener()
    view = ablation.view(mind, condition)

    async def ask():
        for question in READINGS:
            for detail in ("lean", "full"):
                one = Thought(
                    view,
                    Faculties(listener, vectors, Entailer(), settings_for(detail), 0),
                    Caller("ann", "t", now, now),
                )
                await interview.reply(one, question, None)
                await poll.answer(one, question, ["this", "that"], None, "", ordered=False)

    asyncio.run(ask())
    assert {word for word in INSIGHTS | PLANS | THE_REST if word in listener.prompts} == shown
    assert len(mind.stream) == 4
    assert all(view.stream.get(one.memory).text == one.text for one in view.all(News))
