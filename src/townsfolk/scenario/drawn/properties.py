"""The properties of a mark, read as a scenario's fields are."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar, cast, get_args

from townsfolk.scenario import limits, values
from townsfolk.scenario.document import Node
from townsfolk.scenario.drawn.marks import Mark
from townsfolk.scenario.layout.catalogue import Furniture, furniture
from townsfolk.scenario.scenario import ObjectSpec
from townsfolk.world import Hours, Tile
from townsfolk.world.town_map import Kind

_T = TypeVar("_T")


@dataclass(frozen=True)
class Properties:
    """A value that we can't read may be meant for another game. It gets a note, and counts as unset."""

    mark: Mark
    notes: list[str]

    def kind(self) -> Kind | None:
        return cast(Kind | None, self._read("kind", values.one_of(*get_args(Kind))))

    def hours(self) -> Hours | None:
        hours = self._read("hours", values.hours)
        return hours if hours and hours[0] != hours[1] else None

    def capacity(self, least: int = 1) -> int | None:
        return self._read("capacity", values.whole_number(least, limits.CAPACITY))

    def listed(self, key: str) -> tuple[str, ...]:
        return self._read(key, _phrases) or ()

    def spots(self) -> tuple[Tile, ...]:
        """Steps from the object's tile, so that they move with it."""
        return self._read("spots", _steps) or ()

    def furniture(self, room: str) -> Furniture:
        """Its `kind` says what it is where its name doesn't: an `Aga` is a `stove`."""
        kind, state, busy = (self._read(key, values.text) for key in ("kind", "state", "busy"))
        spec = ObjectSpec(name=self.mark.name, uses=self.listed("uses"), capacity=self.capacity(), state=state)
        piece = furniture(spec, room)
        if kind and (other := furniture(spec.model_copy(update={"name": kind}), room)).kind:
            piece = other
        return piece.model_copy(update={"busy": busy}) if busy else piece

    def _read(self, key: str, read: Callable[[Node], _T]) -> _T | None:
        try:
            return read(Node(self.mark.properties[key], 0)) if key in self.mark.properties else None
        except ValueError as error:
            self.notes.append(f"{self.mark}: `{key}` is passed over: {error}")
            return None


def as_lines(phrases: tuple[str, ...]) -> str:
    """A list as a property. On lines of their own, its items may hold commas."""
    return "".join(f"{one}\n" for one in phrases) if re.search("[,;]", "".join(phrases)) else ", ".join(phrases)


def _phrases(node: Node) -> tuple[str, ...]:
    text = str(node.value)
    parts = [part for part in re.split("\n" if "\n" in text else "[,;]", text) if part.strip()]
    if len(parts) > limits.RESIDENTS:
        raise ValueError(f"It lists more than the limit of {limits.RESIDENTS}. Remove some.")
    return tuple(values.text(Node(part, 0)) for part in parts)


def _steps(node: Node) -> tuple[Tile, ...]:
    pairs = [re.fullmatch(r"(-?\d{1,4}),(-?\d{1,4})", pair) for pair in re.sub(", ", ",", str(node.value)).split()]
    if not all(pairs) or len(pairs) > limits.CAPACITY:
        raise ValueError(f"Write up to {limits.CAPACITY} steps across and down from the object, like `0,1 -1,0`.")
    return tuple(dict.fromkeys((int(pair[1]), int(pair[2])) for pair in pairs if pair))
