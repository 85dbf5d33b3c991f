import base64
import json
import tracemalloc
import zlib

import pytest
from PIL import Image

from tests.maps import FLAG, box, figures, layer, load, plus, polygon, refusal, save_art, tiles, village
from tests.scenario.drawn.test_formats import PACKERS
from townsfolk.scenario.drawn import limits


def nested(depth):
    return {"type": "group", "layers": [nested(depth - 1)] if depth else []}


def empty(side, count, data="unread"):
    """A large map whose layers would be refused as damaged, if they were looked at."""
    packed = {"type": "tilelayer", "encoding": "base64", "compression": "zlib", "data": data}
    return village() | {"width": side, "height": side, "layers": [packed] * count}


TOO_LARGE = {
    "limit of 20,000,000 bytes": lambda: b" " * (limits.FILE_BYTES + 1),
    "limit of 500,000 elements": lambda: f"<map>{'<object/>' * limits.ELEMENTS}</map>",
    "1,000,000 by 1,000,000 tiles, and the limit is 1,280": lambda: empty(1_000_000, 1),
    "tiles in all layers, and the limit is 20,000,000": lambda: empty(limits.SIDE, 13),
    "101 layers and groups, and the limit is 100": lambda: empty(10, 101),
    "nested deeper than the limit of 16": lambda: plus(nested(17)),
    "Its groups are nested deeper": lambda: f"<map>{'<group>' * 5000}{'</group>' * 5000}</map>",
    "recursion limit": lambda: f'{{"layers": {"[" * 5000}{"]" * 5000}}}',
    "It declares XML entities": lambda: '<!DOCTYPE map [<!ENTITY a "b">]><map name="&a;"/>',
    "objects, and the limit is 50,000": lambda: plus(figures("Many", *[{}] * limits.OBJECTS)),
    "at most 200 items": lambda: plus(figures("Places", box("Inn", 1, 9, **{f"p{n}": n for n in range(201)}))),
    "limit of 200 objects": lambda: plus(figures("Objects", *[box("cup", 2, 3)] * 200)),
    "stretched far beyond": lambda: plus(figures("Scenery", box("", 0, 0, 9000, 9000) | {"gid": FLAG})),
    "limit of 3,000,000 tiles": lambda: (
        empty(1000, 0) | {"layers": [figures("Places", polygon("Comb", *[(n / 10, n % 2 * 999) for n in range(4000)]))]}
    ),
}


@pytest.mark.parametrize("cause", TOO_LARGE)
def test_a_map_beyond_a_limit_is_refused_with_the_limit(tmp_path, cause):
    assert cause in refusal(tmp_path, TOO_LARGE[cause]())


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_no_more_of_a_layer_is_unpacked_than_its_size(tmp_path, compression):
    drawn, data = village(), base64.b64encode(PACKERS[compression](bytes(10_000_000))).decode()
    layer(drawn, "Ground").update(encoding="base64", compression=compression, data=data)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(limits, "FILE_BYTES", 100_000)  # reading a file sets that much aside
        tracemalloc.start()
        try:
            message, (_, peak) = refusal(tmp_path, drawn), tracemalloc.get_traced_memory()
        finally:
            tracemalloc.stop()
    assert "'Ground' has more tiles than its size" in message
    assert peak < 8_000_000


def test_an_infinite_map_cannot_be_stretched_by_two_far_tiles(tmp_path):
    chunks = [{"x": at, "y": at, "width": 1, "height": 1, "data": [1]} for at in (0, 900_000)]
    drawn = village() | {"infinite": True, "layers": [tiles("Ground", {}, chunks=chunks)]}
    assert "900,001 by 900,001 tiles" in refusal(tmp_path, drawn)


def test_an_image_is_refused_by_its_header(tmp_path):
    Image.new("1", (9000, 9000)).save(tmp_path / "vast.png")
    drawn = plus({"type": "imagelayer", "image": "vast.png"})
    assert "With 'vast.png', its images pass the limit of 64,000,000 pixels" in refusal(tmp_path, drawn)


def test_too_much_painting_is_refused(tmp_path):
    drawn = empty(70, 60, base64.b64encode(zlib.compress(b"\1\0\0\0" * 70 * 70)).decode())
    drawn |= {
        "tilewidth": 64,
        "tileheight": 64,
        "layers": [*drawn["layers"], figures("Places", box("Inn", 0, 0, 8, 8))],
    }
    assert "paint more than the limit of 1,000,000,000 pixels" in refusal(tmp_path, drawn)


@pytest.mark.parametrize("way", ["../outside/", "..\\outside\\", "{outside}/", "link/"])
@pytest.mark.parametrize("what", ["image", "tileset", "template", "backdrop"])
def test_no_file_outside_the_folder_is_read(tmp_path, way, what):
    folder, outside, drawn = tmp_path / "town", tmp_path / "outside", village()
    save_art(outside / "art.png")
    (outside / "art.tsj").write_text(json.dumps(drawn["tilesets"][0]))
    (outside / "stool.tj").write_text(json.dumps({"object": box("stool", 4, 6)}))
    folder.mkdir()
    (folder / "link").symlink_to(outside)
    way = way.format(outside=outside)
    match what:
        case "image":
            drawn["tilesets"][0]["image"] = f"{way}art.png"
        case "tileset":
            drawn["tilesets"] = [{"firstgid": 1, "source": f"{way}art.tsj"}]
        case "template":
            layer(drawn, "Objects")["objects"].append({"template": f"{way}stool.tj"})
        case "backdrop":
            drawn["layers"].append({"type": "imagelayer", "image": f"{way}art.png"})
    assert "lies outside the scenario's folder" in refusal(folder, drawn)


def test_a_map_in_a_subfolder_may_use_art_beside_the_scenario(tmp_path):
    drawn = village()
    drawn["tilesets"][0]["image"] = "../art.png"
    (tmp_path / "maps").mkdir()
    assert load(tmp_path, drawn, name="maps/village.tmj").drawing.art.whole
