"""Geometry of tiles and rectangles."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from townsfolk.world.town_map import Rect, Shape, Tile

STEPS: tuple[Tile, ...] = ((0, 1), (1, 0), (-1, 0), (0, -1))
"""The four ways to move, in the order that breaks ties."""


def tiles_in(rect: Rect) -> list[Tile]:
    """Row by row, from the top left."""
    left, top, width, height = rect
    return [(x, y) for y in range(top, top + height) for x in range(left, left + width)]


def bounded(tiles: Collection[Tile]) -> tuple[Rect, Shape]:
    """The `rect` and `shape` of a place or room that has these tiles, of which there is at least one."""
    held = set(tiles)
    columns = range(min(x for x, _ in held), max(x for x, _ in held) + 1)
    rows = range(min(y for _, y in held), max(y for _, y in held) + 1)
    rect = (columns[0], rows[0], len(columns), len(rows))
    if len(held) == len(columns) * len(rows):
        return rect, ()
    return rect, tuple("".join("#" if (x, y) in held else "." for x in columns) for y in rows)


def in_reading_order(tiles: Collection[Tile]) -> list[Tile]:
    return sorted(tiles, key=lambda tile: (tile[1], tile[0]))


def covers(rect: Rect, tile: Tile) -> bool:
    left, top, width, height = rect
    return left <= tile[0] < left + width and top <= tile[1] < top + height


def neighbours(tile: Tile) -> list[Tile]:
    return [(tile[0] + dx, tile[1] + dy) for dx, dy in STEPS]


def edges_of(tiles: Collection[Tile]) -> Iterator[tuple[Tile, Tile]]:
    """The sides of these tiles that border on no other of them, each from corner to corner, clockwise."""
    held = set(tiles)
    for x, y in sorted(held):
        around = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]
        beside = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]
        yield from (edge for edge, beyond in zip(pairwise(around), beside, strict=True) if beyond not in held)


def squared_distance(a: Tile, b: Tile) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def centre(rect: Rect) -> Tile:
    left, top, width, height = rect
    return left + width // 2, top + height // 2


def grown(rect: Rect, margin: int) -> Rect:
    left, top, width, height = rect
    return left - margin, top - margin, width + 2 * margin, height + 2 * margin


def window(rect: Rect) -> tuple[slice, slice]:
    """The index of a rectangle in an array of rows, less any part that lies off the array."""
    left, top, width, height = rect
    return slice(max(0, top), max(0, top + height)), slice(max(0, left), max(0, left + width))
