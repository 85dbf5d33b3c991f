"""Opening a user's table of answers or of ranks, and finding its columns by their headings."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from townsfolk.engine.errors import BadInput
from townsfolk.files.tables import Row, Score, Table, read_table
from townsfolk.files.text import NamedFile

LARGEST = 20_000_000
"""Bytes."""
_SYNONYMS = {
    **dict.fromkeys(("participant", "respondent", "evaluator", "annotator", "name"), "rater"),
    **dict.fromkeys(("rater_id", "rater_name", "participant_id", "respondent_id"), "rater"),
    **dict.fromkeys(("item_id", "id", "trial", "task"), "item"),
    "agent": "resident",
    "ranking": "rank",
    "questionid": "question_id",
    "madeby": "made_by",
}


def heading(cell: str) -> str:
    """`Question ID` is `question_id`."""
    name = re.sub(r"[\W_]+", "_", cell[:200].casefold()).strip("_")
    return _SYNONYMS.get(name, name)


def open_table(path: Path, score: Score, example: str) -> Table:
    """From CSV, a workbook, or a JSON list of rows."""
    try:
        with path.open("rb") as opened:
            file = NamedFile(path, str(path), opened.read(LARGEST + 1))
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}.") from error
    if file.raw.startswith(b"SQLite format 3\0"):
        cure = "`townsfolk survey RUN --out answers.csv` makes answers to rank, and the run goes after --run."
        raise BadInput(f"{path} is a run or a file of saved ranks, and no table. {cure}")
    if len(file.raw) > LARGEST:
        raise BadInput(f"{path} is larger than the limit of {LARGEST:,} bytes. Split it.")
    try:
        if path.suffix.casefold() in (".json", ".jsonl"):
            return _from_json(file)
        return read_table(file, score, example)
    except ValueError as error:
        raise BadInput(str(error)) from None


def named_cells(table: Table, row: Row) -> dict[str, str]:
    """By heading. Of two columns with one heading, the first counts."""
    if len(row.cells) > table.header.width:
        raise mistake(row, "This row has more cells than the header. Put quotes around a text with a comma in it.")
    columns = reversed(list(enumerate(table.header.cells)))
    # An export puts an apostrophe before what a spreadsheet would take for a formula.
    return {heading(name): re.sub(r"^'(?=\s*[=+@-])", "", row.cell(column)) for column, name in columns}


def mistake(row: Row, message: str) -> BadInput:
    return BadInput(f"{row.line.file}:{row.line}: {message}")


def _from_json(file: NamedFile) -> Table:
    text = file.text().strip()
    try:
        rows = json.loads(text) if text.startswith("[") else list(map(json.loads, filter(str.strip, text.split("\n"))))
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{file.shown} is not a JSON list of rows: {error}.") from None
    if not rows or not all(isinstance(row, dict) for row in rows):
        raise ValueError(f"{file.shown} is not a JSON list of rows, each an object.")
    names = list(dict.fromkeys(name for row in rows[:100] for name in row))[:150]

    def typed(number: int, values: Sequence[object]) -> Row:
        cells = ["" if value is None else str(value).encode(errors="replace").decode() for value in values]
        return Row(file.line(number), cells, len(names))

    return Table(typed(1, names), [typed(n, [row.get(name) for name in names]) for n, row in enumerate(rows, 1)], "")
