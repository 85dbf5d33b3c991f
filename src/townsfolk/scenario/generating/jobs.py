"""Who works where, and as what."""

import re
from collections.abc import Sequence
from itertools import cycle

from townsfolk.scenario.generating import answers
from townsfolk.scenario.generating.author import Author, Form
from townsfolk.scenario.generating.households import Person

_PAIRED = (
    *((f"{trade}man", f"{trade}woman") for trade in ("fisher", "sales", "fore", "crafts", "chair", "council", "handy")),
    *(("waiter", "waitress"), ("barman", "barmaid"), ("landlord", "landlady"), ("monk", "nun"), ("abbot", "abbess")),
)


async def employ(author: Author, people: Sequence[Person], workplaces: dict[str, str], trade: str) -> None:
    """`workplaces` has each one's kind by its name. The first also takes those who follow the town's `trade`."""
    main = next(iter(workplaces))
    tradespeople = author.dealt(people, "trade")[: (len(people) + 1) // 4]
    for person in tradespeople:
        person.workplace, person.job = main, trade
    # A model names the head of a place first, so each place gets one of the eldest.
    others = sorted((one for one in people if one not in tradespeople), key=lambda one: -one.age)
    for person, place in zip(others, cycle(reversed(workplaces)), strict=False):
        person.workplace = place
    for place, kind in reversed(workplaces.items()):  # the main one last, as its list has the others' jobs too
        staff = [one for one in others if one.workplace == place]
        jobs = await _jobs(author.form("jobs", workplace=kind), len(staff), {one.job for one in people})
        for person, job in zip(staff, cycle(jobs), strict=False):
            person.job = job
    for person in people:
        person.job = _suited(person.job, person.woman)


def _suited(job: str, woman: bool) -> str:
    for his, hers in _PAIRED:
        job = re.sub(rf"{his}$", hers, job) if woman else re.sub(rf"{hers}$", his, job)
    return job


async def _jobs(form: Form, count: int, held: set[str]) -> list[str]:
    """Fewer will do, since two may have the same job. One that is `held` elsewhere comes last."""
    jobs = (await form.need("jobs", answers.terms)).value if count else []
    for _ in range((count - len(jobs) + 2) // 3):
        more = await form.fill("jobs", answers.terms)
        jobs = [*jobs, *(more.value if more else ())]
    return sorted(dict.fromkeys(map(answers.singular, jobs)), key=lambda job: job in held)
