"""Fewer rows than a table has, picked by their weights."""

import math
from collections.abc import Sequence

from townsfolk.scenario.lots import drawn, lot


def sampled(weights: Sequence[float], size: int, seed: int) -> list[int]:
    """The numbers of the rows, in order. A row's chance is in proportion to its weight, up to certainty.

    This is systematic sampling in a drawn order, so no row is taken twice.
    """
    left = sorted((row for row, weight in enumerate(weights) if weight), key=lambda row: weights[row])
    total, taken = math.fsum(weights), list[int]()
    while len(taken) < size and weights[left[-1]] * (size - len(taken)) >= total:
        taken.append(left.pop())
        total = math.fsum(weights[row] for row in left)
    step = total / max(1, size - len(taken))
    ahead = lot(seed, "sample") * step
    for row in drawn(left, seed, "sample"):
        ahead -= weights[row]
        if ahead < 0 and len(taken) < size:
            taken.append(row)
            ahead += step
    return sorted(taken)
