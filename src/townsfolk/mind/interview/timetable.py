"""The time that a question names, and what the resident has planned for it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from townsfolk.mind import reader
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import DAY, HOUR, MINUTE, Time
from townsfolk.mind.core.records import DayPlan, Habit
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.interview.inquiry import Inquiry
from townsfolk.mind.planning import agenda
from townsfolk.mind.retrieval import periods
from townsfolk.mind.retrieval.periods import Period
from townsfolk.mind.text.mentions import first_name

_PARTS = {"morning": (5, 12), "afternoon": (12, 18), "evening": (18, 24)}
_BY_THE_CLOCK = ("hour", "before")
_MOST_STRETCHES = 3
_MEANT = 450
"""A part of the plan that is this like the question's topic, in thousandths, is the one that is asked about."""


class _Stretch(NamedTuple):
    start: Time
    end: Time
    doing: str
    fixed: bool

    @property
    def hours(self) -> str:
        return f"From {clock.say_hour(self.start)} to {clock.say_hour(self.end)}"


async def behind(thought: Thought, asked: Inquiry) -> Period | None:
    """None if the question names no time."""
    named, today = periods.named_in(asked.query, thought.now), clock.midnight(thought.now)
    day = clock.midnight(named[0]) if named else today
    if asked.when in _BY_THE_CLOCK and (start := (await reader.particulars(thought, asked.text)).start):
        moment = day + start % DAY - (asked.when == "before")
        moment -= DAY * (moment > thought.now)
        return moment, moment
    if asked.when in _PARTS:
        first, last = _part_of(day, asked.when)
        return (first, last) if first <= thought.now else (first - DAY, last - DAY)
    return (thought.now - HOUR, thought.now) if asked.when == "now" else named


def at_present(thought: Thought) -> str:
    if (block := agenda.block_at(thought.mind, thought.now)) is None:
        return ""
    step = agenda.step_at(thought.mind, block, thought.now)
    return f"{first_name(thought.me.name)} is now {_doing(thought, step.text, step.place or block.place)}."


async def ahead(thought: Thought, asked: Inquiry) -> list[str]:
    name, now, today = first_name(thought.me.name), thought.now, clock.midnight(thought.now)
    if asked.when == "usually":
        return _usual_day(thought, asked)
    if asked.when == "now" and (doing := at_present(thought)):
        return [doing]
    dated = asked.when in _BY_THE_CLOCK or reader.names_a_time(asked.text)
    found = await reader.particulars(thought, asked.text) if dated else reader.Particulars()
    if asked.when in _BY_THE_CLOCK and found.start:
        # Asked for the day of a bare hour, a small model makes one up.
        bare = not reader.names_a_time(re.sub(r"\d\d?(?:[:.]\d\d)?", "", asked.text, count=1))
        start = today + found.start % DAY if bare and found.start >= today + 2 * DAY else found.start
        return _at(thought, start + DAY * (start < now), asked.when == "before")
    day = found.day or today
    start, end = _part_of(day, asked.when)
    start, end = (start + DAY, end + DAY) if end <= now else (max(start, now), end)
    awake = _foremost(thought, asked, _stretches(thought, start, end, asleep=False), _MOST_STRETCHES)
    # Of a part of a day, a small model tells only what comes first.
    awake = [one for one in awake if one.fixed and asked.when in _PARTS] or awake
    when = clock.say_day(start, now)
    lines = [f"{one.hours} {when}, {name} will be {one.doing}." for one in awake]
    return lines or [f"{name} has made no plans for that time {when}."]


def _usual_day(thought: Thought, asked: Inquiry) -> list[str]:
    me, name, today = thought.me, first_name(thought.me.name), clock.midnight(thought.now)
    lines = [
        f"From {' to '.join(clock.say_hour(minute * MINUTE) for minute in one.hours)} on {_days(one)}, "
        f"{name} is {_doing(thought, one.doing or 'working' * one.work, one.place)}."
        for one in sorted(me.habits, key=lambda one: one.hours)[:_MOST_STRETCHES]
    ]
    free = [one for one in _planned(thought, today, today + DAY, asleep=False) if not one.fixed]
    lines += [f"{one.hours} today, {name} is {one.doing}." for one in _foremost(thought, asked, free, 2)]
    if me.sleeps:
        bed, up = (clock.say_hour(minute * MINUTE) for minute in me.sleeps)
        lines.append(f"{name} gets up at {up}, and goes to bed at {bed}.")
    return lines


def _days(habit: Habit) -> str:
    names = {tuple(range(7)): "any day", tuple(range(5)): "weekdays"}
    return names.get(habit.days) or ", ".join(clock.WEEKDAYS[day] for day in habit.days)


def _at(thought: Thought, moment: Time, just_before: bool) -> list[str]:
    name, when = first_name(thought.me.name), clock.say_when(moment, thought.now)
    time = moment - just_before
    for _, _, doing, _ in _stretches(thought, time, time + 1)[-1:]:
        goes_on = any(one.doing == doing for one in _stretches(thought, moment, moment + 1))
        verb = "will be" if goes_on else "will have just finished"
        return [f"{when[:1].upper()}{when[1:]}, {name} {verb} {doing}."]
    return [f"{name} has made no plans for {when}."]


def _part_of(day: Time, part: str) -> Period:
    first, last = _PARTS.get(part, (0, 24))
    return day + first * HOUR, day + last * HOUR


def _stretches(thought: Thought, start: Time, end: Time, asleep: bool = True) -> list[_Stretch]:
    """Of the plan. Where the day has none yet, the resident's routine stands in for it."""
    day = clock.midnight(start)
    unplanned = thought.mind.get(DayPlan, agenda.day_key(day)) is None
    usual = [one for one in _routine(thought, day, asleep) if unplanned and one.start < end and start < one.end]
    return [*usual, *_planned(thought, start, end, asleep)]


def _planned(thought: Thought, start: Time, end: Time, asleep: bool) -> Iterator[_Stretch]:
    for first, last, block in agenda.stretches(thought.mind, start, end):
        if asleep or block.kind != "sleep":
            yield _Stretch(first, last, _doing(thought, block.text, block.place), block.kind != "free")


def _routine(thought: Thought, day: Time, asleep: bool) -> Iterator[_Stretch]:
    """Where two parts of it overlap, the later wins."""
    me = thought.me
    for first, last in agenda.spans(me.sleeps, day) if me.sleeps and asleep else ():
        yield _Stretch(first, last, _doing(thought, "sleeping", me.home), True)
    for habit in (one for one in me.habits if clock.to_datetime(day).weekday() in one.days):
        for first, last in agenda.spans(habit.hours, day):
            yield _Stretch(first, last, _doing(thought, habit.doing or "working" * habit.work, habit.place), True)


def _foremost(thought: Thought, asked: Inquiry, stretches: list[_Stretch], count: int) -> list[_Stretch]:
    """In order of time. What is fixed comes before what is not, unless the question is after something."""
    once_each = list({one.doing: one for one in reversed(stretches)}.values())
    likeness = thought.vectors.likeness(asked.topic, [one.doing for one in once_each]) if asked.topic else []
    meant = [one for like, one in zip(likeness, once_each, strict=False) if like >= _MEANT]
    return sorted(sorted(meant or once_each, key=lambda one: (not one.fixed, one.start))[:count])


def _doing(thought: Thought, activity: str, place: str | None) -> str:
    where = f" at {'home' if place == thought.me.home else place}" if place else ""
    return f"{activity}{where}".strip()
