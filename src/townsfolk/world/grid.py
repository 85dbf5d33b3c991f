"""Questions about tiles: how to get there, what can be seen, and what stands where."""

from functools import cache, cached_property, lru_cache, partial

import numpy as np
import scipy
from numpy.typing import NDArray

from townsfolk.world.paths import Paths
from townsfolk.world.tiles import centre, neighbours, squared_distance
from townsfolk.world.town_map import Place, Rect, Room, Terrain, Tile, TownMap

# At these prices a resident goes round a block by the street, but crosses a lawn to reach a bench.
_COSTS: dict[str, int] = {
    Terrain.STREET: 1,
    Terrain.PATH: 1,
    Terrain.FLOOR: 1,
    Terrain.DOOR: 1,
    Terrain.GRASS: 4,
    Terrain.FLOWERS: 8,
}
# For crossing a building's threshold, so that a house with two doors is no short cut.
_TOLL = 400
WALKABLE = frozenset(_COSTS)
_OPAQUE = frozenset({Terrain.WALL.value, Terrain.DOOR.value})
_CACHED_SIGHT_LINES = 1 << 16
_NEAREST = 48
_SEARCHED_WHOLE = 60_000  # tiles
_DISTRICT = 32  # a district's sides lie on multiples of this, so that many walks share one
_DETOUR = 24  # enough to go round a block
_CACHED_DISTRICTS = 64


class UnreachableError(ValueError):
    """No walk leads from one tile to another."""


class Grid:
    """Every answer depends on the map alone, never on what was asked before."""

    def __init__(self, town_map: TownMap) -> None:
        self.map = town_map
        self._terrain = town_map.terrain
        self._costs = np.array([[_COSTS.get(ground, 0) for ground in row] for row in self._terrain], dtype=np.int32)
        self.height, self.width = self._costs.shape
        for item in town_map.object.values():
            for x, y in item.tiles if item.solid else ():
                self._costs[y, x] = 0
        self._places = {tile: place for place in town_map.places for tile in place.tiles}
        self._rooms = {tile: room for room in town_map.room.values() for tile in room.tiles if not self._is_door(tile)}
        self._costs[self._thresholds()] += _TOLL
        self._entrances_around = cache(self._find_entrances)
        self._indoors = cache(partial(Paths, self._costs))
        self._outdoors = lru_cache(_CACHED_DISTRICTS)(partial(Paths, self._costs))
        self._floors: dict[str, list[Tile]] = {}
        self._clear_line = lru_cache(maxsize=_CACHED_SIGHT_LINES)(self._trace)

    def walkable(self, tile: Tile) -> bool:
        return self._on_map(tile) and bool(self._costs[tile[1], tile[0]])

    def connected(self, a: Tile, b: Tile) -> bool:
        """Whether a walk leads from one to the other."""
        return self.walkable(a) and self.walkable(b) and bool(self._islands[a[1], a[0]] == self._islands[b[1], b[0]])

    def place_at(self, tile: Tile) -> Place | None:
        """The place whose footprint, walls included, covers the tile."""
        return self._places.get(tile)

    def room_at(self, tile: Tile) -> Room | None:
        """The room whose floor covers the tile. Doors and corridors belong to none."""
        return self._rooms.get(tile)

    def places_near(self, tile: Tile, distance: int) -> list[Place]:
        """The places whose entrance is within the distance, seen or not, in the map's order."""
        around = self._entrances_around(tile[0] // _DISTRICT, tile[1] // _DISTRICT, distance)
        return [place for place in around if squared_distance(place.entrance, tile) <= distance * distance]

    def path(self, start: Tile, goal: Tile) -> list[Tile]:
        """The cheapest walk, both ends included. It keeps to one building, or in a city to one district, if it can."""
        for tile in (start, goal):
            if not self.walkable(tile):
                raise UnreachableError(self._no_way(start, goal, f"nobody can stand on {tile}"))
        areas = [self._district(start, goal), (0, 0, self.width, self.height)]
        place = self.place_at(start)
        if place is not None and place.kind != "outdoors" and place is self.place_at(goal):
            areas.insert(0, place.rect)
        for area in areas:
            paths = self._indoors(area) if place and area is place.rect else self._outdoors(area)
            if path := paths.find(start, goal):
                return path
        raise UnreachableError(self._no_way(start, goal, "walls, trees, water or objects close every way"))

    def nearest(self, tile: Tile, start: Tile) -> list[Tile]:
        """The few dozen tiles nearest to `tile`, nearest first, of those that can be walked to from `start`."""
        rows, columns = np.nonzero(self._islands == self._islands[start[1], start[0]])
        order = np.argsort((columns - tile[0]) ** 2 + (rows - tile[1]) ** 2, kind="stable")
        return [(int(columns[n]), int(rows[n])) for n in order[:_NEAREST]]

    def sees(self, a: Tile, b: Tile, distance: int) -> bool:
        """Whether two tiles are within the distance of each other, with no wall or door between them."""
        dx, dy = a[0] - b[0], a[1] - b[1]
        if dx * dx + dy * dy > distance * distance:
            return False
        # A line drawn from its other end may round differently, so it is always drawn from the lesser one.
        return self._clear_line(a, b) if a <= b else self._clear_line(b, a)

    def floor(self, room_id: str) -> list[Tile]:
        """Where to stand in a room without using or blocking anything. The first few tiles make a loose group."""
        if room_id not in self._floors:
            room = self.map.room[room_id]
            middle = centre(room.rect)
            spots = {spot for item in room.objects for spot in item.spots}

            def rank(tile: Tile) -> tuple[int, int, Tile]:
                dx, dy = tile[0] - middle[0], tile[1] - middle[1]
                # Every second tile first, then the diagonals between those, and only then shoulder to shoulder.
                crowding = 2 if (dx + dy) % 2 else dx % 2
                return crowding, dx * dx + dy * dy, tile

            entrance = self.map.place[room.place].entrance
            free = [tile for tile in room.tiles if self.room_at(tile) is room and self.connected(tile, entrance)]
            clear = [tile for tile in free if tile not in spots and not any(map(self._is_door, neighbours(tile)))]
            # A drawn room may be all doorway.
            self._floors[room_id] = sorted(clear if clear or spots else free, key=rank)
        return list(self._floors[room_id])

    def beside(self, tile: Tile) -> list[Tile]:
        """The neighbouring tiles on which to stand, doors excepted, that are in the same room or likewise in none."""
        room = self.room_at(tile)
        return [
            other
            for other in neighbours(tile)
            if self.walkable(other) and not self._is_door(other) and self.room_at(other) is room
        ]

    @cached_property
    def _islands(self) -> NDArray[np.int32]:
        """Two tiles have the same number if a walk leads from one to the other."""
        return np.asarray(scipy.ndimage.label(self._costs > 0)[0], dtype=np.int32)

    def _find_entrances(self, column: int, row: int, distance: int) -> list[Place]:
        x, y, reach = column * _DISTRICT + _DISTRICT // 2, row * _DISTRICT + _DISTRICT // 2, _DISTRICT // 2 + distance
        return [one for one in self.map.places if max(abs(one.entrance[0] - x), abs(one.entrance[1] - y)) <= reach]

    def _district(self, start: Tile, goal: Tile) -> Rect:
        """Where a walk is looked for first. A search takes time for each tile, and most walks in a city are short."""
        if self._costs.size <= _SEARCHED_WHOLE:
            return 0, 0, self.width, self.height
        left, top = (max(0, min(ends) - _DETOUR) // _DISTRICT * _DISTRICT for ends in zip(start, goal, strict=True))
        right, bottom = (((max(ends) + _DETOUR) // _DISTRICT + 1) * _DISTRICT for ends in zip(start, goal, strict=True))
        return left, top, min(right, self.width) - left, min(bottom, self.height) - top

    def _thresholds(self) -> NDArray[np.bool_]:
        """The tiles of each building from which one step leads out of it."""
        numbers = np.zeros(self._costs.shape, dtype=np.int32)
        for number, place in enumerate(self.map.places, start=1):
            if place.kind != "outdoors":
                columns, rows = zip(*place.tiles, strict=True)
                numbers[rows, columns] = number
        found = np.zeros(numbers.shape, dtype=np.bool_)
        for one, other in ((np.s_[1:], np.s_[:-1]), (np.s_[:, 1:], np.s_[:, :-1])):
            crossing = (numbers[one] != numbers[other]) & (self._costs[one] > 0) & (self._costs[other] > 0)
            found[one] |= crossing
            found[other] |= crossing
        return found & (numbers > 0)

    def _trace(self, a: Tile, b: Tile) -> bool:
        if not (self._on_map(a) and self._on_map(b)):
            return False
        dx, dy = b[0] - a[0], b[1] - a[1]
        length = max(abs(dx), abs(dy))
        x, y = a
        for step in range(1, length + 1):
            next_x = a[0] + (2 * dx * step + length) // (2 * length)
            next_y = a[1] + (2 * dy * step + length) // (2 * length)
            if step < length and self._opaque(next_x, next_y):
                return False
            # Two walls that touch at a corner leave no gap to look through.
            if next_x != x and next_y != y and self._opaque(next_x, y) and self._opaque(x, next_y):
                return False
            x, y = next_x, next_y
        return True

    def _opaque(self, x: int, y: int) -> bool:
        return self._terrain[y][x] in _OPAQUE

    def _on_map(self, tile: Tile) -> bool:
        return 0 <= tile[0] < self.width and 0 <= tile[1] < self.height

    def _is_door(self, tile: Tile) -> bool:
        return self._on_map(tile) and self._terrain[tile[1]][tile[0]] == Terrain.DOOR

    def _no_way(self, start: Tile, goal: Tile, cause: str) -> str:
        return f"No path from {self._describe(start)} to {self._describe(goal)}: {cause}."

    def _describe(self, tile: Tile) -> str:
        if room := self.room_at(tile):
            return f"{tile} in {room.id}"
        if place := self.place_at(tile):
            return f"{tile} in {place.name}"
        return str(tile)
