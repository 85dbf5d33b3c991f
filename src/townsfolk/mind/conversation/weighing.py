"""Weighing an invitation or a suggestion. A small model says yes to everything, so the books have the first word."""

from dataclasses import dataclass

from townsfolk.mind.books import commitments, ties
from townsfolk.mind.conversation import tastes
from townsfolk.mind.core import estimates
from townsfolk.mind.core.clock import HOUR, Time
from townsfolk.mind.core.records import Appointment, Intention, Person
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.mechanisms import needs
from townsfolk.mind.planning import agenda
from townsfolk.mind.text import times, voice
from townsfolk.mind.text.mentions import first_name

_AGAINST_THE_GRAIN = 8
"""The odds, in per cent, that someone comes in spite of a dislike or of their character."""


@dataclass(frozen=True)
class Answer:
    yes: bool
    reason: str
    certain: bool = False
    """The books leave no choice, so no model is asked."""
    telling: bool = False
    """The reason is a fact about the resident, which a model that judges should be shown."""


def weigh(thought: Thought, appointment: Appointment, helping: bool = False) -> Answer:
    """A clash settles it. Then come dislikes, tastes and character; otherwise the odds follow closeness."""
    start, end = commitments.preparing(thought, appointment) if helping else (appointment.start, appointment.end)
    if clash := _clash(thought, appointment, start, end):
        return Answer(False, clash, certain=True)
    people = [one for one in (appointment.host if helping else appointment.inviter, appointment.host) if one]
    for person in people:
        if ties.of(thought, person).closeness < 0:
            return _reluctantly(thought, appointment.key, f"you don't get on with {first_name(person.name)}")
    if helping and appointment.status == "accepted":
        return _by_closeness(thought, people[0], appointment.key)
    between_them = appointment.what == commitments.MEETING
    put = thought.memory(appointment.memory).text.partition(': "')[2] if between_them else appointment.what
    taste = tastes.bearing_on(thought, put)
    if taste and not taste.liked:
        return Answer(False, taste.text, telling=True)
    if not between_them and (character := tastes.against_company(thought)):
        return _reluctantly(thought, appointment.key, character)
    if taste:
        return Answer(True, taste.text, telling=True)
    return _by_closeness(thought, people[0] if people else None, appointment.key)


def weigh_suggestion(thought: Thought, asker: Person, suggestion: str) -> Answer:
    """One that names no time, so that nothing can clash with it."""
    if ties.of(thought, asker).closeness < 0:
        return _reluctantly(thought, suggestion, f"you don't get on with {first_name(asker.name)}")
    if taste := tastes.bearing_on(thought, suggestion):
        return Answer(taste.liked, taste.text, telling=True)
    return _by_closeness(thought, asker, suggestion)


def _clash(thought: Thought, appointment: Appointment, start: Time, end: Time) -> str | None:
    if duty := agenda.duty_during(thought.mind.profile, start, end, appointment.place):
        return f"you will be {duty} then"
    for other in commitments.upcoming(thought):
        booked = other.status in ("hosting", "accepted") and other.key != appointment.key
        if booked and other.start < end and start < other.end:
            return f"you are going to {commitments.title(thought, other)} then"
    name = first_name(thought.me.name)
    for one in thought.mind.all(Intention):
        if one.status == "open" and one.fixed and start - HOUR < one.when < end:
            text = times.as_of(one.text, thought.memory(one.memory).time, thought.now)
            return f"you have other plans: {voice.to_speaker(text, name).rstrip('.')}"
    return None


def _reluctantly(thought: Thought, key: str, reason: str) -> Answer:
    if thought.draw(key) < _AGAINST_THE_GRAIN:
        return Answer(True, f"for once, although {reason}", telling=True)
    return Answer(False, reason, telling=True)


def _by_closeness(thought: Thought, asker: Person | None, key: str) -> Answer:
    closeness = ties.of(thought, asker).closeness if asker else 0
    outgoing = estimates.outgoingness(thought.vectors, thought.me)
    odds = 60 + closeness * 2 // 3 + (outgoing // 3 if outgoing < 0 else outgoing // 5)
    odds += (lift := needs.wish_for_company(thought))
    if lift < 0 and odds <= thought.draw(key) < odds - lift:
        return Answer(False, f"you are {needs.in_words(thought.mind, thought.now)}", telling=True)
    if thought.draw(key) < odds:
        return Answer(True, f"free then, with odds of {min(odds, 100)}% from closeness and character")
    return Answer(False, "it is not your kind of thing" if outgoing < 0 else "you don't feel like it")
