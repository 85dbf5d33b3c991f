"""Means and intervals. Residents of one run influence each other, so each run gives one number, and n counts runs."""

import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from townsfolk.study.experiments.design import Condition
from townsfolk.study.experiments.intervals import Ends, students, within
from townsfolk.study.surveys import UNDECIDED, Row

COLUMNS = (
    *("measure", "choice", "moment", "by", "group", "condition", "runs", "mean", "low", "high"),
    *("pairs", "difference", "difference_low", "difference_high"),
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

    def less(self, other: "Sample") -> "Sample":
        paired = {seed: number - other.by_seed[seed] for seed, number in self.by_seed.items() if seed in other.by_seed}
        return Sample(paired, self.least - other.most, self.most - other.least)


Figures = dict[Figure, dict[str, Sample]]
"""Then by condition."""
_Method = Callable[[Sequence[float], float, float], Ends]


def interval(sample: Sample, method: _Method = within) -> tuple[float | None, float | None, float | None]:
    """The mean, and the ends of its interval, which one run does not have."""
    numbers = list(sample.by_seed.values())
    mean = round(statistics.fmean(numbers), 6) if numbers else None
    if len(numbers) < 2:
        return mean, None, None
    low, high = method(numbers, sample.least, sample.most)
    return mean, round(float(low), 6), round(float(high), 6)


def summarise(figures: Figures, conditions: Sequence[str], method: _Method = within) -> list[Row]:
    """Differences are from the first condition, seed by seed."""
    rows = []
    for figure, by_condition in figures.items():
        first = by_condition.get(conditions[0], Sample({}, 0, 0))
        for name in (name for name in conditions if name in by_condition):
            own = by_condition[name]
            paired = own.less(first)
            compared = (None,) * 4 if name == conditions[0] else (len(paired.by_seed), *interval(paired, method))
            cells = (*figure, name, len(own.by_seed), *interval(own, method), *compared)
            rows.append(dict(zip(COLUMNS, cells, strict=True)))
    return rows


def with_t_intervals(figures: Figures, conditions: Sequence[str]) -> list[Row]:
    """The summary that a folder of version 0.1 holds, by which it is told from one that was edited."""
    return summarise(figures, conditions, lambda numbers, *bounds: students(numbers))


def figures_of(rows: Sequence[Row], conditions: Sequence[Condition]) -> Figures:
    """Each run's mean over its residents, and over each group of them. A choice has a share for each answer."""
    choices = _choices(rows, conditions)
    groups = {one.name: _groups(one) for one in conditions}
    numbers: dict[Figure, dict[tuple[str, int], list[float]]] = defaultdict(lambda: defaultdict(list))
    bounds: dict[tuple[Figure, str], Ends] = {}
    for row in rows:
        for by, group in ((None, None), *groups[row["condition"]].get(row.get("resident_id", ""), ())):
            for choice, number in _numbers(row, choices):
                figure = Figure(row["measure"], choice, row["moment"], by, group)
                numbers[figure][row["condition"], row["seed"]].append(number)
                bounds[figure, row["condition"]] = row.get("bounds", (0, 1))

    of_residents = (row["measure"] for row in rows if row.get("resident"))
    measures = _ranks([*of_residents, *(row["measure"] for row in rows)])
    moments = _ranks([row["moment"] for row in sorted(rows, key=lambda row: (row["moment"] == "end", row["time"]))])
    bands = _ranks([(None, None), *((g.by, band) for one in conditions for g in one.groupings for band in g.groups)])

    def place(figure: Figure) -> tuple[int, ...]:
        choice = choices[figure.measure].index(figure.choice) if figure.choice else 0
        return measures[figure.measure], choice, bands[figure.by, figure.group], moments[figure.moment]

    figures: Figures = {}
    for figure in sorted(numbers, key=place):
        for (condition, seed), own in numbers[figure].items():
            sample = Sample({}, *bounds[figure, condition])
            figures.setdefault(figure, {}).setdefault(condition, sample).by_seed[seed] = statistics.fmean(own)
    return figures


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
