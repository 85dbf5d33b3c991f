"""One place on its own patch of ground, ready to be turned towards a street."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from townsfolk.world.town_map import Place, Rect, Tile

Ground = NDArray[np.str_]
"""Rows of `Terrain` characters."""

NORTH, EAST, SOUTH, WEST = (0, -1), (1, 0), (0, 1), (-1, 0)


@dataclass(frozen=True)
class Lot:
    place: Place
    ground: Ground
    """The terrain of `place.rect`."""

    def mirrored(self) -> "Lot":
        width = self.ground.shape[1]
        return Lot(_mapped(self.place, lambda x, y: (width - 1 - x, y)), self.ground[:, ::-1])

    def sited(self, corner: Tile, facing: Tile) -> "Lot":
        """Turn a lot that faces south from the origin, and move its top left corner."""
        height = self.ground.shape[0]
        flipped, sideways = facing in (NORTH, WEST), facing in (EAST, WEST)

        def move(x: int, y: int) -> Tile:
            y = height - 1 - y if flipped else y
            return (corner[0] + y, corner[1] + x) if sideways else (corner[0] + x, corner[1] + y)

        ground = self.ground[::-1] if flipped else self.ground
        return Lot(_mapped(self.place, move), ground.T if sideways else ground)


def _mapped(place: Place, move: Callable[[int, int], Tile]) -> Place:
    def move_rect(rect: Rect) -> Rect:
        left, top, width, height = rect
        (x1, y1), (x2, y2) = move(left, top), move(left + width - 1, top + height - 1)
        return min(x1, x2), min(y1, y2), abs(x2 - x1) + 1, abs(y2 - y1) + 1

    rooms = []
    for room in place.rooms:
        objects = tuple(
            item.model_copy(update={"tile": move(*item.tile), "spots": tuple(move(*spot) for spot in item.spots)})
            for item in room.objects
        )
        rooms.append(room.model_copy(update={"rect": move_rect(room.rect), "objects": objects}))
    return place.model_copy(
        update={"rect": move_rect(place.rect), "entrance": move(*place.entrance), "rooms": tuple(rooms)}
    )
