from pathlib import Path

import pytest
from scipy.stats import beta

from townsfolk.study.experiments import run_experiment, summary
from townsfolk.study.experiments.intervals import students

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


def test_a_summary_with_t_intervals_is_kept_and_not_taken_for_an_edited_one(write, stand_in, experiment, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(summary.summarise, "__defaults__", (lambda numbers, *bounds: students(numbers),))
        run_experiment(write(MOOD), "out", **stand_in.options)
    saved = Path("out/summary.csv").read_bytes()
    assert "follows from the runs" in experiment("out", "--verify")
    assert Path("out/summary.before.csv").read_bytes() == saved != Path("out/summary.csv").read_bytes()
    Path("out/summary.csv").write_bytes(saved.replace(b"2.0,2.0,2.0", b"2.0,1.0,2.0"))
    assert "summary.csv differs" in experiment("out", "--verify", status=1)
