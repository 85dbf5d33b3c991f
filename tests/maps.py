"""A small village as Tiled saves it, for tests to change and load."""

import io
import json
from contextlib import contextmanager
from xml.etree.ElementTree import Element, SubElement, tostring

import pytest
from PIL import Image

from townsfolk.scenario import ScenarioError, load_scenario

SIZE = 16
PLAN = """
......................
.########....#######..
.#___#__#....#_____#..
.#______#....#_____#..
.#___#__#....###_###..
.#___####....#_____#..
.#___#.......#_____#..
.##_##.......###_###..
......................
......................
......................
......................
""".split()  # noqa: SIM905 - a picture
WIDTH, HEIGHT = len(PLAN[0]), len(PLAN)
GRASS, FLOOR, WALL, FLAG = 1, 2, 3, 4
COLOURS = {GRASS: (90, 140, 110), FLOOR: (200, 180, 150), WALL: (70, 60, 90)}
RED, GREEN, BLUE, YELLOW = QUARTERS = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)
"""Of the flag, in reading order."""
ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29

RESIDENTS = """
start: 2024-05-06 09:00
duration: 20m
residents:
  - {name: Zoë, about: Zoë bakes., works: {at: Café, hours: 7:00-15:00}}
"""


def properties(**stated):
    types = {str: "string", int: "int", bool: "bool"}
    return [{"name": name, "type": types[type(value)], "value": value} for name, value in stated.items()]


def box(name, x, y, width=1, height=1, **stated):
    pixels = {"x": x * SIZE, "y": y * SIZE, "width": width * SIZE, "height": height * SIZE}
    return {"name": name, **pixels, "properties": properties(**stated)}


def polygon(name, *corners):
    return {"name": name, "x": 0, "y": 0, "polygon": [{"x": x * SIZE, "y": y * SIZE} for x, y in corners]}


def tiles(name, painted, **more):
    """`painted` has a number for each of some tiles."""
    data = [painted.get((x, y), 0) for y in range(HEIGHT) for x in range(WIDTH)]
    return {"type": "tilelayer", "name": name, "width": WIDTH, "height": HEIGHT, "data": data, **more}


def figures(name, *objects, **more):
    return {"type": "objectgroup", "name": name, "objects": list(objects), **more}


def planned(numbers):
    return {(x, y): numbers[sign] for y, row in enumerate(PLAN) for x, sign in enumerate(row) if sign in numbers}


def village():
    """An L-shaped cottage, a café of two rooms, and a round green."""
    tileset = {"firstgid": 1, "name": "art", "image": "art.png", "tilewidth": SIZE, "tileheight": SIZE}
    return {
        **{"type": "map", "orientation": "orthogonal", "width": WIDTH, "height": HEIGHT},
        **{"tilewidth": SIZE, "tileheight": SIZE, "tilesets": [tileset | {"columns": 4, "tilecount": 4}]},
        "layers": [
            tiles("Ground", planned({".": GRASS, "_": FLOOR, "#": WALL})),
            tiles("Collisions", planned({"#": FLAG})),
            figures(
                "Places",
                polygon("Cottage", (1, 1), (9, 1), (9, 6), (6, 6), (6, 8), (1, 8)),
                box("Café", 13, 1, 7, 7, hours="7:00-15:00"),
                box("Green", 7, 8, 6, 4) | {"ellipse": True},
            ),
            figures(
                "Rooms",
                *(box("parlour", 2, 2, 3, 5), box("bedroom", 6, 2, 2, 3)),
                *(box("kitchen", 14, 2, 5, 2), box("shop", 14, 5, 5, 2)),
            ),
            figures(
                "Objects",
                *(box("bed", 7, 2, 1, 2), box("sofa", 2, 2), box("oven", 14, 2)),
                *(box("counter", 17, 5, 2, 1), box("bench", 9, 9)),
            ),
        ],
    }


def layer(drawn, name):
    return next(one for one in drawn["layers"] if one["name"] == name)


def wall_up(drawn, *walled):
    for x, y in walled:
        layer(drawn, "Collisions")["data"][y * WIDTH + x] = FLAG
    return drawn


def plus(*layers):
    """The village, with these on top."""
    drawn = village()
    drawn["layers"] += layers
    return drawn


def save_art(path):
    image = Image.new("RGB", (4 * SIZE, SIZE))
    for number, colour in COLOURS.items():
        image.paste(colour, ((number - 1) * SIZE, 0, number * SIZE, SIZE))
    for index, colour in enumerate(QUARTERS):
        image.paste(Image.new("RGB", (8, 8), colour), (3 * SIZE + index % 2 * 8, index // 2 * 8))
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path)


def save(folder, drawn, scenario=RESIDENTS, name="village.tmj"):
    """The map, as a dictionary or as it is to be written, with its art and a scenario. Returns the scenario's path."""
    save_art(folder / "art.png")
    if isinstance(drawn, dict):
        drawn = as_xml(drawn) if name.endswith(".tmx") else json.dumps(drawn, ensure_ascii=False)
    (folder / name).write_bytes(drawn.encode() if isinstance(drawn, str) else drawn)
    (folder / "town.yaml").write_text(f"map: {name}\n{scenario}", encoding="utf-8")
    return folder / "town.yaml"


def load(folder, drawn, *args, **options):
    return load_scenario(save(folder, drawn, *args, **options))


def refusal(folder, drawn, *args, **options):
    with pytest.raises(ScenarioError) as caught:
        load(folder, drawn, *args, **options)
    return str(caught.value)


@contextmanager
def room_for(size):
    """As on a disk that fills up, no file can grow beyond `size` bytes."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def quarters(art, x, y, level="below"):
    """The colours of a tile's art, in reading order."""
    row, column = divmod(getattr(art, level)[y * WIDTH + x] - 1, art.columns)
    atlas = Image.open(io.BytesIO(art.atlas))
    corners = [(4, 4), (12, 4), (4, 12), (12, 12)]
    return tuple(atlas.getpixel((column * SIZE + across, row * SIZE + down))[:3] for across, down in corners)


def as_xml(drawn, tag="map"):
    return tostring(_element(tag, drawn), encoding="unicode", xml_declaration=True)


def _element(tag, fields):
    element, fields = Element(tag), dict(fields)
    if "data" in fields or "chunks" in fields:
        packing = {"encoding": fields.pop("encoding", "csv"), "compression": fields.pop("compression", "")}
        data = SubElement(element, "data", {key: value for key, value in packing.items() if value})
        for chunk in fields.pop("chunks", ()):
            sizes = {key: str(value) for key, value in chunk.items() if key != "data"}
            SubElement(data, "chunk", sizes).text = _text(chunk["data"])
        data.text = _text(fields.pop("data", ""))
    for key, value in fields.items():
        if key == "layers":
            element.extend(_element(one["type"].replace("tilelayer", "layer"), one) for one in value)
        elif key in ("tilesets", "objects", "tiles"):
            element.extend(_element(key[:-1], one) for one in value)
        elif key == "properties":
            SubElement(element, key).extend(_element("property", one) for one in value)
        elif key in ("object", "tileset"):
            element.append(_element(key, value))
        elif isinstance(value, dict):
            element.extend(_element(tag, {"properties": properties(**value)}))
        elif key == "polygon":
            SubElement(element, key, points=" ".join(f"{one['x']},{one['y']}" for one in value))
        elif key in ("image", "ellipse"):
            SubElement(element, key, {"source": value} if key == "image" else {})
        elif isinstance(value, bool):
            element.set(key, str(value).lower() if tag == "property" else str(int(value)))
        elif key != "type" or tag in ("object", "tile", "property"):
            element.set(key, str(value))
    return element


def _text(data):
    return f"\n{data if isinstance(data, str) else ','.join(map(str, data))}\n"
