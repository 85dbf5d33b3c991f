"""A map's images, and the tiles that are cut from them."""

import io
import warnings
from pathlib import Path

import numpy as np
from PIL import Image

from townsfolk.scenario.drawn import limits
from townsfolk.scenario.drawn.cells import FLIPPED_ACROSS, FLIPPED_DOWN, TRANSPOSED
from townsfolk.scenario.drawn.files import Files, MissingFile
from townsfolk.scenario.drawn.tiled import BadMap, colour_of
from townsfolk.scenario.drawn.tilesets import Stamp
from townsfolk.scenario.mistakes import quoted

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
_FLIPS = (
    (TRANSPOSED, Image.Transpose.TRANSPOSE),
    (FLIPPED_ACROSS, Image.Transpose.FLIP_LEFT_RIGHT),
    (FLIPPED_DOWN, Image.Transpose.FLIP_TOP_BOTTOM),
)


class Images:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._opened: dict[tuple[Path, str, str], Image.Image | None] = {}
        self._pixels = 0
        self.lacking: list[str] = []
        """Those that are missing or are no images, quoted."""

    def open(self, name: str, folder: Path, transparent: str = "") -> Image.Image | None:
        key = (folder, name, transparent)
        if key not in self._opened:
            if len(self._opened) >= limits.IMAGES:
                raise BadMap(f"It uses more than the limit of {limits.IMAGES:,} images. Join some into tilesets.")
            image = self._opened[key] = self._read(name, folder)
            if image is None:
                self.lacking.append(quoted(name))
            elif transparent:
                pixels = np.array(image)
                pixels[(pixels[..., :3] == colour_of(transparent)[:3]).all(axis=2)] = 0
                self._opened[key] = Image.fromarray(pixels)
        return self._opened[key]

    def tile(self, stamp: Stamp, flags: int) -> Image.Image | None:
        """None if its image is lacking, or ends before it."""
        tileset, entry = stamp.tileset, stamp.entry
        name = entry.image or tileset.image
        image = self.open(name, stamp.folder, tileset.transparentcolor) if name else None
        if image is None:
            return None
        left, top, width, height = entry.x, entry.y, entry.width or image.width, entry.height or image.height
        if not entry.image:
            width, height, margin, gap = tileset.tilewidth, tileset.tileheight, tileset.margin, tileset.spacing
            row, column = divmod(entry.id, max(1, (image.width - margin + gap) // max(1, width + gap)))
            left, top = margin + column * (width + gap), margin + row * (height + gap)
        if not width or not height or left + width > image.width or top + height > image.height:
            return None
        tile = image.crop((left, top, left + width, top + height))
        for bit, flip in _FLIPS:
            if flags & bit:
                tile = tile.transpose(flip)
        return tile

    def _read(self, name: str, folder: Path) -> Image.Image | None:
        try:
            raw = self._files.read(self._files.find(name, folder))
        except MissingFile:
            return None
        try:
            with warnings.catch_warnings(action="ignore"):
                image = Image.open(io.BytesIO(raw), formats=_FORMATS)
                self._pixels += image.width * image.height
                if self._pixels <= limits.IMAGE_PIXELS:
                    return image.convert("RGBA")
        except (OSError, SyntaxError, ValueError, EOFError):
            return None
        except Image.DecompressionBombError:
            pass
        raise BadMap(f"With {quoted(name)}, its images pass the limit of {limits.IMAGE_PIXELS:,} pixels. Crop them.")
