"""What each tile number stands for. A tileset's file is read only if one of its tiles is used."""

from bisect import bisect_right
from dataclasses import dataclass
from pathlib import Path

from townsfolk.scenario.drawn.cells import NUMBER
from townsfolk.scenario.drawn.files import Files
from townsfolk.scenario.drawn.tiled import BadMap, TileEntry, Tileset

OURS = "townsfolk"
"""The property of the tileset that we export. Its tiles stand for our own art."""


@dataclass(frozen=True)
class Stamp:
    """One tile of a tileset."""

    tileset: Tileset
    folder: Path
    """Where the names of its images start from."""
    entry: TileEntry
    properties: dict[str, str]
    """Its own, its class's and its tileset's."""

    @property
    def ours(self) -> bool:
        return OURS in self.tileset.properties


class Tilesets:
    def __init__(self, listed: list[Tileset], folder: Path, files: Files) -> None:
        self._listed = sorted(listed, key=lambda tileset: tileset.firstgid)
        self._folder = folder
        self._files = files
        self._opened: dict[int, tuple[Tileset, Path, dict[int, TileEntry]]] = {}
        self.used: dict[int, Stamp] = {}

    def stamp(self, gid: int) -> Stamp:
        if (gid := gid & NUMBER) not in self.used:
            self.used[gid] = self._find(gid)
        return self.used[gid]

    def _find(self, gid: int) -> Stamp:
        index = bisect_right(self._listed, gid, key=lambda tileset: tileset.firstgid) - 1
        if index < 0:
            raise BadMap(f"It uses tile number {gid}, which is in none of its tilesets. Add the tileset in Tiled.")
        if index not in self._opened:
            tileset, folder = self._listed[index], self._folder
            if tileset.source:
                path = self._files.find(tileset.source, folder)
                tileset, folder = self._files.parse(path, Tileset), path.parent
            self._opened[index] = tileset, folder, {entry.id: entry for entry in tileset.tiles}
        tileset, folder, entries = self._opened[index]
        number = gid - self._listed[index].firstgid
        entry = entries.get(number) or TileEntry(id=number)
        return Stamp(tileset, folder, entry, self._files.properties(tileset) | self._files.properties(entry))
