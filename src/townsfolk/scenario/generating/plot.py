"""The matters that a description asks for: who leads each, what it turns on, and the news and gathering to spread."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from townsfolk.mind import cues, topics
from townsfolk.models import BadAnswer, Flawed
from townsfolk.scenario.generating import answers
from townsfolk.scenario.generating.author import Author, Form
from townsfolk.scenario.generating.households import Person
from townsfolk.scenario.generating.sentences import sentence
from townsfolk.scenario.generating.ties import Ties
from townsfolk.scenario.generating.words import has_word


@dataclass(frozen=True)
class Matter:
    label: str
    """`water shortage`."""
    crux: str
    """A sentence that names nobody, so that anyone may know it."""
    leads: tuple[Person, ...]


@dataclass(frozen=True)
class Plot:
    matters: list[Matter]
    news: str
    teller: Person
    occasion: str
    host: Person


async def invent_plot(author: Author, people: Sequence[Person], ties: Ties) -> Plot:
    matters: list[Matter] = []
    names = [one.first for one in people]
    news = occasion = ""
    for asked in author.background.matters or ("",):
        label = await _label(author, asked)
        sides = "quarrel" if has_word(label, "quarrel") else "contest" if has_word(label, "contest") else "trouble"
        leads = _leads(author, people, ties, matters)
        form = author.form("plot", label=label, sides=sides, leads=leads, me=None, them=None)
        crux = str(await form.need("crux", sentence(author, "plot.crux", others=names)))
        if leads:
            await _set_against_or_beside(form, people, ties, leads, label, sides)
        if not matters:
            news = await _news(form, people, leads)
            occasion = (await form.need("gathering", _read_occasion)).value
        matters.append(Matter(label, crux, leads))
        author.progress.announce(f"  {crux}.")
    # Those with no other part come first.
    host, teller, *_ = sorted(author.dealt(people, "parts"), key=lambda one: any(one in m.leads for m in matters))
    return Plot(matters, news, teller, occasion, host)


async def _label(author: Author, asked: str) -> str:
    """A matter that is named in a few words keeps them."""
    if named := re.fullmatch(r"(?i)(?:an?|the) ((?:[a-z-]{1,20} ){,2}[a-z-]{1,20})(?: (?:over|about|between) .*)?", asked):
        return named[1]

    def read(line: str) -> str | Flawed[str]:
        label = answers.term(line)
        strays = asked and not topics.stems(label) & topics.stems(asked)
        return Flawed(label, "it is not what was asked for") if strays else label

    return (await author.form("matter", asked=asked).need("matter", read)).value


def _leads(author: Author, people: Sequence[Person], ties: Ties, matters: Sequence[Matter]) -> tuple[Person, ...]:
    """Two with no tie yet, and at best with no other matter, and with families to take their sides. Or else nobody."""

    def rank(pair: tuple[Person, ...]) -> tuple[int, int]:
        busy = sum(one in matter.leads for one in pair for matter in matters)
        return busy, sum(one.part in ("single", "child") for one in pair)

    free = [pair for pair in combinations(author.dealt(people, "leads"), 2) if not ties.between(*pair)]
    return min(free, key=rank) if free else ()


async def _set_against_or_beside(
    form: Form, people: Sequence[Person], ties: Ties, leads: tuple[Person, ...], label: str, sides: str
) -> None:
    allies = sides == "trouble"
    tie = ties.add(leads[0], leads[1], "ally" if allies else "rival")
    assert tie
    others, known = [one.first for one in people if one not in leads], " ".join(one.name for one in leads)
    for me, them in (leads, leads[::-1]):
        read = sentence(form.author, "plot.stand", others=others, known=known, friendly=allies)
        line = await form.fill("stand", read, me=me, them=them)
        stand = f", and{str(line).removeprefix(me.first)}" if line else ""
        tie.details[me] = f" {'on' if allies else 'in'} the {label}{stand}"
        for kin in people:
            sided = sides == "quarrel" and kin.household == me.household and ties.add(kin, them, "at odds")
            if sided:
                sided.details = dict.fromkeys(sided.pair, f" because of the {label}")


async def _news(form: Form, people: Sequence[Person], leads: Sequence[Person]) -> str:
    others = [one.first for one in people if one not in leads]
    sound = sentence(form.author, "plot.crux", others=others, known=" ".join(one.name for one in leads))

    def read(line: str) -> str | Flawed[str]:
        if len(answers.clause(line).split()) < 4:
            raise BadAnswer("it is no sentence")
        return sound(line)

    news = (await form.need("news", read)).value
    return news[0].upper() + news[1:]


def _read_occasion(line: str) -> str | Flawed[str]:
    occasion = answers.term(re.split(r" (?:at|in|on|for|to|with|where) ", line)[0])
    if not cues.OCCASION.search(occasion) or cues.occasion_in(f"a {occasion}") != occasion:
        return Flawed(occasion, "residents would not know it for a gathering")
    return occasion
