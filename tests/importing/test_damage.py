import errno
import shutil
from pathlib import Path

import pytest

from tests.importing import original
from tests.importing.original import NOOR, edit, write
from townsfolk.files.output import Unwritable
from townsfolk.importing import BadOriginal, import_folder

MEMORY = f"personas/{NOOR}/bootstrap_memory"
MATRIX = "../../static_dirs/assets/the_cove/matrix"


def remove(path):
    shutil.rmtree(path) if path.is_dir() else path.unlink()


def cut_short(path):
    path.write_bytes(path.read_bytes()[:-30])


def setting(**fields):
    return lambda path: edit(path, lambda content: content.update(fields))


def replacing(old, new):
    return lambda path: write(path, path.read_text("utf-8").replace(old, new))


def refusal(folder, out, **options):
    before = sorted(out.parent.iterdir())
    with pytest.raises((BadOriginal, Unwritable)) as caught:
        import_folder(folder, out, **options)
    assert sorted(out.parent.iterdir()) == before
    return str(caught.value).replace("\\", "/")


@pytest.mark.parametrize(
    ("file", "damage", "told"),
    [
        ("reverie", remove, "reverie/meta.json is missing"),
        ("reverie/meta.json", setting(curr_time="soon"), "'curr_time': it should be a time such as"),
        ("reverie/meta.json", setting(persona_names=[]), "'persona_names'"),
        ("reverie/meta.json", setting(persona_names=["../Noor"]), "the plain name of a folder"),
        ("reverie/meta.json", setting(maze_name="the_moor"), "With --map, name the folder"),
        (f"personas/{NOOR}", remove, f"{MEMORY}/scratch.json is missing"),
        (f"{MEMORY}/scratch.json", cut_short, "scratch.json is damaged: Invalid JSON"),
        (f"{MEMORY}/scratch.json", setting(age="old"), "scratch.json is damaged: 'age'"),
        (f"{MEMORY}/scratch.json", setting(living_area="the Cove:Mill:loft"), "'the Cove:Mill:loft', which is not on"),
        (f"{MEMORY}/scratch.json", setting(learned="She bakes. " * 900), f"The story of {NOOR} passes the limit"),
        (f"{MEMORY}/spatial_memory.json", lambda path: path.write_bytes(bytes(9)), "is not a text file"),
        (f"{MATRIX}/maze/arena_maze.csv", cut_short, "has 144 numbers, but maze_meta_info.json gives 22 by 7 tiles"),
        (f"{MATRIX}/maze/arena_maze.csv", replacing("201", "#REF!"), "arena_maze.csv:1: Cell 24 should be a tile"),
        (f"{MATRIX}/maze_meta_info.json", setting(maze_width=10**6), "'maze_width'"),
        (f"{MATRIX}/special_blocks/arena_blocks.csv", replacing("203", "x"), "arena_blocks.csv:3: A row should"),
        (f"{MATRIX}/special_blocks/sector_blocks.csv", replacing("10", "90"), "Check that both are of one map"),
    ],
)
def test_a_damaged_start_is_refused_with_its_file_and_cause(tmp_path, file, damage, told):
    folder = original.write_start(tmp_path)
    damage(folder / file)
    assert told in refusal(folder, tmp_path / "cove.yaml")


@pytest.mark.parametrize(
    ("file", "damage", "told"),
    [
        ("movement/7.json", remove, "movement/7.json is missing"),
        ("movement/7.json", replacing("09:07:00", "09:03:00"), "should be after the last step's"),
        (f"{MEMORY}/associative_memory/nodes.json", replacing('"chat"', '"dream"'), "'node_2.type'"),
        ("master_movement.json", cut_short, "master_movement.json is damaged"),
        ("master_movement.json", lambda path: edit(path, lambda steps: steps.pop("29")), "has no step 29"),
        ("master_movement.json", replacing(f'"{NOOR}": ', '"Ida": '), f"records no movement of {NOOR}"),
        ("master_movement.json", replacing('"movement": [\n        ', '"movement": [9'), "Name the map that it was"),
    ],
)
def test_a_damaged_run_is_refused_with_its_file_and_cause(tmp_path, file, damage, told):
    folder = original.write_run(tmp_path, compressed=file.startswith("master"))
    damage(folder / file)
    assert told in refusal(folder, tmp_path / "cove.run")


def test_the_wrong_folder_is_answered_with_the_right_ones(tmp_path):
    start, out = original.write_start(tmp_path), tmp_path / "cove.yaml"
    assert refusal(tmp_path, out).endswith("storage/base_cove.")
    assert "is a file" in refusal(start / "reverie/meta.json", out)
    assert "does not exist" in refusal(tmp_path / "nowhere", out)
    assert "holds no map" in refusal(start, out, map_folder=start)


def test_a_request_that_does_not_suit_the_folder_is_refused(tmp_path):
    start, run = original.write_start(tmp_path), original.write_run(tmp_path)
    write(history := tmp_path / "history.csv", "Name,Whisper\nIda Berg,You fish")
    assert "is a start, so it becomes a scenario" in refusal(start, tmp_path / "cove.run")
    assert "has been run, so it becomes a run" in refusal(run, tmp_path / "cove.yaml")
    assert "Leave out --history" in refusal(run, tmp_path / "cove.run", history=history)
    assert "history.csv:2: No resident is called 'Ida Berg'" in refusal(start, tmp_path / "cove.yaml", history=history)


@pytest.mark.parametrize("name", ["cove.yaml", "cove-map.tmj", "cove-history.csv"])
def test_nothing_is_overwritten(tmp_path, name):
    start = original.write_start(tmp_path)
    write(tmp_path / name, "mine")
    assert "never overwritten" in refusal(start, tmp_path / "cove.yaml")
    assert (tmp_path / name).read_text() == "mine"


def test_a_disk_that_fills_up_is_left_with_none_of_the_files(tmp_path, monkeypatch):
    start, opened, real = original.write_start(tmp_path), [], Path.open

    def open_two(path, mode="r", *args, **options):
        if path.parent == tmp_path and mode == "wb":
            opened.append(path)
            if len(opened) > 2:
                raise OSError(errno.ENOSPC, "No space left on device")
        return real(path, mode, *args, **options)

    monkeypatch.setattr(Path, "open", open_two)
    assert "No space left" in refusal(start, tmp_path / "cove.yaml")


def test_a_link_out_of_the_folder_is_not_followed(tmp_path):
    start = original.write_start(tmp_path)
    scratch = start / MEMORY / "scratch.json"
    scratch.symlink_to(scratch.rename(tmp_path / "elsewhere.json"))
    assert "leads outside" in refusal(start, tmp_path / "cove.yaml")


def test_the_command_ends_a_refusal_with_status_2(townsfolk):
    assert "does not exist" in townsfolk("import", "nowhere", "--out", "cove.yaml", status=2)
