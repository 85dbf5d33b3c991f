"""The original's map: grids of numbers, and tables that name them."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from townsfolk.importing import formats
from townsfolk.importing.files import COPY_AGAIN, BadOriginal, Folder
from townsfolk.importing.simulation import Simulation
from townsfolk.importing.visuals import Visuals
from townsfolk.scenario.drawn.art import Art
from townsfolk.scenario.drawn.building import build
from townsfolk.scenario.drawn.marks import Mark
from townsfolk.scenario.drawn.nesting import nest
from townsfolk.scenario.drawn.tiled import BadMap
from townsfolk.scenario.drawn.vocabulary import Sort
from townsfolk.world import Object, Place, Room, Tile, TownMap

_META = "maze_meta_info.json"
_LEVELS: dict[str, Sort] = {"sector": "place", "arena": "room", "game_object": "object"}
_ASSETS = ("", "assets", "static_dirs/assets", "environment/frontend_server/static_dirs/assets")


@dataclass(frozen=True)
class Maze:
    folder: Path
    """It holds the matrix, and beside that the history files."""
    map: TownMap
    art: Art | None
    notes: tuple[str, ...]

    def find(self, address: str) -> tuple[Place | None, Room | None, Object | None]:
        """As much of `world:sector:arena:object` as is on the map."""
        names = [*map(our_name, address.split(":")[1:4]), "", "", ""]
        town = self.map
        return town.place.get(names[0]), town.room.get("/".join(names[:2])), town.object.get("/".join(names[:3]))


def our_name(name: str) -> str:
    return formats.tidy(name).replace("/", "-")


def read_maze(simulation: Simulation, named: Path | None) -> Maze:
    path = _find_matrix(simulation, named)
    matrix, home = Folder(path), path.resolve().parent if path.resolve().name == "matrix" else path
    size = matrix.json(_META, formats.MAZE_META)
    shape = (size.maze_height, size.maze_width)
    visuals = Visuals(home, shape)
    marks = _marks(matrix, shape)
    objects = [tile for mark in marks if mark.sort == "object" for tile in mark.tiles]
    terrain = visuals.terrain(_grid(matrix, "collision", shape) != 0, objects)
    town, left_out = _build(terrain, marks, path)
    art = visuals.paint(town)
    return Maze(home, town, art, (*left_out, *visuals.notes))


def _find_matrix(simulation: Simulation, named: Path | None) -> Path:
    name = simulation.meta.maze_name
    if named:
        homes = [named, *(named / assets / name for assets in _ASSETS)]
        candidates = [named, *(home / "matrix" for home in homes)]
        cause = f"{named} holds no map of the original's: there is no matrix/{_META} in it."
    else:
        candidates = [simulation.folder.path.resolve().parent.parent / "static_dirs/assets" / name / "matrix"]
        cause = f"The map of {simulation.folder.path} is not where the original keeps it, in {candidates[0].parent}."
    if found := next((path for path in candidates if (path / _META).exists()), None):
        return found
    raise BadOriginal(f"{cause} With --map, name the folder that holds `matrix`, such as static_dirs/assets/{name}.")


def _grid(matrix: Folder, name: str, shape: tuple[int, int]) -> NDArray[np.int64]:
    file = f"maze/{name}_maze.csv"
    cells = matrix.text(file, 16 * shape[0] * shape[1] + 1_000).replace(",", " ").split()
    if len(cells) != shape[0] * shape[1]:
        cause = f"has {len(cells):,} numbers, but {_META} gives {shape[1]} by {shape[0]} tiles"
        raise BadOriginal(f"{matrix.path / file} {cause}. Mend whichever is wrong.")
    try:
        # Tiled exports an empty tile as -1.
        return np.array([max(0, int(cell)) for cell in cells], dtype=np.int64).reshape(shape)
    except (ValueError, OverflowError):
        raise BadOriginal(f"{matrix.path / file} holds something other than tile numbers. {COPY_AGAIN}") from None


def _names(matrix: Folder, level: str) -> dict[int, str]:
    file, names = f"special_blocks/{level}_blocks.csv", {}
    for number, line in enumerate(matrix.text(file).splitlines(), start=1):
        if row := re.fullmatch(r"\s*(\d{1,18})\s*,(?:.*,)?([^,]*[^,\s][^,]*)", line.rstrip(", \t")[:1_000]):
            names[int(row[1])] = our_name(row[2].strip(' "'))
        elif line.strip(", \t"):
            raise BadOriginal(f"{matrix.path / file}:{number}: A row begins with a tile number and ends with a name.")
    return names


def _marks(matrix: Folder, shape: tuple[int, int]) -> list[Mark]:
    """A tile's address comes from laying the grids over each other, and ends at the first that has no name for it."""
    grids = np.stack([_grid(matrix, level, shape) for level in _LEVELS], axis=-1)
    tables = [_names(matrix, level) for level in _LEVELS]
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
    return [Mark(sorts[len(address) - 1], address[-1], frozenset(own)) for address, own in tiles.items()]


def _build(terrain: Sequence[str], marks: list[Mark], path: Path) -> tuple[TownMap, list[str]]:
    """The original never checks that its rooms can be reached, so one that can't is no reason to refuse a map."""
    notes: list[str] = []
    while True:
        faults: list[str] = []
        try:
            # Residents stand on an object to use it.
            built = build(terrain, nest(marks, faults), faults, solid=False)
        except BadMap as error:
            raise BadOriginal(f"{path}: {error}") from None
        if not faults:
            return built.map, notes
        kept = [mark for mark in marks if not any(_is_part(mark, lost) for lost in built.unreachable)]
        if len(kept) in (0, len(marks)):
            raise BadOriginal(f"{path}: {faults[0]}")
        marks = kept
        notes += [f"{lost} can't be reached, and is left out." for lost in built.unreachable]


def _is_part(mark: Mark, whole: Mark) -> bool:
    depth = list(_LEVELS.values()).index
    return depth(mark.sort) >= depth(whole.sort) and mark.tiles <= whole.tiles
