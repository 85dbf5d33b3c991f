"""Pursuing an intention: finding time for it in the plan, and looking for whoever it concerns."""

from townsfolk.mind.books import intentions, ties
from townsfolk.mind.core.clock import DAY, HOUR, MINUTE, Time
from townsfolk.mind.core.entries import Intention
from townsfolk.mind.core.records import Block, Glimpse, KnownPlace, Person
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.planning import agenda, wishes
from townsfolk.mind.text.mentions import first_name

_SEARCH = 15 * MINUTE
_BETWEEN_SEARCHES = 3 * HOUR
_MOST_SEARCHES = 5
_AT_A_STRETCH = 3
"""A pressing search tries this many places in a row before the resident goes back to their day."""
_LONG_AGO = 2 * HOUR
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
    start, end = _free_time(thought, intention)
    if start > thought.now:
        thought.put(intention.but(when=start))
    elif intention.person:
        _search(thought, intention, intention.person, min(end, start + _SEARCH))
    else:
        await wishes.act_on(thought, intention, end)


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


def _search(thought: Thought, intention: Intention, person: Person, end: Time) -> None:
    glimpse, known = thought.mind.get(Glimpse, person.id), ties.of(thought, person)
    open_now = [place.key for place in thought.mind.all(KnownPlace) if place.admits(thought.now, end)]
    open_now = [place for place in open_now if place not in intention.searched[-2:]]
    public = [place.key for place in thought.mind.all(KnownPlace) if not place.private and place.key in open_now]
    guesses = [
        (glimpse.place if glimpse and thought.now - glimpse.time < _LONG_AGO else None, "they were last seen there"),
        (known.haunt, "they are often there"),
        (public[thought.draw("search", len(public))] if public else None, "a guess"),
    ]
    place, why = next(
        ((place, why) for place, why in guesses if place in open_now), (thought.me.home, "there is nowhere else")
    )
    text = f"looking for {first_name(person.name)}"
    block = Block(
        id=f"search/{intention.key}", kind="search", text=text, start=thought.now, end=end, place=place, emoji="🔍"
    )
    agenda.revise(thought, block, intention.text)
    goes_on = intention.pressing and intention.tries + 1 < _AT_A_STRETCH
    when = end - thought.settings.leads.reaction * MINUTE if goes_on else thought.now + _BETWEEN_SEARCHES
    thought.put(intention.but(searched=(*intention.searched, place), when=when))
    thought.decide(intention.text, f"{text} at {place}", "rule", why, kind="plan")
