"""`labels.csv`: the questions for a reader, who may fill it in with a spreadsheet or a text editor."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from pathlib import Path

from townsfolk.engine.errors import BadInput
from townsfolk.files import output
from townsfolk.files.cells import Verbatim, csv_lines
from townsfolk.files.tables import Row, Table, read_table
from townsfolk.files.text import Line, NamedFile
from townsfolk.study.bench.label_items import Item

_COLUMNS = ("id", "question", "options", "answer", "labelled_by")
_LARGEST = 5_000_000
_SPELLINGS = {"y": "yes", "true": "yes", "1": "yes", "n": "no", "false": "no", "0": "no", "a": "A", "b": "B"}
_ID_MARK = "q-"
"""Without it, a spreadsheet takes some ids for numbers, and rounds them."""


@dataclass
class Label:
    question: str
    options: str
    answer: str = ""
    by: str = ""


class Sheet:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._labels = _labels(_read(path))
        self._changed = False

    def label(self, item: Item) -> Label:
        """The item's row, which is added if it is new."""
        key = f"{_ID_MARK}{item.id}"
        if key not in self._labels:
            self._labels[key], self._changed = Label(item.question, " or ".join(item.options)), True
        label = self._labels[key]
        if label.answer not in ("", *item.options):
            raise BadInput(f"{self.path}: the answer to {key} is {label.answer!r}. Write {' or '.join(item.options)}.")
        return label

    def fill(self, item: Item, answer: str, by: str) -> None:
        label = self.label(item)
        label.answer, label.by, self._changed = answer, by, True

    def save(self) -> None:
        """It adds questions and answers, and leaves all that the reader has typed as and where it is."""
        if not self._changed:
            return
        table = _read(self.path)  # someone may have been filling it in meanwhile
        theirs = _labels(table)
        self._labels |= {key: label for key, label in theirs.items() if label.answer}
        width = max(row.width for row in (table.header, *table.rows))
        missing = [name for name in _COLUMNS if name not in _headings(table.header.cells)]
        header = _typed(table.header, width) + missing
        columns = [_headings(header).index(name) for name in _COLUMNS]
        rows = [_typed(row, len(header)) for row in table.rows]
        by_id = {row[columns[0]].strip().casefold(): row for row in rows}
        for key, label in sorted(self._labels.items(), key=lambda one: (one[1].options, one[0])):
            cells = dict(zip(columns, (key, *astuple(label)), strict=True))
            if key not in theirs:
                # The blind questions come first, since the others tell who speaks how.
                later = (at for at, row in enumerate(rows) if row[columns[2]] > label.options)
                rows.insert(next(later, len(rows)), [cells.get(column, "") for column in range(len(header))])
            elif label.answer and not theirs[key].answer:
                by_id[key][columns[3]], by_id[key][columns[4]] = label.answer, label.by
        lines = csv_lines([*(_typed(row, row.width) for row in table.titles), header, *rows], table.delimiter)
        output.write(self.path, "".join(lines).encode("utf-8-sig", "replace"), overwrite=True)
        self._changed = False


def _read(path: Path) -> Table:
    try:
        if not path.exists():
            return Table(Row(Line(1), [], 0), [], ",")
        if path.stat().st_size > _LARGEST:
            raise ValueError(f"It is larger than the limit of {_LARGEST:,} bytes. Shorten it.")
        file = NamedFile(path, path.name, path.read_bytes())
        table = read_table(file, lambda cells: {"id", "answer"} <= set(_headings(cells)), ",".join(_COLUMNS))
        if not table.delimiter:
            raise ValueError("It is a workbook. Save it as CSV.")
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}.") from error
    except ValueError as error:
        raise BadInput(f"cannot read {path}: {error} Or remove it, to get a blank one.") from None
    return table


def _headings(cells: Sequence[str]) -> list[str]:
    return [cell.strip().casefold().replace(" ", "_") for cell in cells]


def _typed(row: Row, width: int) -> list[str]:
    return [*map(Verbatim, row.cells), *[""] * (width - len(row.cells))]


def _labels(table: Table) -> dict[str, Label]:
    labels: dict[str, Label] = {}
    headings = _headings(table.header.cells)
    for row in table.rows:
        key, question, options, answer, by = (
            row.cell(headings.index(name)) if name in headings else "" for name in _COLUMNS
        )
        if key.casefold().startswith(_ID_MARK) and (answer or key.casefold() not in labels):
            answer = answer.casefold().rstrip(".")
            labels[key.casefold()] = Label(question, options, _SPELLINGS.get(answer, answer), by)
    return labels
