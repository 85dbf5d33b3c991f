"""Names. They are asked for as lists, in which a model repeats itself least, and dealt out by code."""

from collections.abc import Sequence

from rapidfuzz import fuzz

from townsfolk.mind import clock
from townsfolk.scenario.generating import answers
from townsfolk.scenario.generating.author import Author, Form
from townsfolk.scenario.generating.households import Person
from townsfolk.world.names import words

# A mind would find these people in every date, or at the head of many a sentence.
_NO_NAMES = (*clock.MONTHS, *clock.WEEKDAYS, "Will", "Nobody", "Because", "Since", "Someone", "They", "And", "Not")
_SEXES = ("a woman, her, girl's name", "a man, him, boy's name")
_CLEARLY = 50
"""By how many thousandths a name must lean to the other sex to be passed over. Rarer names lean less, either way."""
_ALIKE = 70
"""Per cent of the spelling."""


async def name_people(author: Author, people: Sequence[Person], reserved: Sequence[str]) -> None:
    """No name is used twice, nor is it a word of `reserved`, so that a first name always means one person."""
    taken = {word.casefold() for text in (*_NO_NAMES, *reserved) for word in (*words(text), *text.split())}
    chosen: list[str] = []

    def suits(name: str, woman: bool | None) -> bool:
        if any(name[:3] == other[:3] or fuzz.ratio(name, other) >= _ALIKE for other in chosen):
            return False
        if woman is None:
            return True
        hers, his = author.vectors.likeness(name, _SEXES)
        return (his - hers if woman else hers - his) < _CLEARLY

    async def choose(form: Form, field: str, count: int, woman: bool | None = None) -> list[str]:
        """Names that don't suit are used only once the model has named three times as many as are needed."""
        start, goal, spare = len(chosen), len(chosen) + count, list[str]()
        while len(chosen) < goal and len(chosen) - start + len(spare) < 3 * count:
            ask = form.fill if len(chosen) + len(spare) >= goal else form.need
            if not (line := await ask(field, lambda line: answers.names(line, taken))):
                break
            for name in line.value:
                taken.add(name.casefold())
                (chosen if len(chosen) < goal and suits(name, woman) else spare).append(name)
        chosen.extend(spare[: goal - len(chosen)])
        return chosen[start:]

    form = author.form("names")
    surnames = await choose(form, "surnames", people[-1].household + 1)
    for field, woman in (("women", True), ("men", False)):
        group = author.dealt([one for one in people if one.woman is woman], field)
        for person, first in zip(group, await choose(form, field, len(group), woman), strict=True):
            person.first, person.surname = first, surnames[person.household]
