import math

import pytest
from scipy.stats import beta

from benchmarks.intervals import RUNS, coverage
from townsfolk.study.experiments.reading import load_experiment
from townsfolk.study.experiments.summary import Sample, figures_of, interval, summarise

POLL = "surveys: [{questions: [{id: vote, ask: Who do you back?, choices: [Ann, Bo, Cy]}]}]\n"


@pytest.fixture
def summary(write):
    design = load_experiment(write(f"conditions: {{a: {{}}, b: {{}}}}\n{POLL}by: age"))

    def summary(rows):
        found = summarise(figures_of(rows, design), ["a", "b"])
        return {(row["condition"], row["choice"], row["group"]): row for row in found}

    return summary


def row(condition, seed, value=None, who=None, **more):
    moment = {"time": "2024-05-06T09:04:00", "moment": "end", "measure": "m", "value": value}
    return {"condition": condition, "seed": seed, "resident": who, "resident_id": who, **moment, **more}


def of(numbers, least=0, most=1):
    return interval(Sample(dict(enumerate(numbers)), least, most, {}))


def test_a_counts_interval_is_students_but_stops_at_nothing_and_has_width():
    # The standard error is the square root of a half, and t for 4 degrees of freedom is 2.776.
    assert of([1, 2, 3, 4, 5], most=math.inf) == pytest.approx((3, 3 - 1.9632, 3 + 1.9632), abs=1e-4)
    assert of([0, 0, 9], most=math.inf)[1] == 0
    # Poisson's exact upper limit for no events is 3.689.
    assert of([0] * 4, most=math.inf) == pytest.approx((0, 0, 3.689 / 4), abs=1e-3)
    assert of([7], most=math.inf) == (7, None, None)


def test_a_share_stays_within_its_bounds_and_has_width_though_all_runs_agree():
    assert of([0] * 4) == pytest.approx((0, 0, beta.ppf(0.975, 0.5, 4)), abs=1e-6)
    assert of([1, 1, 1, 0]) == pytest.approx((0.75, beta.ppf(0.025, 3, 1.5), beta.ppf(0.975, 3.5, 1)), abs=1e-6)
    assert of([5] * 4, 1, 5) == pytest.approx((5, 3.055, 5), abs=1e-3)
    assert of([0.5] * 4) == pytest.approx((0.5, 0.257, 0.743), abs=1e-3)


@pytest.mark.parametrize("name", RUNS)
@pytest.mark.parametrize("difference", [False, True])
def test_intervals_hold_the_true_value(name, difference):
    assert coverage(name, 5, 300, difference)[0] >= 0.9


def test_a_difference_of_shares_stays_within_one_and_has_width(summary):
    rows = [row(name, seed, value) for name, value in (("a", 0), ("b", 1)) for seed in range(4)]
    b = summary(rows)["b", None, None]
    assert (b["difference"], b["difference_low"], b["difference_high"]) == pytest.approx((1, 0.028, 1), abs=1e-3)


def test_a_group_is_one_whatever_its_case(write, tmp_path):
    town = tmp_path / "town.yaml"
    town.write_text(town.read_text().replace("age: 24,", "age: 24, attributes: {group: Traders},"))
    (condition,) = load_experiment(write("conditions: {a: {}}\nby: group")).conditions
    assert condition.groupings[0].groups == {"traders": ("noor-haddad", "pavel-novak")}


def test_each_run_counts_once_however_many_residents_it_has(summary):
    found = summary([row("a", 1, 1, f"r{n}") for n in range(99)] + [row("a", 2, 0, "r0")])["a", None, None]
    assert (found["runs"], found["mean"]) == (2, 0.5)
    assert found["high"] == pytest.approx(beta.ppf(0.975, 1.5, 1), abs=1e-6)


def test_differences_are_paired_over_the_seeds_that_both_have(summary):
    rows = [row("a", seed, seed * 100, bounds=(0, math.inf)) for seed in (1, 2, 3)]
    found = summary(rows + [row("b", seed, seed * 101, bounds=(0, math.inf)) for seed in (1, 2, 3, 4)])
    b = found["b", None, None]
    assert (b["runs"], b["pairs"], b["difference"]) == (4, 3, 2)
    assert b["difference_high"] == pytest.approx(2 + 4.3027 / 3**0.5, abs=1e-3)
    assert found["a", None, None]["difference"] is None


def test_a_choice_has_a_share_for_each_answer_and_age_band(summary):
    votes = [(1, "noor-haddad", "Ann"), (1, "pavel-novak", "Bo"), (2, "noor-haddad", "Ann"), (2, "pavel-novak", None)]
    found = summary([row("a", seed, who=who, measure="vote", kind="choice", choice=to) for seed, who, to in votes])
    assert [found["a", choice, None]["mean"] for choice in ("Ann", "Bo", "Cy")] == [0.75, 0.25, 0]
    assert (found["a", "Ann", "45-64"]["runs"], found["a", "Ann", "45-64"]["mean"]) == (2, 1)
    assert (found["a", "Bo", "18-29"]["runs"], found["a", "Bo", "18-29"]["low"]) == (1, None)
