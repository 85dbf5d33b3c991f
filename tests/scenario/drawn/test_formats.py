"""However Tiled saves a map, it is the same town."""

import base64
import gzip
import json
import zlib

import numpy as np
import pytest
import zstandard

from tests.maps import HEIGHT, SIZE, WIDTH, as_xml, box, layer, load, refusal, save_art, village

PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}
both_formats = pytest.mark.parametrize("name", ["village.tmj", "village.tmx"])


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    return load(tmp_path_factory.mktemp("clean"), village()).drawing


@both_formats
@pytest.mark.parametrize("compression", PACKERS)
def test_layers_may_be_packed(tmp_path, clean, name, compression):
    drawn = village()
    for one in drawn["layers"][:2]:
        packed = PACKERS[compression](np.array(one["data"], "<u4").tobytes())
        one |= {"encoding": "base64", "compression": compression, "data": base64.b64encode(packed).decode()}
    assert load(tmp_path, drawn, name=name).drawing == clean


@both_formats
@pytest.mark.parametrize("tileset", ["sets/art.tsj", "sets\\art.tsx"])
def test_a_tileset_may_have_its_own_file_and_folder(tmp_path, clean, name, tileset):
    drawn = village()
    fields = drawn["tilesets"][0] | {"image": "images/sheet.png"}
    save_art(tmp_path / "sets/images/sheet.png")
    (tmp_path / "sets/art.tsj").write_text(json.dumps(fields))
    (tmp_path / "sets/art.tsx").write_text(as_xml(fields, "tileset"))
    drawn["tilesets"] = [{"firstgid": 1, "source": tileset}, {"firstgid": 100, "source": "unused and lost.tsx"}]
    assert load(tmp_path, drawn, name=name).drawing == clean


@both_formats
def test_an_infinite_map_ends_where_its_tiles_do(tmp_path, clean, name):
    drawn = village() | {"infinite": True, "width": 5, "height": 5}
    for one in drawn["layers"][:2]:
        cells = np.pad(np.reshape(one.pop("data"), (HEIGHT, WIDTH)), ((2, 16 - HEIGHT - 2), (3, 32 - WIDTH - 3)))
        halves = zip((-16, 0), np.hsplit(cells, 2), strict=True)
        one["chunks"] = [
            {"x": x, "y": 0, "width": 16, "height": 16, "data": half.ravel().tolist()} for x, half in halves
        ]
    for figure in (figure for one in drawn["layers"][2:] for figure in one["objects"]):
        figure |= {"x": figure["x"] - 13 * SIZE, "y": figure["y"] + 2 * SIZE}
    assert load(tmp_path, drawn, name=name).drawing == clean


@both_formats
def test_a_group_gives_its_layers_its_name_and_offset(tmp_path, clean, name):
    drawn = village()
    objects = drawn["layers"].pop() | {"name": "Downstairs"}
    for figure in objects["objects"]:
        figure["x"] -= 3 * SIZE
    drawn["layers"].append({"type": "group", "name": "Furniture", "offsetx": 3 * SIZE, "layers": [objects]})
    assert load(tmp_path, drawn, name=name).drawing == clean


@both_formats
def test_an_object_takes_from_its_template_what_it_does_not_state(tmp_path, name):
    (tmp_path / "stool.tx").write_text(
        as_xml({"object": box("stool", 0, 0, state="wobbly", uses="sitting")}, "template")
    )
    drawn = village()
    own = {"x": 4 * SIZE, "y": 6 * SIZE, "properties": box("", 0, 0, state="mended")["properties"]}
    layer(drawn, "Objects")["objects"].append({"template": "stool.tx", **own})
    stool = load(tmp_path, drawn, name=name).drawing.map.object["Cottage/parlour/stool"]
    assert (stool.tile, stool.state, stool.uses) == ((4, 6), "mended", ("sitting",))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text", [json.dumps(village(), ensure_ascii=False, indent=1), as_xml(village())], ids=["j", "x"]
)
def test_a_map_survives_a_text_editor(tmp_path, clean, text, encoding):
    assert load(tmp_path, text.replace("\n", "\r\n").encode(encoding)).drawing == clean


def with_ground(**fields):
    drawn = village()
    layer(drawn, "Ground").update(fields)
    return drawn


BROKEN = {
    "It is not a Tiled map. Save it": b"\x89PNG\r\n\x1a\n\0",
    "Its JSON is broken: EOF": json.dumps(village())[:200],
    "Its JSON is broken": json.dumps(village()).replace("Cottage", "\\ud800"),
    "Its XML is broken": as_xml(village())[:200],
    "'width': Field required": village()["tilesets"][0],
    "Its orientation is 'isometric'": village() | {"orientation": "isometric"},
    "'Ground' has fewer tiles than its size": with_ground(data=[1, 1]),
    "'Ground' are damaged": with_ground(encoding="base64", compression="zlib", data="AAAA"),
    "'Ground' is packed with 'lzma'": with_ground(compression="lzma"),
    "in none of its tilesets": village() | {"tilesets": []},
    "There is no file 'lost.tsx'": village() | {"tilesets": [{"firstgid": 1, "source": "lost.tsx"}]},
    "No place is marked": village() | {"layers": village()["layers"][:2]},
}


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_map_is_refused_with_its_name_and_the_cause(tmp_path, cause):
    message = refusal(tmp_path, BROKEN[cause])
    assert message.startswith("village.tmj: ")
    assert cause in message
