"""Housing residents in a drawn town."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from townsfolk.scenario.drawn.amending import amend
from townsfolk.scenario.drawn.drawing import Drawing
from townsfolk.scenario.drawn.marks import Mark
from townsfolk.scenario.drawn.reading import read_map
from townsfolk.scenario.layout.catalogue import is_bed
from townsfolk.scenario.mistakes import Mistakes
from townsfolk.scenario.scenario import ObjectSpec, PlaceSpec, RoomSpec
from townsfolk.scenario.schema import PlaceEntry, ResidentEntry
from townsfolk.world import Place, Room, TownMap
from townsfolk.world.names import find_name, words


def settle_on_map(
    path: Path, folder: Path, entries: Sequence[PlaceEntry], residents: Mapping[str, ResidentEntry], mistakes: Mistakes
) -> tuple[dict[str, PlaceSpec], dict[str, str], Drawing]:
    """As `homes.settle`, for the map at `path`. No file outside `folder` is read."""
    homes: dict[str, str] = {}

    def amend_places(places: list[Mark]) -> None:
        amend(places, entries, mistakes)
        homes.update(_stated_homes(places, residents, mistakes))

    drawing = read_map(path, folder, amend_places)
    housing = _Housing(drawing.map, residents, homes)
    for key in list(homes):
        housing.take_stated_room(key, mistakes)
    housing.follow_the_map()
    notes = [housing.bedless(key) for key in homes if residents[key].needs_bed and not housing.take_bed_at_home(key)]
    for key in residents:
        if key not in homes and not housing.take_free_bed(key) and not residents[key].home:
            cure = "Draw another `bed` in a home, or give them a `home` to share."
            mistakes.add(residents[key].line, f"{residents[key].name} has no `home`, and no bed is free. {cure}")
        homes.setdefault(key, drawing.map.places[0].name)
    specs = {place.name: _spec(place, housing.owners) for place in drawing.map.places}
    return specs, homes, drawing.model_copy(update={"notes": (*drawing.notes, *notes)})


def _stated_homes(places: Sequence[Mark], residents: Mapping[str, ResidentEntry], mistakes: Mistakes) -> dict[str, str]:
    by_name = {place.name: place for place in places}
    homes = {}
    for key, resident in residents.items():
        if resident.home:
            with mistakes.noting(resident.line_of("home"), cure="A new place is drawn on the map."):
                homes[key] = find_name(resident.home.partition("/")[0].strip(), {one: one for one in by_name}, "place")
                # Being confined to a place makes no home of it.
                if "home" in resident.given and "hours" not in (properties := by_name[homes[key]].properties):
                    properties.setdefault("kind", "home")
    return homes


class _Housing:
    def __init__(self, town: TownMap, residents: Mapping[str, ResidentEntry], homes: dict[str, str]) -> None:
        self._town, self._residents, self._homes = town, residents, homes
        self._beds = {key: [item for item in room.objects if is_bed(item.uses)] for key, room in town.room.items()}
        self._sleepers: Counter[str] = Counter()
        self.owners: dict[str, list[str]] = {key: [] for key in town.room}
        self._by_id: dict[tuple[str, ...], list[str]] = defaultdict(list)
        self._by_first_name: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for key, resident in residents.items():
            self._by_id[words(key)].append(key)
            self._by_first_name[words(resident.name)[:1]].append(key)

    def take_stated_room(self, key: str, mistakes: Mistakes) -> None:
        resident, rooms = self._residents[key], self._town.place[self._homes[key]].rooms
        if query := resident.home.partition("/")[2].strip():
            with mistakes.noting(resident.line_of("home"), "home"):
                self.owners[find_name(query, {room.id: room.name for room in rooms}, "room of this home")].append(key)

    def follow_the_map(self) -> None:
        """Its `owners` count where the scenario is silent. Those that it doesn't have are passed over."""
        housed = {key for keys in self.owners.values() for key in keys}
        for place in self._town.places:
            for room in place.rooms:
                for key in self._named(room.owners):
                    if key not in housed and self._homes.setdefault(key, place.name) == place.name:
                        self.owners[room.id].append(key)
        for place in self._town.places:
            for key in self._named(place.owners) if place.kind == "home" else ():
                self._homes.setdefault(key, place.name)

    def take_bed_at_home(self, key: str) -> bool:
        rooms = self._town.place[self._homes[key]].rooms
        theirs = [room for room in rooms if key in self.owners[room.id]]
        for room in theirs + [room for room in rooms if not self.owners[room.id]]:
            if self._sleepers[room.id] < sum(len(bed.spots) for bed in self._beds[room.id]):
                self._sleepers[room.id] += 1
                return True
        return False

    def take_free_bed(self, key: str) -> bool:
        """An empty home is best, then an empty room. Strangers may share a room, but not a bed."""
        lived_in = Counter(self._homes.values())
        free = [room for room in self._town.room.values() if self._sleepers[room.id] < len(self._beds[room.id])]
        if not free:
            return False

        def rank(room: Room) -> tuple[bool, int, int]:
            return self._town.place[room.place].kind != "home", self._sleepers[room.id], lived_in[room.place]

        room = min(free, key=rank)
        self._homes[key] = room.place
        # A room that others sleep in without owning it would be closed to them.
        if len(self.owners[room.id]) >= self._sleepers[room.id] and room is not self._town.place[room.place].rooms[0]:
            self.owners[room.id].append(key)
        self._sleepers[room.id] += 1
        return True

    def bedless(self, key: str) -> str:
        return f"{self._residents[key].name} has no bed at {self._homes[key]}. Draw an object called `bed` there."

    def _named(self, owners: Iterable[str]) -> list[str]:
        """By id, full name or first name."""
        found = []
        for owner in map(words, owners):
            first = self._by_first_name[owner]
            found += self._by_id[owner] or (first if len(first) == 1 else [])
        return found


def _spec(place: Place, owners: Mapping[str, list[str]]) -> PlaceSpec:
    rooms = tuple(
        RoomSpec(
            name=room.name,
            objects=tuple(ObjectSpec(name=item.name) for item in room.objects),
            capacity=room.capacity,
            owners=tuple(dict.fromkeys(owners[room.id])),
        )
        for room in place.rooms
    )
    return PlaceSpec(name=place.name, kind=place.kind, hours=place.hours, uses=place.uses, rooms=rooms)
