"""Divide a large town into quarters, so that people live near the places that they go to."""

from collections import Counter
from collections.abc import Iterable, Sequence

import scipy

_VILLAGE = 60  # places up to which a town has one centre
_LARGEST = 30
_SMALLEST = 12

Trip = tuple[str, str]
"""Someone's home, and a place that they go to daily."""


def quarters(places: Sequence[str], trips: Iterable[Trip]) -> list[list[int]]:
    """The numbers of the places in each quarter. The commonest trips are the first to be kept within one."""
    if len(places) <= _VILLAGE:
        return [list(range(len(places)))]
    numbers = {name: number for number, name in enumerate(places)}
    groups = scipy.cluster.hierarchy.DisjointSet(range(len(places)))
    for (home, place), _ in Counter(trips).most_common():
        if groups.subset_size(numbers[home]) + groups.subset_size(numbers[place]) <= _LARGEST:
            groups.merge(numbers[home], numbers[place])
    found: list[list[int]] = []
    for members in sorted(sorted(group) for group in groups.subsets()):
        # A few places that nothing ties to the rest join their neighbours in the list.
        if found and min(len(found[-1]), len(members)) < _SMALLEST and len(found[-1]) + len(members) <= _LARGEST:
            found[-1] += members
        else:
            found.append(members)
    return found
