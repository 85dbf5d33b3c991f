"""Means and intervals. Residents of one run influence each other, so each run gives one number, and n counts runs."""

import statistics
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from townsfolk.study.experiments.design import Condition, Design
from townsfolk.study.experiments.intervals import within
from townsfolk.study.surveys import UNDECIDED, Row

COLUMNS = (
    *("measure", "choice", "moment", "by", "group", "condition", "runs", "mean", "low", "high"),
    *("pairs", "difference", "difference_low", "difference_high", "residents"),
)


class Figure(NamedTuple):
    """Something that each run has one number for."""

    measure: str
    choice: str | None
    moment: str
    by: str | None
    group: str | None


class Sample(NamedTuple):
    """One condition's numbers for a figure, with the least and the most that a run can give."""

    by_seed: dict[int, float]
    least: float
    most: float
    sizes: dict[int, int]
    """By seed, the residents whose mean it is. It is empty for a number of the whole town."""

    def add(self, seed: int, number: float, residents: int) -> None:
        self.by_seed[seed] = number
        self.sizes.update({seed: residents} if residents else {})

    def less(self, other: "Sample") -> "Sample":
        paired = {seed: number - other.by_seed[seed] for seed, number in self.by_seed.items() if seed in other.by_seed}
        return Sample(paired, self.least - other.most, self.most - other.least, {})


Figures = dict[Figure, dict[str, Sample]]
"""Then by condition."""


class Run(NamedTuple):
    """One run's numbers for a figure, by resident."""

    numbers: dict[str, float]
    least: float
    most: float


Points = dict[Figure, dict[tuple[str, int], Run]]
"""Then by condition and seed."""


def interval(sample: Sample) -> tuple[float | None, float | None, float | None]:
    """The mean, and the ends of its interval, which one run does not have."""
    numbers = list(sample.by_seed.values())
    mean = round(statistics.fmean(numbers), 6) if numbers else None
    if len(numbers) < 2:
        return mean, None, None
    low, high = within(numbers, sample.least, sample.most)
    return mean, round(float(low), 6), round(float(high), 6)


def summarise(figures: Figures, conditions: Sequence[str]) -> list[Row]:
    """Differences are from the first condition, seed by seed."""
    rows = []
    for figure, by_condition in figures.items():
        first = by_condition.get(conditions[0], Sample({}, 0, 0, {}))
        for name in (name for name in conditions if name in by_condition):
            own = by_condition[name]
            paired = own.less(first)
            compared = (None,) * 4 if name == conditions[0] else (len(paired.by_seed), *interval(paired))
            size = round(statistics.fmean(own.sizes.values()), 2) if own.sizes else None
            cells = (*figure, name, len(own.by_seed), *interval(own), *compared, size)
            rows.append(dict(zip(COLUMNS, cells, strict=True)))
    return rows


def figures_of(rows: Sequence[Row], design: Design) -> Figures:
    """Each run's mean over its residents, and over each group of them."""
    figures: Figures = defaultdict(dict)
    for figure, runs in points_of(rows, design).items():
        for (condition, seed), (numbers, least, most) in runs.items():
            sample = figures[figure].setdefault(condition, Sample({}, least, most, {}))
            sample.add(seed, statistics.fmean(numbers.values()), len(numbers.keys() - {""}))
    return dict(figures)


def points_of(rows: Sequence[Row], design: Design) -> Points:
    """In the order of the summary. A choice has a share for each answer."""
    conditions = design.every_condition
    choices = _choices(rows, conditions)
    groups = {run: _groups(design.condition(*run)) for run in {(row["condition"], row["seed"]) for row in rows}}
    points: Points = defaultdict(dict)
    for row in rows:
        run = row["condition"], row["seed"]
        for by, group in ((None, None), *groups[run].get(row.get("resident_id", ""), ())):
            for choice, number in _numbers(row, choices):
                figure = Figure(row["measure"], choice, row["moment"], by, group)
                own = points[figure].setdefault(run, Run({}, *row.get("bounds", (0, 1))))
                own.numbers[row.get("resident") or ""] = number

    of_residents = (row["measure"] for row in rows if row.get("resident"))
    measures = _ranks([*of_residents, *(row["measure"] for row in rows)])
    moments = _ranks([row["moment"] for row in sorted(rows, key=lambda row: (row["moment"] == "end", row["time"]))])
    bands = _ranks([(None, None), *((g.by, band) for one in conditions for g in one.groupings for band in g.groups)])

    def place(figure: Figure) -> tuple[int, ...]:
        choice = choices[figure.measure].index(figure.choice) if figure.choice else 0
        return measures[figure.measure], choice, bands[figure.by, figure.group], moments[figure.moment]

    return {figure: points[figure] for figure in sorted(points, key=place)}


def _ranks(things: Sequence[Any]) -> dict[Any, int]:
    return {thing: rank for rank, thing in enumerate(dict.fromkeys(things))}


def _groups(condition: Condition) -> dict[str, list[tuple[str, str]]]:
    found = defaultdict(list)
    for grouping in condition.groupings:
        for group, members in grouping.groups.items():
            for resident in members:
                found[resident].append((grouping.by, group))
    return found


def _choices(rows: Sequence[Row], conditions: Sequence[Condition]) -> dict[str, list[str]]:
    """By question: those on offer, so that one that nobody took has a share of 0, and any others that were given."""
    questions = (one for condition in conditions for poll in condition.polls for one in poll.survey.questions)
    found = {one.id: {choice: None for choice in one.choices if "{" not in choice} for one in questions}
    for row in (row for row in rows if row.get("kind") == "choice" and row["choice"]):
        found.setdefault(row["measure"], {})[row["choice"]] = None
    return {key: sorted(own, key=lambda choice: choice == UNDECIDED) for key, own in found.items()}


def _numbers(row: Row, choices: Mapping[str, Sequence[str]]) -> Iterator[tuple[str | None, float]]:
    """An unusable answer, and `undecided` on a scale, have none."""
    if row.get("kind") == "choice" and row["choice"]:
        yield from ((choice, row["choice"] == choice) for choice in choices[row["measure"]])
    elif row["value"] is not None:
        yield None, row["value"]


def leading(figures: Figures, rows: Sequence[Row]) -> Figures:
    """Those for the terminal and the plot: what the scenario tracks or sets, and what the surveys ask."""
    of_residents = {row["measure"] for row in rows if row.get("resident")}
    news = [name.removesuffix(".knows") for name in of_residents if name.endswith(".knows")]

    def leads(measure: str) -> bool:
        subject = measure.rpartition(".")[0]
        return measure in of_residents or bool(subject and subject not in news)

    found = {figure: numbers for figure, numbers in figures.items() if leads(figure.measure)}
    return found or {figure: numbers for figure, numbers in figures.items() if figure.measure in ("lines", "density")}
