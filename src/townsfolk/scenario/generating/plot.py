"""The matters that a description asks for: who leads each, what it turns on, and the news and gathering to spread."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import mode

from townsfolk.mind.text.mentions import has_name
from townsfolk.models import Flawed
from townsfolk.scenario.generating import answers
from townsfolk.scenario.generating.author import Author, Form
from townsfolk.scenario.generating.households import Person
from townsfolk.scenario.generating.sentences import sentence
from townsfolk.scenario.generating.ties import Ties

_SIDES = {"quarrel": ("People are quarrelling.", 250), "contest": ("There is a competition.", 500)}
"""Each with the claim that shows it, and the support that this needs. Few quarrels are shown beyond doubt."""
_ON_THE_MATTER = 300
"""The likeness, in thousandths, below which a label is of something else."""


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
    teller: Person
    occasion: str
    host: Person

    @property
    def own_news(self) -> str:
        """In its teller's words."""
        name = rf"\b{self.teller.first}(?: {self.teller.surname})?"
        return re.sub(rf"{name}\b", "me", re.sub(rf"{name}'s\b", "my", self.news))


async def invent_plot(author: Author, people: Sequence[Person], ties: Ties) -> Plot:
    matters: list[Matter] = []
    names = [one.first for one in people]
    news = occasion = ""
    for asked in author.background.matters or ("",):
        label = await _label(author, asked)
        sides = _sides(label, asked)
        leads = _leads(author, people, ties, matters)
        form = author.form("plot", label=label, sides=sides, leads=leads, me=None, them=None)
        crux = str(await form.need("crux", sentence(author, "plot.crux", others=names)))
        author.progress.announce(f"  {crux}.")
        # What the description states outright is kept in its own words.
        premise = f"{asked.removeprefix('where ')}, and " if asked.startswith("where ") else ""
        crux = crux.replace(f" about the {label} is", " is", bool(premise))
        if leads:
            await _set_against_or_beside(form, people, ties, leads, label, sides)
        if not matters:
            news = await _news(form, people, leads, label)
            occasion = (await form.need("gathering", _read_occasion)).value
        matters.append(Matter(label, f"{premise}t{crux[1:]}", sides, leads))
    # Those with no other part come first.
    host, teller, *_ = sorted(author.dealt(people, "parts"), key=lambda one: any(one in m.leads for m in matters))
    # Whoever the news befell had best tell it, or they would be told it and be surprised.
    teller = next((one for one in people if has_name(news, one.first)), teller)
    return Plot(matters, news, teller, occasion, host)


def _sides(label: str, asked: str) -> str:
    told = asked.removeprefix("where ") if asked.startswith("where ") else f"There is {asked or f'the {label}'}"
    return next((kind for kind, (claim, least) in _SIDES.items() if answers.shows(told, claim, least)), "trouble")


async def _label(author: Author, asked: str) -> str:
    """A matter that is named in a few words keeps them."""
    if named := re.fullmatch(
        r"(?i)(?:an?|the) ((?:[a-z-]{1,20} ){,2}[a-z-]{1,20})(?: (?:over|about|between) .*)?", asked
    ):
        return named[1]

    def read(line: str) -> str | Flawed[str]:
        label = answers.term(line)
        strays = asked and author.vectors.likeness(label, [asked])[0] < _ON_THE_MATTER
        return Flawed(label, "it is not what was asked for") if strays else label

    return (await author.form("matter", asked=asked).need("matter", read)).value


def _leads(author: Author, people: Sequence[Person], ties: Ties, matters: Sequence[Matter]) -> tuple[Person, ...]:
    """Two with no tie yet, or else nobody.

    At best they have no other matter, have families to take their sides, and work where most do, since that is what
    the model will have the matter turn on.
    """
    main = mode(one.workplace for one in people)

    def rank(pair: tuple[Person, ...]) -> tuple[int, int, int]:
        busy = sum(one in matter.leads for one in pair for matter in matters)
        alone = sum(one.part in ("single", "child") for one in pair)
        return busy, alone, sum(one.workplace != main for one in pair)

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
        read = sentence(
            form.author, "plot.stand", others=[*others, me.first], known=known, friendly=allies, fewest_words=3
        )
        line = await form.fill("stand", read, me=me, them=them)
        stand = f", and{str(line).removeprefix(me.first)}" if line else ""
        tie.details[me] = f" {'on' if allies else 'in'} the {label}{stand}"
        for kin in people:
            sided = sides == "quarrel" and kin.household == me.household and ties.add(kin, them, "at odds")
            if sided:
                sided.details = dict.fromkeys(sided.pair, f" because of the {label}")


async def _news(form: Form, people: Sequence[Person], leads: Sequence[Person], label: str) -> str:
    """It says what it bears on, since whoever hears it gets nothing else."""
    others, known = [one.first for one in people if one not in leads], " ".join(one.name for one in leads)
    read = sentence(form.author, "plot.crux", others=others, known=known, fewest_words=3)
    deed = (await form.need("news", read)).value
    deed = re.sub(r"^((?:(?!the |an? )\w+ )+?)it\b", lambda start: f"{start[1]}the {label}", deed)
    bearing = "" if has_name(deed, label.split()[-1], any_case=True) else f", and it may have to do with the {label}"
    return f"Someone {deed}{bearing}"


def _read_occasion(line: str) -> str:
    """`music and poetry in the hall` makes a `music night`."""
    fare = answers.term(re.split(r" (?:and|at|by|in|on|for|to|with|where|under|around) ", line)[0])
    return f"{fare.removesuffix(' night')} night"
