"""The matters that a description asks for: who leads each, what it turns on, and the news and gathering to spread."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from townsfolk.mind import topics
from townsfolk.mind.mentions import has_name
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
    """`the strike is a fight over…`. It names nobody, so that anyone may know it."""
    sides: str
    """`quarrel`, `contest`, or `trouble`, whose leads are allies."""
    leads: tuple[Person, ...]

    def told_to(self, person: Person) -> str:
        """Bystanders get the sides by surname, since a mind would take a full name here for a quarrel of its own."""
        if self.sides == "trouble" or not self.leads or person in self.leads:
            return self.crux
        families = self.sides == "quarrel" and all(one.part != "single" for one in self.leads)
        one, other = (f"the {lead.surname} family" if families else lead.surname for lead in self.leads)
        return f"{self.crux}, with {one} on one side and {other} on the other"


@dataclass(frozen=True)
class Plot:
    matters: list[Matter]
    news: str
    """As it would follow "knows that"."""
    teller: Person
    subject: Person | None
    """Whom the news names, if only one. Nobody is told news of themselves, so they know it from the start."""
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
        author.progress.announce(f"  {crux}.")
        # What the description states outright is kept in its own words.
        premise = f"{asked.removeprefix('where ')}, and " if asked.startswith("where ") else ""
        if leads:
            await _set_against_or_beside(form, people, ties, leads, label, sides)
        if not matters:
            news = await _news(form, people, leads)
            occasion = (await form.need("gathering", _read_occasion)).value
        matters.append(Matter(label, f"{premise}t{crux[1:]}", sides, leads))
    # Those with no other part come first.
    host, teller, *_ = sorted(author.dealt(people, "parts"), key=lambda one: any(one in m.leads for m in matters))
    named = [one for one in people if has_name(news, one.first)]
    subject = named[0] if len(named) == 1 and named[0] is not teller else None
    return Plot(matters, news, teller, subject, occasion, host)


async def _label(author: Author, asked: str) -> str:
    """A matter that is named in a few words keeps them."""
    if named := re.fullmatch(
        r"(?i)(?:an?|the) ((?:[a-z-]{1,20} ){,2}[a-z-]{1,20})(?: (?:over|about|between) .*)?", asked
    ):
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

    return (await form.need("news", read)).value


def _read_occasion(line: str) -> str:
    """`music and poetry in the hall` makes a `music night`."""
    fare = answers.term(re.split(r" (?:and|at|by|in|on|for|to|with|where|under|around) ", line)[0])
    return f"{fare.removesuffix(' night')} night"
