from collections import Counter
from typing import Any

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import ndimage

from townsfolk.scenario.layout import lay_out
from townsfolk.scenario.scenario import ObjectSpec, PlaceSpec, RoomSpec
from townsfolk.world import Grid, Place, Terrain, TownMap
from townsfolk.world.tiles import centre, grown, neighbours, squared_distance, tiles_in, window


def room(name: str, *objects: str, **fields: Any) -> RoomSpec:
    return RoomSpec(name=name, objects=tuple(ObjectSpec(name=item) for item in objects), **fields)


def building(name: str, *rooms: RoomSpec, **fields: Any) -> PlaceSpec:
    return PlaceSpec(name=name, kind="building", rooms=rooms, **fields)


def home(name: str) -> PlaceSpec:
    rooms = room("living room", "sofa", "table", "stove"), room("bedroom", "bed", "closet"), room("bathroom", "toilet")
    return PlaceSpec(name=name, kind="home", rooms=rooms)


def shop(name: str) -> PlaceSpec:
    return building(name, room("shop", "counter", "table", "table"), room("kitchen", "oven", "sink"))


def alone(spec: PlaceSpec) -> Place:
    town = lay_out([spec])
    assert_sound(town)
    return town.places[0]


def assert_sound(town: TownMap) -> None:
    grid = Grid(town)
    walkable = np.array([[grid.walkable((x, y)) for x in range(grid.width)] for y in range(grid.height)])
    assert ndimage.label(walkable)[1] == 1
    assert max(Counter(tile for place in town.places for tile in tiles_in(place.rect)).values()) == 1
    spots = [spot for item in town.object.values() for spot in item.spots]
    assert len(spots) == len(set(spots))
    for place in town.places:
        assert_reached_by_street(town, grid, place)
        assert place.rooms[0].capacity is None and not place.rooms[0].owners
        if place.kind != "outdoors":
            assert_walled(town, grid, place)
        for each in place.rooms:
            assert grid.floor(each.id)
            for item in each.objects:
                assert grid.room_at(item.tile) is each
                assert all(grid.walkable(spot) and grid.room_at(spot) is each for spot in item.spots)
                assert item.spots[0] in neighbours(item.tile)
                assert all(town.terrain[y][x] != Terrain.DOOR for x, y in neighbours(item.tile))
            if each.capacity is not None or each.owners:
                closed = walkable.copy()
                closed[window(each.rect)] = False
                assert ndimage.label(closed)[1] == 1, f"{each.id} is the only way to somewhere"


def assert_reached_by_street(town: TownMap, grid: Grid, place: Place) -> None:
    kerb = next((0, y) for y, row in enumerate(town.terrain) if row[0] == Terrain.STREET)
    paved = np.isin([list(row) for row in town.terrain], [Terrain.STREET, Terrain.PATH, Terrain.DOOR])
    regions, _ = ndimage.label(paved)
    assert regions[kerb[::-1]] == regions[place.entrance[::-1]]
    assert grid.place_at(place.entrance) is place


def assert_walled(town: TownMap, grid: Grid, place: Place) -> None:
    outline = set(tiles_in(place.rect)) - set(tiles_in(grown(place.rect, -1)))
    openings = {(x, y): town.terrain[y][x] for x, y in outline if town.terrain[y][x] != Terrain.WALL}
    assert openings == {place.entrance: Terrain.DOOR}
    assert place.rooms[0] in map(grid.room_at, neighbours(place.entrance))


OBJECTS = st.builds(
    ObjectSpec,
    name=st.sampled_from(["bed", "table", "stove", "sink", "sofa", "bar", "boat", "toilet", "theremin"]),
    capacity=st.none() | st.integers(1, 9),
)
ROOMS = st.builds(
    RoomSpec,
    name=st.sampled_from(["hall", "bathroom", "garden", *"abcdefghij"]),
    objects=st.lists(OBJECTS, max_size=7).map(tuple),
    capacity=st.none() | st.integers(1, 12),
    owners=st.sampled_from([(), ("ada",)]),
)
PLACES = st.builds(
    PlaceSpec,
    name=st.sampled_from(["Park", "Square", "Harbour"]) | st.text("abcdef", min_size=1, max_size=4),
    rooms=st.lists(ROOMS, max_size=9, unique_by=lambda spec: spec.name).map(tuple),
)


@settings(derandomize=True, max_examples=30, deadline=None, database=None)
@given(st.lists(PLACES, min_size=1, max_size=8, unique_by=lambda spec: spec.name))
def test_every_town_is_connected_and_has_all_that_was_asked_for(specs: list[PlaceSpec]) -> None:
    town = lay_out(specs)
    assert_sound(town)
    assert [place.name for place in town.places] == [spec.name for spec in specs]
    for spec in specs:
        for wanted in spec.rooms:
            built = town.room[f"{spec.name}/{wanted.name}"]
            for asked, item in zip(wanted.objects, built.objects, strict=True):
                assert item.name == asked.name
                assert asked.capacity in (None, len(item.spots))


def test_twenty_places_make_a_compact_town_with_its_shops_in_the_middle() -> None:
    town = lay_out([*(home(f"Home {n}") for n in range(13)), *(shop(f"Shop {n}") for n in range(7))])
    assert_sound(town)
    assert 100 <= len(town.terrain[0]) <= 140
    middle = len(town.terrain[0]) // 2, len(town.terrain) // 2
    distances = [squared_distance(centre(place.rect), middle) for place in town.places]
    assert 2 * np.mean(distances[13:]) < np.mean(distances[:13])


def test_owners_hours_and_uses_do_not_move_anything() -> None:
    plain = [shop("Bakery"), home("Cottage")]
    lived_in = [spec.model_copy(update={"owners": ("ada",), "hours": (60, 120), "uses": ("idling",)}) for spec in plain]
    first, second = lay_out(plain), lay_out(lived_in)
    assert (first.terrain, first.object) == (second.terrain, second.object)
    assert (second.places[0].owners, second.places[0].hours) == (("ada",), (60, 120))


def test_a_shop_holds_twenty_who_can_all_see_each_other() -> None:
    town = lay_out([shop("Bakery")])
    first = town.places[0].rooms[0]
    assert len(Grid(town).floor(first.id)) >= 20
    assert min(first.rect[2:]) <= 8 and max(first.rect[2:]) <= 11


def test_a_dorm_opens_its_bedrooms_off_a_corridor() -> None:
    bedrooms = [room(f"room {n}", "bed", "desk", "closet", owners=(f"student {n}",)) for n in range(10)]
    town = lay_out([PlaceSpec(name="Dorm", kind="home", rooms=(room("lounge", "sofa", "table"), *bedrooms))])
    assert_sound(town)
    grid = Grid(town)
    assert any(
        town.terrain[y][x] == Terrain.FLOOR and not grid.room_at((x, y)) for x, y in tiles_in(town.places[0].rect)
    )


def test_a_room_grows_to_hold_its_furniture() -> None:
    assert len(alone(building("Canteen", room("hall", *["table"] * 30))).rooms[0].objects) == 30


def test_a_shared_room_takes_the_entrance_from_a_private_one() -> None:
    place = alone(building("Flat", room("study", owners=("ada",)), room("bedroom", "bed"), room("kitchen")))
    assert [each.name for each in place.rooms] == ["kitchen", "study", "bedroom"]


def test_a_bed_keeps_its_room_from_being_the_entrance_however_its_use_is_worded() -> None:
    loft = RoomSpec(name="loft", objects=(ObjectSpec(name="bed", uses=("sleeping late",)),))
    assert alone(building("Flat", room("study", owners=("ada",)), loft, room("kitchen"))).rooms[0].name == "kitchen"


def test_a_hall_is_added_where_every_room_is_private() -> None:
    place = alone(building("Kiosk", room("toilet")))
    assert [(each.name, each.capacity) for each in place.rooms] == [("hall", None), ("toilet", 1)]


def test_objects_of_one_name_are_numbered_without_clashes() -> None:
    place = alone(building("Inn", room("bar", "table", "table", "table 3", "table")))
    assert [(item.id, item.name) for item in place.rooms[0].objects] == [
        ("Inn/bar/table", "table"),
        ("Inn/bar/table 2", "table"),
        ("Inn/bar/table 3", "table 3"),
        ("Inn/bar/table 4", "table"),
    ]


def test_beds_stand_against_walls_and_tables_in_the_open() -> None:
    town = lay_out([home("Cottage"), shop("Bakery")])

    def walls(object_id: str) -> int:
        return sum(town.terrain[y][x] == Terrain.WALL for x, y in neighbours(town.object[object_id].tile))

    assert (walls("Cottage/bedroom/bed"), walls("Bakery/kitchen/oven"), walls("Bakery/shop/table")) == (2, 1, 0)


def test_a_park_has_a_pond_and_no_walls() -> None:
    town = lay_out([PlaceSpec(name="Elm Park", kind="outdoors", rooms=(room("lawn", "bench"),))])
    ground = {town.terrain[y][x] for x, y in tiles_in(town.places[0].rect)}
    assert ground == {Terrain.GRASS, Terrain.FLOWERS, Terrain.TREE, Terrain.PATH, Terrain.WATER}


def test_a_place_is_used_as_stated_or_as_its_name_or_its_objects_suggest() -> None:
    rooms = room("studio", "easel"), room("toilet", "toilet")
    assert alone(building("Bakery", *rooms, uses=("voting",))).uses == ("voting",)
    assert "buying bread" in alone(building("Bakery", *rooms)).uses
    assert alone(building("Number Nine", *rooms)).uses[:2] == ("painting a picture", "sketching")


def test_no_places_or_two_of_one_name_are_refused() -> None:
    with pytest.raises(ValueError, match="at least one place"):
        lay_out([])
    with pytest.raises(ValueError, match="'Bakery'"):
        lay_out([shop("Bakery"), shop("Bakery")])
