"""A cast for a game: the people of a generated town, as descriptions and places for minds."""

from dataclasses import dataclass
from pathlib import Path

from townsfolk.character import background
from townsfolk.character.exchange import Route
from townsfolk.character.models import Models, exchange_of
from townsfolk.character.offers import LONGEST_NAME, Place
from townsfolk.character.pending import Pending
from townsfolk.character.traffic import Rank
from townsfolk.models import Gateway, Progress
from townsfolk.models.file_journal import FileJournal
from townsfolk.scenario.generating import routines
from townsfolk.scenario.generating.author import Author
from townsfolk.scenario.generating.background import Background
from townsfolk.scenario.generating.cast import Cast, invent_cast, with_article
from townsfolk.scenario.generating.households import Person
from townsfolk.scenario.generating.places import Site, invent_site

_REASKS = 2


@dataclass(frozen=True)
class Part:
    name: str
    about: str
    places: tuple[Place, ...]


def invent(models: Models, setting: Background, seed: int, answers: Path, progress: Progress) -> Pending[list[Part]]:
    """It gives way to all else that the minds ask for. The file of `answers` lets it go on after a stop."""

    async def work() -> list[Part]:
        exchange = exchange_of(models)
        gateway = Gateway(Route(exchange, Rank.UNPROMPTED), FileJournal(answers, seed), seed=seed, reasks=_REASKS)
        author = Author(gateway, await exchange.vectors("en"), setting, seed, progress)
        site = await invent_site(author)
        cast = await invent_cast(author, site)
        return [Part(one.name, _about(one, cast, site), _places(one, cast, site)) for one in cast.people]

    return background.submit(work)


def _about(person: Person, cast: Cast, site: Site) -> str:
    """A town's residents meet the rest in the street. A game's must know them from the start."""
    job, *story = cast.about(person)
    first, others = person.first, [one for one in cast.people if one is not person]
    clauses = [
        job,
        f"{first} lives in {site.name}, is {person.age}, and is {person.traits}",
        *story,
        *[f"{first} knows that {cast.plot.news}"] * (person is cast.plot.teller),
        *(f"{first} knows {one.name}, who is {with_article(one.job)} at {one.workplace}" for one in others),
    ]
    return f"{'; '.join(clauses)}."


def _places(person: Person, cast: Cast, site: Site) -> tuple[Place, ...]:
    places = {"Home": Place("Home", home=True)}
    for one in site.places.values():
        name, own = one.name[:LONGEST_NAME], one.name == person.workplace
        hours = one.hours and [minutes / 60 for minutes in one.hours]
        work = [minutes / 60 for minutes in routines.shift(person, cast, one)] if own else None
        uses = [person.doing, *one.uses] if own and person.doing else one.uses
        places[name] = Place(name, list(dict.fromkeys(uses)), hours=hours, work=work)
    return tuple(places.values())
