import json

import pytest
from PIL import Image

from tests.maps import HEIGHT, RESIDENTS, WIDTH, layer, load, room_for, save, village, wall_up
from tests.towns import rows
from townsfolk import Town
from townsfolk.cli.cautions import cautions
from townsfolk.cli.scenarios import check, export_map
from townsfolk.files.output import Unwritable
from townsfolk.models import ModelChoice
from townsfolk.scenario import ScenarioError
from townsfolk.scenario.drawn.reading import read_map
from townsfolk.scenario.maps import map_of


def is_red(picture, x, y):
    with Image.open(picture) as image:
        assert image.width * HEIGHT == image.height * WIDTH
        size = image.width // WIDTH
        red, green, _ = image.getpixel((x * size + size // 4, (y + 1) * size - 5))
    return red > green + 60


def test_check_names_a_room_that_cannot_be_reached_and_draws_it_in_red(townsfolk, tmp_path):
    save(tmp_path, wall_up(village(), (16, 4)))
    error = townsfolk("check", "town.yaml", "--picture", "map.png", status=2)
    assert "village.tmj: The room 'kitchen' at tile (14, 2) can't be reached" in error
    assert (is_red(tmp_path / "map.png", 18, 3), is_red(tmp_path / "map.png", 14, 6)) == (True, False)


def test_a_picture_replaces_an_earlier_one_and_no_other_file(tmp_path, capsys):
    picture = tmp_path / "map.png"
    with pytest.raises(ScenarioError):
        check(str(save(tmp_path, wall_up(village(), (16, 4)))), picture)
    check(scenario := str(save(tmp_path, village())), picture)
    assert not is_red(picture, 18, 3)
    assert "1 resident, 0.33 hours, 3 places, 5 rooms, 5 objects" in capsys.readouterr().out
    art = (tmp_path / "art.png").read_bytes()
    with pytest.raises(Unwritable, match="never overwritten"):
        check(scenario, tmp_path / "art.png")
    assert (tmp_path / "art.png").read_bytes() == art


def test_a_map_that_cannot_be_read_has_no_picture(tmp_path, capsys):
    with pytest.raises(ScenarioError, match="JSON is broken"):
        check(str(save(tmp_path, "{")), tmp_path / "map.png")
    assert "no map to draw" in capsys.readouterr().err
    assert not (tmp_path / "map.png").exists()


def test_map_saves_a_town_and_spares_earlier_edits(townsfolk, tmp_path):
    saved = json.loads(townsfolk("map", "cafe", "--json"))
    assert saved["files"] == ["town.tmj", "town-tiles.png"]
    assert "Hobbs Cafe" in read_map(tmp_path / "town.tmj").map.place
    for out, cause in (("town.tmj", "never overwritten"), ("town.tmx", r"end its name in \.tmj")):
        with pytest.raises(ValueError, match=cause):
            export_map("cafe", tmp_path / out)


def test_a_drawn_town_runs_and_its_run_needs_none_of_its_files(tmp_path, stand_in):
    folder, story = tmp_path / "drawn", RESIDENTS.replace("09:00", "06:50")
    drawn = load(folder, village(), story, name="village.tmx")
    town = Town.create(folder / "town.yaml", tmp_path / "town.run", detail="lean", **stand_in.options)
    for path in folder.iterdir():
        path.unlink()
    town.run()
    places = [row["place"] for row in rows(town, "actions", "Zoë")]
    assert (places[0], places[-1]) == ("Cottage", "Café")
    assert town.verify()
    fork = town.fork("2024-05-06 07:00", tmp_path / "fork.run")
    export_map(str(fork.path), folder / "out.tmj")
    again = read_map(folder / "out.tmj")
    assert (again.art, again.map.object) == (drawn.drawing.art, map_of(drawn).object)


def test_a_full_disk_leaves_no_part_of_a_map_and_spares_the_earlier_picture(tmp_path):
    scenario = str(save(tmp_path, village()))
    check(scenario, tmp_path / "map.png")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with room_for(2_000):
        with pytest.raises(Unwritable):
            export_map(scenario, tmp_path / "out.tmj")
        with pytest.raises(Unwritable):
            check(scenario, tmp_path / "map.png")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_check_says_what_was_left_out_when_that_leads_to_a_mistake(tmp_path, capsys):
    drawn = village()
    layer(drawn, "Objects")["objects"][0]["x"] = 0
    with pytest.raises(ScenarioError, match="no bed is free"):
        check(str(save(tmp_path, drawn)))
    assert "'bed' at tile (0, 2) is in no place" in capsys.readouterr().err


def test_a_run_begins_with_the_notes_on_its_map(tmp_path):
    drawn = village()
    layer(drawn, "Objects")["objects"][1]["x"] = 0
    (note,) = cautions(load(tmp_path, drawn), "lean", ModelChoice())
    assert "'sofa' at tile (0, 2) is in no place" in note
