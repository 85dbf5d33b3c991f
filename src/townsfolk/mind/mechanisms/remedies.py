"""Seeing to a pressing need: a bite, a nap, or going to find a friend."""

from townsfolk.mind.books import ties
from townsfolk.mind.core.clock import HOUR, MINUTE, Time
from townsfolk.mind.core.entries import ACQUAINTED, Intention
from townsfolk.mind.core.intents import Think
from townsfolk.mind.core.records import Block, KnownPlace, Needs
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.mechanisms import needs
from townsfolk.mind.planning import agenda
from townsfolk.mind.planning.blocks import Idea, make_block, open_places

_AGAIN = HOUR
_REMEDIES = {"hungry": ("having something to eat", 30 * MINUTE), "tired": ("taking a nap", HOUR)}
_YIELDING = {"hungry": ("free", "habit", "work", "wish"), "tired": ("free", "wish"), "lonely": ("free",)}
"""The kinds of block that each need may interrupt."""
_AT_HAND = 100
"""What it adds to a place's likeness, in thousandths, that one is there already."""


def foreseen(mind: MindState, now: Time) -> list[tuple[Time, Think]]:
    state = mind.get(Needs)
    if state is None or state.doing == "sleeping" or (time := needs.next_want(state)) is None:
        return []
    return [(max(time, state.tended + _AGAIN), Think(kind="tend", at_once=True))]


async def tend(thought: Thought) -> None:
    state, block = thought.mind.get(Needs), agenda.block_at(thought.mind, thought.now)
    assert state
    thought.put(state.but(tended=thought.now))
    soon = agenda.block_at(thought.mind, thought.now + HOUR)
    if block is None or state.doing == "eating" or (soon and soon.kind == "sleep"):
        return
    now = needs.at(state, thought.now)
    want = next((one for one in needs.wants(now) if block.kind in _YIELDING[one]), None)
    if want is None:
        return
    grounds = f"energy {now.energy // 10}, hunger {now.hunger // 10} and company {now.company // 10}, of 100"
    if want == "lonely":
        _seek_company(thought, grounds)
        return
    text, length = _REMEDIES[want]
    end = thought.now + length
    place = _where_to_eat(thought, block, end) if want == "hungry" else thought.me.home
    remedy = make_block(thought, f"tend/{thought.now}", "wait", thought.now, end, Idea(text, "rule"), place)
    agenda.revise(thought, remedy, f"{thought.me.name} is {want}.")
    thought.remember("observation", f"{thought.me.name} is {want}.", 2, thought.inferred())
    thought.decide(f"being {want}", f"{text} at {place}", "rule", grounds, kind="need")


def _where_to_eat(thought: Thought, block: Block, end: Time) -> str:
    """At work, or else at the open place whose uses are most like it."""

    def suits(place: KnownPlace) -> int:
        uses = [place.key, *place.uses, *(use for item in place.objects for use in item.uses)]
        return max(thought.vectors.likeness("eating a meal", uses)) + _AT_HAND * (place.key == block.place)

    if block.kind == "work" and block.place:
        return block.place
    best = max(open_places(thought, thought.now, end), key=suits, default=None)
    return best.key if best else thought.me.home


def _seek_company(thought: Thought, grounds: str) -> None:
    friend = ties.dearest(thought, ACQUAINTED)
    if friend is None or any(one.status == "open" and one.person for one in thought.mind.all(Intention)):
        return
    memory = thought.remember("observation", f"{thought.me.name} is lonely.", 3, thought.inferred())
    text = f"I want to ask {friend.name} how things are going."
    thought.put(
        Intention(key=f"{memory:06}", aim="talk", text=text, person=friend.person, when=thought.now, memory=memory)
    )
    thought.decide("being lonely", f"looking for {friend.name}", "rule", grounds, kind="need")
