"""A town from terrain and marks: kinds, entrances, first rooms and spots are worked out where none is stated."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from townsfolk.scenario.defaults import sounds_outdoors
from townsfolk.scenario.drawn.footing import Footing
from townsfolk.scenario.drawn.guessing import BLOCKED, PASSABLE, guess
from townsfolk.scenario.drawn.marks import Mark
from townsfolk.scenario.drawn.nesting import add_common_room, rooms_of
from townsfolk.scenario.drawn.properties import Properties
from townsfolk.scenario.drawn.spots import Claim, middle_of, share_spots
from townsfolk.scenario.drawn.vocabulary import blocks, flag
from townsfolk.scenario.layout.catalogue import is_bed, place_kind, room_kind
from townsfolk.scenario.layout.premises import usual_uses
from townsfolk.world import Object, Place, Room, Terrain, Tile, TownMap
from townsfolk.world.names import numbered
from townsfolk.world.tiles import bounded, in_reading_order, neighbours
from townsfolk.world.town_map import Kind


@dataclass
class Built:
    map: TownMap
    unreachable: list[Mark] = field(default_factory=list)
    """Whole places, rooms of the other places, and objects of the other rooms."""
    marks: dict[str, Mark] = field(default_factory=dict)
    """Of objects, by id."""


def build(terrain: Sequence[str], places: Sequence[Mark], notes: list[str], solid: bool = True) -> Built:
    """If anything is unreachable, the map is fit only to look at.

    `terrain` has a string a row, in `Terrain`'s characters, or `OPEN` and `BLOCKED` where no more is known.
    `places` come from `nesting.nest`. `solid` is for the objects that don't say.
    """
    return _Builder(terrain, places, notes, solid).built


class _Builder:
    def __init__(self, terrain: Sequence[str], places: Sequence[Mark], notes: list[str], solid: bool) -> None:
        self._terrain, self._notes = terrain, notes
        items = [(room, item) for place in places for room in rooms_of(place) for item in room.parts]
        self._pieces = {item: Properties(item, notes).furniture(room.name) for room, item in items}
        self._solid = {item for _, item in items if self._is_solid(item, solid)}
        self._footing = Footing(terrain, places, self._solid)
        # What we know nothing of may be another game's trigger or light, and is no reason to refuse a map.
        self._strange = {item for item, piece in self._pieces.items() if not (piece.kind or "uses" in item.properties)}
        rooms = [room for place in places for room in rooms_of(place) if room.tiles]
        if not all(any(map(self._footing.reaches, room.tiles)) for room in rooms):
            self._solid -= {item for item in self._strange if not self._is_solid(item, usually=False)}
            self._footing = Footing(terrain, places, self._solid)
        self._taken: set[Tile] = set()
        kinds = [self._kind(place) for place in places]
        for place, kind in zip(places, kinds, strict=True):
            place.properties["kind"] = kind
        rows = guess(terrain, places, self._footing.reached)
        self._footing.terrain = rows  # for its doors
        self.built = Built(TownMap(terrain=rows, places=()))
        self.built.map = TownMap(terrain=rows, places=tuple(map(self._place, places, kinds)))

    def _is_solid(self, item: Mark, usually: bool) -> bool:
        stated = blocks(item.properties)
        if stated is not None:
            return stated
        return usually or all(self._terrain[y][x] not in PASSABLE for x, y in item.tiles)

    def _has_bed(self, room: Mark) -> bool:
        return any(is_bed(self._pieces[item].uses) for item in room.parts)

    def _kind(self, place: Mark) -> Kind:
        stated = Properties(place, self._notes)
        if kind := stated.kind():
            return kind
        if stated.hours() is None and any(map(self._has_bed, rooms_of(place))):
            return "home"
        around = {tile for own in place.tiles for tile in (own, *neighbours(own))}
        rows, columns = range(len(self._terrain)), range(len(self._terrain[0]))
        signs = {self._terrain[y][x] for x, y in around if y in rows and x in columns}
        unbuilt = signs.isdisjoint((Terrain.WALL, Terrain.FLOOR, BLOCKED)) and not place_kind(place.name).uses
        return "outdoors" if unbuilt or sounds_outdoors(place.name) else "building"

    def _place(self, place: Mark, kind: Kind) -> Place:
        footing, stated = self._footing, Properties(place, self._notes)
        inside = [tile for tile in in_reading_order(place.tiles) if footing.reaches(tile)]
        marked = [tile for part in place.parts if part.sort == "entrance" for tile in sorted(part.tiles)]
        ways_in = [tile for tile in marked if tile in place.tiles and footing.reaches(tile)] or [
            tile for tile in inside if any(footing.reaches(one) and one not in place.tiles for one in neighbours(tile))
        ]
        first = self._first_room(place, ways_in or inside)
        marks = [first, *(room for room in rooms_of(place) if room is not first and room.tiles)]
        cut_off = [room for room in marks if not any(map(footing.can_stay, room.tiles))]
        self.built.unreachable += [place] if len(cut_off) == len(marks) else cut_off
        rooms = tuple(self._room(place, room, room is first, room in cut_off) for room in marks)
        steps = dict(footing.spread(filter(footing.reaches, sorted(first.tiles)), place.tiles.__contains__))
        nearest = min(ways_in, key=lambda tile: (tile not in steps, steps.get(tile)), default=None)
        rect, shape = bounded(place.tiles)
        return Place(
            name=place.name,
            kind=kind,
            rect=rect,
            shape=shape,
            entrance=nearest or next(iter(steps), min(place.tiles)),
            hours=stated.hours(),
            uses=stated.listed("uses") or usual_uses(place.name, kind, rooms),
            owners=stated.listed("owners"),
            rooms=rooms,
        )

    def _capacity(self, room: Mark) -> int | None:
        stated = Properties(room, self._notes).capacity(least=0)
        return room_kind(room.name).capacity if stated is None else stated or None

    def _first_room(self, place: Mark, ways_in: Sequence[Tile]) -> Mark:
        """Callers are shown to it, so it is a shared room near the way in, and has no capacity."""
        steps = dict(self._footing.spread(ways_in, place.tiles.__contains__))
        rooms = [room for room in rooms_of(place) if room.tiles]
        if all(self._capacity(room) for room in rooms):
            hall = add_common_room(place)
            if any(map(self._footing.can_stay, hall.tiles)):
                return hall
            place.parts.remove(hall)

        def rank(room: Mark) -> tuple[object, ...]:
            distance = min((steps[tile] for tile in room.tiles if tile in steps), default=len(place.tiles))
            private = (bool(self._capacity(room)), self._has_bed(room), room_kind(room.name).lawn)
            return not flag(room.properties, "first"), *private, distance, -len(room.tiles)

        first = min(rooms, key=rank)
        if Properties(first, self._notes).capacity(least=0):
            cure = "Remove it, or draw another room, such as a hall."
            self._notes.append(f"{first} is the way into {place.name}, so its capacity is passed over. {cure}")
        return first

    def _room(self, place: Mark, room: Mark, first: bool, cut_off: bool) -> Room:
        room_id = f"{place.name}/{room.name}"
        claims = [self._claim(item) for item in room.parts]
        share_spots(claims, room.tiles, self._footing, self._taken)
        labels = numbered([item.name for item in room.parts])
        objects = []
        for item, label, claim in zip(room.parts, labels, claims, strict=True):
            piece, tile = self._pieces[item], middle_of(item.tiles)
            if not claim.spots and not cut_off:
                if item in self._strange:
                    self._notes.append(f"{item} can't be reached, and is left out.")
                    continue
                self.built.unreachable.append(item)
            self.built.marks[f"{room_id}/{label}"] = item
            objects.append(
                Object(
                    id=f"{room_id}/{label}",
                    name=item.name,
                    room=room_id,
                    place=place.name,
                    tile=tile,
                    extent=tuple(in_reading_order(item.tiles - {tile})),
                    solid=item in self._solid,
                    spots=tuple(claim.spots),
                    **piece.model_dump(include={"kind", "uses", "state", "busy"}),
                )
            )
        rect, shape = bounded(room.tiles)
        return Room(
            id=room_id,
            name=room.name,
            place=place.name,
            rect=rect,
            shape=shape,
            capacity=None if first else self._capacity(room),
            owners=Properties(room, self._notes).listed("owners"),
            objects=tuple(objects),
        )

    def _claim(self, item: Mark) -> Claim:
        stated, (x, y) = Properties(item, self._notes), middle_of(item.tiles)
        wished = [(x + dx, y + dy) for dx, dy in stated.spots()]
        # Seats that are marked as one object, each on a tile apart, hold one each.
        apart = sum(item.tiles.isdisjoint(neighbours(tile)) for tile in item.tiles)
        usual = max(self._pieces[item].capacity, min(apart, 100))
        return Claim(item.tiles, stated.capacity() or len(wished) or usual, wished)
