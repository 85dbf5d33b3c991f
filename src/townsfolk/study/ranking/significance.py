"""Whether one condition beats another by more than chance, when rankings share raters, residents and questions."""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtr

from townsfolk.study.ranking.answers import folded
from townsfolk.study.ranking.rankings import Ranking

Json = dict[str, Any]

_FEWEST_QUESTIONS = 6
"""Five tosses of a coin fall alike in over 5% of tries."""
_FEWEST_RATERS = 5
"""Fewer, with strong tastes, agree by chance so often that the test would find twice the differences that it should."""


class _Spread(NamedTuple):
    variance: float
    freedom: int


def compared(rankings: Sequence[Ranking], conditions: Sequence[str]) -> tuple[Json, list[Json]]:
    """The test of whether any conditions differ, and that of each pair."""
    # A lone rater is tested as themselves, and stands for nobody else.
    fewest_raters = _FEWEST_RATERS if len({folded(one.rater) for one in rankings}) > 1 else 1
    pairs: list[Json] = []
    for one, other in combinations(conditions, 2):
        both = [it for it in rankings if one in it.ranks and other in it.ranks]
        wins = [(it.ranks[one] < it.ranks[other]) - (it.ranks[one] > it.ranks[other]) for it in both]
        counts = {"wins": wins.count(1), "losses": wins.count(-1), "ties": wins.count(0)}
        lack = _too_few(both, fewest_raters)
        pairs.append(
            {"condition": one, "other": other, **counts, "p": None if lack else _p(both, wins), "too_few": lack}
        )
    corrected = holm([pair["p"] for pair in pairs])
    least = min((p for p in corrected if p is not None), default=None)
    overall = {"p": least, "too_few": pairs[0]["too_few"] if least is None else None}
    return overall, [pair | {"holm_p": p} for pair, p in zip(pairs, corrected, strict=True)]


def _too_few(rankings: Sequence[Ranking], fewest_raters: int) -> str | None:
    if len({one.item.id for one in rankings}) < _FEWEST_QUESTIONS:
        return f"fewer than {_FEWEST_QUESTIONS} questions"
    if len({folded(one.rater) for one in rankings}) < fewest_raters:
        return f"fewer than {fewest_raters} raters"
    return None


def _p(rankings: Sequence[Ranking], wins: Sequence[int]) -> float:
    """A two-sided t test of the mean of `wins`, which has 1, -1 or 0 for each ranking."""
    scores = np.array(wins, dtype=float)
    if not scores.sum():
        return 1.0
    by_rater = _jackknife(scores, [folded(one.rater) for one in rankings])
    by_item = _jackknife(scores, [one.item.id for one in rankings])
    by_resident = _jackknife(scores, [folded(one.item.resident) for one in rankings])
    by_wording = _jackknife(scores, [folded(one.item.question) for one in rankings])
    # Each kind of sharing adds the variance that it shows beyond that of the smaller units within it.
    alone = float(scores @ scores) / len(scores) ** 2
    answers = max(alone, by_item.variance)
    wider = [kind for kind in (by_resident, by_wording) if kind.variance]
    variance = answers + max(0, by_rater.variance - alone) + sum(max(0, kind.variance - answers) for kind in wider)
    # Satterthwaite's rule, so that a small cast costs power only as far as its residents differ.
    doubt = sum((kind.variance / variance) ** 2 / kind.freedom for kind in wider)
    freedom = min(by_item.freedom, by_rater.freedom or math.inf, max(1, 1 / doubt) if doubt else math.inf)
    p = 2 * float(stdtr(freedom, -abs(scores.mean()) / math.sqrt(variance)))
    # However many raters agree, each question is one toss of a coin.
    return max(p, 0.5**by_item.freedom)


def holm(ps: Sequence[float | None]) -> list[float | None]:
    """Corrected for the number of tests that were made."""
    made = sorted(p for p in ps if p is not None)
    steps = [(p, p * (len(made) - place)) for place, p in enumerate(made)]
    return [None if p is None else min(1.0, max(step for other, step in steps if other <= p)) for p in ps]


def _jackknife(scores: NDArray[np.float64], labels: Sequence[str]) -> _Spread:
    """The variance of the mean, from leaving out each label's scores in turn, and its degrees of freedom."""
    numbers = {label: number for number, label in enumerate(sorted(set(labels)))}
    if len(numbers) == 1:
        return _Spread(0, 0)
    groups = [numbers[label] for label in labels]
    means = (scores.sum() - np.bincount(groups, scores)) / (len(scores) - np.bincount(groups))
    return _Spread(float(np.mean((means - scores.mean()) ** 2)) * (len(numbers) - 1), len(numbers) - 1)
