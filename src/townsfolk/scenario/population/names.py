"""Names for those who have none, to fit their sex, their age and the town's language."""

import tomllib
from collections import Counter
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from itertools import count
from typing import Any

from townsfolk.scenario.lots import drawn
from townsfolk.world.names import words

_GENERATIONS = (35, 60)
"""The ages that part the young from the middle-aged, and those from the old."""


@cache
def _lists() -> dict[str, Any]:
    return tomllib.loads((files(__package__) / "names.toml").read_text(encoding="utf-8"))


class Names:
    """None is given again until all of its list have been, and no full name ever is."""

    def __init__(self, language: str, seed: int, taken: Iterable[str]) -> None:
        self._own, self._seed, self._taken = _lists().get(language, _lists()["en"]), seed, set(taken)
        self._given = Counter(part for name in self._taken for part in name.split())
        self._orders: dict[str, list[str]] = {}

    def family(self) -> str:
        return self._rarest(self._in_order(self._own["family"]))

    def full(self, sex: str, age: int | None, family: str) -> str:
        """One whose sex is not told gets a name that either may have."""
        kind = next((kind for kind, cells in _lists()["cells"].items() if "".join(words(sex)) in cells), "either")
        generation = 1 if age is None else sum(age >= bound for bound in _GENERATIONS)
        firsts = self._in_order(self._own[kind][min(generation, len(self._own[kind]) - 1)])
        for again in count():
            name: str = self._own["order"].format(first=self._rarest(firsts), family=family)
            name += f" {again}" * (again >= len(firsts))
            if name not in self._taken:
                break
        self._taken.add(name)
        return name

    def _in_order(self, names: str) -> list[str]:
        if names not in self._orders:
            self._orders[names] = drawn(names.split(), self._seed, "names")
        return self._orders[names]

    def _rarest(self, names: list[str]) -> str:
        name = min(names, key=self._given.__getitem__)
        self._given[name] += 1
        return name
