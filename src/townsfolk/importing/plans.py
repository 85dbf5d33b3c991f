"""Day plans: what a resident did, and for the rest of the last day, what their schedule says."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from townsfolk.importing import routines
from townsfolk.importing.footage import Deed
from townsfolk.importing.meanings import is_sleep, is_work
from townsfolk.importing.simulation import Persona
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import DAY, HOUR, MINUTE, Time
from townsfolk.mind.core.records import Block, BlockKind, DayPlan, KnownPlace, Step, Steps
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.planning import agenda
from townsfolk.mind.planning.blocks import Idea, make_block, place_of
from townsfolk.mind.text import mentions
from townsfolk.scenario import Habit
from townsfolk.world import TownMap

_LEAST_SHIFT = 3 * HOUR
_ALIKE = 600
"""The cosine, in thousandths, from which two activities are taken for one."""


def lived_blocks(deeds: Sequence[Deed], day: Time, home: str, thought: str) -> list[tuple[Block, Steps | None]]:
    """One for each activity of a day, with its steps if it had any. Conversations are no part of a plan."""
    planned = [deed for deed in deeds if not deed.partner] or [deeds[0]]
    edges = [deeds[0].start, *(deed.start for deed in planned[1:]), deeds[-1].end]
    today = [
        replace(deed, start=max(start, day), end=min(end, day + DAY))
        for deed, start, end in zip(planned, edges, edges[1:], strict=False)
        if start < day + DAY and end > day
    ]
    found: list[tuple[Block, Steps | None]] = []
    for activity, group in groupby(today, key=lambda deed: deed.parts[0]):
        steps = [_step(deed, thought) for deed in group]
        longest, start = max(steps, key=lambda step: step.end - step.start), steps[0].start
        whole = {"text": activity, "start": start, "end": steps[-1].end, "place": longest.place or home}
        block = Block(id=str(start), kind=_kind(activity), **longest.model_dump() | whole)
        detailed = len(steps) > 1 or longest.text != activity
        found.append((block, Steps(key=block.id, steps=tuple(steps)) if detailed else None))
    return found


def with_schedule(thought: Thought, persona: Persona, today: Sequence[Block], earlier: Sequence[Block]) -> list[Block]:
    """The blocks that were lived `today`, and then the rest of the day."""
    blocks, start = list(today), clock.midnight(today[0].start)
    night, known = start + DAY, [*earlier, *today]
    # The original sleeps through whatever its schedule leaves over.
    for text, minutes in [*persona.scratch.f_daily_schedule_hourly_org, ("sleeping", DAY)]:
        start, last = min(night, start + max(0, minutes) * MINUTE), blocks[-1]
        if start <= last.end:
            continue
        if is_sleep(text) and last.kind == "sleep" and last.place == thought.me.home:
            blocks[-1] = last.but(end=start)
        else:
            blocks.append(_placed(thought, text or "taking it easy", last, start, known))
    return blocks


def _placed(thought: Thought, text: str, last: Block, end: Time, known: Sequence[Block]) -> Block:
    """A schedule has no places. It is where its words say, else where the like was done before, else where it fits."""
    idea, kind, start, home = Idea(text), _kind(text), last.end, thought.me.home
    likeness = thought.vectors.likeness(text, [block.text for block in known])
    like = known[likeness.index(max(likeness))] if max(likeness) >= _ALIKE else None
    if kind == "sleep" or mentions.place_in(text, thought.mind.all(KnownPlace)):
        like = None
    place = None if kind == "sleep" or like else place_of(thought, idea, start, end, last.place)
    block = make_block(thought, str(start), kind, start, end, idea, place.key if place else home).but(text=text)
    return block.but(place=like.place, object=like.object, emoji=like.emoji) if like else block


def day_plan(blocks: Sequence[Block]) -> DayPlan:
    waking = (next(same) for _, same in groupby(blocks, key=lambda block: block.text))
    outline = "; ".join(f"{one.text} at {clock.say_hour(one.start)}" for one in waking if one.kind != "sleep")
    return DayPlan(key=agenda.day_key(blocks[0].start), outline=outline or "sleeping", blocks=tuple(blocks))


def job_of(persona: Persona, deeds: Sequence[Deed], town: TownMap) -> Habit | None:
    """Where their story says that they work, at the hours that they kept on their longest day there."""
    story = persona.scratch.learned
    place = routines.place_in(story, town.places) if is_work(story) else None
    there = [deed for deed in deeds if place and deed.place == place]
    spent: Counter[Time] = Counter()
    for deed in there:
        spent[clock.midnight(deed.start)] += deed.end - deed.start
    day = max(spent, key=spent.__getitem__, default=0)
    if place is None or spent[day] < _LEAST_SHIFT:
        return None
    shift = [deed for deed in there if clock.midnight(deed.start) == day]
    first, last = (round(clock.minute_of_day(time) / 30) * 30 % (24 * 60) for time in (shift[0].start, shift[-1].end))
    return routines.fitting(Habit(at=place, hours=(first, last)), routines.sleep_in(persona.scratch.lifestyle))


def _step(deed: Deed, thought: str) -> Step:
    step = Step(text=deed.parts[1], start=deed.start, end=deed.end, place=deed.place, emoji=deed.emoji)
    return step.but(object=deed.object, by="model", thought=thought)


def _kind(activity: str) -> BlockKind:
    return "sleep" if is_sleep(activity) else "free"
