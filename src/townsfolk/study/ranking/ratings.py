"""TrueSkill and Elo. Both take one ranking after another, so each is a mean over shuffles of the sorted rankings."""

import math
import random
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, groupby
from statistics import fmean

import trueskill
from elote import EloCompetitor

Ranks = Mapping[str, float]

_ELO_START, _ELO_K = 1500.0, 32
# A condition does not get better or worse between rankings, as a player does, so nothing is forgotten.
_TRUESKILL = trueskill.TrueSkill(tau=0)


def true_skill(rankings: Sequence[Ranks]) -> dict[str, tuple[float, float]]:
    """Each condition's mu and sigma."""
    ends = []
    for order in _orders(rankings, max(1, min(10, 300 // len(rankings)))):
        skills = {name: _TRUESKILL.create_rating() for ranks in rankings for name in ranks}
        for ranks in order:
            skills |= _skills_after(skills, ranks)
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
    # Only differences count, and the library refuses a rating below 100.
    lift = _ELO_START - min(ratings.values())
    players = {name: EloCompetitor(ratings[name] + lift) for name in ranks}
    after = {name: ratings[name] for name in ranks}
    for one, other in combinations(sorted(ranks), 2):
        score = 0.5 if ranks[one] == ranks[other] else float(ranks[one] < ranks[other])
        gain = _ELO_K * (score - players[one].expected_score(players[other]))
        after[one] += gain
        after[other] -= gain
    return after


def _skills_after(skills: Mapping[str, trueskill.Rating], ranks: Ranks) -> dict[str, trueskill.Rating]:
    """The library compares neighbours only, which favours the first of two that tie. So each takes each turn."""
    ties = [list(names) for _, names in groupby(sorted(sorted(ranks), key=ranks.__getitem__), ranks.__getitem__)]
    outcomes: dict[str, list[trueskill.Rating]] = {name: [] for name in ranks}
    for turn in range(math.lcm(*map(len, ties))):
        names = [tie[(place + turn) % len(tie)] for tie in ties for place in range(len(tie))]
        rated = _TRUESKILL.rate([(skills[name],) for name in names], [ranks[name] for name in names])
        for name, (skill,) in zip(names, rated, strict=True):
            outcomes[name].append(skill)
    return {
        name: _TRUESKILL.create_rating(fmean(one.mu for one in rated), fmean(one.sigma for one in rated))
        for name, rated in outcomes.items()
    }


def _orders(rankings: Sequence[Ranks], count: int) -> Iterator[list[Ranks]]:
    ordered, chance = sorted(rankings, key=lambda ranks: sorted(ranks.items())), random.Random(0)
    for _ in range(count):
        yield chance.sample(ordered, len(ordered))
