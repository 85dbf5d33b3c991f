"""A map's own art, flattened to what lies below the residents and what lies above, and how a run keeps it."""

import base64
import zlib
from collections.abc import Callable
from typing import Any

from pydantic import BaseModel, ConfigDict

# SQLite reads the whole of each `meta` row that a search passes, so one large row would slow every look at the clock.
_ROW_CHARACTERS = 12_000


class Art(BaseModel):
    model_config = ConfigDict(frozen=True, ser_json_bytes="base64", val_json_bytes="base64")

    atlas: bytes
    """A PNG of every different tile, in rows."""
    size: int
    """Of a tile in the atlas, in pixels."""
    columns: int
    below: tuple[int, ...]
    """For each tile of the map, row by row, its number in the atlas from 1, or 0 for nothing."""
    above: tuple[int, ...]
    """Likewise, or empty."""
    whole: bool
    """Whether it is the whole picture. If not, it is laid over our own ground."""
    pictured: tuple[str, ...]
    """Ids of the objects that it shows. We draw the others."""


def art_rows(art: Art | None) -> dict[str, Any]:
    """Rows for a run's `meta`, where forks find them too."""
    if art is None:
        return {}
    text = base64.b64encode(zlib.compress(art.model_dump_json().encode())).decode()
    parts = [text[start : start + _ROW_CHARACTERS] for start in range(0, len(text), _ROW_CHARACTERS)]
    return {"art": len(parts), **{f"art {number}": part for number, part in enumerate(parts)}}


def stored_art(meta: Callable[[str], Any]) -> Art | None:
    """From `RunFile.meta`. None if the run has none, or if it is damaged: our own art can stand in."""
    try:
        text = "".join(meta(f"art {number}") for number in range(meta("art")))
        return Art.model_validate_json(zlib.decompressobj().decompress(base64.b64decode(text), 100_000_000))
    except (TypeError, ValueError, zlib.error):
        return None
