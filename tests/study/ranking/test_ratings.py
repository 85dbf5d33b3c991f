import random

import pytest

from townsfolk.study.ranking import Ranking, ratings, results
from townsfolk.study.ranking.answers import Item
from townsfolk.study.ranking.rankings import places


def ranked(*scores, made_by="person", rater="ana"):
    return [Ranking(made_by, rater, Item(None, "", f"q{n}"), places(one)) for n, one in enumerate(scores)]


def test_openskill_moves_a_winner_by_weng_and_lins_rule():
    # With c² = 2 (sigma² + beta²), mu moves by sigma² / 2c, and sigma² shrinks by a share of sigma³ / 4c³.
    found = ratings.open_skill([{"a": 2, "b": 1}])
    assert (*found["b"], *found["a"]) == pytest.approx((27.6352, 8.0655, 22.3648, 8.0655), abs=1e-4)


def test_elo_gives_wikipedias_tournament():
    """1613 loses to 1609, draws with 1477, beats 1388 and 1586, and loses to 1720. With K = 32 it ends at 1601."""
    before = {"a": 1613, "b": 1609, "c": 1477, "d": 1388, "e": 1586, "f": 1720}
    assert round(ratings.elo_after(before, {"b": 1, "f": 1, "a": 2, "c": 2, "d": 3, "e": 3})["a"]) == 1601


def test_results_find_a_planted_order_whatever_the_order_of_the_rankings():
    chance = random.Random(1)
    rankings = ranked(*({name: chance.gauss(worth, 1) for worth, name in enumerate("cab")} for _ in range(30)))
    (group,) = results(rankings)
    assert results(rankings[::-1]) == [group]
    assert [row["condition"] for row in group["conditions"]] == list("cab")
    assert sorted(group["conditions"], key=lambda row: -row["elo"]) == group["conditions"]
    assert group["overall"]["p"] < 0.001


def test_two_conditions_that_always_tie_get_the_same_figures():
    (group,) = results(ranked(*[{"a": 1, "b": 2, "c": 2, "d": 3}] * 5, {"a": 3, "b": 1, "c": 1, "d": 2}))
    rows = {row.pop("condition"): row for row in group["conditions"]}
    assert rows["b"] == pytest.approx(rows["c"], abs=1e-9)
    (pair,) = (one for one in group["pairs"] if (one["condition"], one["other"]) == ("b", "c"))
    assert (pair["wins"], pair["losses"], pair["ties"], pair["p"], pair["holm_p"]) == (0, 0, 6, 1, 1)


def test_ranks_that_all_tie_show_no_difference():
    (group,) = results(ranked(*[{"a": 1, "b": 1}] * 6))
    assert (group["overall"]["p"], group["pairs"][0]["holm_p"]) == (1, 1)


def test_a_condition_gains_nothing_from_being_in_shorter_rankings():
    even = [{"a": 1, "b": 2}, {"a": 2, "b": 1}, {"a": 1, "b": 2, "c": 3}, {"a": 3, "b": 2, "c": 1}]
    assert [row["mean_rank"] for row in results(ranked(*even))[0]["conditions"]] == pytest.approx([2, 2, 2])
