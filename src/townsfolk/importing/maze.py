"""The original's map: grids of numbers, and tables that name them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from townsfolk.importing import formats
from townsfolk.importing.files import BadOriginal, Folder
from townsfolk.importing.matrix import META, our_name, read_grid, read_names
from townsfolk.importing.simulation import Simulation
from townsfolk.importing.visuals import Visuals
from townsfolk.scenario.drawn.art import Art
from townsfolk.scenario.drawn.building import build
from townsfolk.scenario.drawn.marks import Mark
from townsfolk.scenario.drawn.nesting import nest
from townsfolk.scenario.drawn.tiled import BadMap
from townsfolk.scenario.drawn.vocabulary import Sort
from townsfolk.scenario.mistakes import quoted
from townsfolk.world import Object, Place, Room, Tile, TownMap
from townsfolk.world.names import listed

_LEVELS: dict[str, Sort] = {"sector": "place", "arena": "room", "game_object": "object"}
_ASSETS = ("", "assets", "static_dirs/assets", "environment/frontend_server/static_dirs/assets")


@dataclass(frozen=True)
class Maze:
    folder: Path
    """It holds the matrix, and beside that the history files."""
    map: TownMap
    art: Art | None
    renamed: list[dict[str, str]]
    """For each level, the new names by the old."""

    def find(self, address: str) -> tuple[Place | None, Room | None, Object | None]:
        """As much of `world:sector:arena:object` as is on the map."""
        town, path = self.map, ""
        for name, new in zip([*map(our_name, address.split(":")[1:]), "", "", ""], self.renamed, strict=False):
            # Those who rename a block may leave its old name in the residents' files.
            known = any(path + name in level for level in (town.place, town.room, town.object))
            path += f"{name if known else new.get(name, name)}/"
        names = path.split("/")
        return town.place.get(names[0]), town.room.get("/".join(names[:2])), town.object.get("/".join(names[:3]))


def read_maze(simulation: Simulation, named: Path | None, notes: list[str]) -> Maze:
    path = _find_matrix(simulation, named)
    matrix, home = Folder(path), path.resolve().parent if path.resolve().name == "matrix" else path
    size = matrix.json(META, formats.MAZE_META)
    shape = (size.maze_height, size.maze_width)
    visuals = Visuals(home, shape, notes)
    tables = {level: read_names(matrix, level) for level in _LEVELS}
    renamed: dict[str, dict[str, str]] = {level: {} for level in _LEVELS}
    for level, names in (simulation.meta.block_remaps or {}).items():
        for old, new in names.items():
            if new and our_name(old) in tables.get(level, {}).values():
                renamed[level][our_name(old)] = our_name(new)
            else:
                notes.append(f"block_remaps is passed over for {quoted(old)}, which is no {quoted(level)} of the map.")
    named_anew = [{key: renamed[level].get(name, name) for key, name in tables[level].items()} for level in _LEVELS]
    marks = _marks(matrix, shape, named_anew, notes)
    objects = [tile for mark in marks if mark.sort == "object" for tile in mark.tiles]
    terrain = visuals.terrain(read_grid(matrix, "collision", shape) != 0, objects)
    town = _build(terrain, marks, path, notes)
    art = visuals.paint(town)
    notes += formats.unread(META, [size])
    return Maze(home, town, art, list(renamed.values()))


def _find_matrix(simulation: Simulation, named: Path | None) -> Path:
    name = simulation.meta.maze_name
    if named:
        homes = [named, *(named / assets / name for assets in _ASSETS)]
        candidates = [named, *(home / "matrix" for home in homes)]
        cause = f"{named} holds no map of the original's: there is no matrix/{META} in it."
    else:
        candidates = [simulation.folder.path.resolve().parent.parent / "static_dirs/assets" / name / "matrix"]
        cause = f"The map of {simulation.folder.path} is not where the original keeps it, in {candidates[0].parent}."
    if found := next((path for path in candidates if (path / META).exists()), None):
        return found
    raise BadOriginal(f"{cause} With --map, name the folder that holds `matrix`, such as static_dirs/assets/{name}.")


def _marks(matrix: Folder, shape: tuple[int, int], tables: list[dict[int, str]], notes: list[str]) -> list[Mark]:
    """A tile's address comes from laying the grids over each other, and ends at the first that has no name for it."""
    grids = np.stack([read_grid(matrix, level, shape) for level in _LEVELS], axis=-1)
    tiles: dict[tuple[str, ...], set[Tile]] = defaultdict(set)
    for y, x in np.argwhere(grids[..., 0]).tolist():
        address: tuple[str, ...] = ()
        for table, number in zip(tables, grids[y, x].tolist(), strict=True):
            if number not in table:
                break
            address = (*address, table[number])
            tiles[address].add((x, y))
    if not tiles:
        cause = "No tile of maze/sector_maze.csv has a number from special_blocks/sector_blocks.csv"
        raise BadOriginal(f"{matrix.path}: {cause}. Check that both are of one map.")
    sorts = list(_LEVELS.values())
    for depth, (level, table) in enumerate(zip(_LEVELS, tables, strict=True)):
        if unnamed := listed(list(map(str, sorted({*np.unique(grids[..., depth]).tolist()} - {0, *table})))):
            notes.append(f"{level}_blocks.csv has no name for {unnamed} of {level}_maze.csv, which is left out.")
        if unused := sorted({*table.values()} - {address[-1] for address in tiles if len(address) == depth + 1}):
            notes.append(f"Left out of {level}_blocks.csv, since no tile has their address: {', '.join(unused)}.")
    return [Mark(sorts[len(address) - 1], address[-1], frozenset(own)) for address, own in tiles.items()]


def _build(terrain: Sequence[str], marks: list[Mark], path: Path, notes: list[str]) -> TownMap:
    """The original never checks that its rooms can be reached, so one that can't is no reason to refuse a map."""
    while True:
        remarks: list[str] = []
        try:
            # Residents stand on an object to use it.
            built = build(terrain, nest(marks, remarks), remarks, solid=False)
        except BadMap as error:
            raise BadOriginal(f"{path}: {error}") from None
        if not built.unreachable:
            notes += remarks
            return built.map
        kept = [mark for mark in marks if not any(_is_part(mark, lost) for lost in built.unreachable)]
        if len(kept) in (0, len(marks)):
            raise BadOriginal(f"{path}: {built.unreachable[0]} can't be reached. Open a way in collision_maze.csv.")
        marks = kept
        notes += [f"{lost} can't be reached, and is left out." for lost in built.unreachable]


def _is_part(mark: Mark, whole: Mark) -> bool:
    depth = list(_LEVELS.values()).index
    return depth(mark.sort) >= depth(whole.sort) and mark.tiles <= whole.tiles
