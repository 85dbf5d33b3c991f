"""The town as it is built: a tile grid, and the tree of places, rooms and objects that stands on it."""

from enum import StrEnum
from functools import cached_property
from typing import Literal

from pydantic import BaseModel, ConfigDict

Tile = tuple[int, int]
"""Column and row, from the top left."""

Rect = tuple[int, int, int, int]
"""Left, top, width and height, in tiles."""

Hours = tuple[int, int]
"""Minutes after midnight, from and to. A span whose end is not after its start runs past midnight."""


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


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True)


class Object(_Part):
    id: str
    """`Place/room/name`, with ` 2`, ` 3` after the name for further ones of a kind in a room."""
    name: str
    kind: str = ""
    """What sort of thing it is, where that is known: a `range` is a `stove`."""
    room: str
    place: str
    tile: Tile
    """Where it stands. Nobody walks through it."""
    spots: tuple[Tile, ...]
    """Where those who use it stand, one each: its capacity. No two objects share a spot."""
    uses: tuple[str, ...]
    state: str
    """Its state when left alone."""
    busy: str
    """Its state while it is used."""


class Room(_Part):
    id: str
    """`Place/name`."""
    name: str
    place: str
    rect: Rect
    """The floor, without the walls."""
    capacity: int | None = None
    owners: tuple[str, ...] = ()
    """Ids of the residents whose own room it is."""
    objects: tuple[Object, ...] = ()


class Place(_Part):
    name: str
    kind: Literal["home", "building", "outdoors"]
    rect: Rect
    """The whole footprint, walls and entrance included."""
    entrance: Tile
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
