"""Give each lot a site on the edge of a block, as near to the centre of its quarter as there is room.

The main street runs east and west from the origin, and the cross street north and south. Rows of blocks lie along
the main street, and the side streets of each row are spaced differently, so that they meet in T-junctions.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from math import isqrt

from townsfolk.scenario.layout.chance import pick
from townsfolk.scenario.layout.lot import EAST, NORTH, SOUTH, WEST, Lot
from townsfolk.world.tiles import centre
from townsfolk.world.town_map import Rect, Tile

MAIN_STREET = 5
"""Its width, with a pavement on either side."""
SIDE_STREET = 2

_BLOCK_WIDTHS = (34, 46)
_BLOCK_DEPTH = 34  # a shop and a home, back to back
_MOST_SETBACK = 4
_MOST_MARGIN = 2
_CROSSROADS = (0, MAIN_STREET // 2)


@dataclass
class _Block:
    rect: Rect
    """Streets may run along all four of its sides."""
    plots: list[Rect] = field(default_factory=list)
    too_large: list[tuple[int, int]] = field(default_factory=list)
    """Frontages and depths that are known not to fit."""


@dataclass(frozen=True)
class Site:
    rect: Rect
    """The place's footprint."""
    facing: Tile
    setback: int
    """Tiles between the entrance and the street."""
    block: Rect


def choose_sites(lots: Sequence[Lot], quarters: Sequence[Sequence[int]]) -> list[Site]:
    """A site for each lot, in their order. Public places choose before homes, and large ones before small."""
    blocks = _blocks(lots)
    sites: dict[int, Site] = {}
    for quarter in quarters:
        middle = centre(next(block.rect for block in blocks if not block.plots)) if sites else _CROSSROADS
        near = sorted(blocks, key=lambda block: _least_remoteness(block.rect, middle))
        for index in sorted(quarter, key=lambda at: (lots[at].place.kind == "home", -lots[at].ground.size)):
            sites[index] = _claim(lots[index], near, middle)
    return [sites[index] for index in range(len(lots))]


def _blocks(lots: Sequence[Lot]) -> list[_Block]:
    """At least one for every lot, each large enough for any, with the most central first."""
    narrowest = max(lot.ground.shape[1] for lot in lots) + 2 * _MOST_MARGIN
    depth = max(_BLOCK_DEPTH, max(lot.ground.shape[0] for lot in lots) + _MOST_SETBACK + _MOST_MARGIN)
    reach = isqrt(len(lots)) // 2 + 2
    blocks = []
    for row, side in product(range(-reach, reach), (1, -1)):
        top = row * (depth + SIDE_STREET) + (MAIN_STREET if row >= 0 else SIDE_STREET)
        edge = SIDE_STREET if side > 0 else 0
        for column in range(reach):
            width = max(narrowest, pick(*_BLOCK_WIDTHS, "block", row, side, column))
            blocks.append(_Block((edge if side > 0 else edge - width, top, width, depth)))
            edge += side * (width + SIDE_STREET)
    return sorted(blocks, key=lambda block: _least_remoteness(block.rect, _CROSSROADS))


def _claim(lot: Lot, blocks: list[_Block], middle: Tile) -> Site:
    place = lot.place
    _, _, width, height = place.rect
    home = place.kind == "home"
    setback = pick(2, _MOST_SETBACK, place.name, "setback") if home else pick(1, 2, place.name, "setback")
    margin = pick(1, _MOST_MARGIN, place.name, "margin") if home else 1
    frontage, depth = width + 2 * margin, height + setback + margin

    best: tuple[int, Rect, Tile, _Block] | None = None
    for block in blocks:
        if best is not None and _least_remoteness(block.rect, middle) > best[0]:
            break
        if any(frontage >= wide and depth >= deep for wide, deep in block.too_large):
            continue
        plots = list(_free_plots(block, frontage, depth))
        if not plots:
            block.too_large.append((frontage, depth))
        for plot, facing in plots:
            cost = _cost(plot, facing, block.rect, home, middle)
            if best is None or cost < best[0]:
                best = cost, plot, facing, block
    assert best is not None, "there is a block for every lot"
    _, plot, facing, block = best
    block.plots.append(plot)
    left = plot[0] + (setback if facing == WEST else margin)
    top = plot[1] + (setback if facing == NORTH else margin)
    rect = (left, top, width, height) if facing in (NORTH, SOUTH) else (left, top, height, width)
    return Site(rect, facing, setback, block.rect)


def _free_plots(block: _Block, frontage: int, depth: int) -> Iterator[tuple[Rect, Tile]]:
    """Plots along a street that start at a corner or at a neighbour, so that no sliver of frontage is wasted."""
    left, top, width, height = block.rect
    right, bottom = left + width, top + height
    xs = [left, right - frontage, *(x for plot in block.plots for x in (plot[0] - frontage, plot[0] + plot[2]))]
    ys = [top, bottom - frontage, *(y for plot in block.plots for y in (plot[1] - frontage, plot[1] + plot[3]))]
    candidates = [
        *(((x, bottom - depth, frontage, depth), SOUTH) for x in xs),
        *(((x, top, frontage, depth), NORTH) for x in xs),
        *(((right - depth, y, depth, frontage), EAST) for y in ys),
        *(((left, y, depth, frontage), WEST) for y in ys),
    ]
    for plot, facing in candidates:
        inside = left <= plot[0] <= right - plot[2] and top <= plot[1] <= bottom - plot[3]
        if inside and not any(_overlap(plot, other) for other in block.plots):
            yield plot, facing


def _overlap(a: Rect, b: Rect) -> bool:
    return a[0] < b[0] + b[2] and b[0] < a[0] + a[2] and a[1] < b[1] + b[3] and b[1] < a[1] + a[3]


def _cost(plot: Rect, facing: Tile, block: Rect, home: bool, middle: Tile) -> int:
    on_main_street = (facing == NORTH and block[1] == MAIN_STREET) or (facing == SOUTH and block[1] + block[3] == 0)
    # A shop will go some way out to face the main street.
    return _remoteness(centre(plot), middle) + (0 if on_main_street or home else 24)


def _remoteness(tile: Tile, middle: Tile) -> int:
    """Distance, stretched so that the town grows wider than it is tall, like a screen."""
    return isqrt((tile[0] - middle[0]) ** 2 + 2 * (tile[1] - middle[1]) ** 2)


def _least_remoteness(rect: Rect, middle: Tile) -> int:
    left, top, width, height = rect
    return _remoteness((min(max(middle[0], left), left + width), min(max(middle[1], top), top + height)), middle)
