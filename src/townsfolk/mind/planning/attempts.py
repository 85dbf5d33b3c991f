"""A deed that is done alone: making time for it at its place, and doing it there."""

from townsfolk.mind.books import deeds
from townsfolk.mind.core.clock import MINUTE
from townsfolk.mind.core.entries import Intention
from townsfolk.mind.core.intents import Think
from townsfolk.mind.core.offers import KnownOffer
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.planning import agenda, wishes
from townsfolk.mind.planning.blocks import make_block

_BLOCK = "deed/"
_THE_WAY = 15 * MINUTE
"""The least time that is set aside for one elsewhere, since getting there is a part of it."""


async def set_out(thought: Thought, intention: Intention, offer: KnownOffer) -> None:
    """The intention stays open, and is pursued again if they never get there."""
    here = agenda.block_at(thought.mind, thought.now)
    place = offer.at or (here and here.place) or thought.me.home
    end = thought.now + (offer.takes if here and here.place == place else max(offer.takes, _THE_WAY))
    idea = await wishes.activity_for(thought, intention.text)
    block = make_block(thought, f"{_BLOCK}{intention.key}", "wish", thought.now, end, idea, place)
    agenda.revise(thought, block, intention.text)
    thought.put(intention.but(when=end, searched=(*intention.searched, place)))
    thought.decide(intention.text, f"{block.text} at {place}", idea.by, "they have chosen to", kind="plan")


def take_stock(thought: Thought, place: str | None) -> None:
    """The resident has set about something at `place`."""
    block = agenda.block_at(thought.mind, thought.now)
    if block and block.id.startswith(_BLOCK) and block.place == place:
        thought.intend(Think(kind="attempt", arguments={"key": block.id.removeprefix(_BLOCK)}, at_once=True))


async def attempt(thought: Thought, key: str) -> None:
    one = thought.mind.get(Intention, key)
    if one and one.status == "open" and one.attempt and (offer := deeds.offer_of(thought.mind, one.attempt)):
        thought.put(one.but(status="done"))
        values = await deeds.fill(thought, offer, one.attempt.values, None)
        deeds.do(thought, one.attempt.but(values=values), None, "they have come for it")
