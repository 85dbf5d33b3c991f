"""The rows of a table, however a spreadsheet saved it or a person typed it."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from io import StringIO
from itertools import islice

from townsfolk.scenario import limits
from townsfolk.scenario.mistakes import Line, Mistakes, quoted
from townsfolk.scenario.named_files import NamedFile
from townsfolk.scenario.workbooks import Sheet, is_workbook, read_sheets

_DELIMITERS = ",;\t|"
_ROWS_BEFORE_HEADER = 20
# The line under a Markdown table's header, or the code fence around what is pasted from a chat.
_RULE = re.compile(r"[\s:=-]*[=-]{3}[\s:=-]*|```\w*")


@dataclass(frozen=True)
class Row:
    line: Line
    cells: list[str]
    """Without the empty ones at the end."""
    width: int
    """With them."""

    def cell(self, column: int) -> str:
        return self.cells[column].strip() if column < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    header: Row
    rows: list[Row]
    delimiter: str
    """Empty for a workbook."""

    def rejoined(self, row: Row) -> Row:
        """With its last cell whole, if that was typed with separators in it and no quotes around it."""
        last = len(self.header.cells) - 1
        # A spreadsheet saves a column that has no heading as an empty cell of the header.
        if not self.delimiter or self.header.width > last + 1 or len(row.cells) <= last + 1:
            return row
        text = f"{self.delimiter} ".join(cell.strip() for cell in row.cells[last:])
        return replace(row, cells=[*row.cells[:last], text])


def read_table(file: NamedFile, score: Callable[[Sequence[str]], int], example: str, mistakes: Mistakes) -> Table:
    """`score` counts the cells of a row that are known headings; 0 means it is no header. Raises ValueError."""
    readings = _readings(file)
    best: tuple[int, int, int] = (0, 0, 0)
    for index, (_, read) in enumerate(readings):
        with suppress(_Unreadable):
            for position, row in enumerate(islice(_filled(read()), _ROWS_BEFORE_HEADER)):
                best = max(best, (score(row.cells[: limits.TABLE_COLUMNS]), -index, -position))
    if not best[0]:
        raise ValueError(f"{quoted(file.path.name)} has no header. Begin it with a row like `{example}`.")
    delimiter, read = readings[-best[1]]
    try:
        header, *rows = islice(_filled(read()), -best[2], limits.TABLE_ROWS + 2 - best[2])
    except _Unreadable as error:
        raise mistakes.fatal(error.line, error.message) from None
    if len(rows) > limits.TABLE_ROWS:
        raise mistakes.fatal(rows[-1].line, f"The table passes the limit of {limits.TABLE_ROWS:,} rows. Remove some.")
    if len(header.cells) > limits.TABLE_COLUMNS:
        raise mistakes.fatal(header.line, f"The table passes the limit of {limits.TABLE_COLUMNS} columns. Remove some.")
    # Tables pasted one under another repeat their header.
    return Table(header, [row for row in rows if row.cells != header.cells], delimiter)


@dataclass
class _Unreadable(Exception):
    line: Line
    message: str


def _readings(file: NamedFile) -> list[tuple[str, Callable[[], Iterable[Row]]]]:
    """One for each sheet, or each delimiter that the file may have. The header shows which is right."""

    def of_sheet(sheet: Sheet) -> tuple[str, Callable[[], Iterable[Row]]]:
        return "", lambda: (Row(file.line(number), cells, len(cells)) for number, cells in sheet)

    if is_workbook(file):
        return list(map(of_sheet, read_sheets(file)))
    text = file.text()
    if text.count("\n") > limits.TABLE_LINES:
        raise ValueError(f"{quoted(file.path.name)} passes the limit of {limits.TABLE_LINES:,} lines. Shorten it.")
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
            if any(cells):
                yield Row(file.line(done + 1), cells, len(cells))
            done = reader.line_num
    except csv.Error:
        cause = "A quote opens in this row and never closes, or a cell is far too long."
        raise _Unreadable(file.line(done + 1), f'{cause} Close it, and write a quote inside a cell as "".') from None


def _filled(rows: Iterable[Row]) -> Iterator[Row]:
    for row in rows:
        while row.cells and not row.cells[-1].strip():
            row.cells.pop()
        if not all(_RULE.fullmatch(cell[:200]) for cell in row.cells if cell):
            yield row


def statements(cell: str) -> list[str]:
    """Semicolons and line breaks both separate them."""
    return list(filter(None, map(str.strip, re.split("[;；\n]", cell))))
