"""95% intervals for a mean over a few runs. They keep to what a run can give, and have width though all runs agree."""

import math
from collections.abc import Sequence
from statistics import fmean, stdev

CONFIDENCE = 0.95
_TAIL = (1 - CONFIDENCE) / 2
_UNSEEN_RUN = 0.5
"""The weight of a run at the bound, which might have come next. It is that of Jeffreys' interval for a share."""

Ends = tuple[float, float]


def within(numbers: Sequence[float], least: float, most: float) -> Ends:
    """Of two or more numbers. `least` and `most` are the furthest that the next run might fall."""
    if math.isfinite(most - least):
        return _end(numbers, least, _TAIL), _end(numbers, most, 1 - _TAIL)
    if not math.isfinite(least):  # a user's own measure, of which nothing is known
        return students(numbers)
    # Something that happens this often in a run may well not be seen in any of these, by Poisson's law.
    unseen = -math.log(_TAIL) / len(numbers)
    (low, high), mean = students(numbers), fmean(numbers)
    return max(least, min(low, mean - unseen)), max(high, mean + unseen)


def students(numbers: Sequence[float]) -> Ends:
    from scipy.special import stdtrit  # the t quantile, without the second that scipy.stats takes to load

    mean, error = fmean(numbers), stdev(numbers) / math.sqrt(len(numbers))
    reach = float(stdtrit(len(numbers) - 1, (1 + CONFIDENCE) / 2)) * error
    return mean - reach, mean + reach


def _end(numbers: Sequence[float], bound: float, quantile: float) -> float:
    """Of the Bayesian bootstrap of the mean, by the beta distribution that has the same mean and variance."""
    from scipy.special import betaincinv

    points, weights = [*numbers, bound], [*[1.0] * len(numbers), _UNSEEN_RUN]
    low, span = min(points), max(points) - min(points)
    if not span:
        return bound
    shares = [(point - low) / span for point in points]
    mean = fmean(shares, weights)
    variance = fmean([(share - mean) ** 2 for share in shares], weights) / (sum(weights) + 1)
    size = mean * (1 - mean) / variance - 1
    return low + span * float(betaincinv(mean * size, (1 - mean) * size, quantile))
