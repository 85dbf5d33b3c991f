"""Painting a map's layers as Tiled shows them, and cutting the result into tiles."""

import io
import math
from collections.abc import Callable, Mapping

import numpy as np
from PIL import Image, ImageChops

from townsfolk.scenario.drawn import limits
from townsfolk.scenario.drawn.art import Art
from townsfolk.scenario.drawn.cells import Cells
from townsfolk.scenario.drawn.images import Images
from townsfolk.scenario.drawn.marks import Mark
from townsfolk.scenario.drawn.masks import shown_leaves
from townsfolk.scenario.drawn.shapes import top_left, turned
from townsfolk.scenario.drawn.sheet import Leaf, Sheet
from townsfolk.scenario.drawn.tiled import BadMap, colour_of
from townsfolk.scenario.drawn.vocabulary import flag, is_above
from townsfolk.scenario.mistakes import quoted
from townsfolk.world.names import listed

_FINEST = 64  # pixels to a tile; the viewer comes no closer
_BLENDS: dict[str, Callable[[Image.Image, Image.Image], Image.Image]] = {
    **{"add": ImageChops.add, "multiply": ImageChops.multiply, "screen": ImageChops.screen},
    **{"darken": ImageChops.darker, "lighten": ImageChops.lighter, "difference": ImageChops.difference},
    **{"overlay": ImageChops.overlay, "hard-light": ImageChops.hard_light, "soft-light": ImageChops.soft_light},
}


def paint(sheet: Sheet, objects: Mapping[str, Mark], notes: list[str]) -> Art | None:
    """The map's art, or None where ours is to stand in."""
    shown, painter, tiles = shown_leaves(sheet), _Painter(sheet), {bytes(0): 0}
    # What lies above the residents is a picture of its own, and has no ground in it to blend with.
    upper = [leaf for leaf in shown if is_above(leaf) and leaf.layer.mode not in _BLENDS]
    for leaf in shown:
        if (mode := leaf.layer.mode) != "normal" and (mode not in _BLENDS or is_above(leaf)):
            how = "below the residents and roofs" if mode in _BLENDS else "as Normal"
            notes.append(f"The layer {quoted(leaf.layer.name)} has the blend mode {quoted(mode)}, and is drawn {how}.")
    _check_work(sum(int(np.count_nonzero(leaf.cells)) for leaf in shown if leaf.cells is not None) * painter.size**2)
    below = _cut(painter.picture([leaf for leaf in shown if leaf not in upper]), painter.size, tiles)
    above = _cut(painter.picture(upper), painter.size, tiles)
    if lacking := list(dict.fromkeys(painter.images.lacking)):
        cause = f"The map is shown in Townsfolk's own art, for want of {listed(lacking, 'and')}."
        notes.append(f"{cause} Put each where the map expects it, as a PNG, JPEG, GIF, BMP or WebP image.")
    if lacking or len(tiles) == 1:
        return None
    # A few things placed on an otherwise bare map are no picture of the town.
    whole = not painter.met_ours and sum(map(bool, below)) * 4 >= sheet.width * sheet.height
    ours = {key: flag(mark.properties, "draw") for key, mark in objects.items()}
    pictured = [key for key, mark in objects.items() if (whole or mark.is_tile if ours[key] is None else not ours[key])]
    atlas, columns = _atlas(list(tiles)[1:], painter.size)
    cells = {"below": below or (0,) * (sheet.width * sheet.height), "above": above}
    return Art(atlas=atlas, size=painter.size, columns=columns, whole=whole, pictured=tuple(pictured), **cells)


def _check_work(pixels: int) -> None:
    if pixels > limits.PAINTED_PIXELS:
        raise BadMap(f"Its layers paint more than the limit of {limits.PAINTED_PIXELS:,} pixels. Merge some.")


def _cut(picture: Image.Image | None, size: int, tiles: dict[bytes, int]) -> tuple[int, ...]:
    if picture is None:
        return ()
    numbers = []
    for top in range(0, picture.height, size):
        strip = np.asarray(picture.crop((0, top, picture.width, top + size)))
        for tile in strip.reshape(size, -1, size, 4).swapaxes(0, 1):
            numbers.append(tiles.setdefault(tile.tobytes(), len(tiles)) if tile[..., 3].any() else 0)
    return tuple(numbers)


def _atlas(tiles: list[bytes], size: int) -> tuple[bytes, int]:
    columns = math.isqrt(len(tiles) - 1) + 1
    atlas = Image.new("RGBA", (columns * size, math.ceil(len(tiles) / columns) * size))
    for number, tile in enumerate(tiles):
        atlas.paste(Image.frombytes("RGBA", (size, size), tile), (number % columns * size, number // columns * size))
    file = io.BytesIO()
    atlas.save(file, "PNG")
    if file.tell() > limits.ART_BYTES:
        raise BadMap(f"Its art comes to more than the limit of {limits.ART_BYTES:,} bytes. Use smaller images.")
    return file.getvalue(), columns


class _Painter:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        fitting = math.isqrt(limits.ART_PIXELS // (sheet.width * sheet.height))
        self.size = min(max(sheet.map.tilewidth, sheet.map.tileheight), _FINEST, fitting)
        self._across, self._down = self.size / sheet.map.tilewidth, self.size / sheet.map.tileheight
        self._canvas: Image.Image | None = None
        self._work = 0
        self.images = Images(sheet.files)
        self.met_ours = False

    def picture(self, leaves: list[Leaf]) -> Image.Image | None:
        """None if they show nothing."""
        self._canvas = None
        for leaf in leaves:
            self._tiles(leaf)
            self._figures(leaf)
            self._backdrop(leaf)
        return self._canvas

    def _tiles(self, leaf: Leaf) -> None:
        if leaf.cells is None:
            return
        drawn, (left, top), size = self._sheet.map, self._sheet.origin, self.size
        sprites = self._sprites(leaf, leaf.cells)
        plain = [gid for gid, (sprite, x, y) in sprites.items() if sprite.size == (size, size) and not x and not y]
        odd = np.isin(leaf.cells, sorted(sprites.keys() - plain))
        # A row of tiles that each fill their cell is painted at one stroke, which is many times as fast.
        by_tile = np.asarray(odd.any(axis=1))
        self._count(int(np.count_nonzero(leaf.cells[by_tile])) * limits.STROKE_PIXELS)
        stock = np.stack([np.zeros((size, size, 4), np.uint8), *(np.asarray(sprites[gid][0]) for gid in plain)])
        numbers = np.where(np.isin(leaf.cells, plain), np.searchsorted(plain, leaf.cells) + 1, 0)
        for row in range(len(numbers))[:: -1 if drawn.renderorder.endswith("up") else 1]:
            level = (top + row) * drawn.tileheight
            if by_tile[row]:
                columns = np.flatnonzero(odd[row] | (numbers[row] > 0)).tolist()
                for column in columns[:: -1 if drawn.renderorder.startswith("left") else 1]:
                    sprite, x, y = sprites[int(leaf.cells[row, column])]
                    self._put(leaf, sprite, (left + column) * drawn.tilewidth + x, level + y)
            elif (used := np.flatnonzero(numbers[row])).size:
                strip = stock[numbers[row, used[0] : used[-1] + 1]].swapaxes(0, 1).reshape(size, -1, 4)
                self._put(leaf, Image.fromarray(strip), (left + int(used[0])) * drawn.tilewidth, level)

    def _sprites(self, leaf: Leaf, cells: Cells) -> dict[int, tuple[Image.Image, float, float]]:
        """In order of number, each with its offset from the top left of its cell."""
        drawn, sprites = self._sheet.map, {}
        for gid in filter(None, np.unique(cells).tolist()):
            stamp = self._sheet.tilesets.stamp(gid)
            self.met_ours |= stamp.ours
            if not stamp.ours and (tile := self.images.tile(stamp, gid)):
                fitted = stamp.tileset.tilerendersize == "grid"
                width, height = (drawn.tilewidth, drawn.tileheight) if fitted else tile.size
                # A tile that is larger than the grid stands on the bottom left of its cell.
                offset = stamp.tileset.tileoffset
                sprites[gid] = self._sprite(leaf, tile, width, height), offset.x, offset.y + drawn.tileheight - height
        return sprites

    def _figures(self, leaf: Leaf) -> None:
        figures = leaf.figures if leaf.layer.draworder == "index" else sorted(leaf.figures, key=lambda one: one[0].y)
        for figure, stamp in figures:
            if stamp and figure.visible and not stamp.ours and (tile := self.images.tile(stamp, figure.gid)):
                width, height = figure.width or tile.width, figure.height or tile.height
                left, top = top_left(figure.model_copy(update={"width": width, "height": height}), stamp)
                x, y = turned(figure, (left + width / 2, top + height / 2))
                sprite = self._sprite(leaf, tile, width, height, figure.opacity).rotate(-figure.rotation, expand=True)
                self._put(leaf, sprite, x - sprite.width / self._across / 2, y - sprite.height / self._down / 2)

    def _backdrop(self, leaf: Leaf) -> None:
        layer, sheet = leaf.layer, self._sheet
        image = self.images.open(layer.image, sheet.folder, layer.transparentcolor) if layer.image else None
        if image is None:
            return

        def starts(repeats: bool, offset: float, step: int, first: int, length: int) -> range:
            start = math.floor((first - offset) / step) * step
            return range(start, math.ceil(first + length - offset), step) if repeats else range(1)

        across, down = sheet.map.tilewidth, sheet.map.tileheight
        xs = starts(layer.repeatx, layer.offsetx, image.width, sheet.origin[0] * across, sheet.width * across)
        ys = starts(layer.repeaty, layer.offsety, image.height, sheet.origin[1] * down, sheet.height * down)
        sprite = self._sprite(leaf, image, *image.size)
        self._count(len(xs) * len(ys) * limits.STROKE_PIXELS)
        for y in ys:
            for x in xs:
                self._put(leaf, sprite, x, y)

    def _sprite(self, leaf: Leaf, image: Image.Image, width: float, height: float, opacity: float = 1) -> Image.Image:
        size = (max(1, round(width * self._across)), max(1, round(height * self._down)))
        # A long thin one needs a square of its length when it is turned.
        if max(size) ** 2 > 4 * limits.IMAGE_PIXELS or size[0] * size[1] > limits.IMAGE_PIXELS:
            raise BadMap("One of its images is stretched far beyond the size of any map. Make it smaller.")
        self._count(size[0] * size[1] + image.width * image.height)
        sprite = image.resize(size, Image.Resampling.BOX if size[0] < image.width else Image.Resampling.NEAREST)
        red, green, blue, alpha = colour_of(leaf.layer.tintcolor)
        tint = (red, green, blue, round(alpha * leaf.layer.opacity * opacity))
        return sprite if min(tint) == 255 else ImageChops.multiply(sprite, Image.new("RGBA", size, tint))

    def _put(self, leaf: Leaf, sprite: Image.Image, x: float, y: float) -> None:
        """At a position in the layer, in the map's pixels."""
        sheet = self._sheet
        self._count(sprite.width * sprite.height)
        if self._canvas is None:
            self._canvas = Image.new("RGBA", (sheet.width * self.size, sheet.height * self.size))
        left = round((x + leaf.layer.offsetx) * self._across) - sheet.origin[0] * self.size
        top = round((y + leaf.layer.offsety) * self._down) - sheet.origin[1] * self.size
        if -sprite.width < left < self._canvas.width and -sprite.height < top < self._canvas.height:
            if blend := _BLENDS.get(leaf.layer.mode):
                under = self._canvas.crop((left, top, left + sprite.width, top + sprite.height))
                blended = Image.composite(blend(under, sprite), sprite, under)
                sprite = Image.merge("RGBA", (*blended.split()[:3], sprite.getchannel("A")))
            self._canvas.alpha_composite(sprite, (max(0, left), max(0, top)), (max(0, -left), max(0, -top)))

    def _count(self, pixels: int) -> None:
        self._work += pixels
        _check_work(self._work)
