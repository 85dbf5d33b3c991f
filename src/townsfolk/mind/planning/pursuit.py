"""Pursuing an intention: finding time for it in the plan, and looking for whoever it concerns."""

from townsfolk.mind.books import deeds, intentions, ties
from townsfolk.mind.core.clock import DAY, HOUR, LONG_AGO, MINUTE, Time
from townsfolk.mind.core.entries import Intention
from townsfolk.mind.core.offers import KnownOffer
from townsfolk.mind.core.records import Block, Glimpse, KnownPlace, Person
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.planning import agenda, attempts, wishes
from townsfolk.mind.text.mentions import first_name

_SEARCH = 15 * MINUTE
_BETWEEN_SEARCHES = 3 * HOUR
_MOST_SEARCHES = 5
_AT_A_STRETCH = 3
"""A pressing search tries this many places in a row before the resident goes back to their day."""
_STALE = 2 * HOUR
"""After this, the place where someone was last seen says little of where they are."""


def basis(mind: MindState, key: str) -> object:
    return mind.get(Intention, key)


async def pursue(thought: Thought, key: str) -> None:
    """Make room in the plan for an intention, or put it off until there is some."""
    intention = thought.mind.get(Intention, key)
    assert intention
    if intentions.is_moot(thought, intention) or intention.tries >= _MOST_SEARCHES:
        thought.put(intention.but(status="lapsed"))
        thought.decide(
            intention.text, "given up", "rule", "it no longer matters, or they were not to be found", kind="plan"
        )
        return
    if thought.me.robot and intention.person is None:
        thought.put(intention.but(status="lapsed"))
        thought.decide(intention.text, "given up", "rule", "a robot does only what it was built for", kind="plan")
        return
    offer = intention.attempt and deeds.offer_of(thought.mind, intention.attempt)
    start, end = _free_time(thought, intention)
    if offer and intention.person and _is_at_hand(thought, intention.person):
        start, end = thought.now, thought.now + _SEARCH
    place = thought.mind.get(KnownPlace, offer.at) if offer and offer.at else None
    if offer and not intention.pressing and start > thought.now and _is_too_late(thought, offer, place, start):
        thought.put(intention.but(pressing=True))
    elif start > thought.now:
        thought.put(intention.but(when=start))
    elif place and not (place.own or place.is_open(start, start + _SEARCH)):
        wishes.put_off(thought, intention, place)
    elif intention.person:
        _search(thought, intention, intention.person, min(end, start + _SEARCH), place)
    elif offer:
        await attempts.set_out(thought, intention, offer)
    else:
        await wishes.act_on(thought, intention, end)


def _is_at_hand(thought: Thought, person: Person) -> bool:
    glimpse, block = thought.mind.get(Glimpse, person.id), agenda.block_at(thought.mind, thought.now)
    awake = block is not None and block.kind not in ("sleep", "reaction")
    return bool(glimpse and block and awake and glimpse.place == block.place and thought.now - glimpse.time < _STALE)


def _is_too_late(thought: Thought, offer: KnownOffer, place: KnownPlace | None, free: Time) -> bool:
    """Whether the offer will have lapsed, or its place have shut, by the resident's next free time."""
    shuts = (
        place is not None
        and place.is_open(thought.now, thought.now + _SEARCH)
        and not place.is_open(free, free + _SEARCH)
    )
    return shuts or (offer.end is not None and offer.end < free + _SEARCH)


def _free_time(thought: Thought, intention: Intention) -> tuple[Time, Time]:
    """The next stretch of the plan that the intention may take."""
    yielding = (
        ("free", "habit", "work", "wish", "search")
        if intention.pressing and intention.tries < _AT_A_STRETCH
        else ("free",)
    )
    for start, end, block in agenda.stretches(thought.mind, thought.now, thought.now + DAY):
        if block.kind in yielding and (intention.pressing or end - start >= _SEARCH):
            return start, start + HOUR if intention.pressing else min(end, start + HOUR)
    return thought.now + _BETWEEN_SEARCHES, thought.now + _BETWEEN_SEARCHES


def _search(thought: Thought, intention: Intention, person: Person, end: Time, spot: KnownPlace | None) -> None:
    glimpse, known = thought.mind.get(Glimpse, person.id), ties.of(thought, person)
    open_now = [place.key for place in thought.mind.all(KnownPlace) if place.admits(thought.now, end)]
    open_now = [place for place in open_now if place not in intention.searched[-2:]]
    public = [place.key for place in thought.mind.all(KnownPlace) if not place.private and place.key in open_now]
    guesses = [
        (glimpse.place if glimpse and thought.now - glimpse.time < _STALE else None, "they were last seen there"),
        (known.haunt, "they are often there"),
        (public[thought.draw("search", len(public))] if public else None, "a guess"),
    ]
    place, why = next(
        ((place, why) for place, why in guesses if place in open_now), (thought.me.home, "there is nowhere else")
    )
    place, why = (spot.key, "it is done there") if spot else (place, why)
    text = f"looking for {first_name(person.name)}"
    block = Block(
        id=f"search/{intention.key}", kind="search", text=text, start=thought.now, end=end, place=place, emoji="🔍"
    )
    agenda.revise(thought, block, intention.text)
    if glimpse:  # they may have been let pass a moment ago, before there was anything to say
        thought.put(glimpse.but(considered=LONG_AGO))
    goes_on = intention.pressing and intention.tries + 1 < _AT_A_STRETCH
    when = end - thought.settings.leads.reaction * MINUTE if goes_on else thought.now + _BETWEEN_SEARCHES
    thought.put(intention.but(searched=(*intention.searched, place), when=when))
    thought.decide(intention.text, f"{text} at {place}", "rule", why, kind="plan")
