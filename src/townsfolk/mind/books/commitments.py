"""Appointments: putting an answer into the plan, and hosting."""

from collections.abc import Callable
from dataclasses import replace

from townsfolk.mind.books import news, ties
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import HOUR, MINUTE, Time
from townsfolk.mind.core.entries import DEAR, FRIEND, Commitment, Event, Intention
from townsfolk.mind.core.intents import Think
from townsfolk.mind.core.records import Dealing, KnownPlace, Person, Revision
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.planning import agenda
from townsfolk.mind.planning.blocks import Idea, make_block
from townsfolk.mind.reader import MEETING, Particulars
from townsfolk.mind.text.languages import worded
from townsfolk.mind.text.mentions import first_name

USUAL_LENGTH = HOUR
SET_OFF = 10 * MINUTE
"""How long before an appointment a resident starts walking."""
PREPARATION = HOUR
GATHERING = "get-together"
"""What a gathering is called when it has not been named."""


def upcoming(thought: Thought) -> list[Commitment]:
    """Appointments, and not promises."""
    ahead = (one for one in thought.mind.all(Commitment) if one.start > thought.now and not one.is_promise)
    return sorted(ahead, key=lambda one: one.start)


def think_again(thought: Thought, concerned: Callable[[Commitment], bool], because: str) -> None:
    """The resident may no longer want to go to something that they have said yes to."""
    for one in filter(concerned, upcoming(thought)):
        if one.binds and one.to:
            thought.intend(Think(kind="weigh", subject=one.key, arguments={"key": one.key, "because": because}))


def to_invite_to(thought: Thought, person: Person) -> list[Commitment]:
    """The resident's own gatherings of which someone has yet to hear, while there is time to come."""
    if thought.mind.get(Dealing, person.id):
        return []
    hosted = [one for one in upcoming(thought) if one.status == "hosting" and one.start - thought.now > SET_OFF]
    return [one for one in hosted if person.id not in one.knowing]


def to_mention_to(thought: Thought, person: Person) -> list[Commitment]:
    """Likewise other people's."""
    if thought.mind.get(Dealing, person.id):
        return []
    gatherings = [one for one in upcoming(thought) if one.what != MEETING and one.start - thought.now > SET_OFF]
    others = [
        one
        for one in gatherings
        if one.status not in ("hosting", "proposed") and len(one.knowing) < news.COMMON_KNOWLEDGE
    ]
    return [one for one in others if person.id not in one.knowing and person != one.host]


def title(thought: Thought, appointment: Commitment) -> str:
    """`Ann's bread tasting`, or `the bread tasting`."""
    host = appointment.host
    if appointment.what == MEETING and appointment.inviter:
        return worded("the meeting with {other}", other=first_name(appointment.inviter.name))
    what = worded(GATHERING) if appointment.what == GATHERING else appointment.what
    if host and host.id != thought.me.id:
        return worded("{host}'s {what}", host=first_name(host.name), what=what)
    return worded("the {what}", what=what)


def new(event: Event, status: str, memory: int) -> Commitment:
    fields = {**dict(event), "end": event.end or event.start + USUAL_LENGTH, "status": status, "memory": memory}
    return Commitment.model_validate({"key": f"{event.start}/{event.place}", **fields})


def as_event(appointment: Commitment) -> Event:
    return Event(**{name: getattr(appointment, name) for name in Event.model_fields})


def ending_at(thought: Thought, appointment: Commitment, end: Time) -> Commitment:
    """With the end that the resident has now learnt, which their plan takes too."""
    if booked := thought.mind.get(Revision, appointment.key):
        thought.put(booked.but(block=booked.block.but(end=end)))
    return appointment.but(end=end)


def settle(thought: Thought, appointment: Commitment, yes: bool, reason: str) -> None:
    appointment = appointment.but(status="accepted" if yes else "declined", reason=reason)
    thought.put(appointment)
    what = title(thought, appointment)
    phrase = "{name} is going to {what} {where_and_when}." if yes else "{name} turned down {what} {where_and_when}."
    text = worded(phrase, name=thought.me.name, what=what, where_and_when=where_and_when(appointment))
    thought.remember("plan", text, 7 if yes else 4, thought.inferred(appointment.memory))
    if yes:
        company = first_name(appointment.inviter.name) if appointment.inviter else "a friend"
        _book(thought, appointment, f"meeting {company}" if appointment.what == MEETING else f"attending {what}")
        enlist(thought)


def settle_help(thought: Thought, appointment: Commitment, yes: bool) -> None:
    thought.put(appointment.but(helping="agreed" if yes else "refused"))
    what = title(thought, appointment)
    if yes:
        phrase = "{name} promised to help set up {what} {where_and_when}."
        text = worded(phrase, name=thought.me.name, what=what, where_and_when=where_and_when(appointment))
        thought.remember("plan", text, 6, thought.inferred(appointment.memory))
        _prepare(thought, appointment, f"helping to set up {what}")


def host(thought: Thought, found: Particulars, memory: int) -> bool:
    """Hosting means being there, and preparing beforehand. False if it has no time to come."""
    found = replace(found, what=found.what or GATHERING, place=found.place or thought.me.home)
    if (event := found.event(thought.me.person)) is None or event.start <= thought.now:
        return False
    appointment = new(event, "hosting", memory)
    if earlier := thought.mind.get(Commitment, appointment.key):
        appointment = earlier.but(end=event.end or earlier.end, status="hosting")
    thought.put(appointment)
    what = title(thought, appointment)
    _book(thought, appointment, f"hosting {what}")
    _prepare(thought, appointment, f"setting up for {what}")
    thought.decide(f"hosting {what}", where_and_when(appointment), "model", "it is what the text says", kind="reading")
    return True


def attend_alone(thought: Thought, event: Event, memory: int) -> None:
    """The resident has made up their mind without being asked."""
    thought.put(appointment := new(event, "accepted", memory))
    _book(thought, appointment, f"attending {title(thought, appointment)}")


def enlist(thought: Thought) -> None:
    """A host thinks of asking their closest friend for help, and a guest of asking someone dear along."""
    for one in upcoming(thought):
        what, askers = title(thought, one), [person.id for person in (one.host, one.inviter) if person]
        if one.status == "hosting" and (friend := ties.dearest(thought, FRIEND)):
            _intend(thought, "help", one, friend.person, f"I want {friend.name}'s help with {what}.")
        elif (
            one.binds
            and one.status == "accepted"
            and one.what != MEETING
            and (dear := ties.dearest(thought, DEAR, askers))
        ):
            _intend(thought, "invite", one, dear.person, f"I want to ask {dear.name} to {what}.")


def where_and_when(appointment: Commitment) -> str:
    date, hour = clock.say_date(appointment.start), clock.say_hour(appointment.start)
    return worded("at {place} on {date} at {hour}", place=appointment.place, date=date, hour=hour)


def preparing(thought: Thought, appointment: Commitment) -> tuple[Time, Time]:
    return max(thought.now, appointment.start - PREPARATION), appointment.start


def sets_up_during(thought: Thought, appointment: Commitment, start: Time, end: Time) -> bool:
    begins, ends = preparing(thought, appointment)
    return (appointment.status == "hosting" or appointment.helping == "agreed") and begins < end and start < ends


def _book(thought: Thought, appointment: Commitment, text: str) -> None:
    place = thought.mind.get(KnownPlace, appointment.place)
    early = place is None or place.admits(appointment.start - SET_OFF, appointment.start)
    start = max(thought.now, appointment.start - SET_OFF * early)
    idea = Idea(text, "rule", importance=5)
    block = make_block(thought, appointment.key, "appointment", start, appointment.end, idea, appointment.place)
    agenda.revise(thought, block.but(sociable=True, object=None), appointment.reason or "it is their own")


def _prepare(thought: Thought, appointment: Commitment, text: str) -> None:
    start, end = preparing(thought, appointment)
    if start < end - SET_OFF:
        idea, block_id = Idea(text, "rule", importance=4), f"{appointment.key}/prepare"
        block = make_block(thought, block_id, "appointment", start, end - SET_OFF, idea, appointment.place)
        agenda.revise(thought, block, f"to be ready for {title(thought, appointment)}")


def _intend(thought: Thought, aim: str, appointment: Commitment, person: Person, text: str) -> None:
    fields = {"aim": aim, "text": text, "person": person, "appointment": appointment.key, "memory": appointment.memory}
    if thought.mind.get(Intention, key := f"{aim}/{appointment.key}") is None:
        thought.put(Intention.model_validate({"key": key, "when": thought.now, **fields}))
