import json
import shutil
from datetime import datetime

import pytest
from PIL import Image

from tests.importing import original
from tests.importing.original import BAKERY, COTTAGE, NOOR, PAVEL, ZOE, edit, memory_of, write
from townsfolk import Town
from townsfolk.importing import import_folder, meanings, routines
from townsfolk.scenario import load_scenario


@pytest.fixture
def start(tmp_path):
    return original.write_start(tmp_path / "original")


@pytest.fixture
def home(start):
    return start.parent.parent / "static_dirs/assets/the_cove"


def residents_of(path):
    return {resident.name: resident for resident in load_scenario(path).residents}


def test_the_command_says_what_it_wrote(start, townsfolk):
    told = json.loads(townsfolk("import", start, "--out", "new/cove.yaml", "--json"))
    counts = {"residents": 3, "places": 3, "rooms": 4, "objects": 7, "history_items": 4}
    assert told.items() >= {"kind": "scenario", **counts}.items()
    assert sorted(townsfolk.folder / file for file in told["files"]) == sorted(townsfolk.folder.glob("new/*"))


def test_a_persona_becomes_a_resident_with_hours_news_and_history(start, tmp_path):
    import_folder(start, tmp_path / "cove.yaml")
    noor, pavel, zoe = map(residents_of(tmp_path / "cove.yaml").get, (NOOR, PAVEL, ZOE))
    assert (noor.age, noor.traits, noor.home, noor.sleeps) == (41, "blunt, generous", COTTAGE, (21 * 60, 5 * 60))
    assert (noor.works.at, noor.works.hours) == (BAKERY, (7 * 60, 15 * 60))
    assert list(noor.memories) == ["You and Pavel Novak are old friends", "For planning, you bake at dawn"]
    assert list(pavel.knows) == ["Pavel is selling his boat."]
    assert "Pavel doesn't trust gulls." in pavel.about
    assert zoe.about == original.SCRATCH[ZOE]["learned"]


def test_an_imported_start_runs_wherever_its_files_are_moved(start, tmp_path, stand_in):
    import_folder(start, tmp_path / "first/cove.yaml")
    shutil.rmtree(tmp_path / "original")
    moved = (tmp_path / "first").rename(tmp_path / "second")
    town = Town.create(moved / "cove.yaml", tmp_path / "cove.run", detail="lean", **stand_in.options)
    town.run(until=datetime(2024, 5, 6, 7, 30))
    assert [row for row in town.table("actions") if row["resident"] == NOOR][-1]["place"] == BAKERY
    assert "Pavel and Noor Haddad are old friends, since school." in [row["text"] for row in town.table("memories")]
    party = [row for row in town.table("appointments") if row["resident"] == NOOR][-1]
    assert (party["status"], party["start"], party["end"]) == ("hosting", "2024-05-07T14:00:00", "2024-05-07T17:00:00")


@pytest.mark.parametrize("named", ["", "static_dirs/assets/the_cove", "static_dirs/assets/the_cove/matrix"])
def test_a_map_elsewhere_is_named_by_any_of_its_folders(start, tmp_path, named):
    alone = start.rename(tmp_path / "alone")
    made = import_folder(alone, tmp_path / "cove.yaml", map_folder=tmp_path / "original" / named)
    assert (made.counts["objects"], made.counts["history_items"]) == (7, 4)


def test_the_history_that_fits_most_residents_is_taken_unless_told_otherwise(start, home, tmp_path):
    write(few := home / "agent_history_few.csv", f"Name,Whisper\n{NOOR},You hum")
    write(home / "agent_history_others.csv", original.HISTORY + "\nIda Berg,You fish; You knit")
    made = [import_folder(start, tmp_path / f"{n}.yaml", history=one) for n, one in enumerate((True, few, False))]
    assert [one.counts["history_items"] for one in made] == [4, 1, 0]
    assert "agent_history_few.csv fits too, and is left out" in " ".join(made[0].notes)
    assert "agent_history_others.csv is left out" in " ".join(made[0].notes)


def test_a_fuller_history_that_does_not_fit_is_not_passed_over_in_silence(start, home, tmp_path):
    write(home / "agent_history_few.csv", f"Name,Whisper\n{NOOR},You hum")
    write(home / "agent_history_init.csv", original.HISTORY + "\nIda Berg,You fish")
    note = " ".join(import_folder(start, tmp_path / "cove.yaml").notes)
    assert "1 of the 3 residents" in note
    assert "agent_history_init.csv:5: No resident is called 'Ida Berg'" in note


def test_memories_put_into_a_start_stand_for_its_history(start, tmp_path):
    node = {"node_count": 1, "type": "thought", "created": "2024-05-06 00:00:00", "description": "Pavel hums."}
    write(memory_of(start, PAVEL) / "associative_memory/nodes.json", {"node_1": node})
    assert import_folder(start, tmp_path / "cove.yaml").counts["history_items"] == 1
    assert list(residents_of(tmp_path / "cove.yaml")[PAVEL].memories) == ["Pavel hums."]


def test_files_saved_by_other_editors_give_the_same_town(start, home, tmp_path):
    import_folder(start, tmp_path / "clean/cove.yaml")
    edit(scratch := memory_of(start, ZOE) / "scratch.json", lambda own: own.update(age="19", currently=None))
    scratch.write_text(scratch.read_text("utf-8").replace("Reed family's", "Reed family’s"), "utf-16")
    (home / "agent_history_init.csv").write_text(f"Our town\n\n{original.HISTORY}\n,\n", "utf-8-sig", newline="\r\n")
    for path in home.glob("matrix/*/*.csv"):
        rows = ('"' + line.replace(", ", '";"') + '"' for line in path.read_text("utf-8").splitlines())
        path.write_text("\n".join(["sep=;", *rows, ";;"]), "cp1252", newline="\r\n")
    for path in import_folder(start, tmp_path / "saved/cove.yaml"):
        assert path.read_bytes() == (tmp_path / "clean" / path.name).read_bytes()


def test_a_grid_may_have_a_line_for_each_row_as_tiled_exports_it(start, home, tmp_path):
    rows = (",".join("7" if tile == "#" else "-1" for tile in row) for row in original.PICTURE)
    import_folder(start, tmp_path / "line/cove.yaml")
    write(home / "matrix/maze/collision_maze.csv", "\n".join(rows))
    import_folder(start, tmp_path / "rows/cove.yaml")
    assert (tmp_path / "rows/cove-map.tmj").read_bytes() == (tmp_path / "line/cove-map.tmj").read_bytes()


def test_what_is_walled_in_or_has_no_name_is_left_out_with_a_note(start, home, tmp_path):
    walled = [row[:16] + "#" + row[17:] if 0 < y < 4 else row for y, row in enumerate(original.PICTURE)]
    original.write_map(tmp_path / "original", walled)
    table = home / "matrix/special_blocks/game_object_blocks.csv"
    write(table, table.read_text("utf-8").rpartition("\n")[0])
    made = import_folder(start, tmp_path / "cove.yaml")
    assert (made.counts["rooms"], made.counts["objects"]) == (3, 5)
    assert any("no name for 305" in note for note in made.notes)
    assert any("kitchen" in note and "can't be reached" in note for note in made.notes)


@pytest.mark.parametrize("has_images", [True, False])
def test_the_maps_images_come_along_if_they_are_there(start, home, tmp_path, has_images):
    size = {"width": original.WIDTH, "height": original.HEIGHT}
    tiles = {"tilewidth": 8, "tileheight": 8}
    tileset = {"firstgid": 1, "name": "ground", "image": "ground.png", "columns": 1, "tilecount": 1, **tiles}
    layer = {"type": "tilelayer", "name": "Bottom Ground", "data": [1] * original.WIDTH * original.HEIGHT, **size}
    sheet = {"orientation": "orthogonal", "layers": [layer], "tilesets": [tileset], **size, **tiles}
    write(home / "visuals/the_cove.json", sheet)
    if has_images:
        Image.new("RGB", (8, 8), (200, 10, 90)).save(home / "visuals/ground.png")
    made = import_folder(start, tmp_path / "cove.yaml")
    pictures = [Image.open(path).convert("RGB") for path in made if path.suffix == ".png"]
    assert any(picture.getpixel((0, 0)) == (200, 10, 90) for picture in pictures) == has_images
    assert ("Check their licence" if has_images else "own art draws it") in made.notes[0]


@pytest.mark.parametrize(
    ("lifestyle", "hours"),
    [
        ("Ida goes to bed around 11:30pm, awakes up around 6 a.m., eats dinner around 5pm.", (23.5, 6)),
        ("Ida goes to bed around midnight.", (0, 8)),
        ("Ida gets up at 05:00.", (21, 5)),
        ("Ida goes to bed at 8am and wakes at 7am.", None),
        ("Ida eats at noon.", None),
        ("Klaus Mueller gets out of bed around 7am.", (23, 7)),
        ("Klaus Mueller gets out of bed around 7am, and goes to bed around 11pm.", (23, 7)),
        ("Klaus Mueller gets out of bed around 7am and goes to bed around 11pm.", (23, 7)),
        ("Ida stays up until 2am. She sleeps until 9am.", (2, 9)),
        ("Ida goes to bed at 8am and wakes at 4pm.", (8, 16)),
        ("Ida has breakfast at 7am, but is up by 6am.", (22, 6)),
    ],
)
def test_hours_of_sleep_are_read_from_prose(lifestyle, hours):
    assert routines.sleep_in(lifestyle) == (hours and (hours[0] * 60, hours[1] * 60))


@pytest.mark.parametrize(
    ("reply", "yes"),
    [
        ("Absolutely, I won't be late.", True),
        ("Oh, hi! The meal is delicious. I'd love to join! What time is it?", True),
        ("I'd love to, but I have a shift.", False),
        ("Maybe, we'll see.", None),
    ],
)
def test_a_reply_says_yes_or_no_whatever_its_words(reply, yes):
    assert meanings.says_yes(reply) is yes


def test_sleep_is_told_from_what_is_done_around_it():
    activities = (
        "sleeping",
        "dozing",
        "going to bed",
        "getting out of bed",
        "making the bed",
        "buying sleeping pills",
        "",
    )
    assert list(filter(meanings.is_sleep, activities)) == ["sleeping", "dozing", "going to bed"]


def test_traits_beyond_their_limit_go_on_in_the_story(start, tmp_path):
    traits = "kind, " * 32 + "very slow to anger, stubborn"
    edit(memory_of(start, ZOE) / "scratch.json", lambda own: own.update(innate=traits))
    import_folder(start, tmp_path / "cove.yaml")
    zoe = residents_of(tmp_path / "cove.yaml")[ZOE]
    assert zoe.traits == ", ".join(["kind"] * 32)
    assert zoe.about.endswith(f"{ZOE} is also very slow to anger, stubborn.")


def test_blocks_are_renamed_at_every_level_whichever_name_the_residents_use(start, tmp_path):
    remaps = {"sector": {COTTAGE: "Wren House", "Mill": "Inn"}, "arena": {"main room": "den"}}
    remaps |= {"game_object": {"shelf": "dresser"}, "world": {"the Cove": "the Bay"}}
    edit(start / "reverie/meta.json", lambda meta: meta.update(block_remaps=remaps))
    edit(memory_of(start, ZOE) / "scratch.json", lambda own: own.update(living_area="the Cove:Wren House:den"))
    notes = " ".join(import_folder(start, tmp_path / "cove.yaml").notes)
    scenario = load_scenario(tmp_path / "cove.yaml")
    assert "Wren House/den/dresser" in scenario.drawing.map.object
    assert (tmp_path / "cove.yaml").read_text("utf-8").count("home: Wren House/den") == 2
    assert "block_remaps is passed over for 'Mill'" in notes
    assert "block_remaps is passed over for 'the Cove'" in notes


def test_what_a_start_holds_and_its_scenario_does_not_is_named(start, home, tmp_path):
    added = {"backstory": "She was a spy.", "debts": [], "living_area": f"the Cove:{COTTAGE}:attic"}
    edit(memory_of(start, ZOE) / "scratch.json", lambda own: own.update(added))
    edit(start / "reverie/meta.json", lambda meta: meta.update(weather="rain"))
    edit(home / "matrix/maze_meta_info.json", lambda meta: meta.update(special_constraint="It is night."))
    (start / "personas/Ida Berg").mkdir()
    table = home / "matrix/special_blocks/arena_blocks.csv"
    write(table, table.read_text("utf-8") + "\n299, the Cove, Gull Bakery, cellar")
    sheet = {"width": original.WIDTH, "height": original.HEIGHT, "tilewidth": 8, "tileheight": 8}
    layers = [{"name": "Snow", "visible": False}, {"name": "City Blocks"}]
    for name, more in {"a": {}, "b": {}, "c": {"width": 3}}.items():
        write(home / f"visuals/{name}.json", sheet | {"layers": layers} | more)
    notes = " ".join(import_folder(start, tmp_path / "cove.yaml").notes)
    named = [
        "backstory",
        "attic",
        "weather",
        "special_constraint",
        "Ida Berg",
        "cellar",
        "Old Mill",
        "telling everyone",
    ]
    named += ["f_daily_schedule_hourly_org", "Snow", "City Blocks", "a.json", "c.json"]
    assert [name for name in named if name not in notes] == []
    assert "debts" not in notes
