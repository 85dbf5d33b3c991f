"""A town as one picture, with its names, and with what can't be reached in red."""

import io
import math
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from PIL.PngImagePlugin import PngInfo

from townsfolk.files import output
from townsfolk.scenario.drawn.art import Art
from townsfolk.scenario.drawn.marks import Mark
from townsfolk.scenario.drawn.spots import middle_of
from townsfolk.scenario.drawn.swatches import SIZE, swatch_numbers, swatches
from townsfolk.world import Grid, Tile, TownMap
from townsfolk.world.tiles import edges_of, in_reading_order

_SIGNATURE = "townsfolk check"
_PIXELS = 20_000_000
_LARGEST_TILE = 40
_LEGIBLE_TILE = 24  # on smaller tiles there is no room for the names of objects
_INK, _PAPER, _RED, _BLUE, _PLUM = "#38283a", "#fbf7ee", "#d81e1e", "#2c5ea8", "#9062b0"
# Pillow's own font has only the Latin letters. These are usual on Linux, Windows and macOS.
_FONTS = ("DejaVuSans.ttf", "arial.ttf", "Arial Unicode.ttf")
_EAST_ASIAN_FONTS = ("NotoSansCJK-Regular.ttc", "wqy-microhei.ttc", "msyh.ttc", "Arial Unicode.ttf")


def picture_of(town: TownMap, art: Art | None, unreachable: Sequence[Mark]) -> Image.Image:
    size = min(_LARGEST_TILE, math.isqrt(_PIXELS // (len(town.terrain) * len(town.terrain[0]))))
    image = _ground(town, art, size)
    pen, grid = _Pen(image, size), Grid(town)
    # The art doesn't show what blocks, which is what its author has come to see.
    if art and art.whole:
        everywhere = ((x, y) for y in range(grid.height) for x in range(grid.width))
        pen.shade([tile for tile in everywhere if not grid.walkable(tile)], f"{_INK}60")
    for item in town.object.values():
        pen.shade(item.tiles, f"{_PLUM}{'c0' if item.solid else '60'}", inset=size // 8)
        pen.shade(item.spots, _PLUM, inset=size * 2 // 5)
    for room in town.room.values():
        pen.border(room.tiles, f"{_BLUE}a0", 1)
    for place in town.places:
        pen.border(place.tiles, _INK, 2)
    for mark in unreachable:
        pen.shade(mark.tiles, f"{_RED}70")
        pen.border(mark.tiles, _RED, 3)

    for mark in unreachable:
        x, y = middle_of(mark.tiles)
        pen.label(f"{mark.name}: can't be reached", x + 0.5, y + 0.5, 0.45, _PAPER, _RED)
    named = {(mark.name, mark.tiles) for mark in unreachable}
    for place in town.places:
        pen.label(place.name, place.rect[0] + place.rect[2] / 2, place.rect[1], 0.65, _PAPER, _INK)
    for room in town.room.values():
        covered = {tile for item in room.objects for tile in item.tiles}
        x, y = middle_of(frozenset(room.tiles) - covered or frozenset(room.tiles))
        if (room.name, frozenset(room.tiles)) not in named:
            pen.label(room.name, x + 0.5, y + 0.5, 0.42, _PAPER, _BLUE)
    for item in town.object.values() if size >= _LEGIBLE_TILE else ():
        pen.label(item.name, item.tile[0] + 0.5, item.tile[1] + 0.5, 0.3, _INK, f"{_PAPER}d0")
    return image


def save_picture(image: Image.Image, path: Path) -> None:
    """Over an earlier picture, but over no other file: it may be the tileset."""
    signed, file, earlier = PngInfo(), io.BytesIO(), False
    signed.add_text("Software", _SIGNATURE)
    image.save(file, "PNG", pnginfo=signed, compress_level=3)
    with suppress(OSError):
        earlier = path.is_file() and _SIGNATURE.encode() in path.read_bytes()[:200]
    output.write(path, file.getvalue(), overwrite=earlier)


def _ground(town: TownMap, art: Art | None, size: int) -> Image.Image:
    width = len(town.terrain[0])
    image = _tiled(swatches(), SIZE, swatch_numbers(town), width, size)
    if art:
        image.alpha_composite(_tiled(Image.open(io.BytesIO(art.atlas)), art.size, art.below, width, size))
    return image.convert("RGB")


def _tiled(atlas: Image.Image, step: int, numbers: Sequence[int], width: int, size: int) -> Image.Image:
    picked = np.arange(size) * step // size
    pixels = np.asarray(atlas.convert("RGBA")).reshape(-1, step, atlas.width // step, step, 4)
    tiles = pixels.swapaxes(1, 2).reshape(-1, step, step, 4)[:, picked][:, :, picked]
    rows = np.concatenate([np.zeros_like(tiles[:1]), tiles])[np.reshape(numbers, (-1, width))]
    return Image.fromarray(rows.swapaxes(1, 2).reshape(-1, width * size, 4))


@cache
def _font(pixels: int, east_asian: bool) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    for name in _EAST_ASIAN_FONTS if east_asian else _FONTS:
        with suppress(OSError):
            return ImageFont.truetype(name, pixels)
    return ImageFont.load_default(pixels)


class _Pen:
    def __init__(self, image: Image.Image, size: int) -> None:
        self._draw = ImageDraw.Draw(image, "RGBA")
        self._size = size
        self._written = np.zeros((image.height, image.width), dtype=np.bool_)

    def shade(self, tiles: Collection[Tile], colour: str, inset: int = 0) -> None:
        size, far = self._size, self._size - inset - 1
        for x, y in in_reading_order(tiles):
            self._draw.rectangle((x * size + inset, y * size + inset, x * size + far, y * size + far), colour)

    def border(self, tiles: Collection[Tile], colour: str, width: int) -> None:
        for edge in edges_of(tiles):
            self._draw.line([(x * self._size, y * self._size) for x, y in sorted(edge)], colour, width)

    def label(self, text: str, x: float, y: float, height: float, ink: str, paper: str) -> None:
        """In tiles. It moves up or down a little, to keep clear of those before it."""
        font = _font(pixels := max(9, round(height * self._size)), max(text) >= "\u2e80")
        width, tall = round(self._draw.textlength(text, font)) + 6, round(pixels * 1.3)
        left = max(0, min(round(x * self._size - width / 2), self._written.shape[1] - width))
        tops = [max(0, round(y * self._size + (step - 0.5) * tall)) for step in (0, 1, -1, 2, -2)]
        top = next((top for top in tops if not self._written[top : top + tall, left : left + width].any()), tops[0])
        self._written[top : top + tall, left : left + width] = True
        self._draw.rounded_rectangle((left, top, left + width - 1, top + tall - 1), 3, paper)
        self._draw.text((left + width / 2, top + tall / 2), text, ink, font, anchor="mm")
