"""A map looks as it does in Tiled."""

import pytest
from PIL import Image

from tests.maps import (
    ACROSS,
    BLUE,
    COLOURS,
    DIAGONAL,
    DOWN,
    FLAG,
    GRASS,
    GREEN,
    QUARTERS,
    RED,
    SIZE,
    WALL,
    YELLOW,
    box,
    figures,
    layer,
    load,
    planned,
    plus,
    properties,
    quarters,
    tiles,
    village,
)
from townsfolk.world import Grid

FLIPS = {
    0: (RED, GREEN, BLUE, YELLOW),
    ACROSS: (GREEN, RED, YELLOW, BLUE),
    DOWN: (BLUE, YELLOW, RED, GREEN),
    ACROSS | DOWN: (YELLOW, BLUE, GREEN, RED),
    DIAGONAL: (RED, BLUE, GREEN, YELLOW),
    DIAGONAL | ACROSS: (BLUE, RED, YELLOW, GREEN),
    DIAGONAL | DOWN: (GREEN, YELLOW, RED, BLUE),
    DIAGONAL | ACROSS | DOWN: (YELLOW, GREEN, BLUE, RED),
}
BARE = (COLOURS[GRASS],) * 4


def test_tiles_are_flipped_and_turned(tmp_path):
    flags = tiles("Flags", {(2 * x, 11): FLAG | bits for x, bits in enumerate(FLIPS, start=1)})
    art = load(tmp_path, plus(flags), name="village.tmx").drawing.art
    assert [quarters(art, 2 * x, 11) for x in range(1, 9)] == list(FLIPS.values())
    assert quarters(art, 3, 11) == BARE


def test_hidden_and_collision_layers_are_not_shown_and_roofs_lie_above(tmp_path):
    drawn = plus(tiles("Sketch", {(0, 0): FLAG}, visible=False), tiles("Roofs", {(0, 1): FLAG}))
    art = load(tmp_path, drawn).drawing.art
    assert (quarters(art, 0, 0), quarters(art, 0, 1), quarters(art, 1, 1)) == (BARE, BARE, (COLOURS[WALL],) * 4)
    assert (quarters(art, 0, 1, "above"), sum(map(bool, art.above))) == (QUARTERS, 1)


def test_a_tile_object_stands_on_its_bottom_left_and_turns_about_it(tmp_path):
    flag = box("", 1, 10) | {"gid": FLAG}
    art = load(tmp_path, plus(figures("Scenery", flag, flag | {"rotation": 90}))).drawing.art
    assert (quarters(art, 1, 9), quarters(art, 1, 10)) == (QUARTERS, FLIPS[DIAGONAL | ACROSS])


def test_the_tints_of_a_layer_and_its_group_multiply(tmp_path):
    flag = tiles("Flag", {(0, 0): FLAG}, tintcolor="#ff8000")
    art = load(tmp_path, plus({"type": "group", "tintcolor": "#40ffff", "layers": [flag]})).drawing.art
    assert quarters(art, 0, 0) == ((64, 0, 0), (0, 128, 0), (0, 0, 0), (64, 128, 0))


@pytest.mark.parametrize(("order", "on_top"), [("right-down", BLUE), ("right-up", RED)])
def test_tall_tiles_overlap_in_the_order_of_the_map(tmp_path, order, on_top):
    for name, colour in (("red", RED), ("blue", BLUE)):
        Image.new("RGB", (SIZE, 2 * SIZE), colour).save(tmp_path / f"{name}.png")
    drawn = plus(tiles("Posts", {(0, 9): 10, (0, 10): 17, (1, 10): FLAG})) | {"renderorder": order}
    drawn["tilesets"].append({"firstgid": 10, "tiles": [{"id": 0, "image": "red.png"}, {"id": 7, "image": "blue.png"}]})
    art = load(tmp_path, drawn).drawing.art
    assert [quarters(art, 0, y)[0] for y in (8, 9, 10)] == [RED, on_top, BLUE]
    assert quarters(art, 1, 10) == QUARTERS


def test_margins_spacing_and_a_transparent_colour_are_kept(tmp_path):
    sheet = Image.new("RGB", (2 * SIZE + 4, 2 * SIZE + 4), RED)
    sheet.paste(BLUE, (SIZE + 3, SIZE + 3, 2 * SIZE + 3, SIZE + 8))
    sheet.save(tmp_path / "spaced.png")
    drawn = plus(tiles("Puddle", {(0, 0): 13}))
    spaced = {"firstgid": 10, "image": "spaced.png", "margin": 1, "spacing": 2, "transparentcolor": "#ff0000"}
    drawn["tilesets"].append(drawn["tilesets"][0] | spaced)
    assert quarters(load(tmp_path, drawn).drawing.art, 0, 0) == (BLUE, BLUE, *BARE[2:])


def test_we_draw_the_objects_that_the_art_does_not_show(tmp_path):
    drawn = plus(figures("Objects", box("piano", 4, 6, draw=True), box("flag", 10, 10) | {"gid": FLAG}))
    drawing = load(tmp_path, drawn).drawing
    assert (drawing.art.whole, set(drawing.map.object) - set(drawing.art.pictured)) == (True, {"Cottage/parlour/piano"})
    del drawn["layers"][0]
    art = load(tmp_path, drawn).drawing.art
    assert (art.whole, art.pictured) == (False, ("Green/grounds/flag",))


@pytest.mark.parametrize("image", ["lost.png", "town.yaml"])
def test_without_its_image_a_town_runs_in_our_art(tmp_path, image):
    drawn = village()
    drawn["tilesets"][0]["image"] = image
    drawing = load(tmp_path, drawn).drawing
    assert (drawing.art, drawing.map) == (None, load(tmp_path, village()).drawing.map)
    assert f"for want of '{image}'" in drawing.notes[0]


@pytest.mark.parametrize(
    ("name", "stated", "shown"),
    [
        ("water_blocking", {}, True),
        ("solidLava", {}, True),
        ("Pool", {"properties": properties(collides=True)}, True),
        ("Collisions", {"properties": properties(show=True)}, True),
        ("Collisions", {}, False),
        ("water_blocking", {"opacity": 0.5}, False),
        ("water_blocking", {"visible": False}, False),
        ("water_blocking", {"properties": properties(show=False)}, False),
    ],
)
def test_a_layer_that_blocks_is_shown_unless_it_is_a_mask(tmp_path, name, stated, shown):
    drawing = load(tmp_path, plus(tiles(name, {(20, 10): FLAG}, **stated))).drawing
    assert (quarters(drawing.art, 20, 10), Grid(drawing.map).walkable((20, 10))) == (QUARTERS if shown else BARE, False)


def test_water_that_is_said_to_block_is_still_seen_across(tmp_path):
    grid = Grid(load(tmp_path, plus(tiles("water_blocking", {(11, y): FLAG for y in range(1, 8)}))).drawing.map)
    assert (grid.map.terrain[4][11], grid.sees((10, 4), (12, 4), 8)) == ("~", True)


def test_a_layer_of_varied_tiles_is_art_whatever_its_name(tmp_path):
    art = load(tmp_path, plus(tiles("Blocked", {(20, 10): FLAG, (21, 10): WALL}))).drawing.art
    assert quarters(art, 20, 10) == QUARTERS


def test_a_layer_that_lies_on_the_art_of_the_walls_is_a_mask(tmp_path):
    drawn = village()
    layer(drawn, "Collisions")["name"] = "Wall collision layer"
    art = load(tmp_path, drawn).drawing.art
    assert {quarters(art, x, y) for x, y in planned({"#": 1})} == {(COLOURS[WALL],) * 4}


@pytest.mark.parametrize("tileset", [{"source": "lost.tsj"}, {"image": "lost.png"}, {"image": "glass.png"}])
def test_a_layer_whose_tiles_are_lost_or_translucent_is_a_mask(tmp_path, tileset):
    Image.new("RGBA", (SIZE, SIZE), (*RED, 100)).save(tmp_path / "glass.png")
    drawn = plus(tiles("Collision layer", {(20, 10): 10}))
    drawn["tilesets"].append(drawn["tilesets"][0] | {"firstgid": 10} | tileset)
    drawing = load(tmp_path, drawn).drawing
    assert (quarters(drawing.art, 20, 10), drawing.notes) == (BARE, ())


@pytest.mark.parametrize(
    ("mode", "opacity", "red_on_grass"),
    [
        ("multiply", 1, (90, 0, 0)),
        ("multiply", 0.5, (90, 70, 55)),
        ("add", 1, (255, 140, 110)),
        ("difference", 1, (165, 140, 110)),
        ("overlay", 1, (180, 24, 0)),
        ("hard-light", 1, (255, 0, 0)),
    ],
)
def test_a_layer_blends_with_what_is_below_it(tmp_path, mode, opacity, red_on_grass):
    drawn = plus(tiles("Light", {(0, 0): FLAG, (2, 0): FLAG}, mode=mode, opacity=opacity))
    drawing = load(tmp_path, drawn, name="village.tmx").drawing
    assert quarters(drawing.art, 0, 0)[0] == pytest.approx(red_on_grass, abs=1)
    assert (quarters(drawing.art, 1, 0), drawing.notes) == (BARE, ())


def test_a_blend_that_cannot_be_shown_as_in_tiled_gets_a_note(tmp_path):
    drawn = plus(tiles("Glow", {(0, 0): FLAG}, mode="color-dodge"), tiles("Overlay", {(1, 0): FLAG}, mode="multiply"))
    drawing = load(tmp_path, drawn).drawing
    assert (quarters(drawing.art, 0, 0), quarters(drawing.art, 1, 0)[0]) == (QUARTERS, (90, 0, 0))
    assert drawing.notes == (
        "The layer 'Glow' has the blend mode 'color-dodge', and is drawn as Normal.",
        "The layer 'Overlay' has the blend mode 'multiply', and is drawn below the residents and roofs.",
    )


def test_the_opacities_of_an_object_and_its_layer_multiply(tmp_path):
    ghost = figures("Scenery", box("", 0, 1) | {"gid": FLAG, "opacity": 0.5}, opacity=0.4)
    assert quarters(load(tmp_path, plus(ghost)).drawing.art, 0, 0)[0] == (123, 112, 88)
