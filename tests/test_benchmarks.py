"""The manual's figures come from the benchmarks, which must keep up with the code. Nothing is timed here."""

import csv
import importlib
import pkgutil
from pathlib import Path

import pytest

import benchmarks
from benchmarks import cafe, reading, recall
from tests.towns import PAIR
from townsfolk import Town
from townsfolk.mind.retrieval.score import FORMULAS


@pytest.mark.parametrize("name", [module.name for module in pkgutil.iter_modules(benchmarks.__path__)])
def test_a_benchmark_loads_and_says_what_it_is_for(name):
    assert importlib.import_module(f"benchmarks.{name}").__doc__


def test_the_cafe_benchmark_counts_the_tokens_up_to_the_first_line(tmp_path, stand_in):
    row = dict(zip(cafe.COLUMNS, cafe.measure(tmp_path, 0, **stand_in.options), strict=True))
    assert 0 < row["tokens by the first line"] < row["computed tokens"]
    assert row["calls"] > row["conversations"] > 0


def test_the_speed_benchmark_retrieves_by_every_formula():
    assert set(FORMULAS) <= set(recall.speed(200, routine=0.5))


def test_a_reading_of_a_long_run_shows_every_talk_and_has_the_same_eighty_marked():
    first, again = ([kind for kind, _ in reading.Record(Path("demo")).items()] for _ in range(2))
    assert first == again
    assert first.count("talk") + first.count("group talk") == first.count("reflection") == 80
    assert sum(kind.endswith("talk") for kind in first) == Town.open("demo").info()["conversations"]


def test_a_reading_hides_which_run_a_talk_is_from_and_scores_the_marks(live, tmp_path, capsys):
    new, old = live(PAIR), live(PAIR, seed=1)
    reading.sheets(tmp_path, [new.path], [old.path])
    assert old.path.stem not in (tmp_path / "pairs.csv").read_text(encoding="utf-8")
    sides = iter((tmp_path / "key.txt").read_text())
    for name, mark in (("reading.csv", lambda: "formula; passes"), ("pairs.csv", lambda: next(sides))):
        rows = [{**row, "marks": mark()} for row in reading.read(tmp_path / name)]
        with (tmp_path / name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
    reading.score(tmp_path)
    shares = {line.split(" | ")[0][2:]: line.split(" | ")[-1] for line in capsys.readouterr().out.splitlines()}
    assert shares["conversations that pass"] == shares["formula"] == shares["preferred, side by side"] == "100% |"
    assert shares["wrong fact"] == "0% |"
