"""The places, rooms and objects that are marked on a map, before it is known which lies in which."""

import math
from dataclasses import dataclass, field

from townsfolk.scenario.drawn.shapes import Tracer
from townsfolk.scenario.drawn.sheet import Leaf, Sheet
from townsfolk.scenario.drawn.tiled import Figure
from townsfolk.scenario.drawn.tilesets import Stamp
from townsfolk.scenario.drawn.vocabulary import SORTS, TERRAINS, Sort, is_collision, meaning
from townsfolk.scenario.mistakes import quoted
from townsfolk.world import Tile

_KINDS = {"home": "home", "house": "home", "outdoors": "outdoors"}


@dataclass(eq=False)
class Mark:
    sort: Sort
    name: str
    tiles: frozenset[Tile]
    properties: dict[str, str] = field(default_factory=dict)
    """As docs/maps.md lists them: `{"hours": "7:00-15:00"}`, `{"solid": "false"}`."""
    where: str = ""
    """Where to find it in Tiled."""
    is_tile: bool = False
    """Whether it is a tile object, which brings its own picture."""
    parts: list["Mark"] = field(default_factory=list)
    """A place's rooms and entrances, or a room's objects. `nesting.nest` fills it."""

    def __str__(self) -> str:
        called = f"The {self.sort} {quoted(self.name)}" if self.name else f"An unnamed {self.sort}"
        return f"{called} {self.where or f'at tile {min(self.tiles, default=None)}'}"


def sort_of(leaf: Leaf, figure: Figure, stamp: Stamp | None) -> Sort | None:
    """By its class, or else its layer. None for a figure that is there for some other purpose."""
    stated = _class(figure, stamp).strip().casefold()
    if stated in SORTS:
        return SORTS[stated]
    if figure.text is not None or is_collision(stated, *leaf.names):
        return None
    sort = meaning(leaf.names, SORTS)
    if _name(figure, stamp):
        return sort
    # Tiled calls every new layer `Object Layer`, and people put their scenery there too. `House Walls` is no house.
    scenery = sort == "object" or meaning([stated, *leaf.names], {**TERRAINS, **SORTS}) != sort
    return None if scenery else sort


def read_marks(sheet: Sheet, tracer: Tracer) -> list[Mark]:
    marks = []
    for leaf in sheet.leaves:
        for figure, stamp in leaf.figures:
            if sort := sort_of(leaf, figure, stamp):
                tiles = tracer.tiles(leaf, figure, stamp)
                x, y = min(tiles, default=None) or map(math.floor, tracer.position(leaf, (figure.x, figure.y)))
                where = f"at tile ({x + sheet.origin[0]}, {y + sheet.origin[1]})"
                properties = leaf.layer.properties | (stamp.properties if stamp else {}) | figure.properties
                if sort == "place" and (kind := meaning([_class(figure, stamp), *leaf.names], _KINDS)):
                    properties.setdefault("kind", kind)
                marks.append(Mark(sort, _name(figure, stamp), tiles, properties, where, is_tile=stamp is not None))
    return marks


def _class(figure: Figure, stamp: Stamp | None) -> str:
    return figure.sort or (stamp.entry.sort if stamp else "")


def _name(figure: Figure, stamp: Stamp | None) -> str:
    """An object of the class `bed` needs no name."""
    stated = _class(figure, stamp)
    by_class = "" if stated.strip().casefold() in (*SORTS, *TERRAINS) else stated
    properties = (stamp.properties if stamp else {}) | figure.properties
    return figure.name.strip() or properties.get("name") or by_class
