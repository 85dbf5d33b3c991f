import json

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.maps import FLAG, RESIDENTS, SIZE, box, figures, layer, load, plus, tiles
from tests.scenario.layout.test_town import PLACES
from townsfolk.scenario import load_scenario
from townsfolk.scenario.drawn.outlines import outline
from townsfolk.scenario.drawn.reading import read_map
from townsfolk.scenario.drawn.writing import save_new_map
from townsfolk.scenario.layout import lay_out
from townsfolk.scenario.maps import map_of


def loaded_back(folder, scenario):
    (folder / "again.yaml").write_text(f"map: out.tmj\n{scenario}", encoding="utf-8")
    return load_scenario(folder / "again.yaml")


def test_smallville_comes_back_the_same(tmp_path):
    before = load_scenario("smallville")
    save_new_map(town := map_of(before), tmp_path / "out.tmj")
    after = loaded_back(tmp_path, "extends: smallville")
    assert (map_of(after), after.residents) == (town, before.residents)
    assert (after.drawing.art, after.drawing.notes) == (None, ())


@settings(derandomize=True, max_examples=12, deadline=None, database=None)
@given(specs=st.lists(PLACES, min_size=1, max_size=4, unique_by=lambda spec: spec.name))
def test_any_laid_out_town_comes_back_the_same(tmp_path_factory, specs):
    path = tmp_path_factory.mktemp("town") / "out.tmj"
    save_new_map(town := lay_out(specs), path)
    assert read_map(path).map == town


def test_a_drawn_town_comes_back_with_its_art_and_its_odd_shapes(tmp_path):
    places = figures("Places", box("Green", 15, 9, 5, 3), box('Zoë\'s {"id": 李}', 17, 10, uses="tea, hot\ncake\n"))
    before = load(tmp_path, plus(tiles("Roofs", {(2, 2): FLAG}), places, figures("Objects", box("x", 4, 6, draw=True))))
    save_new_map(map_of(before), tmp_path / "out.tmj", before.drawing.art)
    after = loaded_back(tmp_path, RESIDENTS)
    assert (map_of(after), after.drawing.art) == (map_of(before), before.drawing.art)


def test_an_object_that_is_moved_takes_its_spots_along(tmp_path):
    path = tmp_path / "out.tmj"
    save_new_map(map_of(load(tmp_path, plus())), path)
    drawn = json.loads(path.read_bytes())
    next(one for one in layer(drawn, "Objects")["objects"] if one["name"] == "oven")["x"] += 3 * SIZE
    path.write_text(json.dumps(drawn))
    oven = read_map(path).map.object["Café/kitchen/oven"]
    assert (oven.tile, oven.spots) == ((17, 2), ((17, 2),))


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.sets(st.tuples(st.integers(0, 4), st.integers(0, 4)), min_size=1))
def test_an_outline_covers_just_its_tiles_despite_holes_and_islands(held):
    corners = outline(held)
    sides = list(zip(corners, [*corners[1:], corners[0]], strict=True))

    def inside(x, y):
        return sum(x0 <= x and min(y0, y1) <= y < max(y0, y1) for (x0, y0), (_, y1) in sides) % 2

    assert {(x, y) for x in range(-1, 6) for y in range(-1, 6) if inside(x, y)} == held
