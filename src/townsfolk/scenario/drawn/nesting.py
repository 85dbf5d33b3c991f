"""Which room lies in which place, and which object in which room."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from townsfolk.scenario import values
from townsfolk.scenario.defaults import sounds_outdoors
from townsfolk.scenario.document import Node
from townsfolk.scenario.drawn import limits
from townsfolk.scenario.drawn.marks import Mark
from townsfolk.scenario.drawn.tiled import BadMap, limit
from townsfolk.world import Tile
from townsfolk.world.names import numbered
from townsfolk.world.tiles import neighbours


def nest(marks: Iterable[Mark], notes: list[str]) -> list[Mark]:
    """Copies of the places, with their parts. Where two overlap, the smaller has the tiles: a kiosk in a park.

    A mark that can't be used may be there for another game, so it is left out with a note.
    """
    usable = [copy for mark in marks if (copy := _usable(mark, notes))]
    drawn = [mark for mark in usable if mark.sort == "place"]
    limit("places", len(drawn), limits.PLACES)
    by_name: dict[str, list[Mark]] = {}
    for mark in drawn:
        by_name.setdefault(mark.name.casefold(), []).append(mark)
    places = _share_out([_joined(namesakes) for namesakes in by_name.values()], notes)
    if not places:
        cure = "On an object layer called Places, draw a rectangle round each building and give it a name."
        raise BadMap(" ".join(["No place is marked on it.", cure, *notes[:3]]))
    place_at = {tile: place for place in places for tile in place.tiles}
    within: dict[Mark, list[Mark]] = {place: [] for place in places}
    for mark in usable:
        if mark.sort != "place":
            if place := _holder(mark.tiles, place_at):
                within[place].append(mark)
            else:
                notes.append(f"{mark} is in no place, so it is left out. Move it into one, or draw a place round it.")
    for place, inside in within.items():
        _fill(place, inside, notes)
    return places


def rooms_of(place: Mark) -> list[Mark]:
    return [part for part in place.parts if part.sort == "room"]


def add_common_room(place: Mark) -> Mark:
    """A room of all that is in no other. It may have no tiles."""
    rooms = rooms_of(place)
    outdoors = place.properties.get("kind", "outdoors" if sounds_outdoors(place.name) else "") == "outdoors"
    name = "grounds" if outdoors else "hall" if rooms else "main room"
    tiles = place.tiles.difference(*(room.tiles for room in rooms))
    room = Mark("room", numbered([*(room.name for room in rooms), name])[-1], tiles, where=place.where)
    place.parts.append(room)
    return room


def _usable(mark: Mark, notes: list[str]) -> Mark | None:
    if not mark.tiles:
        notes.append(f"{mark} is off the map, so it is left out. Move it, or enlarge the map.")
    elif not mark.name and mark.sort != "entrance":
        notes.append(f"{mark} is left out. Give it a name in Tiled's Properties panel.")
    else:
        try:
            name = values.path_name(Node(mark.name, 0)) if mark.sort != "entrance" else mark.name
            return replace(mark, name=name, properties=dict(mark.properties), parts=[])
        except ValueError as error:
            notes.append(f"{mark} is left out: {error}")
    return None


def _fill(place: Mark, inside: Sequence[Mark], notes: list[str]) -> None:
    drawn = [mark for mark in inside if mark.sort == "room"]
    if len(drawn) > limits.ROOMS:
        raise BadMap(f"{place} has more than the limit of {limits.ROOMS} rooms. Divide it.")
    rooms = _share_out(_join_rooms([replace(room, tiles=room.tiles & place.tiles) for room in drawn]), notes)
    for room, name in zip(rooms, numbered([room.name for room in rooms]), strict=True):
        room.name = name
    place.parts = [*rooms, *(mark for mark in inside if mark.sort == "entrance")]
    room_at = {tile: room for room in rooms for tile in room.tiles}
    common = None if rooms else add_common_room(place)
    for item in (mark for mark in inside if mark.sort == "object"):
        # A shelf is often drawn on the wall of its room.
        beside = [tile for own in sorted(item.tiles) for tile in neighbours(own)]
        holder = _holder(item.tiles, room_at) or _holder(beside, room_at)
        if holder is None:
            holder = common = common or add_common_room(place)
        holder.parts.append(item)
        if len(holder.parts) > limits.ROOM_OBJECTS:
            raise BadMap(f"{holder} has more than the limit of {limits.ROOM_OBJECTS} objects. Remove some.")


def _holder(tiles: Iterable[Tile], owners: Mapping[Tile, Mark]) -> Mark | None:
    counts = Counter(owners[tile] for tile in sorted(tiles) if tile in owners)
    return max(counts, key=counts.__getitem__, default=None)


def _joined(marks: Sequence[Mark]) -> Mark:
    """Figures of one name make one area, as two rectangles make an L."""
    first, *others = marks
    first.tiles = first.tiles.union(*(other.tiles for other in others))
    first.properties = {key: value for mark in reversed(marks) for key, value in mark.properties.items()}
    return first


def _join_rooms(drawn: Sequence[Mark]) -> list[Mark]:
    """Only those that touch: two bedrooms apart stay two."""
    rooms: list[Mark] = []
    for mark in drawn:
        namesakes = [room for room in rooms if room.name.casefold() == mark.name.casefold()]
        near = {tile for own in mark.tiles for tile in (own, *neighbours(own))} if namesakes else set()
        touching = [room for room in namesakes if not near.isdisjoint(room.tiles)]
        rooms = [room for room in rooms if room not in touching[1:]] + ([] if touching else [mark])
        _joined([*touching, mark])
    return rooms


def _share_out(marks: Sequence[Mark], notes: list[str]) -> list[Mark]:
    taken: set[Tile] = set()
    for mark in sorted(marks, key=lambda mark: len(mark.tiles)):
        mark.tiles -= taken
        taken |= mark.tiles
        if not mark.tiles:
            notes.append(f"{mark} lies wholly under other {mark.sort}s, so it is left out. Move it.")
    return [mark for mark in marks if mark.tiles]
