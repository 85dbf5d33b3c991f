"""The words by which people name their layers, classes and properties."""

import re
from collections.abc import Iterable, Mapping
from typing import Literal, TypeVar

from townsfolk.scenario.drawn.sheet import Leaf
from townsfolk.world import Terrain
from townsfolk.world.names import words

Sort = Literal["place", "room", "object", "entrance"]
_T = TypeVar("_T")


def _by_word(meanings: Mapping[_T, str]) -> dict[str, _T]:
    return {word: meaning for meaning, listed in meanings.items() for word in listed.split()}


SORTS: dict[str, Sort] = _by_word(
    {
        "place": "place building home house outdoors sector",
        "room": "room arena",
        "object": "object furniture",
        "entrance": "entrance",
    }
)
TERRAINS = _by_word(
    {
        Terrain.GRASS: "grass lawn",
        Terrain.FLOWERS: "flower flowers",
        Terrain.TREE: "tree forest wood",
        Terrain.WATER: "water river lake pond sea",
        Terrain.STREET: "street road",
        Terrain.PATH: "path pavement sidewalk bridge trail",
        Terrain.WALL: "wall",
        Terrain.DOOR: "door doorway",
        Terrain.FLOOR: "floor flooring",
        Terrain.OBSTACLE: "obstacle fence hedge rock cliff",
    }
)
_BLOCKING = "collision collide collider collidable blocked blocking blocker solid impassable unwalkable"
_COLLISION = _by_word({True: _BLOCKING})
_ABOVE = _by_word({True: "above over overhead overlay foreground fg roof canopy treetop top"})
_NO = ("false", "0", "no", "off")


def words_of(name: str) -> tuple[str, ...]:
    return words(re.sub(r"(?<=[a-z])(?=[A-Z])|\d+", " ", name[:200]))


def meaning(names: Iterable[str], table: Mapping[str, _T]) -> _T | None:
    """That of the first name to have one, by its last word that does: a `Water Path` is a path."""
    for name in names:
        for word in reversed(words_of(name)):
            for form in (word, word.removesuffix("s")):
                if form in table:
                    return table[form]
    return None


def flag(properties: Mapping[str, str], *names: str) -> bool | None:
    """The first of these properties that is set."""
    return next((properties[name].strip().casefold() not in _NO for name in names if name in properties), None)


def blocks(properties: Mapping[str, str]) -> bool | None:
    if (walkable := flag(properties, "walkable", "passable")) is not None:
        return not walkable
    return flag(properties, *_COLLISION, "collides", "collisions", "blocks")


def is_collision(*names: str) -> bool:
    return bool(meaning(names, _COLLISION))


def is_above(leaf: Leaf) -> bool:
    stated = flag(leaf.layer.properties, "above")
    return bool(meaning(leaf.names, _ABOVE)) if stated is None else stated
