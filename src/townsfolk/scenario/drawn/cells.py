"""The tile numbers of a layer, however Tiled packed them."""

import base64
import zlib

import numpy as np
import zstandard
from numpy.typing import NDArray

from townsfolk.scenario.drawn.tiled import BadMap, Chunk, Layer
from townsfolk.scenario.mistakes import quoted

Cells = NDArray[np.uint32]

FLIPPED_ACROSS, FLIPPED_DOWN, TRANSPOSED = 1 << 31, 1 << 30, 1 << 29
NUMBER = (1 << 28) - 1
"""The bits of a tile's number that are not flags."""


def unpack(layer: Layer, chunk: Chunk) -> Cells:
    """In rows. No more is unpacked than the chunk's stated size."""
    count, name = chunk.width * chunk.height, quoted(layer.name)
    if layer.compression not in ("", "zlib", "gzip", "zstd"):
        raise BadMap(f"The layer {name} is packed with {quoted(layer.compression)}. Choose CSV, zlib, gzip or zstd.")
    try:
        if isinstance(chunk.data, str) and layer.encoding == "base64":
            cells = np.frombuffer(_inflate(base64.b64decode(chunk.data), layer.compression, 4 * count + 4), "<u4")
        else:
            listed = chunk.data.replace(",", " ").split() if isinstance(chunk.data, str) else chunk.data
            cells = np.fromiter(map(int, listed), dtype=np.uint32)
    except (ValueError, TypeError, OverflowError, zlib.error, zstandard.ZstdError):
        raise BadMap(f"The tiles of the layer {name} are damaged. Save the map again in Tiled.") from None
    if cells.size != count:
        cause = f"The layer {name} has {'more' if cells.size > count else 'fewer'} tiles than its size"
        raise BadMap(f"{cause}, {chunk.width} by {chunk.height}. Save the map again in Tiled.")
    return cells.astype(np.uint32).reshape(chunk.height, chunk.width)


def _inflate(packed: bytes, compression: str, most: int) -> bytes:
    if compression == "zstd":
        return zstandard.ZstdDecompressor().stream_reader(packed).read(most)
    # With 32 added, zlib reads gzip's header as well as its own.
    return zlib.decompressobj(zlib.MAX_WBITS + 32).decompress(packed, most) if compression else packed
