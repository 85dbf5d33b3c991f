"""The rows of a table, however a spreadsheet saved it or a person typed it."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from io import StringIO
from itertools import islice

from townsfolk.scenario import limits
from townsfolk.scenario.mistakes import Line, Mistakes, quoted
from townsfolk.scenario.named_files import NamedFile

_DELIMITERS = ",;\t|"
_ROWS_BEFORE_HEADER = 20


@dataclass(frozen=True)
class Row:
    line: Line
    cells: list[str]
    """Without the empty ones at the end."""

    def cell(self, column: int) -> str:
        return self.cells[column].strip() if column < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    header: Row
    rows: list[Row]
    delimiter: str
    """Empty for a workbook."""


def read_table(file: NamedFile, score: Callable[[Sequence[str]], int], example: str, mistakes: Mistakes) -> Table:
    """`score` counts the cells of a row that are known headings; 0 means it is no header. Raises ValueError."""
    readings = _readings(file)
    best: tuple[int, int, int] = (0, 0, 0)
    for index, (_, read) in enumerate(readings):
        with suppress(_Unreadable):
            for position, row in enumerate(islice(_filled(read()), _ROWS_BEFORE_HEADER)):
                best = max(best, (score(row.cells), -index, -position))
    if not best[0]:
        raise ValueError(f"{quoted(file.path.name)} has no header. Begin it with a row like `{example}`.")
    delimiter, read = readings[-best[1]]
    try:
        header, *rows = islice(_filled(read()), -best[2], limits.TABLE_ROWS + 2 - best[2])
    except _Unreadable as error:
        raise mistakes.fatal(error.line, error.message) from None
    if len(rows) > limits.TABLE_ROWS:
        raise mistakes.fatal(rows[-1].line, f"The table passes the limit of {limits.TABLE_ROWS:,} rows. Remove some.")
    # Tables pasted one under another repeat their header.
    return Table(header, [row for row in rows if row.cells != header.cells], delimiter)


@dataclass
class _Unreadable(Exception):
    line: Line
    message: str


def _readings(file: NamedFile) -> list[tuple[str, Callable[[], Iterable[Row]]]]:
    """One for each delimiter that the file may have. The header shows which is right."""
    text = file.text()
    stated = re.match(r'"?sep=(.)', text, re.IGNORECASE)

    def reading(delimiter: str) -> tuple[str, Callable[[], Iterable[Row]]]:
        return delimiter, lambda: _text_rows(file, text, delimiter)

    return [reading(delimiter) for delimiter in (stated[1] if stated and stated[1] not in '" ' else _DELIMITERS)]


def _text_rows(file: NamedFile, text: str, delimiter: str) -> Iterator[Row]:
    lines = StringIO(text.rstrip() + "\n\n").readlines()
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    done = 0
    try:
        for cells in reader:
            if reader.line_num > done + 1:
                # A quote left open swallows the rows below it, and only the strict reader notices.
                list(csv.reader(lines[done : reader.line_num], reader.dialect, strict=True))
            yield Row(file.line(done + 1), cells)
            done = reader.line_num
    except csv.Error:
        cause = "A quote opens in this row and never closes, or a cell is far too long."
        raise _Unreadable(file.line(done + 1), f'{cause} Close it, and write a quote inside a cell as "".') from None


def _filled(rows: Iterable[Row]) -> Iterator[Row]:
    for row in rows:
        while row.cells and not row.cells[-1].strip():
            row.cells.pop()
        if row.cells:
            yield row
