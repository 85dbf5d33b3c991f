"""Who kept an appointment: the resident, with their reason if not, and those whom they expected."""

from townsfolk.mind import feelings
from townsfolk.mind.books import commitments, regard, ties
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import MINUTE, Time
from townsfolk.mind.core.entries import Commitment, Relationship
from townsfolk.mind.core.intents import Think
from townsfolk.mind.core.records import Decider, Person, Revision
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.planning import agenda
from townsfolk.mind.reader import MEETING
from townsfolk.mind.text.languages import worded

_GRACE = 10 * MINUTE
"""Someone who has not come by then has missed it, unless they still turn up."""
_PATIENCE = 30 * MINUTE
"""How long a resident waits for someone whom they are to meet."""


def take_stock(thought: Thought, place: str | None) -> None:
    """The resident has set about something at `place`."""
    for one in thought.mind.all(Commitment):
        if (
            one.status not in ("hosting", "accepted")
            or one.outcome == "kept"
            or (one.outcome and thought.now >= one.end)
        ):
            continue
        what = commitments.title(thought, one)
        if place == one.place and one.start - commitments.SET_OFF <= thought.now < one.end:
            thought.put(one.but(outcome="kept", excuse=""))
            thought.decide(f"going to {what}", "kept", "rule", f"they are at {place}", kind="commitment")
            if one.outcome and one.to:
                thought.put(ties.of(thought, one.to).but(regret=""))
        elif thought.now >= one.start + _GRACE and not one.outcome:
            miss(thought, one, _in_the_way(thought, one))


def _in_the_way(thought: Thought, appointment: Commitment) -> str:
    in_the_way = [
        one
        for one in thought.mind.all(Revision)
        if not one.cancelled
        and one.key != appointment.key
        and one.block.kind in ("reaction", "wait", "appointment")
        and one.block.start < appointment.end
        and one.block.end > appointment.start
    ]
    latest = max(in_the_way, key=lambda one: one.made, default=None)
    return f"{latest.reason.rstrip('.')}, so they were {latest.block.text}" if latest else "they were held up"


def miss(thought: Thought, one: Commitment, excuse: str, by: Decider = "rule") -> None:
    """The resident has not kept their word, or has made up their mind not to."""
    thought.put(one.but(outcome="missed", excuse=excuse))
    if one.other:
        subject, names = one.what, {"name": one.other.name, "other": thought.me.name, "what": one.what}
        text = worded("{other} broke a promise to {name}: {what}", **names)
    else:
        subject = f"going to {(what := commitments.title(thought, one))}"
        phrase = "{name} missed {what}: {excuse}." if thought.now >= one.start else "{name} is not coming to {what}."
        text = worded(phrase, name=thought.me.name, what=what, excuse=excuse.rstrip("."))
    thought.decide(subject, "missed", by, excuse, kind="commitment")
    thought.remember("plan", text, 5, thought.inferred(one.memory))
    if one.to and not ties.is_sore(thought, one.to):
        thought.put(ties.of(thought, one.to).but(regret=text))


def see(thought: Thought, person: Person, place: str | None) -> None:
    for one in thought.mind.all(Commitment):
        under_way = one.start - commitments.SET_OFF <= thought.now < one.end
        if one.binds and under_way and one.place == place and person.id not in one.seen:
            thought.put(one.but(seen=(*one.seen, person.id)))


def _missing(one: Commitment) -> list[str]:
    """Those whom the resident, who came, expected and has neither seen nor given up on."""
    counted_on = one.inviter if one.what == MEETING else one.host
    expected = one.coming if one.status == "hosting" else (counted_on.id,) if counted_on else ()
    return [key for key in expected if key not in (*one.seen, *one.absent)] if one.outcome == "kept" else []


def foreseen(mind: MindState) -> list[tuple[Time, Think]]:
    return [
        (one.end if one.status == "hosting" else min(one.end, one.start + _PATIENCE), _noticing(one))
        for one in mind.all(Commitment)
        if _missing(one)
    ]


def _noticing(one: Commitment) -> Think:
    return Think(kind="notice", subject=one.key, arguments={"key": one.key}, at_once=True)


async def notice(thought: Thought, key: str) -> None:
    one = thought.mind.get(Commitment, key)
    assert one
    thought.put(one.but(absent=(*one.absent, *_missing(one))))
    for known in filter(None, (thought.mind.get(Relationship, who) for who in _missing(one))):
        what = worded("the {what}", what=worded(one.what))
        phrase = "{other} said yes to {what} {where_and_when}, and never came."
        text = worded(phrase, other=known.name, what=what, where_and_when=commitments.where_and_when(one))
        let_down(thought, one, known.person, text, f"they had not been seen by {clock.say_hour(thought.now)}")
    if one.what == MEETING:
        agenda.cancel(thought, one.key)


def let_down(thought: Thought, one: Commitment, person: Person, text: str, grounds: str) -> None:
    thought.remember("observation", text, 7, thought.inferred(one.memory))
    thought.decide(f"let down by {person.name}", text, "rule", grounds, kind="commitment")
    feelings.feel(thought, -150, text)
    regard.wronged(thought, person, text, one.memory)
