"""From tiles to the polygon that covers them."""

from collections import defaultdict
from collections.abc import Collection
from itertools import pairwise

from townsfolk.world import Tile
from townsfolk.world.tiles import squared_distance


def outline(tiles: Collection[Tile]) -> list[Tile]:
    """The corners of one polygon that covers just these tiles. A seam leads to each hole or separate piece and back."""
    held = set(tiles)
    edges: dict[Tile, list[Tile]] = defaultdict(list)
    for x, y in sorted(held):
        around = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]
        beside = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]
        for (start, end), beyond in zip(pairwise(around), beside, strict=True):
            if beyond not in held:
                edges[start].append(end)
    polygon: list[Tile] = []
    for start in sorted(edges):
        if edges[start]:
            loop = _loop(edges, start)
            if polygon:
                index = min(range(len(polygon)), key=lambda index: squared_distance(polygon[index], start))
                bend = (start[0], polygon[index][1])
                polygon[index:index] = [polygon[index], bend, *loop, start, bend]
            else:
                polygon = loop
    return _without_straights(polygon)


def _loop(edges: dict[Tile, list[Tile]], start: Tile) -> list[Tile]:
    loop = [start]
    while (corner := edges[loop[-1]].pop()) != start:
        loop.append(corner)
    return loop


def _without_straights(polygon: list[Tile]) -> list[Tile]:
    def heading(start: Tile, end: Tile) -> Tile:
        return (end[0] > start[0]) - (end[0] < start[0]), (end[1] > start[1]) - (end[1] < start[1])

    corners = [corner for index, corner in enumerate(polygon) if corner != polygon[index - 1]]
    trios = zip([corners[-1], *corners], corners, [*corners[1:], corners[0]], strict=False)
    return [corner for before, corner, after in trios if heading(before, corner) != heading(corner, after)]
