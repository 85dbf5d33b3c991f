"""What a set of rankings shows. People's are one group, and each model's another: they are never pooled."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from townsfolk.study.ranking.answers import spellings
from townsfolk.study.ranking.rankings import Ranking

Json = dict[str, Any]


def results(rankings: Sequence[Ranking]) -> list[Json]:
    """One entry a group, with people first."""
    models = spellings(one.rater for one in rankings if one.made_by == "model")
    groups: dict[str, list[Ranking]] = {}
    for one in rankings:
        groups.setdefault(models[one.rater] if one.made_by == "model" else "", []).append(one)
    return [_group(model, groups[model]) for model in sorted(groups)]


def _group(model: str, rankings: list[Ranking]) -> Json:
    from townsfolk.study.ranking import significance

    conditions = {row["condition"]: row for row in _conditions(rankings)}
    overall, pairs = significance.compared(rankings, list(conditions))
    for pair in pairs:
        one, other = conditions[pair["condition"]], conditions[pair["other"]]
        pair["cohens_d"] = (one["mu"] - other["mu"]) / math.sqrt((one["sigma"] ** 2 + other["sigma"] ** 2) / 2)
    areas = spellings(one.item.area for one in rankings)
    return {
        "made_by": "model" if model else "person",
        "model": model or None,
        "raters": 1 if model else len({one.rater for one in rankings}),
        "rankings": len(rankings),
        "conditions": list(conditions.values()),
        "areas": {
            area: _conditions([one for one in rankings if areas[one.item.area] == area])
            for area in sorted({*areas.values()} - {""})
        },
        "overall": overall,
        "pairs": pairs,
        "position_bias": _position_bias(rankings),
    }


def _conditions(rankings: list[Ranking]) -> list[Json]:
    from townsfolk.study.ranking import ratings

    ranks = [one.ranks for one in rankings]
    skills, elo = ratings.open_skill(ranks), ratings.elo(ranks)
    rows: list[Json] = [
        {"condition": name, "mu": skills[name][0], "sigma": skills[name][1], "elo": elo[name]}
        | {"mean_rank": fmean(sample), "rankings": len(sample)}
        | {"first": sum(one.get(name) == min(one.values()) for one in ranks)}
        for name, sample in _samples(rankings).items()
    ]
    return sorted(rows, key=lambda row: (-round(row["mu"], 9), row["condition"]))


def _samples(rankings: list[Ranking]) -> dict[str, list[float]]:
    """A ranking that lacks some conditions is stretched to the full scale, or those that it has would look better."""
    names = sorted({name for one in rankings for name in one.ranks})
    return {
        name: [one.ranks[name] * (len(names) + 1) / (len(one.ranks) + 1) for one in rankings if name in one.ranks]
        for name in names
    }


def _position_bias(rankings: list[Ranking]) -> Json | None:
    """The answers were shuffled, so the one shown first or last should win no more often than any other."""
    from scipy.stats import binomtest

    shown = [
        [rank for _, rank in sorted({(position, one.ranks[name]) for name, position in one.positions.items()})]
        for one in rankings
        if one.positions
    ]
    if not shown:
        return None
    first, last = (sum(ranks[end] == min(ranks) for ranks in shown) for end in (0, -1))
    chance = fmean(1 / len(ranks) for ranks in shown)
    return {
        "rankings": len(shown),
        "first_shown_won": first,
        "last_shown_won": last,
        "by_chance": chance * len(shown),
        # Doubled, since both ends are tested.
        "p": min(1.0, 2 * min(float(binomtest(wins, len(shown), chance).pvalue) for wins in (first, last))),
        "left_as_shown": sum(ranks == sorted(ranks) for ranks in shown),
    }
