"""What each resident of a table does for a living, and where."""

import tomllib
from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property
from importlib.resources import files
from typing import Any, Literal, NamedTuple

from townsfolk.mind.text import languages
from townsfolk.models import SentenceEncoder, Vectors
from townsfolk.scenario.lots import drawn
from townsfolk.scenario.population.life import GROWN_UP, Life
from townsfolk.scenario.population.sites import Sites

_Kind = Literal["working", "studying", "jobless"]
_STAFF = 12
"""The most at one workplace that is drawn. Further ones are numbered."""
_SCHOOL_AGE, _RETIRING_AGE = 5, 66
_HOURS = {"hours": "9:00-17:00", "days": "Mon-Fri"}


class Job(NamedTuple):
    kind: _Kind
    title: str


@cache
def _examples() -> dict[str, Any]:
    return tomllib.loads((files(__package__) / "workplaces.toml").read_text(encoding="utf-8"))


class Work:
    def __init__(self, sites: Sites) -> None:
        self._sites, self._staff = sites, Counter[str]()
        self._found: dict[str, tuple[_Kind, str]] = {}

    def settle(self, life: Life) -> Job | None:
        """Gives them `works`, if their row says where, or if it has no story and lives are drawn."""
        title = life.cell("occupation") if life.tells("occupation") else ""
        kind, place = self._by_title(title) if title else self._by_age(life)
        named = life.text("works") or (life.cell("employer").replace("/", "-") if life.tells("employer") else "")
        if named and kind != "jobless" and (life.draws or not life.has_story) and named.casefold() != "home":
            if at := self._sites.ensure(named):
                life.set("works", life.text("works") or {"at": at})
        elif life.draws and kind != "jobless" and not (life.has_story or life.has("works", "sleeps", "confined_to")):
            self._staff[place] += 1
            number = (self._staff[place] - 1) // _STAFF + 1
            if at := self._sites.ensure(f"{place} {number}" if number > 1 else place):
                doing = {"doing": languages.current().activity("studying")} if kind == "studying" else {}
                life.set("works", {"at": at, **({} if self._sites.is_own(at) else _HOURS), **doing})
        return Job(kind, title) if title else None

    def _by_age(self, life: Life) -> tuple[_Kind, str]:
        """One whose row leaves the occupation blank, or hides it, is given none."""
        age = GROWN_UP if life.age is None else life.age
        if _SCHOOL_AGE <= age < GROWN_UP:
            return "studying", "School"
        places: Sequence[str] = list(_examples()["places"])
        works = GROWN_UP <= age < _RETIRING_AGE and not life.heading("occupation")
        return "working" if works else "jobless", drawn(places, life.seed, life.person.name)[0]

    def _by_title(self, title: str) -> tuple[_Kind, str]:
        if title not in self._found:
            likeness = self._vectors.likeness(title.replace("_", " "), list(self._kinds))
            self._found[title] = list(self._kinds.values())[likeness.index(max(likeness))]
        return self._found[title]

    @cached_property
    def _vectors(self) -> Vectors:
        return Vectors(SentenceEncoder(languages.current().code))

    @cached_property
    def _kinds(self) -> dict[str, tuple[_Kind, str]]:
        """By example. The town's own places stand for themselves."""
        kinds: dict[str, tuple[_Kind, str]] = dict.fromkeys(_examples()["jobless"], ("jobless", ""))
        kinds |= dict.fromkeys(_examples()["studying"], ("studying", "School"))
        kinds |= {one: ("working", place) for place, examples in _examples()["places"].items() for one in examples}
        return kinds | {f"{place} worker": ("working", place) for place in self._sites.own_public()}
