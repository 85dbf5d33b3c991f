"""The plan as it stands: the day's blocks, with appointments and reactions laid over them."""

from collections.abc import Iterator
from functools import lru_cache

from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import DAY, MINUTE, Time
from townsfolk.mind.core.records import Block, BlockKind, DayPlan, Habit, Hours, Profile, Revision, Step, Steps
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought

_RANK: dict[BlockKind, int] = {"reaction": 3, "wait": 2, "appointment": 1}
"""Where revisions overlap, the higher rank wins, and then the later one."""


def day_key(time: Time) -> str:
    return _date(time // DAY)


@lru_cache(1024)
def _date(day: int) -> str:
    return clock.iso(day * DAY)[:10]


def block_at(mind: MindState, time: Time) -> Block | None:
    covering = [one for one in mind.revisions_from(time) if one.block.start <= time < one.block.end]
    if covering:
        return max(covering, key=lambda one: (_RANK.get(one.block.kind, 0), one.made)).block
    plan = mind.get(DayPlan, day_key(time))
    return next((block for block in plan.blocks if block.start <= time < block.end), None) if plan else None


def stretches(mind: MindState, start: Time, end: Time) -> Iterator[tuple[Time, Time, Block]]:
    """Each stretch of one block between `start` and `end`, with its own beginning and end."""
    blocks = [one.block for one in mind.revisions_from(start)]
    for day in range(clock.midnight(start), end, DAY):
        plan = mind.get(DayPlan, day_key(day))
        blocks += plan.blocks if plan else ()
    edges = sorted({end} | {edge for block in blocks for edge in (block.start, block.end) if start < edge < end})
    current = block_at(mind, start)
    for edge in edges:
        following = block_at(mind, edge) if edge < end else None
        if following is not current:
            if current:
                yield start, edge, current
            start, current = edge, following


def step_at(mind: MindState, block: Block, time: Time) -> Step:
    """A block stands in for its own steps until they are ready."""
    steps = mind.get(Steps, block.id)
    return next((step for step in steps.steps if step.start <= time < step.end), block) if steps else block


def spans(hours: Hours, day: Time) -> list[tuple[Time, Time]]:
    """The parts of a day that daily hours take up: two, if they run past midnight."""
    start, end = (day + minute * MINUTE for minute in hours)
    parts = [(start, end)] if start < end else [(day, end), (start, day + DAY)]
    return [(first, last) for first, last in parts if first < last]


def duty_during(me: Profile, start: Time, end: Time, place: str) -> str | None:
    """What would keep a resident from `place` for most of this time, on any day, planned yet or not."""
    middle = (start + end) // 2
    day = clock.midnight(middle)
    if me.confined_to not in (None, place):
        return f"unable to leave {me.confined_to}"
    if me.sleeps and any(first <= middle < last for first, last in spans(me.sleeps, day)):
        return "asleep"
    for habit in me.habits:
        if habit.work and _keeps_from(habit, middle, place):
            return habit.doing or "working"
    return None


def habit_during(me: Profile, start: Time, end: Time, place: str) -> Habit | None:
    """Likewise a part of their routine, which they may or may not be free to miss."""
    return next((one for one in reversed(me.habits) if one.doing and _keeps_from(one, (start + end) // 2, place)), None)


def _keeps_from(habit: Habit, time: Time, place: str) -> bool:
    day = clock.midnight(time)
    elsewhere = habit.place != place and clock.to_datetime(day).weekday() in habit.days
    return elsewhere and any(first <= time < last for first, last in spans(habit.hours, day))


def revise(thought: Thought, block: Block, reason: str) -> None:
    thought.put(Revision(key=block.id, block=block.but(thought=thought.id), reason=reason, made=thought.now))


def cancel(thought: Thought, block_id: str) -> None:
    revision = thought.mind.get(Revision, block_id)
    if revision and revision.block.end > thought.now:
        thought.put(revision.but(cancelled=True))
