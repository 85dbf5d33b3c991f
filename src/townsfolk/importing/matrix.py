"""The CSV files of the original's map, as Tiled exports them or a spreadsheet saves them again."""

import re
from collections.abc import Sequence
from itertools import dropwhile

import numpy as np
from numpy.typing import NDArray

from townsfolk.files.tables import text_rows
from townsfolk.importing import formats
from townsfolk.importing.files import MEND, BadOriginal, Folder
from townsfolk.scenario.mistakes import quoted

META = "maze_meta_info.json"

_NUMBER = re.compile(r"(-?\d{1,18})(?:\.0+)?")
_BYTES_A_TILE = 16


def our_name(name: str) -> str:
    """A name is typed in several files, and must come out the same from each."""
    return formats.tidy(name).replace("/", "-").replace("’", "'")


def read_grid(matrix: Folder, level: str, shape: tuple[int, int]) -> NDArray[np.int64]:
    """The numbers may be on one line, or on a line for each row."""
    file, size = f"maze/{level}_maze.csv", shape[0] * shape[1]
    numbers = []
    for line, cells in _rows(matrix, file, matrix.text(file, _BYTES_A_TILE * size + 1_000)):
        for column, cell in enumerate(cells, start=1):
            if not (number := _NUMBER.fullmatch(cell)):
                cause = f"Cell {column:,} should be a tile number, or 0 for none, and not {quoted(cell)}"
                raise BadOriginal(f"{matrix.path / file}:{line}: {cause}. {MEND}")
            # Tiled exports an empty tile as -1.
            numbers.append(max(0, int(number[1])))
    if len(numbers) != size:
        cause = f"has {len(numbers):,} numbers, but {META} gives {shape[1]} by {shape[0]} tiles"
        raise BadOriginal(f"{matrix.path / file} {cause}. Mend whichever is wrong.")
    return np.array(numbers, dtype=np.int64).reshape(shape)


def read_names(matrix: Folder, level: str) -> dict[int, str]:
    """Like the original, it heeds only the first cell of a row and the last."""
    file, names = f"special_blocks/{level}_blocks.csv", {}
    for line, cells in _rows(matrix, file, matrix.text(file)):
        if not (cells[1:] and (number := _NUMBER.fullmatch(cells[0]))):
            cause = "A row should begin with a tile number and end with a name"
            raise BadOriginal(f"{matrix.path / file}:{line}: {cause}. {MEND}")
        names[int(number[1])] = our_name(cells[-1])
    return names


def _rows(matrix: Folder, file: str, text: str) -> list[tuple[int, list[str]]]:
    """Each with its line. They begin at the first that begins with a number."""
    try:
        _, found = text_rows(text, str(matrix.path / file), _is_numbered)
        rows = [(int(row.line), [cell.strip() for cell in row.cells]) for row in found]
    except ValueError as error:
        raise BadOriginal(str(error)) from None
    return list(dropwhile(lambda row: not _is_numbered(row[1]), rows)) or rows


def _is_numbered(cells: Sequence[str]) -> bool:
    return bool(cells and _NUMBER.fullmatch(cells[0]))
