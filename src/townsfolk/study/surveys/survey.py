"""A survey after it has been read and checked."""

from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import get_args

from townsfolk.mind.care import ItemKind
from townsfolk.mind.core.settings import MemoryCondition
from townsfolk.mind.interview import poll

CONDITIONS: tuple[MemoryCondition, ...] = get_args(MemoryCondition)
UNDECIDED = poll.UNDECIDED
"""The choice of a resident who does not know, or cannot say."""


@dataclass(frozen=True)
class Scale:
    least: int
    most: int
    labels: tuple[str, ...] = ()
    """One for each point, or one for each end, or none."""

    @property
    def points(self) -> dict[str, int]:
        """Each answer on offer, and its value."""
        values = range(self.least, self.most + 1)
        return dict(zip(map(str, values) if self.ends or not self.labels else self.labels, values, strict=True))

    @property
    def ends(self) -> tuple[str, ...]:
        """The labels, if only the ends have them."""
        return () if len(self.labels) == self.most - self.least + 1 else self.labels

    def named(self, value: int) -> str:
        """A point as the table has it: its label, or `1 (never)`, or `2`."""
        if len(self.labels) == self.most - self.least + 1:
            return self.labels[value - self.least]
        end = dict(zip((self.least, self.most), self.labels, strict=False)).get(value)
        return f"{value} ({end})" if end else str(value)

    def mean(self, odds: Mapping[str, int]) -> float | None:
        """Of the points, by their odds. Being undecided has no part in it."""
        shares = {value: odds.get(self.named(value), 0) for value in self.points.values()}
        return round(fmean(list(shares), list(shares.values())), 4) if any(shares.values()) else None


@dataclass(frozen=True)
class Question:
    id: str
    text: str
    """It may hold placeholders, and so may the choices."""
    area: str = ""
    choices: tuple[str, ...] = ()
    scale: Scale | None = None
    origin: str = ""
    """Its file and line, for a mistake that shows only against a run."""
    instruction: str = ""
    subscale: str = ""
    reverse: bool = False

    @property
    def in_full(self) -> str:
        return f"{self.instruction} {self.text}".strip()

    def keyed(self, value: float) -> float:
        """As it counts towards its subscale."""
        return self.scale.least + self.scale.most - value if self.scale and self.reverse else value

    @property
    def kind(self) -> ItemKind:
        return "scale" if self.scale else "choice" if self.choices else "open"


@dataclass(frozen=True)
class Survey:
    questions: tuple[Question, ...]
    role: str | None = None
    """Who asks."""
