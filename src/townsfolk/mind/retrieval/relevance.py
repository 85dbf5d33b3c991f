"""How much each memory bears on a query: by meaning, words, who spoke or acted, the talk around it, and its date."""

import numpy as np

from townsfolk.mind.core.clock import DAY
from townsfolk.mind.retrieval import terms
from townsfolk.mind.retrieval.index import FULL, Columns, Numbers
from townsfolk.mind.retrieval.periods import Period

# Each is what a part can add at most, where the nearest meaning adds 1000.
_WORDS = 2000
_SUBJECT = 200
_IN_PERIOD = 1200
_SOON_AFTER = 400
"""What happened is often told of in the days that follow."""
_SOON = 7 * DAY
_TELLING_QUESTION = 400
"""A reply gains as much as its question's scaled cosine is above this."""
_LEAST = 60
"""A memory must have this percentage of the query's terms, by weight, to get all that words can add."""


def scale(values: Numbers) -> Numbers:
    """From 0 to 1000."""
    low, high = values.item(values.argmin()), values.item(values.argmax())  # quicker than `min` on a few hundred
    return (values - low) * 1000 // (high - low) if high > low else np.full_like(values, 500)


def of(columns: Columns, query: str, cosine: Numbers, period: Period | None) -> Numbers:
    """By memory, unscaled. `cosine` is by row."""
    meaning = scale(cosine)
    # The last place is for rows that reply to no question.
    as_question = np.zeros(len(meaning) + 1, dtype=np.int64)
    np.maximum(meaning - _TELLING_QUESTION, 0, out=as_question[:-1])
    by_row = meaning + as_question[columns.question] * columns.once + _by_words(columns, query)
    total: Numbers = by_row[columns.rows]
    if period:
        start, end = period
        after = np.where(columns.times < end, _IN_PERIOD, _SOON_AFTER)
        total += after * ((columns.times >= start) & (columns.times < end + _SOON))
    return total


def _by_words(columns: Columns, query: str) -> Numbers:
    """Each term counts once, for the logarithm of its rarity, in the text itself or else in a line beside it."""
    wanted, texts = terms.of(query), len(columns.once)
    sizes, rows, credits = columns.credits([*wanted, *map(terms.as_subject, wanted)])
    own, start, weights = credits == FULL, 0, []
    for size in sizes[: len(wanted)]:
        weights.append(_rarity(int(np.count_nonzero(own[start : start + size])), texts))
        start += size
    # A line that is said again and again is no nearer to what was once said beside it.
    credits *= own | columns.once[rows]
    points = np.array(weights, dtype=np.int64).repeat(sizes[: len(wanted)]) * credits[:start]
    total = np.bincount(rows[:start], points, texts).astype(np.int64)  # its floats hold these sums exactly
    # One chance word in common is not made much of, just because no memory has more.
    total = total * _WORDS // max(total.item(total.argmax()), sum(weights) * FULL * _LEAST // 100, 1)
    total[rows[start:]] += _SUBJECT
    return total


def _rarity(holders: int, texts: int) -> int:
    """BM25's inverse document frequency, in eighths of a bit. Integers, as logarithms differ between machines."""
    return ((2 * texts + 2) ** 8 // (2 * max(holders, 1) + 1) ** 8).bit_length()
