"""From Tiled's figures to the tiles that they cover."""

import math
from itertools import pairwise

import numpy as np

from townsfolk.scenario.drawn import limits
from townsfolk.scenario.drawn.sheet import Leaf, Sheet
from townsfolk.scenario.drawn.tiled import BadMap, Figure
from townsfolk.scenario.drawn.tilesets import Stamp
from townsfolk.world import Tile

Corner = tuple[float, float]

_ROUND = [((1 + math.cos(turn * math.tau / 32)) / 2, (1 + math.sin(turn * math.tau / 32)) / 2) for turn in range(32)]
_SQUARE = [(0, 0), (1, 0), (1, 1), (0, 1)]


def top_left(figure: Figure, stamp: Stamp | None) -> Corner:
    """From the figure's position, before it is turned. A tile is placed by its bottom left, unless its tileset says."""
    if stamp is None:
        return 0, 0
    held = stamp.tileset.objectalignment.replace("unspecified", "") or "bottomleft"
    across = 0 if "left" in held else 1 if "right" in held else 0.5
    down = 0 if "top" in held else 1 if "bottom" in held else 0.5
    return stamp.tileset.tileoffset.x - across * figure.width, stamp.tileset.tileoffset.y - down * figure.height


def turned(figure: Figure, corner: Corner) -> Corner:
    """Where a point, measured from the figure's position, lies in its layer."""
    cos, sin = (round(part(math.radians(figure.rotation)), 12) for part in (math.cos, math.sin))
    return figure.x + corner[0] * cos - corner[1] * sin, figure.y + corner[0] * sin + corner[1] * cos


class Tracer:
    """It keeps count of its work, since a few bytes of a file can cover the whole map."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._work = 0

    def tiles(self, leaf: Leaf, figure: Figure, stamp: Stamp | None) -> frozenset[Tile]:
        """Those on the map whose middles it covers. A point, or a figure thinner than a tile, still has one."""
        corners = [self.position(leaf, turned(figure, corner)) for corner in self._corners(figure, stamp)]
        found = self._along(corners) if figure.polyline else self._within(corners)
        middle = np.floor(np.mean(corners, axis=0))
        found = found or [(int(middle[0]), int(middle[1]))]
        return frozenset((x, y) for x, y in found if 0 <= x < self._sheet.width and 0 <= y < self._sheet.height)

    def position(self, leaf: Leaf, pixel: Corner) -> Corner:
        drawn, (left, top) = self._sheet.map, self._sheet.origin
        x, y = pixel[0] + leaf.layer.offsetx, pixel[1] + leaf.layer.offsety
        return x / drawn.tilewidth - left, y / drawn.tileheight - top

    def _corners(self, figure: Figure, stamp: Stamp | None) -> list[Corner]:
        if points := figure.polygon or figure.polyline:
            return [(point.x, point.y) for point in points]
        if not figure.width and not figure.height:
            return [(0, -1) if stamp else (0, 0)]
        left, top = top_left(figure, stamp)
        width, height = max(figure.width, self._sheet.map.tilewidth), max(figure.height, self._sheet.map.tileheight)
        left, top = left - (width - figure.width) / 2, top - (height - figure.height) / 2
        return [(left + x * width, top + y * height) for x, y in (_ROUND if figure.ellipse else _SQUARE)]

    def _within(self, corners: list[Corner]) -> list[Tile]:
        """By the even-odd rule, as Tiled fills them."""
        xs, ys = zip(*corners, strict=True)
        left, right = max(0, math.floor(min(xs))), min(self._sheet.width, math.ceil(max(xs)))
        top, bottom = max(0, math.floor(min(ys))), min(self._sheet.height, math.ceil(max(ys)))
        if left >= right or top >= bottom:
            return []
        sides = sum(min(abs(y1 - y0), bottom - top) for y0, y1 in pairwise(ys))
        self._count((right - left) * (bottom - top) + int(sides))
        crossings = np.zeros((bottom - top, right - left + 1), dtype=np.int32)
        for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]]):
            rows = np.arange(max(top, math.ceil(min(y0, y1) - 0.5)), min(bottom, math.ceil(max(y0, y1) - 0.5)))
            if rows.size:
                columns = np.ceil(x0 + (rows + 0.5 - y0) * (x1 - x0) / (y1 - y0) - 0.5).clip(left, right)
                crossings[rows - top, columns.astype(int) - left] += 1
        inside = np.argwhere(crossings.cumsum(axis=1)[:, :-1] % 2).tolist()
        return [(left + x, top + y) for y, x in inside]

    def _along(self, corners: list[Corner]) -> list[Tile]:
        found: list[Tile] = []
        for start, end in pairwise(corners):
            self._count(steps := 2 + int(2 * math.dist(start, end)))
            found += [(x, y) for x, y in np.floor(np.linspace(start, end, steps)).astype(int).tolist()]
        return found

    def _count(self, tiles: int) -> None:
        self._work += tiles
        if self._work > limits.MARKED_TILES:
            raise BadMap(f"Its objects together cover more than the limit of {limits.MARKED_TILES:,} tiles. Use fewer.")
