"""A survey from a table, with a row for each question."""

import re
from collections.abc import Sequence

from townsfolk.files.tables import Row, Table
from townsfolk.files.text import NamedFile
from townsfolk.scenario.document import Node
from townsfolk.scenario.headings import letters
from townsfolk.scenario.mistakes import Mistakes, quoted
from townsfolk.scenario.tables import named_table, statements

_OTHER_HEADINGS = {
    "ask": ("question", "questions", "text", "question text", "item text", "statement", "wording", "item"),
    "id": ("question id", "item id", "code", "variable"),
    "area": (),
    "choices": ("options", "answers", "response options"),
    "scale": ("response scale",),
    "low": ("low label",),
    "high": ("high label",),
    "instruction": ("instructions",),
    "subscale": ("trait", "factor", "dimension"),
    "reverse": ("reversed", "is reversed", "rev", "r", "reverse keyed", "reverse scored", "reverse coded"),
    "keyed": ("key", "keying"),
}
_FIELDS = {letters(heading): field for field, others in _OTHER_HEADINGS.items() for heading in (field, *others)}
_SHARED = ("instruction", "scale", "low", "high", "role")
_KEYS = {"+": "no", "1": "no", "+1": "no", "-": "yes", "−": "yes", "-1": "yes", "r": "yes"}
"""How inventories mark an item's direction, and whether that is reversed."""
_MARKS = {*_KEYS, "0", "x", "y", "n", "yes", "no", "true", "false"}


def survey_in(file: NamedFile, mistakes: Mistakes) -> Node:
    """What all the questions share stands above the header, as a name and a value."""
    with mistakes.noting(1, fatal=True):
        table = named_table(file, _score, "id,question,choices", mistakes)
    columns, shared = _columns(table, mistakes), dict[str, Node]()
    for row in table.titles:
        name, _, value = row.cell(0).partition(":")
        field = _FIELDS.get(letters(name), letters(name))
        if field in _SHARED and (parts := [one.strip() for one in (value, *row.cells[1:]) if one.strip()]):
            shared[field] = _node(field, ("; " if field == "scale" else ", ").join(parts), row)
    questions, subscales = [], dict[str, str]()
    if "reverse" in columns and any(row.cell(columns["reverse"]) in ("-1", "-", "−") for row in table.rows):
        columns["keyed"] = columns.pop("reverse")
    for row in map(table.rejoined, table.rows) if columns["ask"] == len(table.header.cells) - 1 else table.rows:
        if len(row.cells) > len(table.header.cells):
            cure = 'Give each column a heading, and put text that has a separator in "double quotes".'
            mistakes.add(row.line, f"This row has more cells than the header. {cure}")
        cells = {field: row.cell(column) for field, column in columns.items() if row.cell(column)}
        if key := cells.pop("keyed", "").casefold():
            cells["reverse"] = _KEYS.get(key, key)
        if "subscale" in cells:
            cells["subscale"] = subscales.setdefault(letters(cells["subscale"]), cells["subscale"])
        if "ask" not in cells:
            mistakes.add(row.line, "This row has no question. Fill it in, or remove the row.")
            continue
        if cells["ask"].endswith(" (R)"):
            cells |= {"ask": cells["ask"].removesuffix(" (R)"), "reverse": "yes"}
        questions.append(Node({field: _node(field, cell, row) for field, cell in cells.items()}, row.line))
    return Node(shared | {"questions": Node(questions, table.header.line)}, table.header.line)


def _score(cells: Sequence[str]) -> int:
    found = {_FIELDS.get(letters(cell)) for cell in cells} - {None}
    return len(found) if "ask" in found else 0


def _columns(table: Table, mistakes: Mistakes) -> dict[str, int]:
    """Any other column, such as one of sources, is the author's own. Beside a question, `item` is its id."""
    headings = list(map(letters, table.header.cells))
    columns: dict[str, int] = {}
    for column in sorted(range(len(headings)), key=lambda at: headings[at] == "item"):
        field = "id" if headings[column] == "item" and "ask" in columns else _FIELDS.get(headings[column])
        if field in columns and headings[column] != "item":
            both = " and ".join(quoted(table.header.cells[at]) for at in (columns[field], column))
            mistakes.add(table.header.line, f"The columns {both} stand for the same thing. Rename or remove one.")
        elif field:
            columns.setdefault(field, column)
    if "subscale" in columns and not {"reverse", "keyed"} & columns.keys():
        for column in (at for at in range(len(headings)) if at not in columns.values()):
            if (cells := {row.cell(column).casefold() for row in table.rows} - {""}) and cells <= _MARKS:
                cause = f"The column {quoted(table.header.cells[column])} may mark the reverse-keyed items."
                mistakes.add(table.header.line, f"{cause} If so, head it `reverse`. If not, add an empty `reverse`.")
    return columns


def _node(field: str, cell: str, row: Row) -> Node:
    """Answers are parted by semicolons, bars or lines, or else by commas."""
    if field in ("choices", "scale") and re.search("[;；|\n]", cell):
        return Node([Node(one, row.line) for one in statements(cell.replace("|", ";"))], row.line)
    return Node(cell, row.line)
