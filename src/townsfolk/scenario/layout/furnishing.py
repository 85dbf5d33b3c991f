"""Stand furniture in a room where it belongs, leaving every doorway, spot and floor tile within reach."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isqrt
from typing import get_args

from townsfolk.scenario.layout.catalogue import Furniture, Placement
from townsfolk.world.tiles import neighbours, squared_distance, tiles_in
from townsfolk.world.town_map import Rect, Tile

_ELBOW_ROOM = 9  # squared distance beyond which two objects no longer look crowded
_WITHIN_REACH = 4  # up to this many users all stand next to the object


@dataclass(frozen=True)
class Position:
    tile: Tile
    spots: tuple[Tile, ...]


def furnish(
    rect: Rect, doors: Sequence[Tile], pieces: Sequence[Furniture], standing: int, pond: Tile | None
) -> list[Position] | None:
    """A position for each piece, or None if the room is too small. `doors[0]` is the way in."""
    room = _Room(rect, doors, pond, islands=sum(piece.placement == "open" for piece in pieces))
    if len(room.unclaimed) < standing + sum(1 + piece.capacity for piece in pieces):
        return None
    positions: dict[int, Position] = {}
    # The fussiest choose first.
    for index in sorted(range(len(pieces)), key=lambda index: get_args(Placement).index(pieces[index].placement)):
        position = room.add(pieces[index])
        if position is None:
            return None
        positions[index] = position
    return [positions[index] for index in range(len(pieces))]


class _Room:
    def __init__(self, rect: Rect, doors: Sequence[Tile], pond: Tile | None, islands: int) -> None:
        self._rect = rect
        self._way_in = doors[0]
        self._pond = pond
        self._walkable = set(tiles_in(rect))
        self._walls = {tile: sum(other not in self._walkable for other in neighbours(tile)) for tile in self._walkable}
        self._islands = _lattice(rect, islands)
        self._objects: list[Tile] = []
        self._row: list[Tile] = []
        self.unclaimed = self._walkable - {tile for door in doors for tile in neighbours(door)}

    def add(self, piece: Furniture) -> Position | None:
        for tile in sorted(self.unclaimed, key=lambda tile: (self._unsuitability(tile, piece.placement), tile)):
            spots = self._spots(tile, piece.capacity)
            if spots is not None and _connected(self._walkable - {tile}):
                self._walkable.remove(tile)
                self.unclaimed -= {tile, *spots}
                self._objects.append(tile)
                if piece.placement == "row":
                    self._row.append(tile)
                elif piece.placement == "open":
                    self._islands.pop(0)
                return Position(tile, spots)
        return None

    def _unsuitability(self, tile: Tile, placement: Placement) -> tuple[int, ...]:
        walls = self._walls[tile]
        space = min([_ELBOW_ROOM, *(squared_distance(tile, other) for other in self._objects)])
        from_door = squared_distance(tile, self._way_in)
        if placement == "open":
            return walls, -min(space, 4), squared_distance(tile, self._islands[0])
        if placement == "corner":
            return -walls, -space, -from_door
        if placement == "shore" and self._pond is not None:
            return -min(space, 4), squared_distance(tile, self._pond)
        if placement == "row" and self._row:
            return walls != 1, squared_distance(tile, self._row[-1]), -from_door
        return walls != 1, -space, tile[1] != self._rect[1], -from_door

    def _spots(self, tile: Tile, capacity: int) -> tuple[Tile, ...] | None:
        # A spot away from the wall is in front of the object, and leaves the wall to the next one.
        spots = sorted(
            self.unclaimed - {tile}, key=lambda spot: (squared_distance(tile, spot), self._walls[spot], spot)
        )[:capacity]
        if spots and squared_distance(tile, spots[0]) > 1:
            return None
        if any(squared_distance(tile, spot) > 2 for spot in spots[:_WITHIN_REACH]):
            return None
        return tuple(spots)


def _lattice(rect: Rect, count: int) -> list[Tile]:
    """At least that many evenly spaced tiles, as tables stand in a dining room."""
    left, top, width, height = rect
    rows = max(1, isqrt((count + 1) * height // width + 1) if count > 2 else 1)
    columns = -(-count // rows)
    return [
        (left + (2 * column + 1) * width // (2 * columns), top + (row + 1) * (height + 1) // (rows + 1) - (rows > 1))
        for row in range(rows)
        for column in range(columns)
    ]


def _connected(tiles: set[Tile]) -> bool:
    unreached = set(tiles)
    frontier = [unreached.pop()]
    while frontier:
        for tile in neighbours(frontier.pop()):
            if tile in unreached:
                unreached.remove(tile)
                frontier.append(tile)
    return not unreached
