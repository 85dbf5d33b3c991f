"""Retrieval: the memories that matter now, by recency, importance and relevance."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from townsfolk.mind.clock import HOUR, Time
from townsfolk.mind.memory import Memory, Stream, words
from townsfolk.models import Vectors, cosines

DECAY = 0.995
"""Recency is this to the power of the game hours since a memory was last retrieved."""


@dataclass(frozen=True)
class Formula:
    recency: int
    importance: int
    relevance: int
    with_words: bool
    """Whether rare words in common count towards relevance, beside the cosine."""


FORMULAS = {
    "paper": Formula(1, 1, 1, with_words=False),
    # With equal weights, whatever happened in the last hour crowds out what was asked for.
    "balanced": Formula(1, 2, 8, with_words=True),
}


@dataclass(frozen=True)
class Recalled:
    """A memory and why it came up. Each part is scaled from 0 to 1000 over the whole stream."""

    memory: Memory
    score: int
    recency: int
    importance: int
    relevance: int
    cosine: int
    """Unscaled, in thousandths, so that it can tell when nothing is relevant."""


def retrieve(
    stream: Stream,
    vectors: Vectors,
    query: str,
    now: Time,
    count: int,
    formula: Formula,
    keep: Callable[[Memory], bool] = lambda memory: True,
) -> list[Recalled]:
    """The best `count` memories with different texts, best first. The newer wins a tie."""
    first = stream.forgotten
    if len(stream) == first:
        return []
    rows, rated = stream.columns(vectors)
    hours = np.maximum(now - stream.accessed[first:], 0) / HOUR
    recency = _scale(np.rint(DECAY**hours * 1e6).astype(np.int64))
    importance = _scale(rated[first:])
    cosine = cosines(rows[first:], vectors.of(query))
    relevance = _scale(cosine)
    if formula.with_words:
        relevance = _scale(2 * relevance + _scale(_shared_words(stream, query)[first:]))
    score = formula.recency * recency + formula.importance * importance + formula.relevance * relevance

    found: dict[str, Recalled] = {}
    for at in np.argsort(score, kind="stable")[::-1]:
        if len(found) >= count:
            break
        memory = stream.get(first + int(at) + 1)
        if memory.text not in found and memory.kind != "dismissed" and keep(memory):
            parts = (int(part[at]) for part in (score, recency, importance, relevance, cosine))
            found[memory.text] = Recalled(memory, *parts)
    return list(found.values())


def _scale(values: NDArray[np.int64]) -> NDArray[np.int64]:
    low, high = int(values.min()), int(values.max())
    return (values - low) * 1000 // (high - low) if high > low else np.full_like(values, 500)


def _shared_words(stream: Stream, query: str) -> NDArray[np.int64]:
    """Each word in common counts for the logarithm of its rarity."""
    total = np.zeros(len(stream), dtype=np.int64)
    for word in words(query):
        if holding := stream.holding(word):
            total[holding] += ((len(stream) - stream.forgotten) // len(holding)).bit_length() - 1
    return total
