"""The memory stream: everything that a resident has noticed, been told, planned or concluded."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from townsfolk.mind.core.clock import Time
from townsfolk.mind.retrieval.index import Columns, Index
from townsfolk.mind.text import languages
from townsfolk.mind.text.mentions import has_name
from townsfolk.models import Vectors

MemoryKind = Literal["observation", "speech", "reflection", "plan", "background", "dismissed"]
"""What is `dismissed` is kept, and never retrieved or acted on."""
SourceKind = Literal["seed", "action", "object", "utterance", "post", "input", "inference", "import", "mechanism"]

_WORD = re.compile(rf"[^\W_{languages.UNSPACED}]{{3,}}")


@dataclass(frozen=True)
class Source:
    kind: SourceKind
    ref: str = ""
    """The id of the action, object, utterance, post, input or imported node; for an inference, of the thought.

    For a mechanism, its name.
    """
    evidence: tuple[int, ...] = ()
    """The memories that it was inferred from."""


@dataclass(frozen=True)
class Memory:
    id: int
    """Its place in the resident's stream, from 1."""
    time: Time
    kind: MemoryKind
    text: str
    importance: int
    source: Source
    rated_by: str = "rule"
    speaker: str = ""
    act: str = ""
    """For a line that was said or heard: the name of who said it, and the kind of its act, if it came with one."""


def words(text: str) -> set[str]:
    """Cutting each word short makes `painting` and `painted` one, in any language."""
    return {word[:5] for word in _WORD.findall(text.casefold())}.union(languages.in_pairs(text))


class _Concordance:
    """The positions of the memories that have each word. It only grows, and only when a name is looked up."""

    def __init__(self) -> None:
        self.size = 0
        self.holding: dict[str, list[int]] = {}

    def extend(self, memories: Sequence[Memory]) -> None:
        for memory in memories:
            for word in words(memory.text):
                self.holding.setdefault(word, []).append(self.size)
            self.size += 1


class Stream:
    """Memories are only ever added, so a snapshot shares them and keeps its own count."""

    def __init__(self) -> None:
        self._memories: list[Memory] = []
        self._indexes: dict[languages.Language, Index] = {}
        self._concordance = _Concordance()
        self._count = 0
        self._accessed: NDArray[np.int64] = np.zeros(0, dtype=np.int64)
        self._shares_accessed = False
        self.forgotten = 0
        """So many of the first memories are kept for the record, and are never found."""
        self.experience = 0
        """The sum of the importance of all that was seen and heard."""

    def __len__(self) -> int:
        return self._count

    def get(self, memory_id: int) -> Memory:
        return self._memories[memory_id - 1]

    def latest(self, count: int) -> list[Memory]:
        return self._memories[max(self.forgotten, self._count - count) : self._count]

    def between(self, start: Time, end: Time) -> list[Memory]:
        first, last = (bisect_left(self._memories, t, hi=self._count, key=lambda m: m.time) for t in (start, end))
        return self._memories[max(first, self.forgotten) : last]

    def forget(self, count: int) -> None:
        self.forgotten, self.experience = count, 0
        self._indexes = {}  # what is forgotten must not lend its words to what is not

    def snapshot(self) -> "Stream":
        self._shares_accessed = True
        return copy(self)

    def add(self, memory: Memory) -> None:
        assert memory.id == len(self._memories) + 1 == self._count + 1, "a snapshot cannot be added to"
        self._memories.append(memory)
        if self._count == len(self._accessed):
            self._accessed = np.resize(self._accessed, max(64, self._count * 2))
        self._accessed[self._count] = memory.time
        self._count += 1
        if memory.kind in ("observation", "speech") and memory.id > self.forgotten:
            self.experience += memory.importance

    def touch(self, ids: Iterable[int], time: Time) -> None:
        if self._shares_accessed:  # snapshots keep the times that they had
            self._accessed, self._shares_accessed = self._accessed.copy(), False
        self._accessed[[memory_id - 1 for memory_id in ids]] = time

    @property
    def accessed(self) -> NDArray[np.int64]:
        return self._accessed[: self._count]

    def columns(self, vectors: Vectors) -> Columns:
        """Of the memories that are not forgotten. There must be one. They are indexed only when this is called."""
        language = languages.current()
        if language not in self._indexes:
            self._indexes[language] = Index()
        index = self._indexes[language]
        for memory in self._memories[self.forgotten + index.size : self._count]:
            index.add(memory, vectors)
        return index.columns(self._count - self.forgotten)

    def mentioning(self, name: str) -> Iterator[Memory]:
        """The memories that have this name, in any letter case. The newest come first, and most callers need few."""
        self._concordance.extend(self._memories[self._concordance.size : self._count])
        holders = map(self._holding, sorted(words(name)))  # a set's order would settle a tie anew in each process
        positions = min(holders, key=len, default=range(self.forgotten, self._count))
        found = (self._memories[at] for at in reversed(positions))
        return (memory for memory in found if has_name(memory.text, name, any_case=True))

    def _holding(self, word: str) -> list[int]:
        positions = self._concordance.holding.get(word, [])
        return positions[bisect_left(positions, self.forgotten) : bisect_left(positions, self._count)]
