import pytest
from scipy.stats import ttest_1samp

from benchmarks.significance import STUDIES, rates
from townsfolk.study.ranking import Ranking
from townsfolk.study.ranking.answers import Item
from townsfolk.study.ranking.significance import compared, holm


def ranking(rater, question, won=True, other="b"):
    return Ranking("person", f"r{rater}", Item(None, "", f"q{question}"), {"a": 2 - won, other: 1 + won})


@pytest.mark.parametrize(
    "name",
    [
        "independent rankings, 2 conditions",
        "raters have tastes",
        "30 raters of the same 8 questions",
        "one rater or judge, 25 questions",
        "missing answers, uneven raters",
        "conditions suit some of 3 residents",
    ],
)
def test_conditions_that_are_alike_are_seldom_found_to_differ(name):
    assert rates(STUDIES[name], effect=0, studies=100)[0] <= 0.08


def test_a_real_difference_is_found():
    assert rates(STUDIES["tastes, and answers that vary"], effect=2, studies=40)[0] >= 0.9


def test_raters_who_repeat_each_other_add_nothing_to_the_questions():
    won = [True] * 9 + [False] * 3
    overall, _ = compared([ranking(rater, n, one) for rater in range(40) for n, one in enumerate(won)], "ab")
    assert overall["p"] == pytest.approx(ttest_1samp(won, 0.5).pvalue)


def test_six_questions_won_are_no_surer_than_six_heads():
    assert compared([ranking(rater, n) for rater in range(40) for n in range(6)], "ab")[0]["p"] == 2 / 2**6


def test_holms_correction_steps_down_and_skips_what_was_not_tested():
    assert holm([0.04, None, 0.01, 0.03, 0.9]) == pytest.approx([0.09, None, 0.04, 0.09, 0.9])


def test_a_pair_that_one_of_many_raters_saw_is_not_tested():
    rankings = [ranking(rater, n) for rater in range(5) for n in range(8)]
    overall, (ab, ac, _) = compared(rankings + [ranking(0, n, other="c") for n in range(8, 20)], "abc")
    assert overall["p"] == ab["p"] < 0.05
    assert (ac["wins"], ac["p"], ac["too_few"]) == (12, None, "fewer than 5 raters")


@pytest.mark.parametrize(("raters", "questions", "lack"), [(50, 5, "6 questions"), (2, 50, "5 raters")])
def test_too_few_raters_or_questions_are_named_in_place_of_a_p(rank, tmp_path, raters, questions, lack):
    rows = [f"r{rater},q{n},1,2" for rater in range(raters) for n in range(questions)]
    (tmp_path / "ranks.csv").write_text("\n".join(["rater,question,full,none", *rows]))
    (people,) = rank("--ranks", "ranks.csv", "--json")["results"]
    assert people["overall"] == {"p": None, "too_few": f"fewer than {lack}"}
    assert f"No test: with fewer than {lack}" in rank("--ranks", "ranks.csv")
