"""What each room of a place has to hold, and so how large it is."""

from dataclasses import dataclass

from townsfolk.scenario.layout.catalogue import Furniture, furniture, room_kind, sleepers
from townsfolk.scenario.layout.chance import pick
from townsfolk.scenario.layout.floor_plan import FIRST_ROOM_AREA
from townsfolk.scenario.scenario import PlaceSpec, RoomSpec

_GATHERING = 20  # how many people the first room of a public place holds
_COMPANY = 4  # how many any other shared room holds
_LARGEST_CROWD = 60  # beyond this, a room's stated capacity no longer makes it larger


@dataclass(frozen=True)
class RoomNeeds:
    spec: RoomSpec
    furniture: tuple[Furniture, ...]
    """One for each of the spec's objects."""
    standing: int
    """Tiles that must stay clear of objects, spots and doorways."""
    area: int


def room_needs(place: PlaceSpec) -> list[RoomNeeds]:
    """In the order of the map, which starts with the room that the entrance leads to."""
    return [_needs(place, room, first=index == 0) for index, room in enumerate(_ordered(place))]


def _ordered(place: PlaceSpec) -> list[RoomSpec]:
    rooms = [
        room.model_copy(update={"capacity": room_kind(room.name).capacity}) if room.capacity is None else room
        for room in place.rooms
    ]
    for index, room in enumerate(rooms):
        if room.capacity is None and not room.owners and (index == 0 or not sleepers(room)):
            return [rooms.pop(index), *rooms]
    name = "grounds" if place.kind == "outdoors" else "hall"
    while any(room.name == name for room in rooms):
        name = f"front {name}"
    return [RoomSpec(name=name), *rooms]


def _needs(place: PlaceSpec, room: RoomSpec, first: bool) -> RoomNeeds:
    pieces = tuple(furniture(item, room.name) for item in room.objects)
    spots = sum(piece.capacity for piece in pieces)
    taken = len(pieces) + spots
    public = place.kind != "home"
    if room.capacity == 1 and not sleepers(room):
        return RoomNeeds(room, pieces, standing=1, area=max(6, taken + 3))
    if first and public:
        standing = max(_COMPANY, _GATHERING - spots)
        roomy = max(pick(60, 77, place.name, "hall"), taken * 3 // 2 + standing + 12)
        return RoomNeeds(room, pieces, standing, area=max(min(roomy, FIRST_ROOM_AREA), taken + standing))
    standing = _COMPANY if room.capacity is None else min(room.capacity, _LARGEST_CROWD)
    if place.kind == "outdoors":
        smallest = 35
    elif first and pieces:
        smallest = pick(28, 44, place.name, "hall")
    else:
        smallest = pick(16, 24, place.name, room.name)
    return RoomNeeds(room, pieces, standing, area=max(smallest, taken * 4 // 3 + standing + 2))
