"""From tiles to the polygon that covers them."""

from collections import defaultdict
from collections.abc import Collection

from townsfolk.world import Tile
from townsfolk.world.tiles import edges_of, squared_distance


def outline(tiles: Collection[Tile]) -> list[Tile]:
    """The corners of one polygon that covers just these tiles. A seam leads to each hole or separate piece and back."""
    edges: dict[Tile, list[Tile]] = defaultdict(list)
    for start, end in edges_of(tiles):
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
