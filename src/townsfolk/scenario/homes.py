"""Give every resident a home with a bed in it."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

from townsfolk.scenario import defaults, limits, values
from townsfolk.scenario.document import Node
from townsfolk.scenario.layout.catalogue import sleepers
from townsfolk.scenario.mistakes import Mistakes
from townsfolk.scenario.places import build_place, find_place
from townsfolk.scenario.scenario import PlaceSpec, RoomSpec
from townsfolk.scenario.schema import PlaceEntry, ResidentEntry
from townsfolk.world.names import find_name


def settle(
    entries: Sequence[PlaceEntry], residents: Mapping[str, ResidentEntry], mistakes: Mistakes
) -> tuple[dict[str, PlaceSpec], dict[str, str]]:
    """The town's places by name, and each resident's home by their id."""
    places = {} if entries else {place.name: place for place in defaults.default_places()}
    names = [*places, *(entry.name for entry in entries)]
    homes: dict[str, str] = {}
    for key, resident in residents.items():
        query = resident.home.partition("/")[0].strip()
        if resident.home and (found := find_place(query, names, resident.line_of("home"), mistakes)):
            homes[key] = found
    # A square doesn't become a private home because its statue is confined to it.
    lived_in = {name for key, name in homes.items() if "home" in residents[key].given}
    for entry in entries:
        places[entry.name] = build_place(entry, entry.name in lived_in, mistakes)

    unplanned = {entry.name for entry in entries if not entry.rooms}
    called = _short_names(residents)
    for key in residents:
        if key not in homes:
            name = homes[key] = _unused(f"{called[key]}'s House", places)
            places[name] = PlaceSpec(name=name, kind="home", rooms=defaults.default_rooms(name, "home"))
    for name in dict.fromkeys(homes.values()):
        household = {key: resident for key, resident in residents.items() if homes[key] == name}
        rooms = list(places[name].rooms)
        for key, resident in household.items():
            _claim_room(rooms, key, resident, name in unplanned, mistakes)
        for key in _without_beds(rooms, [key for key, resident in household.items() if resident.needs_bed]):
            wanted = "bedroom" if len(household) == 1 else f"{called[key]}'s bedroom"
            rooms.append(defaults.bedroom(_unused(wanted, [room.name for room in rooms]), (key,)))
        if len(rooms) > limits.ROOMS:
            cause = f"With their bedrooms, the residents of {name} pass the limit of {limits.ROOMS} rooms."
            mistakes.add(list(household.values())[-1].line_of("home"), f"{cause} Move some to another home.")
        places[name] = places[name].but(rooms=tuple(rooms))
    return places, homes


def _claim_room(rooms: list[RoomSpec], key: str, resident: ResidentEntry, may_add: bool, mistakes: Mistakes) -> None:
    """In a home whose rooms aren't listed, naming a room makes it."""
    query, line = resident.home.partition("/")[2].strip(), resident.line_of("home")
    if not query:
        return
    names = [room.name for room in rooms]
    with mistakes.noting(line, "home"):
        if may_add and query.casefold() not in map(str.casefold, names):
            rooms.append(defaults.bedroom(values.path_name(Node(query, line)), (key,)))
        else:
            index = names.index(find_name(query, {name: name for name in names}, "room of this home"))
            rooms[index] = rooms[index].but(owners=(*rooms[index].owners, key))


def _without_beds(rooms: Sequence[RoomSpec], household: Iterable[str]) -> list[str]:
    """Each takes a bed in their own room, or else in one that is nobody's."""
    free = {room.name: sleepers(room) for room in rooms}
    left_over = []
    for key in household:
        theirs = [room for room in rooms if key in room.owners] + [room for room in rooms if not room.owners]
        if found := next((room for room in theirs if free[room.name]), None):
            free[found.name] -= 1
        else:
            left_over.append(key)
    return left_over


def _short_names(residents: Mapping[str, ResidentEntry]) -> dict[str, str]:
    """First names, except where one is shared or is a title."""
    full = {key: resident.name.replace("/", "-") for key, resident in residents.items()}
    first = {key: name.split()[0] for key, name in full.items()}
    counts = Counter(name.casefold() for name in first.values())
    return {
        key: full[key] if counts[name.casefold()] > 1 or name.endswith(".") else name for key, name in first.items()
    }


def _unused(name: str, taken: Collection[str]) -> str:
    folded = {other.casefold() for other in taken}
    choices = (name, *(f"{name} {number}" for number in range(2, len(taken) + 2)))
    return next(choice for choice in choices if choice.casefold() not in folded)
