"""How often the test of `rank --results` finds a difference at the 5% level, in simulated studies.

    python -m benchmarks.significance [--studies 2000]

Kruskal-Wallis, the paper's test, is given the same rankings.
"""

import argparse
from dataclasses import dataclass
from itertools import product

import numpy as np
from scipy.stats import kruskal

from townsfolk.study.ranking.answers import Item
from townsfolk.study.ranking.rankings import Ranking, places
from townsfolk.study.ranking.significance import compared


@dataclass(frozen=True)
class Study:
    """A rater orders the answers by a sum of normal draws. The fields from `taste` to `noise` are their deviations."""

    conditions: int = 3
    raters: int = 10
    residents: int = 1
    questions: int = 12
    taste: float = 0
    """A rater's liking for a condition."""
    luck: float = 0
    """How well one answer came out, which all raters see."""
    suits_resident: float = 0
    suits_question: float = 0
    noise: float = 1
    rounded: bool = False
    """So that about a third of pairs tie."""
    kept: float = 1
    """The chance that a ranking holds a condition."""
    uneven: bool = False
    """The nth rater does an nth of the questions."""


STUDIES = {
    "independent rankings, 2 conditions": Study(conditions=2),
    "independent rankings, 5 conditions": Study(conditions=5),
    "raters have tastes": Study(taste=0.7),
    "5 raters with strong tastes, 2 conditions": Study(conditions=2, raters=5, questions=25, taste=2),
    "30 raters of the same 8 questions": Study(raters=30, questions=8, luck=1),
    "tastes, and answers that vary": Study(taste=0.7, luck=0.7),
    "one rater or judge, 25 questions": Study(raters=1, questions=25, luck=1),
    "ties": Study(taste=0.5, luck=0.5, rounded=True),
    "missing answers, uneven raters": Study(4, questions=25, taste=0.5, luck=0.5, kept=0.7, uneven=True),
    "conditions suit some of 8 residents and 8 questions": Study(3, 6, 8, 8, 0.3, 0.5, 0.5, 0.5),
    "conditions suit some of 3 residents": Study(3, 6, 3, 12, 0.3, 0.5, 0.5),
    "conditions suit one of 2 residents": Study(3, 6, 2, 12, 0.3, 0.5, 0.5),
    "3 residents, whom all conditions suit alike": Study(3, 6, 3, 12, 0.3, 0.5),
}


def simulate(study: Study, effect: float, chance: np.random.Generator) -> list[Ranking]:
    """The first condition is better than the others by `effect`."""
    shape = (study.raters, study.residents, study.questions, study.conditions)
    raters, residents, questions, count = shape
    scores = (
        chance.normal(0, study.noise, shape)
        + chance.normal(0, study.taste, (raters, 1, 1, count))
        + chance.normal(0, study.luck, (residents, questions, count))
        + chance.normal(0, study.suits_resident, (residents, 1, count))
        + chance.normal(0, study.suits_question, (questions, count))
    )
    scores[..., 0] -= effect
    scores = scores.round() if study.rounded else scores
    items = {at: Item(None, f"resident {at[0]}", f"question {at[1]}") for at in np.ndindex(residents, questions)}
    rankings = []
    for rater, (at, item) in product(range(raters), items.items()):
        own = {f"c{n}": score for n, score in enumerate(scores[rater][at].tolist()) if chance.random() < study.kept}
        if len(own) > 1 and not (study.uneven and chance.random() > 1 / (rater + 1)):
            rankings.append(Ranking("person", f"rater {rater}", item, places(own)))
    return rankings


def ours(rankings: list[Ranking]) -> bool:
    overall, _ = compared(rankings, sorted({name for one in rankings for name in one.ranks}))
    return overall["p"] is not None and overall["p"] < 0.05


def the_papers(rankings: list[Ranking]) -> bool:
    names = sorted({name for one in rankings for name in one.ranks})
    stretched = ([one.ranks[name] / (len(one.ranks) + 1) for one in rankings if name in one.ranks] for name in names)
    return kruskal(*stretched).pvalue < 0.05


def rates(study: Study, effect: float, studies: int, tests=(ours,)) -> list[float]:
    chance = np.random.default_rng(0)
    drawn = (simulate(study, effect, chance) for _ in range(studies))
    return np.mean([[test(rankings) for test in tests] for rankings in drawn], axis=0).tolist()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--studies", type=int, default=2000)
    studies = parser.parse_args().studies
    print("| Study | Kruskal–Wallis, no effect | Ours, no effect | Ours, effect 1 | Ours, effect 2 |")
    for name, study in STUDIES.items():
        false = (f"{rate:.1%}" for rate in rates(study, 0, studies, (the_papers, ours)))
        found = (f"{rates(study, effect, studies // 4)[0]:.0%}" for effect in (1, 2))
        print("|", " | ".join((name, *false, *found)), "|", flush=True)


if __name__ == "__main__":
    main()
