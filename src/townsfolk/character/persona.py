"""Who a character is and where they may go, as the game has it, brought into their mind."""

from dataclasses import replace

from townsfolk.character import offers
from townsfolk.character.life import Life
from townsfolk.mind import arrival, perception
from townsfolk.mind.books import ties
from townsfolk.mind.core import estimates
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.entries import Relationship
from townsfolk.mind.core.percepts import Arrived
from townsfolk.mind.core.records import KnownPlace, Person, Profile, Summary
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Source, Stream

_NO_HOME = "home"
"""A plan needs one, although the game may have none."""


def person(name: str) -> Person:
    return Person(id=name.casefold(), name=name)


async def begin(life: Life, at: Time) -> None:
    """The first memories date from the first moment that the mind is told of."""
    card, known = life.card, life.mind.get(Profile)
    if known is None or known.about != card.about:
        await life.encode(*arrival.clauses(card.about, card.name))
    if known is None:
        life.mind.put(Profile(id=person(card.name).id, name=card.name, about=card.about))
        thought = life.thought("observe", at)
        _settle(life, thought)
        await perception.observe(thought, [Arrived(places=(), people=())])
        thought.outcome.decisions.clear()
        life.land(thought.outcome, at)
        life.save.put_record(life.mind.profile)
    elif known.about != card.about:
        _retell(life)


async def describe(life: Life, about: str) -> None:
    life.card = life.card.but(about=about)
    await begin(life, life.now)


def settle(life: Life) -> None:
    thought = life.thought("settle")
    _settle(life, thought)
    life.land(thought.outcome)


def meet(life: Life, other: Person) -> None:
    """A town knows its people from the start. A game's are known only as they turn up."""
    if life.mind.get(Relationship, other.id) is None:
        thought = life.thought("meet")
        for clause in arrival.clauses(life.card.about, life.card.name):
            ties.note(thought, clause, [other])
        life.land(thought.outcome)


def _settle(life: Life, thought: Thought) -> None:
    places = life.card.places
    home = next((place.name for place in places if place.home), _NO_HOME)
    known = {home: KnownPlace(key=home, private=True, own=True), **{one.name: offers.as_known(one) for one in places}}
    gone = [one.but(barred=True, own=False) for one in thought.mind.all(KnownPlace) if one.key not in known]
    for place in (*gone, *known.values()):
        thought.put(place)
    habits = tuple(filter(None, map(offers.as_habit, places)))
    thought.put(thought.mind.profile.but(home=home, habits=habits, sleeps=offers.in_minutes(life.card.sleeps)))


def _retell(life: Life) -> None:
    """What the new description leaves out is kept for the record, and never recalled. All that was lived stays."""
    life.drop_background()
    card, old = life.card, life.mind.stream
    before, story = (arrival.clauses(about, card.name) for about in (life.mind.profile.about, card.about))
    dropped, stream = set(before) - set(story), Stream()
    for memory in old.latest(len(old)):
        if memory.kind == "background" and memory.text in dropped:
            life.keep(memory := replace(memory, kind="dismissed"))
        stream.add(memory)
    stream.accessed[:] = old.accessed
    life.mind.stream = stream

    thought = life.thought("describe")
    thought.put(thought.me.but(about=card.about))
    thought.put((thought.mind.get(Summary) or Summary(character="")).but(occupation=""))
    for known in thought.mind.all(Relationship):
        if any(clause in known.tie for clause in dropped):
            thought.put(known.but(tie="", unread="", closeness=0))
            for clause in (one for one in story if one in before):
                ties.note(thought, clause, [known.person])
    for clause in (one for one in story if one not in before):
        thought.remember("background", clause, estimates.importance(life.vectors, clause), Source("seed"), "encoder")
        ties.note(thought, clause, ties.known_people(thought))
    life.land(thought.outcome)
    life.head_prompts()
