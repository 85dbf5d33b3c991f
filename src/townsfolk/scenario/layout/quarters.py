"""Divide a large town into quarters, so that people live near the places that they go to."""

from collections import Counter
from collections.abc import Iterable, Sequence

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
    group = [[number] for number in range(len(places))]
    for (home, place), _ in Counter(trips).most_common():
        one, other = group[numbers[home]], group[numbers[place]]
        if one is not other and len(one) + len(other) <= _LARGEST:
            one += other
            for number in other:
                group[number] = one
    found: list[list[int]] = []
    for number, members in enumerate(group):
        if number != min(members):
            continue
        # A few places that nothing ties to the rest join their neighbours in the list.
        if found and min(len(found[-1]), len(members)) < _SMALLEST and len(found[-1]) + len(members) <= _LARGEST:
            found[-1] += sorted(members)
        else:
            found.append(sorted(members))
    return found
