"""The frame of a day: its fixed blocks, and the free slots between them that the model fills."""

from dataclasses import dataclass, replace
from itertools import pairwise

from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import DAY, HOUR, MINUTE, Time
from townsfolk.mind.core.records import BlockKind, Profile
from townsfolk.mind.planning import agenda

_LONGEST_FREE = 3 * HOUR
_LONGEST_FIXED = 3 * HOUR
"""A longer shift is cut into blocks, so that no answer has to hold more than a dozen steps."""
_SHORTEST = 30 * MINUTE
MEALS = {"lunch": 12 * HOUR, "dinner": 18 * HOUR}
RISING = "following the morning routine"


@dataclass(frozen=True)
class Slot:
    start: Time
    end: Time
    kind: BlockKind = "free"
    text: str | None = None
    """None where the model is to say."""
    place: str | None = None
    label: str = ""
    """What the slot is called in a prompt. No two in a day are alike."""


def frame(me: Profile, day: Time, since: Time) -> list[Slot]:
    """Slots that cover the day once, from `since` on."""
    slots = [Slot(day, day + DAY)]
    if me.sleeps:
        for start, end in agenda.spans(me.sleeps, day):
            slots = _overlay(slots, Slot(start, end, "sleep", "sleeping", me.home))
        rising = day + me.sleeps[1] * MINUTE % DAY
        if not any(slot.kind == "sleep" and slot.start <= rising < slot.end for slot in slots):
            ready = min(rising + HOUR, day + DAY)
            slots = _overlay(slots, Slot(rising, ready, "habit", RISING, me.home))
    for habit in me.habits:
        for start, end in agenda.spans(habit.hours, day):
            # The part of a night shift that follows midnight belongs to the day before.
            began = day if start == day + habit.hours[0] * MINUTE else day - DAY
            if clock.to_datetime(began).weekday() in habit.days:
                text = habit.doing or ("working" if habit.work else None)
                slots = _overlay(slots, Slot(start, end, "work" if habit.work else "habit", text, habit.place))
    if me.robot:
        slots = [replace(slot, text=slot.text or "standing by", place=slot.place or me.home) for slot in slots]
    for meal, hour in () if me.robot else MEALS.items():
        slots = _with_meal(slots, meal, day + hour)
    remaining = [replace(slot, start=max(slot.start, since)) for slot in slots if slot.end > since]
    return _labelled([part for slot in remaining for part in _divide(slot)])


def _overlay(slots: list[Slot], new: Slot) -> list[Slot]:
    before = [replace(slot, end=min(slot.end, new.start)) for slot in slots if slot.start < new.start]
    after = [replace(slot, start=max(slot.start, new.end)) for slot in slots if slot.end > new.end]
    return [*before, new, *after]


def _with_meal(slots: list[Slot], meal: str, usual: Time) -> list[Slot]:
    if any(meal in (slot.text or "") for slot in slots):
        return slots
    for slot in slots:
        start = max(slot.start, usual)
        if slot.kind == "free" and start <= usual + 2 * HOUR and slot.end >= start + HOUR:
            start = slot.start if start - slot.start <= _SHORTEST else start
            end = slot.end if slot.end - start <= HOUR + _SHORTEST else start + HOUR
            return _overlay(slots, Slot(start, end, label=meal))
    return slots


def _divide(slot: Slot) -> list[Slot]:
    length = slot.end - slot.start
    if slot.text is None and length < _SHORTEST:
        return [replace(slot, text="taking a break")]
    if slot.kind == "sleep":
        return [slot]
    count = -(-length // (_LONGEST_FREE if slot.kind == "free" else _LONGEST_FIXED))
    cuts = [(slot.start + length * n // count) // _SHORTEST * _SHORTEST for n in range(1, count)]
    return [replace(slot, start=start, end=end) for start, end in pairwise([slot.start, *cuts, slot.end])]


def _labelled(slots: list[Slot]) -> list[Slot]:
    taken: set[str] = set()
    labelled = []
    for slot in slots:
        if slot.text is None:
            hour = (slot.start + slot.end) // 2 % DAY // HOUR
            part = "night" if hour < 5 else "morning" if hour < 12 else "afternoon" if hour < 18 else "evening"
            names = (slot.label or part, f"late {part}", clock.say_hour(slot.start))
            slot = replace(slot, label=next(name for name in names if name not in taken))
            taken.add(slot.label)
        labelled.append(slot)
    return labelled
