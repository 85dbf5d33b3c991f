"""Bodies by where they are and what they hold, so that nobody need look at the whole town."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import Literal

from townsfolk.engine.bodies import STRIDE, Body
from townsfolk.mind.core.clock import Time
from townsfolk.world import Tile

Heading = Literal["cell", "spot", "object", "room", "waits_for"]
"""A body's `spot` is the tile that it has or is heading for."""
_Entry = tuple[Heading, Tile | str | None]
_CELL = 16


class Census:
    def __init__(self) -> None:
        self._entries: dict[str, set[_Entry]] = {}
        self._under: dict[_Entry, set[str]] = defaultdict(set)

    def note(self, who: str, body: Body | None, now: Time) -> None:
        """Call it when a body changes or leaves, and at each stride of a walk."""
        old, new = self._entries.get(who, set()), set(_entries(body, now) if body else ())
        for entry in old - new:
            self._under[entry].remove(who)
            if not self._under[entry]:
                del self._under[entry]
        for entry in new - old:
            self._under[entry].add(who)
        self._entries[who] = new

    def having(self, heading: Heading, value: Tile | str) -> list[str]:
        return sorted(self._under.get((heading, value), ()))

    def is_taken(self, tile: Tile, unless_by: str | None = None) -> bool:
        return any(who != unless_by for who in self._under.get(("spot", tile), ()))

    def around(self, tile: Tile, distance: int) -> list[str]:
        """In order of id: all who are within the distance, and some who are a little further."""
        reach = distance + STRIDE
        spans = (range((at - reach) // _CELL, (at + reach) // _CELL + 1) for at in tile)
        return sorted(who for x, y in product(*spans) for who in self._under.get(("cell", (x, y)), ()))


def _entries(body: Body, now: Time) -> Iterator[_Entry]:
    x, y = body.at(now)
    yield "cell", (x // _CELL, y // _CELL)
    yield "spot", body.goal or body.tile
    yield "object", body.object
    yield "room", body.room
    yield "waits_for", body.waits_for
