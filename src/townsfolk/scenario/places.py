"""Turn the file's places into furnished ones."""

from collections.abc import Collection, Iterable
from typing import TypeVar

from townsfolk.scenario import defaults
from townsfolk.scenario.mistakes import Mistakes, quoted
from townsfolk.scenario.scenario import ObjectSpec, PlaceSpec, RoomSpec
from townsfolk.scenario.schema import PlaceEntry, RoomEntry
from townsfolk.world.names import find_name, find_object, numbered
from townsfolk.world.town_map import Kind

_Named = TypeVar("_Named", PlaceEntry, RoomEntry)


def distinct(entries: Iterable[_Named], mistakes: Mistakes) -> list[_Named]:
    """Names are looked up in any letter case, so two may not differ only in that."""
    kept: dict[str, _Named] = {}
    for entry in entries:
        first = kept.setdefault(entry.name.casefold(), entry)
        if entry.name and first is not entry:
            where = mistakes.where(first.line, entry.line)
            mistakes.add(entry.line, f"{quoted(entry.name)} is given twice, first on {where}. Rename one.")
    return [entry for entry in kept.values() if entry.name]


def build_place(entry: PlaceEntry, lived_in: bool, mistakes: Mistakes) -> PlaceSpec:
    kind = entry.kind or _infer_kind(entry, lived_in)
    rooms = tuple(_build_room(room, index == 0, mistakes) for index, room in enumerate(distinct(entry.rooms, mistakes)))
    always_open = entry.hours is None or entry.hours[0] == entry.hours[1]
    return PlaceSpec(
        name=entry.name,
        kind=kind,
        hours=None if always_open else entry.hours,
        uses=entry.uses,
        rooms=rooms or defaults.default_rooms(entry.name, kind),
    )


def find_place(query: str, names: Collection[str], line: int, mistakes: Mistakes) -> str | None:
    with mistakes.noting(line, cure="A new place goes under `places`, or on the `map` if there is one."):
        return query if query in names else find_name(query, {name: name for name in names}, "place")
    return None


def find_thing(query: str, objects: Collection[str], line: int, mistakes: Mistakes) -> str | None:
    with mistakes.noting(line, cure="A new object goes into a room under `places`."):
        return find_object(query, objects)
    return None


def object_ids(places: Iterable[PlaceSpec]) -> list[str]:
    return [
        f"{place.name}/{room.name}/{name}"
        for place in places
        for room in place.rooms
        for name in numbered([item.name for item in room.objects])
    ]


def _infer_kind(entry: PlaceEntry, lived_in: bool) -> Kind:
    if lived_in and entry.hours is None:
        return "home"
    return "outdoors" if defaults.sounds_outdoors(entry.name) else "building"


def _build_room(entry: RoomEntry, is_entrance: bool, mistakes: Mistakes) -> RoomSpec:
    if is_entrance and entry.capacity is not None:
        cause = "The first room is the way in, so it can't have a capacity."
        mistakes.add(entry.line_of("capacity"), f"{cause} Put another room, such as a hall, before it.")
    objects = tuple(
        ObjectSpec(name=item.name, uses=item.uses, capacity=item.capacity, state=item.state or None)
        for item in entry.objects or ()
        if item.name
    )
    if entry.objects is None:
        objects = defaults.furniture(entry.name)
    return RoomSpec(name=entry.name, objects=objects, capacity=entry.capacity)
