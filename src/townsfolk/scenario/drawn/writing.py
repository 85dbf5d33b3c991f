"""Any town as a Tiled map. It states only what reading it back would not work out anyway."""

import io
import json
import re
from collections.abc import Collection, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from PIL import Image

from townsfolk.files import output
from townsfolk.scenario.drawn.art import Art
from townsfolk.scenario.drawn.outlines import outline
from townsfolk.scenario.drawn.properties import as_lines
from townsfolk.scenario.drawn.spots import middle_of
from townsfolk.scenario.drawn.swatches import SIZE, swatch_numbers, swatches
from townsfolk.scenario.drawn.tilesets import OURS
from townsfolk.scenario.hours import say_hours
from townsfolk.scenario.layout.catalogue import furniture, room_kind
from townsfolk.scenario.layout.premises import usual_uses
from townsfolk.scenario.mistakes import ScenarioError
from townsfolk.scenario.scenario import ObjectSpec
from townsfolk.world import Object, Place, Room, Terrain, Tile, TownMap
from townsfolk.world.tiles import bounded

Json = dict[str, Any]

_COLOURS = {"Places": "#d9534a", "Rooms": "#4a80c8", "Objects": "#9062b0", "Entrances": "#f7c948"}


def save_new_map(town: TownMap, path: Path, art: Art | None = None) -> list[Path]:
    """Write `path` and its images beside it, all or none, and over no other file. Returns them.

    A scenario in the same folder then loads it with `map: NAME.tmj`, and has the same town.
    """
    if path.suffix.casefold() not in (".tmj", ".json"):
        raise ScenarioError(f"{path}: A map is written as JSON, so end its name in .tmj. Tiled can save that as .tmx.")
    paths = [path, *(path.with_name(f"{path.stem}-{name}.png") for name in ("tiles", "art")[: 2 if art else 1])]
    size = art.size if art else SIZE
    tiles = io.BytesIO()
    swatches().resize((size * len(Terrain), size), Image.Resampling.NEAREST).save(tiles, "PNG")
    images = [tiles.getvalue(), *([art.atlas] if art else [])]
    tilesets = [_tileset(image, one.name, size) for image, one in zip(images, paths[1:], strict=True)]
    tilesets[0] |= {
        "firstgid": 1,
        "properties": _properties({OURS: True}),
        "tiles": [{"id": n, "properties": _properties({"terrain": one.name.lower()})} for n, one in enumerate(Terrain)],
    }
    if art:
        tilesets[1]["firstgid"] = len(Terrain) + 1
    layers = [*_tile_layers(town, art), *_Figures(size, art).layers(town)]
    document = {
        **{"type": "map", "version": "1.10", "orientation": "orthogonal", "renderorder": "right-down"},
        **{"infinite": False, "width": len(town.terrain[0]), "height": len(town.terrain)},
        **{"tilewidth": size, "tileheight": size, "tilesets": tilesets, "nextlayerid": len(layers) + 1},
        "nextobjectid": 1 + sum(len(layer.get("objects", ())) for layer in layers),
        "layers": [{"id": n, "x": 0, "y": 0, "opacity": 1, "visible": True} | one for n, one in enumerate(layers, 1)],
    }
    # A line for each layer and figure keeps the file small, and its changes readable.
    text = re.sub(r'(?<=[\[ ])(?=\{"id": )', "\n", json.dumps(document, ensure_ascii=False)).replace(" \n", "\n")
    output.write_all(dict(zip(paths, [f"{text}\n".encode(), *images], strict=True)))
    return paths


def _tileset(image: bytes, name: str, size: int) -> Json:
    width, height = Image.open(io.BytesIO(image)).size
    return {
        **{"name": name.removesuffix(".png"), "image": name, "imagewidth": width, "imageheight": height},
        **{"tilewidth": size, "tileheight": size, "margin": 0, "spacing": 0},
        **{"columns": width // size, "tilecount": (width // size) * (height // size)},
    }


def _tile_layers(town: TownMap, art: Art | None) -> list[Json]:
    def layer(name: str, data: Sequence[int]) -> Json:
        return {"type": "tilelayer", "name": name, "width": width, "height": height, "data": data}

    width, height = len(town.terrain[0]), len(town.terrain)
    terrain = layer("Terrain", swatch_numbers(town))
    if art is None:
        return [terrain]
    pictures = [(name, cells) for name, cells in (("Art", art.below), ("Art above", art.above)) if cells]
    painted = [layer(name, [cell and cell + len(Terrain) for cell in cells]) for name, cells in pictures]
    return [*painted, terrain | {"visible": False, "opacity": 0.6}] if art.whole else [terrain, *painted]


def _properties(stated: Mapping[str, str | int | bool | None]) -> list[Json]:
    types = {str: "string", int: "int", bool: "bool"}
    return [
        {"name": name, "type": types[type(value)], "value": value}
        for name, value in sorted(stated.items())
        if value is not None and value != ""
    ]


class _Figures:
    def __init__(self, size: int, art: Art | None) -> None:
        self._size = size
        self._art = art
        self._ids = count(1)

    def layers(self, town: TownMap) -> list[Json]:
        figures = {
            "Places": [self._place(place) for place in town.places],
            "Rooms": [self._room(room, room is place.rooms[0]) for place in town.places for room in place.rooms],
            "Objects": [self._object(item, room) for room in town.room.values() for item in room.objects],
            "Entrances": [self._figure("", [place.entrance], {}) for place in town.places],
        }
        return [
            {"type": "objectgroup", "name": name, "color": _COLOURS[name], "draworder": "index", "objects": objects}
            for name, objects in figures.items()
        ]

    def _place(self, place: Place) -> Json:
        stated = {
            "kind": place.kind,
            "hours": say_hours(place.hours) if place.hours else None,
            "uses": None if place.uses == usual_uses(place.name, place.kind, place.rooms) else as_lines(place.uses),
            "owners": as_lines(place.owners) if place.kind == "home" else None,
        }
        return self._figure(place.name, place.tiles, stated)

    def _room(self, room: Room, first: bool) -> Json:
        capacity = None if room.capacity == room_kind(room.name).capacity else room.capacity or 0
        stated = {"capacity": capacity, "owners": as_lines(room.owners), "first": first or None}
        return self._figure(room.name, room.tiles, stated)

    def _object(self, item: Object, room: Room) -> Json:
        kind = None if item.kind == furniture(ObjectSpec(name=item.name), room.name).kind else item.kind
        usual, (x, y) = furniture(ObjectSpec(name=kind or item.name), room.name), middle_of(frozenset(item.tiles))
        pictured = self._art and item.id in self._art.pictured
        stated = {
            "kind": kind,
            "uses": None if item.uses == usual.uses else as_lines(item.uses),
            "state": None if item.state == usual.state else item.state,
            "busy": None if item.busy == usual.busy else item.busy,
            "solid": None if item.solid else False,
            "spots": " ".join(f"{across - x},{down - y}" for across, down in item.spots),
            "draw": not pictured if self._art and pictured != self._art.whole else None,
        }
        return self._figure(item.name, item.tiles, stated)

    def _figure(self, name: str, tiles: Collection[Tile], stated: Mapping[str, str | int | bool | None]) -> Json:
        (left, top, width, height), shape = bounded(tiles)
        size = self._size
        figure: Json = {"id": next(self._ids), "name": name, "type": "", "x": left * size, "y": top * size}
        figure |= {"width": width * size, "height": height * size, "rotation": 0, "visible": True}
        if shape:
            corners = [{"x": (x - left) * size, "y": (y - top) * size} for x, y in outline(tiles)]
            figure |= {"width": 0, "height": 0, "polygon": corners}
        return figure | ({"properties": listed} if (listed := _properties(stated)) else {})
