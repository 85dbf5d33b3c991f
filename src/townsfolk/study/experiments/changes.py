"""The change from before to after: in each resident who has a number at both moments, and then over runs."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean

from townsfolk.study.experiments import summary
from townsfolk.study.experiments.design import Design
from townsfolk.study.experiments.summary import Figure, Figures, Sample
from townsfolk.study.surveys import Row

COLUMNS = (
    *("measure", "choice", "before", "after", "by", "group", "condition", "runs", "residents"),
    *("mean_before", "mean_after", "change", "low", "high", "pairs", "difference", "difference_low", "difference_high"),
)


def changes_of(rows: Sequence[Row], design: Design) -> list[Row]:
    """From each moment at which a thing was measured to the next, and from the first to the last."""
    points = summary.points_of([row for row in rows if row.get("resident")], design)
    moments: dict[Figure, list[str]] = defaultdict(list)
    for figure in points:
        moments[figure._replace(moment="")].append(figure.moment)
    return [
        row
        for figure, own in moments.items()
        for before, after in (*pairwise(own), *[(own[0], own[-1])] * (len(own) > 2))
        for row in _between(figure._replace(moment=before), figure._replace(moment=after), points, design)
    ]


def _between(before: Figure, after: Figure, points: summary.Points, design: Design) -> Iterator[Row]:
    changes: Figures = {after: {}}
    levels: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for (condition, seed), first in points[before].items():
        last = points[after].get((condition, seed))
        if last and (both := [who for who in first.numbers if who in last.numbers]):
            was, now = (fmean(one.numbers[who] for who in both) for one in (first, last))
            span = first.most - first.least
            changes[after].setdefault(condition, Sample({}, -span, span, {})).add(seed, now - was, len(both))
            levels[condition].append((was, now))
    for row in summary.summarise(changes, [one.name for one in design.conditions]):
        was, now = (round(fmean(own), 6) for own in zip(*levels[row["condition"]], strict=True))
        row |= {"before": before.moment, "after": after.moment, "change": row["mean"]}
        yield {column: (row | {"mean_before": was, "mean_after": now})[column] for column in COLUMNS}
