"""Consolidating routine: what is seen day after day, in whatever words, becomes one habit and ceases to stand out.

It is a view of the stream, and needs no model. Every memory stays as it was, and can still be recalled.
"""

from array import array
from collections import deque
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from townsfolk.mind.core.clock import DAY
from townsfolk.mind.retrieval import terms
from townsfolk.models import Vector, cosines

if TYPE_CHECKING:
    from townsfolk.mind.memory import Memory

_Numbers = NDArray[np.int64]

_ALIKE = 750
"""The least cosine of a text with the first of its kind."""
_DAYS = 3
"""What is seen on so many days is a habit."""
_STRIKING = 6
"""From this importance on, only an action can be routine, and only among others that are as striking."""
_KINDS = 128
"""A text is compared with the latest so many kinds that have its subject, however long the stream is."""
_KEPT = 50
"""The percentage of their relevance that is left to a habit's other memories."""
_NEVER = 2**62


@dataclass(slots=True)
class Routine:
    """The memories that are of a habit."""

    positions: _Numbers
    habits: _Numbers

    def dull(self, importance: _Numbers) -> _Numbers:
        dulled = importance.copy()
        dulled[self.positions] = 1
        return dulled

    def fold(self, relevance: _Numbers, score: _Numbers) -> _Numbers:
        """The relevance that is left when the best memory of each habit stands for it."""
        own = score[self.positions] * len(score) + self.positions  # the newer wins a tie
        best = np.zeros(self.habits.max() + 1, dtype=np.int64)
        np.maximum.at(best, self.habits, own)
        folded, others = relevance.copy(), self.positions[own < best[self.habits]]
        folded[others] = folded[others] * _KEPT // 100
        return folded


class Habits:
    """Sorts memories into kinds. Like the index, it only grows, and can be read as it once was."""

    def __init__(self) -> None:
        self._by_subject: dict[tuple[str | bool, ...], deque[int]] = {}
        """A kind goes by the row of its first text."""
        self._kinds: dict[int, int] = {}
        """By row."""
        self._days: dict[int, set[int]] = {}
        self._members = array("q")
        """A position and its kind, in turn."""
        self._since = array("q")
        """By kind, the position of the memory that made it a habit."""
        self._first = _NEVER

    def add(self, memory: "Memory", position: int, row: int, vectors: Vector) -> None:
        """For a memory that is no line of talk. `vectors` is by row."""
        striking = memory.importance >= _STRIKING
        if memory.kind not in ("observation", "plan") or (striking and memory.source.kind != "action"):
            return
        if row not in self._kinds:
            self._kinds[row] = self._kind_of(memory.text, striking, row, vectors)
        kind = self._kinds[row]
        self._since.extend([_NEVER] * (kind + 1 - len(self._since)))
        self._members.extend((position, kind))
        if self._since[kind] == _NEVER:
            days = self._days.setdefault(kind, set())
            days.add(memory.time // DAY)
            if len(days) == _DAYS:
                self._since[kind], self._first = position, min(self._first, position)
                del self._days[kind]

    def routine(self, count: int) -> Routine | None:
        """Among the first so many memories."""
        if self._first >= count:
            return None
        # Copies, since an array cannot grow while NumPy looks into it.
        members, since = (np.frombuffer(one[:], dtype=np.int64) for one in (self._members, self._since))
        positions, kinds = members[::2], members[1::2]
        habitual = (positions < count) & (since[kinds] < count)
        return Routine(positions[habitual], kinds[habitual])

    def _kind_of(self, text: str, striking: bool, row: int, vectors: Vector) -> int:
        kinds = self._by_subject.setdefault((striking, *terms.of(text)[:1]), deque(maxlen=_KINDS))
        if kinds:
            likeness = cosines(vectors[list(kinds)], vectors[row])
            if likeness.item(nearest := int(likeness.argmax())) >= _ALIKE:
                return kinds[nearest]
        kinds.append(row)
        return row
