"""A scene is a tiny scenario, the questions put to its residents, and a way to score what came of it."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from functools import partial
from itertools import pairwise
from typing import Any

from townsfolk.mind.core.clock import WEEKDAYS
from townsfolk.scenario import Scenario, scenario_from_text
from townsfolk.study.bench.cases import Cases
from townsfolk.study.bench.takes import Take

Entry = dict[str, Any]
"""A part of a scenario, as its file would have it."""

# Nobody plans or reflects unless the scene is about that, and two who meet talk once.
_SETTINGS = {"planning": "none", "reflect_after": 100_000, "sociability": 1000, "talk_gap": 1440}


@dataclass(frozen=True)
class Trial:
    row: str
    passed: bool


@dataclass(frozen=True)
class Scene:
    scenario: Callable[[], Scenario]
    """Reading one takes a while, and most scenes are already played or not asked for."""
    score: Callable[[Take], Iterable[Trial]]
    questions: tuple[tuple[str, str], ...] = ()
    """Each resident, and what they are asked once the scene is over."""


def moment(cases: Cases, hour: float, days: int = 0) -> datetime:
    return datetime.combine(cases.day, time()) + timedelta(days=days, hours=hour)


def home_of(first_name: str) -> str:
    return f"{first_name}'s House"


def visit(cases: Cases, place: str, hour: int, days: int = 0) -> list[Entry]:
    """Two hours at a place, in three parts: residents look round only when something changes."""
    weekday = WEEKDAYS[moment(cases, 0, days).weekday()]
    edges = [f"{moment(cases, hour) + timedelta(minutes=minutes):%H:%M}" for minutes in (0, 45, 90, 120)]
    parts = zip(pairwise(edges), ("taking a break", "passing the time", "taking it easy"), strict=True)
    return [{"at": place, "hours": f"{start}-{end}", "doing": doing, "days": weekday} for (start, end), doing in parts]


def role(cases: Cases, first_name: str, *clauses: str, visits: Iterable[Entry] = (), **fields: Any) -> Entry:
    """A member of the cast, with more to their story. They are at home unless they have somewhere to be."""
    one = cases.character(first_name)
    about = "; ".join([one.about.rstrip("."), *filter(None, clauses)])
    routine = [*visits, *fields.pop("routine", [])]
    return {**one.model_dump(), "about": about, "home": home_of(first_name), "routine": routine, **fields}


def friend(first_name: str, of: str) -> str:
    return f"{first_name} is a friend of {of}"


def pairs(cases: Cases, apart: int) -> list[tuple[str, str]]:
    """Each member of the cast, with the one who comes so many later in it."""
    names = [one.name.split()[0] for one in cases.cast]
    return [(name, names[(number + apart) % len(names)]) for number, name in enumerate(names)]


def stage(
    cases: Cases, roles: list[Entry], start: datetime, end: datetime, timeline: Iterable[Entry] = (), **settings: Any
) -> Callable[[], Scenario]:
    homes = {one["home"]: {"kind": "home", "rooms": cases.house} for one in roles}
    scenario = {
        "start": start,
        "duration": f"{(end - start) // timedelta(minutes=1)}m",
        "settings": {**_SETTINGS, **settings},
        "places": {**cases.places, **homes},
        "residents": roles,
        "timeline": list(timeline),
    }
    text = json.dumps(scenario, default=str, ensure_ascii=False)
    return partial(scenario_from_text, "a scene of the benchmark", text)
