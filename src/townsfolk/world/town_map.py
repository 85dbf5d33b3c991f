"""The town as it is built: a tile grid, and the tree of places, rooms and objects that stands on it."""

from enum import StrEnum
from functools import cached_property
from typing import Literal

from pydantic import BaseModel, ConfigDict

Tile = tuple[int, int]
"""Column and row, from the top left."""

Rect = tuple[int, int, int, int]
"""Left, top, width and height, in tiles."""

Shape = tuple[str, ...]
"""Which tiles of a rectangle count: one string a row, with `#` for those that do. Empty if all do."""

Hours = tuple[int, int]
"""Minutes after midnight, from and to. A span whose end is not after its start runs past midnight."""

Kind = Literal["home", "building", "outdoors"]
"""Of a place."""


class Terrain(StrEnum):
    GRASS = "."
    FLOWERS = "*"
    TREE = "T"
    WATER = "~"
    STREET = "="
    PATH = ":"
    WALL = "#"
    DOOR = "+"
    FLOOR = "_"
    OBSTACLE = "o"
    """A hedge, a fence or a counter: it stops feet, and not eyes."""


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True)


class _Area(_Part):
    rect: Rect
    shape: Shape = ()
    """`tiles.bounded` makes `rect` and `shape` from any tiles, joined or not."""

    @property
    def tiles(self) -> list[Tile]:
        """Row by row, from the top left."""
        left, top, width, height = self.rect
        rows = self.shape or ("#" * width,) * height
        return [(left + x, top + y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign == "#"]


class Object(_Part):
    id: str
    """`Place/room/name`, with ` 2`, ` 3` after the name for further ones of a kind in a room."""
    name: str
    kind: str = ""
    """What sort of thing it is, where that is known: a `range` is a `stove`."""
    room: str
    place: str
    tile: Tile
    """Where it stands, or the middle of one that covers several tiles."""
    extent: tuple[Tile, ...] = ()
    """The other tiles that it covers, joined or not."""
    solid: bool = True
    """Nobody walks through a solid one. Any other is walked on, and its spots may be its own tiles."""
    spots: tuple[Tile, ...]
    """Where those who use it stand, one each: its capacity. No two objects share a spot."""
    uses: tuple[str, ...]
    state: str
    """Its state when left alone."""
    busy: str
    """Its state while it is used."""

    @property
    def tiles(self) -> list[Tile]:
        return [self.tile, *self.extent]


class Room(_Area):
    """Its area is its floor. No two rooms share a tile, and a place may have floor that is in none."""

    id: str
    """`Place/name`."""
    name: str
    place: str
    capacity: int | None = None
    owners: tuple[str, ...] = ()
    """Ids of the residents whose own room it is."""
    objects: tuple[Object, ...] = ()


class Place(_Area):
    """Its area is its whole footprint, walls and entrance included. No two places share a tile."""

    name: str
    kind: Kind
    entrance: Tile
    """A tile of it to stand on, at the main way in. Walkers take any way in that the terrain leaves open."""
    hours: Hours | None = None
    uses: tuple[str, ...] = ()
    """What people come for."""
    owners: tuple[str, ...] = ()
    """Ids of the residents who live or work here, and may enter at any hour."""
    rooms: tuple[Room, ...]
    """The entrance leads to the first, which has no capacity."""

    def is_open(self, minute: int) -> bool:
        """Whether the opening hours include this minute of the day."""
        if self.hours is None:
            return True
        opens, closes = self.hours
        return opens <= minute < closes if opens < closes else minute >= opens or minute < closes


class TownMap(_Part):
    terrain: tuple[str, ...]
    """One string a row, one `Terrain` character a tile."""
    places: tuple[Place, ...]

    @cached_property
    def place(self) -> dict[str, Place]:
        return {place.name: place for place in self.places}

    @cached_property
    def room(self) -> dict[str, Room]:
        return {room.id: room for place in self.places for room in place.rooms}

    @cached_property
    def object(self) -> dict[str, Object]:
        return {item.id: item for room in self.room.values() for item in room.objects}
