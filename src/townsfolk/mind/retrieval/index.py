"""What retrieval needs of each memory, kept so that a search is a few passes over arrays.

Each different text has one row, so routine costs no room and makes no word look common. An index only grows, and
each entry says which memory brought it, so that a snapshot of a stream can read the index as it once was.
"""

from array import array
from bisect import bisect_left
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from townsfolk.mind.core.clock import MINUTE, Time
from townsfolk.mind.retrieval import terms
from townsfolk.mind.retrieval.habits import Habits, Routine
from townsfolk.models import Vector, Vectors

if TYPE_CHECKING:
    from townsfolk.mind.memory import Memory

Numbers = NDArray[np.int64]

FULL = 10
"""The credit for a term that a text has itself."""
_FROM_EARLIER = (7, 5)
"""The credit for a term of the line before, and of the one before that. A reply seldom repeats what it is about."""
_FROM_LATER = (4, 3)
PAUSE = 15 * MINUTE
"""After a longer one, a line begins a new talk."""
_INTERLEAVED = 8
"""Lines of other talks that may come between a line and its reply."""
_NEVER = 2**62
_NONE = array("q")
# An entry is one integer, because there are dozens for each line: the memory's position, the row, the credit.
_POSITION, _ROW = 32, 4


@dataclass(slots=True)
class _Line:
    position: int
    row: int
    time: Time
    parties: frozenset[str]
    asks: bool
    own: Sequence[str]
    credits: dict[str, int]
    before: "_Line | None"


@dataclass(slots=True)
class Columns:
    """The index as it was at some length of the stream."""

    rows: Numbers
    """By memory, as are the next three."""
    times: Numbers
    importance: Numbers
    before: Numbers
    """The position of the line of talk that a line follows, or -1."""
    vectors: Vector
    """By row, as are the next two."""
    once: NDArray[np.bool_]
    """Whether only one memory has the text."""
    question: Numbers
    """The row of the question that a line replies to, or -1."""
    routine: Routine | None
    _entries: Mapping[str, "array[int]"]
    _repeats: Mapping[int, "array[int]"]

    def credits(self, wanted: Sequence[str]) -> tuple[list[int], Numbers, Numbers]:
        """How many credits there are for each of these terms; then, term by term, the row and the size of each."""
        joined, sizes, end = array("q"), [], len(self.rows) << _POSITION
        for term in wanted:
            entries = self._entries.get(term, _NONE)
            sizes.append(bisect_left(entries, end))
            joined += entries[: sizes[-1]]
        packed = np.frombuffer(joined, dtype=np.int64)
        return sizes, (packed & 2**_POSITION - 1) >> _ROW, packed & 2**_ROW - 1

    def latest(self, row: int, now: Time) -> tuple[Time, int]:
        """The time and the position of the last memory, made by `now`, of a text that is repeated."""
        positions = self._repeats[row]
        for place in reversed(range(bisect_left(positions, len(self.rows)))):
            if (time := self.times.item(positions[place])) <= now:
                return time, positions[place]
        return -_NEVER, 0


class Index:
    def __init__(self) -> None:
        self.size = 0
        self._rows: dict[str, int] = {}
        self._by_memory: Numbers = np.zeros((5, 0), dtype=np.int64)
        """Row, time, importance, the line before, and the count of rows so far."""
        self._by_row: Numbers = np.zeros((2, 0), dtype=np.int64)
        """The position of the text's second memory, and the row of its question."""
        self._vectors: Vector = np.zeros((0, 0), dtype=np.int8)
        self._entries: dict[str, array[int]] = {}
        self._repeats: dict[int, array[int]] = {}
        """The positions of a text's memories, from its second on."""
        self._lines: deque[_Line] = deque(maxlen=_INTERLEAVED)
        self._habits = Habits()

    def columns(self, count: int) -> Columns:
        table, texts = self._by_memory, self._by_memory.item(4, count - 1)
        by_memory = table[0, :count], table[1, :count], table[2, :count], table[3, :count]
        once, question = self._by_row[0, :texts] >= count, self._by_row[1, :texts]
        routine = self._habits.routine(count)
        return Columns(*by_memory, self._vectors[:texts], once, question, routine, self._entries, self._repeats)

    def add(self, memory: "Memory", vectors: Vectors) -> None:
        is_new = memory.text not in self._rows
        row = self._add_row(memory.text, vectors) if is_new else self._rows[memory.text]
        if not is_new:
            self._by_row[0, row] = min(self._by_row[0, row], self.size)
            self._repeats.setdefault(row, array("q")).append(self.size)
        parties = terms.parties(memory)
        before = -1 if parties is None else self._add_line(memory, row, parties, is_new)
        if parties is None:
            self._habits.add(memory, self.size, row, self._vectors)
        self._by_memory = _with_room(self._by_memory, self.size)
        self._by_memory[:, self.size] = row, memory.time, memory.importance, before, len(self._rows)
        self.size += 1

    def _add_row(self, text: str, vectors: Vectors) -> int:
        row, vector = len(self._rows), vectors.of(text)
        if row == len(self._vectors):
            self._vectors = np.resize(self._vectors, (max(64, row * 2), len(vector)))
        self._by_row = _with_room(self._by_row, row)
        self._rows[text], self._vectors[row], self._by_row[:, row] = row, vector, (_NEVER, -1)
        own = terms.of(text)
        for term in (*own, *map(terms.as_subject, own[:1])):
            self._enter(term, row, FULL)
        return row

    def _add_line(self, memory: "Memory", row: int, parties: frozenset[str], is_new: bool) -> int:
        """Lines of one talk lend each other their terms, whatever else was noticed between them.

        Returns the position of the line before, or -1.
        """
        near = (one for one in reversed(self._lines) if 0 <= memory.time - one.time <= PAUSE)
        before = next((one for one in near if not (parties and one.parties) or parties & one.parties), None)
        own, asks = terms.of(memory.text), terms.asks(memory.text)
        line = _Line(self.size, row, memory.time, parties, asks, own, dict.fromkeys(own, FULL), before)
        self._lines.append(line)
        if before is None:
            return -1
        for other, forward, back in zip((before, before.before), _FROM_EARLIER, _FROM_LATER, strict=True):
            if other:
                self._lend(other, line, forward)
                self._lend(line, other, back)
        if before.before:
            before.before.before = None  # or the latest line would keep the whole talk alive
        if before.asks and is_new:
            self._by_row[1, row] = before.row
        return before.position

    def _lend(self, lender: _Line, to: _Line, credit: int) -> None:
        if self._by_row[0, to.row] != _NEVER:
            return
        for term in lender.own:
            if (more := credit - to.credits.get(term, 0)) > 0:
                to.credits[term] = credit
                self._enter(term, to.row, more)

    def _enter(self, term: str, row: int, credit: int) -> None:
        if term not in self._entries:
            self._entries[term] = array("q")
        self._entries[term].append(self.size << _POSITION | row << _ROW | credit)


def _with_room(table: Numbers, column: int) -> Numbers:
    return table if column < table.shape[1] else np.pad(table, ((0, 0), (0, max(64, column))))
