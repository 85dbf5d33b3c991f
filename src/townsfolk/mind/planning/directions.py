"""Doing what a mechanism directs, where the plan can give way to it."""

from townsfolk.mind.core.clock import HOUR, Time
from townsfolk.mind.core.entries import Intention
from townsfolk.mind.core.percepts import Directed
from townsfolk.mind.core.records import Block, KnownPlace
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Source
from townsfolk.mind.planning import agenda
from townsfolk.mind.planning.blocks import Idea, make_block, open_places

_AT_HAND = 100
"""What it adds to a place's likeness, in thousandths, that one is there already."""


def follow(thought: Thought, order: Directed) -> None:
    """Nobody is kept from their bed, an appointment or a danger."""
    block, soon = (agenda.block_at(thought.mind, thought.now + ahead) for ahead in (0, HOUR))
    yielding = ("free", "wish", "habit", "work") if order.pressing else ("free",) if order.to else ("free", "wish")
    busy = order.to and any(one.status == "open" and one.person for one in thought.mind.all(Intention))
    if block is None or block.kind not in yielding or (soon and soon.kind == "sleep") or busy:
        return
    fact, end = f"{thought.me.name} is {order.being}.", thought.now + order.takes
    memory = thought.remember("observation", fact, 3 if order.to else 2, Source("mechanism", order.mechanism))
    if order.to:
        text, choice = f"I want to {order.text}.", f"looking for {order.to.name}"
        errand = Intention(key=f"{memory:06}", aim="talk", text=text, person=order.to, when=thought.now, memory=memory)
        thought.put(errand.but(pressing=order.pressing))
    else:
        place = order.at.key if order.at else _place_for(thought, order.text, block, end)
        key, choice = f"direct/{thought.now}", f"{order.text} at {place}"
        agenda.revise(
            thought, make_block(thought, key, "wait", thought.now, end, Idea(order.text, "rule"), place), fact
        )
    thought.decide(f"being {order.being}", choice, "rule", order.why, kind="need")


def _place_for(thought: Thought, activity: str, block: Block, end: Time) -> str:
    """At work, or else at the open place whose uses are most like it."""

    def suits(place: KnownPlace) -> int:
        uses = [place.key, *place.uses, *(use for item in place.objects for use in item.uses)]
        return max(thought.vectors.likeness(activity, uses)) + _AT_HAND * (place.key == block.place)

    if block.kind == "work" and block.place:
        return block.place
    best = max(open_places(thought, thought.now, end), key=suits, default=None)
    return best.key if best else thought.me.home
