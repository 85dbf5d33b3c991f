"""Names. Code deals out the initials, since a model that is left to itself goes round the same few names."""

from collections.abc import Sequence
from itertools import cycle

from rapidfuzz import fuzz

from townsfolk.mind.core import clock
from townsfolk.models import Flawed
from townsfolk.scenario.generating import answers
from townsfolk.scenario.generating.author import Author
from townsfolk.scenario.generating.households import Person
from townsfolk.world.names import words

# A mind would find these people in every date, or at the head of many a sentence.
_NO_NAMES = (*clock.MONTHS, *clock.WEEKDAYS, "Will", "Nobody", "Because", "Since", "Someone", "They", "And", "Not")
_INITIALS = "ABCDEFGHJKLMNPRST"
_SEXES = ("a woman, her, girl's name", "a man, him, boy's name")
_CLEARLY = 50
"""By how many thousandths a name must lean to the other sex to be passed over. Rarer names lean less, either way."""
_ALIKE = 70
"""Per cent of the spelling."""


async def name_people(author: Author, people: Sequence[Person], reserved: Sequence[str]) -> None:
    """No name is used twice, nor is it a word of `reserved`, so that a first name always means one person."""
    taken = {word.casefold() for text in (*_NO_NAMES, *reserved) for word in (*words(text), *text.split())}
    chosen: list[str] = []
    initials = cycle(author.dealt(_INITIALS, "initials"))

    def suits(name: str, field: str) -> bool:
        if any(name[:3] == other[:3] or fuzz.ratio(name, other) >= _ALIKE for other in chosen):
            return False
        if field == "surname":
            return True
        hers, his = author.vectors.likeness(name, _SEXES)
        return (his - hers if field == "woman" else hers - his) < _CLEARLY

    async def choose(field: str) -> str:
        def read(line: str) -> str | Flawed[str]:
            names = answers.names(line, taken)  # the later ones of a list are often garbled
            return next((name for name in names if suits(name, field)), None) or Flawed(names[0], "no name suits")

        # A letter for which the model knows no name is given up for the next.
        line = await author.form("names", initial=next(initials)).fill(field, read)
        line = line or await author.form("names", initial=next(initials)).need(field, read)
        chosen.append(line.value)
        taken.add(line.value.casefold())
        return line.value

    for done, person in enumerate(people):
        author.progress.advance("Names", done, len(people))
        person.first = await choose("woman" if person.woman else "man")
    surnames = [await choose("surname") for _ in range(people[-1].household + 1)]
    for person in people:
        person.surname = surnames[person.household]
