"""Terrain for tiles of which a map says only whether they block. It decides what can be seen through, and our art."""

from collections.abc import Collection, Sequence

import numpy as np
import scipy
from numpy.typing import NDArray

from townsfolk.scenario.drawn.marks import Mark
from townsfolk.scenario.layout.catalogue import room_kind
from townsfolk.scenario.layout.chance import speckle
from townsfolk.world import Terrain, Tile
from townsfolk.world.grid import WALKABLE

OPEN, BLOCKED = " ", "?"
PASSABLE = (*WALKABLE, OPEN)

_AROUND = np.ones((3, 3), dtype=np.bool_)
_THICKEST_WALL = 2


def guess(rows: Sequence[str], places: Sequence[Mark], reached: NDArray[np.bool_]) -> tuple[str, ...]:
    """`places` are nested, and each has its `kind`."""
    terrain = np.array([list(row) for row in rows])
    blocked, unknown = terrain == BLOCKED, terrain == OPEN
    passable = np.isin(terrain, PASSABLE)
    marked, built, lawn, furnished = (np.zeros(terrain.shape, dtype=np.bool_) for _ in range(4))
    rooms = np.zeros(terrain.shape, dtype=np.int32)
    count = 0
    for place in places:
        marked[index_of(place.tiles)] = True
        built[index_of(place.tiles)] = place.properties["kind"] != "outdoors"
        for room in (part for part in place.parts if part.sort == "room"):
            rooms[index_of(room.tiles)] = count = count + 1
            lawn[index_of(room.tiles)] = room_kind(room.name).lawn
            for item in room.parts:
                furnished[index_of(item.tiles)] = True

    indoors = built & ~lawn
    # A footprint is drawn loosely, and takes in corners of the ground outside its walls.
    pieces, _ = scipy.ndimage.label(indoors & passable)
    floor = np.isin(pieces, pieces[(rooms > 0) & (pieces > 0)])
    outside = passable & ~floor & scipy.ndimage.binary_propagation(passable & ~indoors, mask=passable & ~floor)
    indoors &= ~outside
    furniture = furnished | (indoors & _amid_one_room(np.where(indoors, rooms, -1), passable))
    terrain[blocked] = Terrain.OBSTACLE
    built = indoors | scipy.ndimage.binary_dilation(indoors & passable, _AROUND)
    terrain[blocked & ~furniture & built] = Terrain.WALL
    terrain[unknown] = Terrain.GRASS
    terrain[unknown & indoors] = Terrain.FLOOR
    terrain[unknown & indoors & (rooms == 0) & ~furnished & _doorways(terrain == Terrain.WALL, passable)] = Terrain.DOOR
    wilds = unknown & ~scipy.ndimage.binary_dilation(reached | marked, _AROUND, iterations=2)
    terrain[wilds & (speckle(terrain.shape, "wilds") < 30)] = Terrain.TREE
    return tuple("".join(row) for row in terrain.tolist())


def index_of(tiles: Collection[Tile]) -> tuple[list[int], list[int]]:
    return [y for _, y in tiles], [x for x, _ in tiles]


def _amid_one_room(rooms: NDArray[np.int32], passable: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """A wall has different rooms on its two sides. What has one room all round it is furniture."""

    def sides(reach: int) -> NDArray[np.bool_]:
        size, none = 2 * reach + 1, np.iinfo(np.int32).max
        lowest = scipy.ndimage.minimum_filter(np.where(passable, rooms, none), size, mode="constant", cval=-1)
        return np.asarray((lowest > 0) & (lowest == scipy.ndimage.maximum_filter(np.where(passable, rooms, -1), size)))

    # What touches no wall may stand close to one.
    free_standing = ~scipy.ndimage.binary_propagation(~passable & ~sides(1), mask=~passable)
    return free_standing | (sides(_THICKEST_WALL) & _stands_out(passable))


def _doorways(walls: NDArray[np.bool_], passable: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Gaps of one tile in a wall. A corridor is a row of such gaps, and so none."""
    found = np.zeros(walls.shape, dtype=np.bool_)
    for line in (np.ones((1, 3), dtype=np.bool_), np.ones((3, 1), dtype=np.bool_)):
        gaps = scipy.ndimage.binary_hit_or_miss(walls, line & np.reshape([True, False, True], line.shape))
        alone = scipy.ndimage.convolve(gaps.astype(int), line.T) == 1
        found |= gaps & alone & scipy.ndimage.binary_erosion(passable, line.T)
    return found


def _stands_out(passable: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Whether a tile has open floor close by on two opposite sides, as the face of a thick wall has not."""
    ray = np.array([[True] * _THICKEST_WALL + [False] * (_THICKEST_WALL + 1)])
    east, south, west, north = (scipy.ndimage.binary_dilation(passable, np.rot90(ray, -turns)) for turns in range(4))
    return (east & west) | (north & south)
