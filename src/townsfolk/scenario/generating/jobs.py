"""Who works where, and as what."""

from collections.abc import Mapping, Sequence
from itertools import cycle

from townsfolk.scenario.generating import answers
from townsfolk.scenario.generating.author import Author, Form
from townsfolk.scenario.generating.households import Person


async def employ(author: Author, people: Sequence[Person], workplaces: Mapping[str, str], trade: str) -> None:
    """`workplaces` has each one's kind by its name. The first also takes those who follow the town's `trade`."""
    main = next(iter(workplaces))
    tradespeople = author.dealt(people, "trade")[: (len(people) + 1) // 4]
    for person in tradespeople:
        person.workplace, person.job = main, trade
    others = [one for one in author.dealt(people, "jobs") if one not in tradespeople]
    for person, place in zip(others, cycle(workplaces), strict=False):
        person.workplace = place
    for place, kind in workplaces.items():
        # A model names the head of a place first.
        staff = sorted((one for one in others if one.workplace == place), key=lambda one: -one.age)
        jobs = await _jobs(author.form("jobs", workplace=kind), len(staff), {one.job for one in people})
        for person, job in zip(staff, cycle(jobs), strict=False):
            person.job = job


async def _jobs(form: Form, count: int, held: set[str]) -> list[str]:
    """Fewer will do, since two may have the same job. One that is `held` elsewhere comes last."""
    jobs = (await form.need("jobs", answers.terms)).value if count else []
    for _ in range((count - len(jobs) + 2) // 3):
        more = await form.fill("jobs", answers.terms)
        jobs = [*jobs, *(more.value if more else ())]
    return sorted(dict.fromkeys(map(answers.singular, jobs)), key=lambda job: job in held)
