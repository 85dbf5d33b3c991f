"""What common objects, rooms and places are for, looked up by name."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import Literal, TypeVar

from pydantic import BaseModel, ConfigDict

from townsfolk.scenario.scenario import ObjectSpec, RoomSpec

Placement = Literal["corner", "row", "wall", "open", "shore"]


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    kind: str = ""
    """The name of its entry. Empty for what the catalogue does not have."""
    also: tuple[str, ...] = ()
    """Other names for it."""


class Furniture(_Entry):
    uses: tuple[str, ...]
    capacity: int = 1
    state: str = "idle"
    busy: str = "in use"
    placement: Placement = "wall"


class PlaceKind(_Entry):
    uses: tuple[str, ...] = ()
    paved: bool = False
    water: bool = False


class RoomKind(_Entry):
    capacity: int | None = None
    lawn: bool = False


_E = TypeVar("_E", bound=_Entry)


def furniture(spec: ObjectSpec, room: str = "") -> Furniture:
    """The catalogue's entry, or a default, under whatever the scenario says. The room tells one sink from another."""
    words = _words(_head(spec.name))
    known = _by_ending(_read("furniture", Furniture), _words(room) + words) if words else None
    entry = known or Furniture(uses=(f"using the {spec.name}",))
    # A hat rack is for hats, which no catalogue can know.
    qualified = known and _by_ending(_read("furniture", Furniture), words[-1:]) is known and len(words) > 1
    own = (*entry.uses, f"using the {spec.name}") if qualified else None
    stated = {"uses": spec.uses or own, "capacity": spec.capacity, "state": spec.state}
    return entry.model_copy(update={field: value for field, value in stated.items() if value is not None})


def is_bed(uses: Iterable[str]) -> bool:
    return any("sleeping" in _words(use) for use in uses)


def sleepers(room: RoomSpec) -> int:
    """How many its beds hold."""
    pieces = (furniture(item, room.name) for item in room.objects)
    return sum(piece.capacity for piece in pieces if is_bed(piece.uses))


def room_kind(name: str) -> RoomKind:
    return _by_ending(_read("rooms", RoomKind), _words(name)) or RoomKind()


def place_kind(name: str) -> PlaceKind:
    """The last word that names a kind decides: a `Harbour Cafe` and a `Cafe Luna` are both cafes."""
    entries, words = _read("places", PlaceKind), _words(name)
    matches = (_by_ending(entries, words[:end]) for end in range(len(words), 0, -1))
    return next((match for match in matches if match is not None), PlaceKind())


@cache
def _read(name: str, entry: type[_E]) -> Mapping[str, _E]:
    text = (files("townsfolk.scenario.layout") / f"{name}.toml").read_text(encoding="utf-8")
    entries = {key: entry.model_validate({**fields, "kind": key}) for key, fields in tomllib.loads(text).items()}
    return {alias: value for key, value in entries.items() for alias in (key, *value.also)}


def _head(name: str) -> str:
    """A `table by the stove` is a table."""
    return re.split(r" (?:by|near|beside|with|for|in|on|at|under) ", name, flags=re.IGNORECASE)[0]


def _words(name: str) -> list[str]:
    """Lower case, without accents and numbers."""
    plain = "".join(letter for letter in unicodedata.normalize("NFKD", name) if not unicodedata.combining(letter))
    return re.findall(r"[^\W\d_]+", plain.casefold())


def _by_ending(entries: Mapping[str, _E], words: list[str]) -> _E | None:
    """The entry for the longest run of final words, in the singular if need be."""
    for start in range(len(words)):
        ending = " ".join(words[start:])
        for plural, singular in (("", ""), ("s", ""), ("es", ""), ("ves", "f"), ("ies", "y")):
            if ending.endswith(plural) and (key := ending.removesuffix(plural) + singular) in entries:
                return entries[key]
    return None
