"""Names and jobs. They are asked for as lists, in which a model repeats itself least, and dealt out by code."""

from collections.abc import Mapping, Sequence
from itertools import cycle

from townsfolk.mind import clock
from townsfolk.scenario.generating import answers
from townsfolk.scenario.generating.author import Author, Form
from townsfolk.scenario.generating.households import Person
from townsfolk.world.names import words

# A mind would find these people in every date, or at the head of many a sentence.
_NO_NAMES = (*clock.MONTHS, *clock.WEEKDAYS, "Will", "Nobody", "Because", "Since", "Someone", "They", "And", "Not")


async def name_people(author: Author, people: Sequence[Person], reserved: Sequence[str]) -> None:
    """No name is used twice, nor is it a word of `reserved`, so that a first name always means one person."""
    form = author.form("names")
    taken = {word.casefold() for text in (*_NO_NAMES, *reserved) for word in (*words(text), *text.split())}

    async def new_names(field: str, count: int) -> list[str]:
        found: list[str] = []
        while len(found) < count:
            line = await form.need(field, lambda line: answers.names(line, taken))
            taken.update(name.casefold() for name in line.value)
            found += line.value
        return found[:count]

    surnames = await new_names("surnames", people[-1].household + 1)
    for field, woman in (("women", True), ("men", False)):
        group = author.dealt([one for one in people if one.woman is woman], field)
        firsts = await new_names(field, len(group))
        for person, first in zip(group, firsts, strict=True):
            person.first, person.surname = first, surnames[person.household]


async def employ(author: Author, people: Sequence[Person], workplaces: Mapping[str, str]) -> None:
    """`workplaces` has each one's kind by its name. The first takes a double share."""
    turns = cycle([*workplaces, *list(workplaces)[:1]] or [""])
    for person in author.dealt(people, "jobs"):
        person.workplace = next(turns)
    for place in workplaces or [""]:
        # A model names the head of a place first.
        staff = sorted((one for one in people if one.workplace == place), key=lambda one: -one.age)
        jobs = await _jobs(author.form("jobs", workplace=workplaces.get(place, "")), len(staff))
        for person, job in zip(staff, cycle(jobs), strict=False):
            person.job = job


async def _jobs(form: Form, count: int) -> list[str]:
    """Fewer will do, since two may have the same job. One that was named for another place too comes last."""
    elsewhere = set(form.author.said["jobs.jobs"])
    jobs = (await form.need("jobs", answers.terms)).value if count else []
    for _ in range((count - len(jobs) + 2) // 3):
        more = await form.fill("jobs", answers.terms)
        jobs = list(dict.fromkeys([*jobs, *(more.value if more else ())]))
    return sorted(jobs, key=lambda job: job in elsewhere)
