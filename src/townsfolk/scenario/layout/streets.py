"""Lay as much of the street grid as the town uses."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from townsfolk.scenario.layout.blocks import MAIN_STREET, SIDE_STREET, Site
from townsfolk.scenario.layout.lot import EAST, NORTH, SOUTH
from townsfolk.world.town_map import Rect

_BUILT_UP = 3  # places from which a block has streets all round it


def side_streets(sites: Sequence[Site]) -> list[Rect]:
    """Every street but the main one. Each runs from the cross street, or another, to the end of its last frontage."""
    # The stretch that each street must cover: columns by its top row, or rows by its left column and its block's top.
    across: dict[int, list[int]] = defaultdict(lambda: [0])
    down: dict[tuple[int, int], list[int]] = defaultdict(list)
    for site in sites:
        left, top, width, height = site.rect
        if site.facing in (NORTH, SOUTH):
            across[_street_along(site.block, site.facing == NORTH)] += [left, left + width - SIDE_STREET]
        else:
            x = site.block[0] + site.block[2] if site.facing == EAST else site.block[0] - SIDE_STREET
            inner = _street_along(site.block, north=site.block[1] > 0)
            down[x, site.block[1]] += [inner, top, top + height - SIDE_STREET]
            across[inner].append(x)

    for block, places in Counter(site.block for site in sites).items():
        if places >= _BUILT_UP:
            ends = [_street_along(block, north) for north in (True, False)]
            for x in (block[0] - SIDE_STREET, block[0] + block[2]):
                down[x, block[1]] += ends
                for y in ends:
                    across[y].append(x)

    down[0, 0] += [0, *across]
    return [
        *((min(xs), y, max(xs) - min(xs) + SIDE_STREET, SIDE_STREET) for y, xs in across.items() if y != 0),
        *((x, min(ys), SIDE_STREET, max(ys) - min(ys) + SIDE_STREET) for (x, _), ys in down.items()),
    ]


def _street_along(block: Rect, north: bool) -> int:
    """The top row of the street on one side of a block."""
    if north:
        return 0 if block[1] == MAIN_STREET else block[1] - SIDE_STREET
    return block[1] + block[3]
