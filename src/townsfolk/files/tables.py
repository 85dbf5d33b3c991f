"""The one reader of tables: their rows, however a spreadsheet saved them or a person typed them."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from io import StringIO
from itertools import islice

from townsfolk.files.text import Line, NamedFile
from townsfolk.files.workbooks import is_workbook, read_sheets

ROWS = 20_000
LINES = 1_100_000  # with the empty ones, of which Excel may save a whole sheet
COLUMNS = 150

Score = Callable[[Sequence[str]], int]
"""Counts the cells of a row that are known headings. 0 means that it is no header."""

_DELIMITERS = ",;\t|"
_CELL = re.compile(f'"[^"]*"|[^"{_DELIMITERS}]+')
_ROWS_BEFORE_HEADER = 20
# The line under a Markdown table's header, or the code fence around what is pasted from a chat.
_RULE = re.compile(r"[\s:=-]*[=-]{3}[\s:=-]*|```\w*")


class BadRow(ValueError):
    def __init__(self, line: Line, message: str) -> None:
        super().__init__(f"{line.file}:{line}: {message}")
        self.line, self.message = line, message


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
    titles: list[Row] = field(default_factory=list)
    """The rows above the header."""

    def rejoined(self, row: Row) -> Row:
        """With its last cell whole, if that was typed with separators in it and no quotes around it."""
        last = len(self.header.cells) - 1
        # A spreadsheet saves a column that has no heading as an empty cell of the header.
        if not self.delimiter or self.header.width > last + 1 or len(row.cells) <= last + 1:
            return row
        text = f"{self.delimiter} ".join(cell.strip() for cell in row.cells[last:])
        return replace(row, cells=[*row.cells[:last], text])


def read_table(file: NamedFile, score: Score, example: str) -> Table:
    """From CSV or a workbook. Raises ValueError, which is a BadRow if one row is to blame."""
    if is_workbook(file):
        delimiter = ""
        sheets = [
            _filled(Row(file.line(number), cells, len(cells)) for number, cells in sheet)
            # Enough beyond the limits for it to be seen that the table passes them.
            for sheet in read_sheets(file, ROWS + 100, COLUMNS + 1)
        ]
    else:
        delimiter, every = text_rows(file.text(), file.shown, score)
        sheets = [every]
    tops = [list(islice(sheet, _ROWS_BEFORE_HEADER)) for sheet in sheets]
    found = [(score(row.cells[:COLUMNS]), sheet, at) for sheet, top in enumerate(tops) for at, row in enumerate(top)]
    best, sheet, at = max(found, key=lambda one: one[0], default=(0, 0, 0))
    if not best:
        raise ValueError(f"{file.path.name!r} has no header. Begin it with a row like `{example}`.")
    header, *rows = *tops[sheet][at:], *islice(sheets[sheet], ROWS + 1)
    if len(rows) > ROWS:
        raise BadRow(rows[ROWS].line, f"The table passes the limit of {ROWS:,} rows. Remove some.")
    if len(header.cells) > COLUMNS:
        raise BadRow(header.line, f"The table passes the limit of {COLUMNS} columns. Remove some.")
    # Tables pasted one under another repeat their header.
    return Table(header, [row for row in rows if row.cells != header.cells], delimiter, tops[sheet][:at])


def text_rows(text: str, file: str, score: Score) -> tuple[str, Iterator[Row]]:
    """The delimiter, and the rows that are not empty. Raises ValueError."""
    from clevercsv import Detector  # slow to import

    if text.count("\n") > LINES:
        raise ValueError(f"{file} passes the limit of {LINES:,} lines. Shorten it.")
    lines = StringIO(text.rstrip() + "\n\n").readlines()
    # Only the header is shown to the detector: titles, and cells of prose or of lists, would mislead it.
    top = islice((line[:2000] for line in lines if re.search(r"\w", line)), _ROWS_BEFORE_HEADER)
    header = max(top, key=lambda line: score([cell.strip('" \n') for cell in _CELL.findall(line)]), default="")
    dialect = Detector().detect(header, list(_DELIMITERS))
    delimiter = (dialect and dialect.delimiter) or ","
    return delimiter, _filled(_rows(lines, delimiter, file))


def _rows(lines: list[str], delimiter: str, file: str) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    done = 0
    try:
        for cells in reader:
            if reader.line_num > done + 1:
                # A quote left open swallows the rows below it, and only the strict reader notices.
                list(csv.reader(lines[done : reader.line_num], reader.dialect, strict=True))
            if any(cells):
                yield Row(Line(done + 1, file), cells, len(cells))
            done = reader.line_num
    except csv.Error:
        cause = "A quote opens in this row and never closes, or a cell is far too long."
        raise BadRow(Line(done + 1, file), f'{cause} Close it, and write a quote inside a cell as "".') from None


def _filled(rows: Iterable[Row]) -> Iterator[Row]:
    for row in rows:
        while row.cells and not row.cells[-1].strip():
            row.cells.pop()
        if not all(_RULE.fullmatch(cell[:200]) for cell in row.cells if cell):
            yield row
