"""OpenSkill and Elo. Both take one ranking after another, so each is a mean over shuffles of the sorted rankings."""

import random
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from statistics import fmean

from openskill.models import PlackettLuce

Ranks = Mapping[str, float]

_ELO_START, _ELO_K = 1500.0, 32
# A condition does not get better or worse between rankings, as a player does, so nothing is forgotten.
_SKILL = PlackettLuce(tau=0)


def open_skill(rankings: Sequence[Ranks]) -> dict[str, tuple[float, float]]:
    """Each condition's mu and sigma."""
    ends = []
    for order in _orders(rankings, max(3, min(20, 1_000 // len(rankings)))):
        skills = {name: _SKILL.rating() for ranks in rankings for name in ranks}
        for ranks in order:
            names = sorted(ranks)
            rated = _SKILL.rate([[skills[name]] for name in names], [ranks[name] for name in names])
            skills |= {name: skill for name, (skill,) in zip(names, rated, strict=True)}
        ends.append(skills)
    return {name: (fmean(end[name].mu for end in ends), fmean(end[name].sigma for end in ends)) for name in ends[0]}


def elo(rankings: Sequence[Ranks]) -> dict[str, float]:
    ends = []
    for order in _orders(rankings, max(10, min(50, 5_000 // len(rankings)))):
        ratings = {name: _ELO_START for ranks in rankings for name in ranks}
        for ranks in order:
            ratings |= elo_after(ratings, ranks)
        ends.append(ratings)
    return {name: fmean(end[name] for end in ends) for name in ends[0]}


def elo_after(ratings: Mapping[str, float], ranks: Ranks) -> dict[str, float]:
    """A ranking is a tournament of all against all, scored on the ratings before it, so that no pair goes first."""
    after = {name: ratings[name] for name in ranks}
    for one, other in combinations(sorted(ranks), 2):
        score = 0.5 if ranks[one] == ranks[other] else float(ranks[one] < ranks[other])
        gain = _ELO_K * (score - 1 / (1 + 10 ** ((ratings[other] - ratings[one]) / 400)))
        after[one] += gain
        after[other] -= gain
    return after


def _orders(rankings: Sequence[Ranks], count: int) -> Iterator[list[Ranks]]:
    ordered, chance = sorted(rankings, key=lambda ranks: sorted(ranks.items())), random.Random(0)
    for _ in range(count):
        yield chance.sample(ordered, len(ordered))
