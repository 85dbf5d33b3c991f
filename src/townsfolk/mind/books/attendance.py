"""Whether a resident kept an appointment, and if not, why not."""

from townsfolk.mind.books import commitments
from townsfolk.mind.core.clock import MINUTE
from townsfolk.mind.core.records import Appointment, Revision
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.text.languages import worded

_GRACE = 10 * MINUTE
"""Someone who has not come by then has missed it, unless they still turn up."""


def take_stock(thought: Thought, place: str | None) -> None:
    """The resident has set about something at `place`."""
    for one in thought.mind.all(Appointment):
        if (
            one.status not in ("hosting", "accepted")
            or one.outcome == "kept"
            or (one.outcome and thought.now >= one.end)
        ):
            continue
        what = commitments.title(thought, one)
        if place == one.place and one.start - commitments.SET_OFF <= thought.now < one.end:
            thought.put(one.but(outcome="kept", excuse=""))
            thought.decide(f"going to {what}", "kept", "rule", f"they are at {place}")
        elif thought.now >= one.start + _GRACE and not one.outcome:
            _miss(thought, one, what)


def _miss(thought: Thought, appointment: Appointment, what: str) -> None:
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
    excuse = f"{latest.reason.rstrip('.')}, so they were {latest.block.text}" if latest else "they were held up"
    thought.put(appointment.but(outcome="missed", excuse=excuse))
    thought.decide(f"going to {what}", "missed", "rule", excuse)
    text = worded("{name} missed {what}: {excuse}.", name=thought.me.name, what=what, excuse=excuse)
    thought.remember("plan", text, 5, thought.inferred(appointment.memory))
