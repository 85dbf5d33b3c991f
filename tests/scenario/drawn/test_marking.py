"""What a map says of its town, and what is worked out where it is silent."""

import json

import pytest

from tests.maps import (
    ACROSS,
    FLAG,
    RESIDENTS,
    WALL,
    box,
    figures,
    layer,
    load,
    planned,
    plus,
    properties,
    refusal,
    tiles,
    village,
    wall_up,
)
from townsfolk.scenario.maps import map_of
from townsfolk.world import Grid


def test_shapes_become_places_rooms_and_objects(tmp_path):
    scenario = load(tmp_path, village())
    town = map_of(scenario)
    assert [(one.name, one.kind, one.hours, [room.name for room in one.rooms]) for one in town.places] == [
        ("Cottage", "home", None, ["parlour", "bedroom"]),
        ("Café", "building", (420, 900), ["shop", "kitchen"]),
        ("Green", "outdoors", None, ["grounds"]),
    ]
    assert [one.entrance for one in town.places[:2]] == [(3, 7), (16, 7)]
    assert town.object["Cottage/bedroom/bed"].tiles == [(7, 2), (7, 3)]
    assert (scenario.residents[0].home, town.place["Café"].owners, scenario.drawing.notes) == ("Cottage", ("zoe",), ())
    grid = Grid(town)
    assert (grid.place_at((7, 7)), grid.place_at((7, 8)), grid.place_at((9, 8)).name) == (None, None, "Green")
    assert {(5, 3), (3, 7), (16, 7), (16, 4)} <= set(grid.path((7, 2), (14, 2)))
    assert not grid.sees((14, 3), (14, 5), 8)


def by_layer_name(drawn):
    drawn["layers"].insert(1, tiles("Outer walls", planned({"#": WALL | ACROSS})))


def by_rectangles(drawn):
    drawn["layers"].append(figures("House walls", *(box("", x, y) for x, y in planned({"#": 1}))))


def by_tile(**stated):
    return lambda drawn: drawn["tilesets"][0].update(tiles=[{"id": WALL - 1, **stated}])


@pytest.mark.parametrize(
    "mark",
    [
        by_layer_name,
        by_rectangles,
        by_tile(properties=properties(collides=True)),
        by_tile(properties=properties(terrain="wall")),
        by_tile(objectgroup=figures("", box("", 0, 0))),
    ],
    ids=["layer", "rectangles", "collides", "terrain", "collision editor"],
)
def test_walls_may_be_marked_in_any_usual_way(tmp_path, mark):
    drawn = village()
    drawn["layers"].remove(layer(drawn, "Collisions"))
    mark(drawn)
    terrain = load(tmp_path, drawn).drawing.map.terrain
    walls = {(x, y) for y, row in enumerate(terrain) for x, sign in enumerate(row) if sign == "#"}
    assert walls == set(planned({"#": 1}))


def test_water_stops_feet_but_not_eyes_and_a_bridge_crosses_it(tmp_path):
    river = tiles("River", {(11, y): FLAG for y in range(12)})
    assert "'Café' at tile (13, 1) can't be reached" in refusal(tmp_path, plus(river))
    grid = Grid(load(tmp_path, plus(river, tiles("Bridge", {(11, 0): FLAG}))).drawing.map)
    assert (11, 0) in grid.path((10, 6), (12, 6))
    assert grid.sees((10, 6), (12, 6), 8)


def test_classes_and_properties_say_what_names_do_not(tmp_path):
    aga = box("Aga", 18, 2, kind="stove", state="cold", solid=True, spots="0,1") | {"type": "Object"}
    stall = box("Stall", 15, 9, 3, 2, kind="building", hours="9am - 5pm", uses="buying eggs, haggling")
    town = load(tmp_path, plus(figures("Layer 6", aga, stall | {"class": "place"}))).drawing.map
    stove, place = town.object["Café/kitchen/Aga"], town.place["Stall"]
    assert (stove.kind, stove.state, stove.spots, Grid(town).walkable((18, 2))) == ("stove", "cold", ((18, 3),), False)
    assert (place.kind, place.hours, place.uses) == ("building", (540, 1020), ("buying eggs", "haggling"))


def test_namesakes_join_and_the_smaller_of_two_places_has_the_tiles(tmp_path):
    drawn = plus(figures("More places", box("green", 13, 9, 6, 3), box("Kiosk", 15, 10, 2, 1)))
    grid = Grid(load(tmp_path, drawn).drawing.map)
    assert [grid.place_at(tile).name for tile in ((9, 9), (18, 10), (15, 10))] == ["Green", "Green", "Kiosk"]


def test_a_scenario_amends_what_is_drawn_and_adds_nothing(tmp_path):
    amended = (
        "places:\n  Café: {hours: 6:00-16:00, rooms: {kitchen: {capacity: 2, objects: [{name: oven, state: hot}]}}}"
    )
    town = map_of(load(tmp_path, village(), RESIDENTS + amended))
    kitchen = town.room["Café/kitchen"]
    assert (town.place["Café"].hours, kitchen.capacity, kitchen.objects[0].state) == ((360, 960), 2, "hot")
    assert "town.yaml:8: No place is called 'Mill'" in refusal(tmp_path, village(), f"{RESIDENTS}places:\n  Mill: {{}}")


def test_residents_take_the_room_that_the_map_gives_them_or_a_free_bed(tmp_path):
    two = f"{RESIDENTS}  - {{name: Pavel Novak, about: Pavel rows.}}"
    assert "Pavel Novak has no `home`, and no bed is free" in refusal(tmp_path, village(), two)
    drawn = plus(figures("Objects", box("bed", 18, 2)))
    layer(drawn, "Rooms")["objects"][1]["properties"] = properties(owners="Pavel")
    scenario = load(tmp_path, drawn, two)
    assert [one.home for one in scenario.residents] == ["Café", "Cottage"]
    assert map_of(scenario).room["Cottage/bedroom"].owners == ("pavel-novak",)


def test_one_who_never_sleeps_takes_no_bed_and_makes_no_home_of_where_they_are_confined(tmp_path):
    statue = "  - {name: Statue, about: Statue watches., sleeps: never, confined_to: Green}\n"
    ghost = "  - {name: Ghost, about: Ghost haunts., sleeps: never, home: Cottage}\n"
    scenario = load(tmp_path, village(), RESIDENTS + statue + ghost)
    assert [one.home for one in scenario.residents] == ["Cottage", "Green", "Cottage"]
    assert (map_of(scenario).place["Green"].kind, scenario.drawing.notes) == ("outdoors", ())


def test_all_that_cannot_be_reached_is_reported_with_where_it_is(tmp_path):
    lines = refusal(
        tmp_path, wall_up(village(), (5, 3), (16, 7), (9, 9), (8, 9), (10, 9), (9, 8), (9, 10))
    ).splitlines()
    assert [line.partition(" can't be reached. ")[0] for line in lines] == [
        "village.tmj: The room 'bedroom' at tile (6, 2)",
        "village.tmj: The place 'Café' at tile (13, 1)",
        "village.tmj: The object 'bench' at tile (9, 9)",
    ]


def test_a_mark_or_value_that_cannot_be_used_is_passed_over_with_a_note(tmp_path):
    places = figures("Places", box("", 20, 9), box("Mill", 40, 0), box("Inn", 15, 9, hours="late"), box("A/B", 1, 9))
    drawing = load(tmp_path, plus(places, figures("Rooms", box("cellar", 3, 10)))).drawing
    assert (list(drawing.map.place), drawing.map.place["Inn"].hours) == (["Cottage", "Café", "Green", "Inn"], None)
    for cause in (
        "An unnamed place at tile (20, 9) is left out. Give it a name",
        "'Mill' at tile (40, 0) is off the map",
        "'Inn' at tile (15, 9): `hours`",
        "'A/B' at tile (1, 9)",
        "'cellar' at tile (3, 10) is in no place",
    ):
        assert cause in " ".join(drawing.notes)


def test_what_has_no_effect_gets_a_note(tmp_path):
    drawn = plus(figures("Shops", box("Mill", 15, 9)), figures("Places", box("Inn", 1, 9, Hour="9-17", music="jig")))
    drawn["layers"].remove(layer(drawn, "Collisions"))
    walls, hour, mill = load(tmp_path, drawn).drawing.notes
    assert "No tile of the map blocks" in walls
    assert "'Mill' on the layer 'Shops' is no part of the town" in mill
    assert "'Inn' at tile (1, 9) has the property 'hour', which does nothing. Did you mean `hours`?" in hour


def test_a_map_for_another_game_is_the_same_town(tmp_path):
    coins = [box(f"Coin {n}", 20, 10) | {"id": f"coin_{n}", "type": None} for n in range(50)]
    drawn = plus(figures("Objects", *coins), tiles("Dunes", {(20, 0): FLAG}, properties=properties(terrain="sand")))
    layer(drawn, "Places")["objects"][0]["properties"] = properties(kind="dungeon", music="jig")
    layer(drawn, "Objects")["objects"][0]["properties"] = properties(capacity=-1, spots="many")
    drawing = load(tmp_path, drawn).drawing
    assert drawing.map == load(tmp_path, village()).drawing.map
    assert "The `terrain` 'sand' is not known" in drawing.notes[0]
    assert drawing.notes[-1] == "There are 14 more notes."


def test_a_slip_in_our_own_words_gets_its_near_match(tmp_path):
    drawn = plus(figures("Places", box("Inn", 1, 9, kind="biulding")))
    drawn["tilesets"][0]["tiles"] = [{"id": 0, "properties": properties(terrain="gras")}]
    terrain, kind = load(tmp_path, drawn).drawing.notes
    assert ("Did you mean grass?" in terrain, "Did you mean building?" in kind) == (True, True)


def test_an_unknown_object_neither_bars_a_door_nor_has_to_be_reached(tmp_path):
    drawn = plus(figures("Objects", box("Warp 1", 16, 7), box("Emitter", 13, 1)))
    layer(drawn, "Collisions")["name"] = "Walls"
    drawing = load(tmp_path, drawn).drawing
    assert Grid(drawing.map).walkable((16, 7))
    assert drawing.notes == ("The object 'Emitter' at tile (13, 1) can't be reached, and is left out.",)


@pytest.mark.parametrize("name", ["village.tmj", "village.tmx"])
def test_classes_bring_their_properties_from_the_project(tmp_path, name):
    trade = {"name": "trade", "type": "class", "propertytype": "Shop", "value": {"uses": "haggling"}}
    inn, mill = box("Inn", 15, 9, hours="8-20") | {"type": "Shop"}, box("Mill", 17, 9) | {"properties": [trade]}
    drawn = plus(figures("Places", inn, mill), tiles("Decor", {(20, 0): FLAG}), tiles("Mud", {(21, 0): WALL}))
    layer(drawn, "Mud")["class"] = "Deep"
    drawn["tilesets"][0]["tiles"] = [{"id": FLAG - 1, "type": "Deep"}]
    assert "Tiled project defines the classes 'Deep' and 'Shop'" in load(tmp_path, drawn).drawing.notes[0]

    classes = {"Shop": properties(hours="9-17", uses="buying"), "Deep": properties(terrain="water")}
    types = [{"type": "class", "name": key, "members": members} for key, members in classes.items()]
    (tmp_path / "game.tiled-project").write_text(json.dumps({"propertyTypes": types}))
    drawing = load(tmp_path, drawn, name=name).drawing
    stated = [(place.hours, place.uses) for place in drawing.map.places[3:]]
    assert stated == [((480, 1200), ("buying",)), ((540, 1020), ("haggling",))]
    assert (drawing.map.terrain[0][20:], drawing.notes) == ("~~", ())
