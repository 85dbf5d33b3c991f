"""Texts as 8-bit vectors: computed once, recorded, and compared in integers so that every machine agrees."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Protocol, cast

import numkong
import numpy as np
from numpy.typing import NDArray

from townsfolk.models.journal import Journal
from townsfolk.models.stock import stocked

Vector = NDArray[np.int8]

# The parts of a unit vector of 384 dimensions rarely pass a third, so this uses the whole byte.
_SCALE = 384
_REMEMBERED = 50_000
_STACKS = 4_000


class Encoder(Protocol):
    name: str

    def encode(self, text: str) -> NDArray[np.float32]:
        """A vector of length 1."""

    def expect(self, text: str) -> None:
        """A hint that it will be asked for."""


class Vectors:
    def __init__(self, encoder: Encoder, journal: Journal | None = None) -> None:
        self._encoder = encoder
        self._journal = journal
        self._stock: dict[str, bytes] = {}
        self.of = lru_cache(_REMEMBERED)(self._find)
        self._stacked = lru_cache(_STACKS)(self._stack)
        self._examples = cache(self.of_examples)

    def likeness(self, text: str, others: Sequence[str]) -> list[int]:
        """The cosine of `text` with each of `others`, in thousandths."""
        if not others:
            return []
        found: list[int] = cosines(self._stacked(tuple(others)), self.of(text)).tolist()
        return found

    def likeness_to_examples(self, text: str, examples: Sequence[str]) -> list[int]:
        """Likewise, for a list that comes with Townsfolk."""
        found: list[int] = cosines(self._examples(tuple(examples)), self.of(text)).tolist()
        return found

    def of_examples(self, texts: Sequence[str]) -> Vector:
        """One row for each of a long list that comes with Townsfolk."""
        name = self._encoder.name
        if not (self._journal and self._journal.find_vector(name, texts[0])):
            self._stock |= stocked(name, texts, self._compute_all)
        return self._stack(texts)

    def learn(self, text: str, vector: bytes) -> None:
        """Take a vector that this encoder computed earlier."""
        self._stock[text] = vector

    def expect(self, texts: Iterable[str]) -> None:
        """Say what will be needed, so that it can be computed with other texts. It changes no result."""
        for text in texts:
            if text not in self._stock and not (self._journal and self._journal.find_vector(self._encoder.name, text)):
                self._encoder.expect(text)

    def _stack(self, texts: Sequence[str]) -> Vector:
        self.expect(texts)
        return np.array([self.of(text) for text in texts])

    def _compute_all(self, texts: Sequence[str]) -> bytes:
        self.expect(texts)
        return b"".join(map(self._compute, texts))

    def _compute(self, text: str) -> bytes:
        return np.clip(np.rint(self._encoder.encode(text) * _SCALE), -127, 127).astype(np.int8).tobytes()

    def _find(self, text: str) -> Vector:
        name = self._encoder.name
        saved = self._journal.find_vector(name, text) if self._journal else None
        if saved is None:
            saved = self._stock.get(text) or self._compute(text)
            if self._journal:
                self._journal.save_vector(name, text, saved)
        return np.frombuffer(saved, dtype=np.int8)


def cosines(rows: Vector, vector: Vector) -> NDArray[np.int64]:
    """In thousandths."""
    # It sums in 32-bit integers, six times as fast as NumPy does, and hands the sums over as floats that hold them.
    dots = np.asarray(numkong.dot(np.ascontiguousarray(rows), vector))
    return dots.astype(np.int64).reshape(len(rows)) * 1000 // _SCALE**2


def cosine_of(one: Vector, other: Vector) -> int:
    return int(cast(float, numkong.dot(one, other))) * 1000 // _SCALE**2
