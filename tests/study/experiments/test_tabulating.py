from pathlib import Path

import pytest
from scipy.stats import beta

from townsfolk.study.experiments import run_experiment
from townsfolk.study.experiments.changes import changes_of
from townsfolk.study.experiments.reading import load_experiment

pytestmark = pytest.mark.usefixtures("no_plot")

MOOD = "seeds: 1-2\nconditions: {a: {}}\nsurveys: [{questions: [{id: mood, ask: How happy are you?, scale: 1-5}]}]"


def test_each_measure_keeps_to_its_own_bounds(write, stand_in):
    file = write(MOOD.replace("{}", "{track: {ferry: The ferry is closing}}"))
    rows = {row["measure"]: row for row in run_experiment(file, "out", **stand_in.options).summary}
    share = beta.ppf(0.975, 0.5, 2)
    highs = [rows[name]["high"] for name in ("ferry.knows", "ferry.share", "ferry.know", "breaches")]
    assert highs == pytest.approx([share, share, 2 * share, 3.689 / 2], abs=1e-3)
    assert 1 <= rows["mood"]["low"] < rows["mood"]["high"] <= 5
    assert all(row["low"] >= 0 for row in rows.values() if row["low"] is not None)
    assert [name for name, row in rows.items() if row["low"] == row["high"] is not None] == ["residents"]


def test_tables_of_the_last_release_are_kept_and_not_taken_for_edited_ones(write, stand_in, experiment):
    run_experiment(write(MOOD), "out", **stand_in.options)
    today = Path("out/summary.csv").read_text()
    older = "".join(line.rpartition(",")[0] + "\n" for line in today.splitlines())
    Path("out/summary.csv").write_text(older)
    assert "earlier version's measures" in experiment("out", "--verify")
    assert (Path("out/summary.before.csv").read_text(), Path("out/summary.csv").read_text()) == (older, today)
    Path("out/summary.csv").write_text(today.replace("2.0,2.0,2.0", "2.0,1.0,2.0"))
    assert "summary.csv differs" in experiment("out", "--verify", status=1)


def test_a_change_is_of_those_who_answered_both_times(write):
    design = load_experiment(write("conditions: {a: {}, b: {}}\nby: {age: [18-39, 40+]}"))
    given = {
        "a": {"noor-haddad": (2, 3), "pavel-novak": (7, None)},
        "b": {"noor-haddad": (2, 6), "pavel-novak": (7, 5)},
    }
    rows = [
        {"condition": name, "seed": seed, "resident": who, "resident_id": who, "measure": "m", "bounds": (1, 7)}
        | {"moment": moment, "time": moment == "end", "value": value}
        for name, own in given.items()
        for seed in (1, 2)
        for who, values in own.items()
        for moment, value in zip(("start", "end"), values, strict=True)
    ]
    found = {(row["condition"], row["group"]): row for row in changes_of(rows, design)}
    columns = ("residents", "mean_before", "mean_after", "change", "difference")
    assert {key: tuple(map(row.get, columns)) for key, row in found.items()} == {
        ("a", None): (1, 2, 3, 1, None),
        ("b", None): (2, 4.5, 5.5, 1, 0),
        ("b", "18-39"): (1, 7, 5, -2, None),
        ("a", "40+"): (1, 2, 3, 1, None),
        ("b", "40+"): (1, 2, 6, 4, 3),
    }
    assert -6 <= found["b", "40+"]["low"] < 4 < found["b", "40+"]["high"] <= 6


def test_a_figure_has_the_panels_that_are_named_and_a_wrong_name_loses_nothing(write, stand_in, experiment):
    run_experiment(write(f"{MOOD}\nby: group"), "out", **stand_in.options)
    experiment("out", "--figure", "f.svg", "--panel", "Mood by group")
    picture = Path("f.svg").read_text()
    assert ">group traders<" in picture and "everyone" not in picture
    experiment("out", "--figure", "f.pdf", "--panel", "lines")
    assert Path("f.pdf").read_bytes().startswith(b"%PDF")
    assert "Did you mean mood" in experiment("out", "--figure", "g.svg", "--panel", "moood", status=2)
    assert "already exists" in experiment("out", "--figure", "f.svg", status=2)
    assert "SVG, PDF or PNG" in experiment("out", "--figure", "f.docx", status=2)


def test_the_methods_name_what_differs_between_conditions(write, stand_in):
    file = write("seeds: [3, 4]\nconditions: {a: {}, b: {settings: {talk: false}}}")
    told = run_experiment(file, "out", **stand_in.options).methods
    assert Path("out/methods.txt").read_text() == f"{told}\n"
    assert "with seeds 3 and 4, 4 runs in all" in told and "stand-in" in told and "by rule" in told
    assert "In b, the settings were those of lean detail but for " in told and "talk = False" in told
