"""How often an experiment's 95% intervals hold the true value, and how wide they are, beside Student's t.

python -m benchmarks.intervals [--experiments 2000]
"""

import argparse
import math

import numpy as np

from townsfolk.study.experiments.intervals import students, within

RUNS = {
    "yes or no, 10% yes": (lambda chance, n: chance.binomial(1, 0.1, n), 0.1, 0, 1),
    "yes or no, 50% yes": (lambda chance, n: chance.binomial(1, 0.5, n), 0.5, 0, 1),
    "news that takes off in 3 runs of 10": (lambda chance, n: 0.04 + 0.86 * chance.binomial(1, 0.3, n), 0.298, 0, 1),
    "a share of 25, steady": (lambda chance, n: chance.binomial(25, 0.5, n) / 25, 0.5, 0, 1),
    "a share of 25, skewed": (lambda chance, n: chance.binomial(25, chance.beta(0.5, 1.5, n)) / 25, 0.25, 0, 1),
    "a rare count": (lambda chance, n: chance.poisson(0.3, n), 0.3, 0, math.inf),
    "a skewed count": (lambda chance, n: chance.negative_binomial(2, 0.1, n), 18, 0, math.inf),
}
"""How to draw the numbers of n runs, with their true mean and their bounds."""


def coverage(name: str, runs: int, experiments: int, difference: bool = False, method=within) -> tuple[float, float]:
    """With the mean width. A difference is between two conditions that are alike."""
    draw, truth, least, most = RUNS[name]
    chance = np.random.default_rng(0)
    numbers = draw(chance, (experiments, runs))
    if difference:
        numbers, truth, least, most = numbers - draw(chance, numbers.shape), 0, least - most, most - least
    low, high = np.array([method(row, least, most) for row in numbers.tolist()]).T
    return float(np.mean((low <= truth) & (truth <= high))), float(np.mean(high - low))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--experiments", type=int, default=2000)
    experiments = parser.parse_args().experiments
    print("| A run gives | Runs | Mean, t | Mean, ours | Difference, t | Difference, ours |")
    methods = (lambda numbers, *bounds: students(numbers), within)
    for name in RUNS:
        for runs in (3, 5, 20):
            found = (coverage(name, runs, experiments, paired, one) for paired in (False, True) for one in methods)
            print(f"| {name} | {runs} |", " | ".join(f"{held:.0%} ({width:.2f})" for held, width in found), "|")


if __name__ == "__main__":
    main()
