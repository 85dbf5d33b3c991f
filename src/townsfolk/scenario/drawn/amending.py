"""A scenario's `places`, laid over what its map says."""

from collections.abc import Sequence

from townsfolk.scenario.drawn.marks import Mark
from townsfolk.scenario.drawn.nesting import rooms_of
from townsfolk.scenario.drawn.properties import as_lines
from townsfolk.scenario.hours import say_hours
from townsfolk.scenario.mistakes import Mistakes
from townsfolk.scenario.places import distinct
from townsfolk.scenario.schema import PlaceEntry, RoomEntry
from townsfolk.world.names import find_name, numbered


def amend(places: Sequence[Mark], entries: Sequence[PlaceEntry], mistakes: Mistakes) -> None:
    for entry in entries:
        if place := _find(entry.name, places, "place", entry.line, mistakes):
            hours = entry.hours and ("always" if entry.hours[0] == entry.hours[1] else say_hours(entry.hours))
            _set(place, kind=entry.kind, hours=hours, uses=as_lines(entry.uses))
            for stated in distinct(entry.rooms, mistakes):
                if room := _find(stated.name, rooms_of(place), f"room of {place.name}", stated.line, mistakes):
                    _amend_room(room, stated, mistakes)


def _amend_room(room: Mark, entry: RoomEntry, mistakes: Mistakes) -> None:
    _set(room, capacity=entry.capacity)
    listed = [item for item in entry.objects or () if item.name]
    # The second `table` that is listed is the second that is drawn.
    for stated, label in zip(listed, numbered([item.name for item in listed]), strict=True):
        if item := _find(label, room.parts, f"object in the {room.name}", stated.line, mistakes):
            _set(item, uses=as_lines(stated.uses), capacity=stated.capacity, state=stated.state)


def _find(query: str, marks: Sequence[Mark], what: str, line: int, mistakes: Mistakes) -> Mark | None:
    labels = numbered([mark.name for mark in marks])
    with mistakes.noting(line, cure="With a `map`, `places` only amends what is drawn: draw it, or remove it here."):
        return marks[labels.index(find_name(query, {label: label for label in labels}, what))]
    return None


def _set(mark: Mark, **stated: object) -> None:
    mark.properties |= {key: str(value) for key, value in stated.items() if value}
