"""The manual's figures come from the benchmarks, which must keep up with the code. Nothing is timed here."""

import importlib
import pkgutil

import pytest

import benchmarks
from benchmarks import cafe, recall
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
