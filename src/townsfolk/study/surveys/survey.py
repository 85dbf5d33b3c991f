"""A survey after it has been read and checked."""

from dataclasses import dataclass
from typing import get_args

from townsfolk.mind import polling
from townsfolk.mind.care import ItemKind
from townsfolk.mind.core.settings import MemoryCondition

CONDITIONS: tuple[MemoryCondition, ...] = get_args(MemoryCondition)
UNDECIDED = polling.UNDECIDED
"""The choice of a resident who does not know, or cannot say."""

_DEGREES = ("not at all", "a little", "somewhat", "quite a lot", "completely")


@dataclass(frozen=True)
class Scale:
    least: int
    most: int
    labels: tuple[str, ...] = ()
    """One for each point, or one for each end, or none."""

    def points(self, in_words: bool) -> dict[str, int]:
        """Each answer on offer, and its value. A small model cannot weigh numbers, and gets at most five `in_words`."""
        values = range(self.least, self.most + 1)
        if len(self.labels) == len(values):
            return dict(zip(self.labels, values, strict=True))
        if not in_words:
            return {self.named(value): value for value in values}
        low, high = self.labels or ("", "")
        steps = (low, f"more {low} than not", "in between", f"more {high} than not", high) if low else _DEGREES
        span = self.most - self.least
        quarter = max(1, span // 4)
        at = (self.least, self.least + quarter, self.least + span // 2, self.most - quarter, self.most)
        offered = {1: (0, 4), 2: (0, 2, 4), 3: (0, 1, 3, 4)}.get(span, (0, 1, 2, 3, 4))
        return {steps[number]: at[number] for number in offered}

    def named(self, value: int) -> str:
        """A point as the table has it: its label, or `1 (never)`, or `2`."""
        if len(self.labels) == self.most - self.least + 1:
            return self.labels[value - self.least]
        end = dict(zip((self.least, self.most), self.labels, strict=False)).get(value)
        return f"{value} ({end})" if end else str(value)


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

    @property
    def kind(self) -> ItemKind:
        return "scale" if self.scale else "choice" if self.choices else "open"


@dataclass(frozen=True)
class Survey:
    questions: tuple[Question, ...]
    role: str | None = None
    """Who asks."""
