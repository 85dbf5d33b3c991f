"""Residents from a table, one to a row."""

import re
from collections.abc import Iterator, Sequence

from townsfolk.files.tables import Row, Table
from townsfolk.scenario import limits
from townsfolk.scenario.document import Node
from townsfolk.scenario.headings import Columns, letters
from townsfolk.scenario.hours import parse_days
from townsfolk.scenario.mistakes import Mistakes, quoted
from townsfolk.scenario.tables import statements
from townsfolk.world.names import words

_PAIR = re.compile(r"([^:]+?) *: *(\W{0,2}\d[^:]*)")
_BLANKS = {"", "-", "–", "—", "n/a", "#n/a", "na", "null", "nan", ".", "<na>", "#null!", "#div/0!", "#value!", "#ref!"}
_ONE_VALUE = {"name", "first name", "last name", "age", "home", "works", "work hours", "sleeps", "confined_to"}
_NUMBERS = (
    # A lone comma or point before three digits may be either mark, so `1,234` fits neither.
    (re.compile(r"[-+]?[1-9]\d{0,2}(?:(?:,\d{3})+\.\d+|(?:,\d{3}){2,})"), ","),
    (re.compile(r"[-+]?(?:[1-9]\d{0,2}(?:[.\s]\d{3})+,\d+|\d+,(?!\d{3}$)\d+|0,\d+)"), "."),
    (re.compile(r"[-+]?[1-9]\d{0,2}(?:\s\d{3})+"), "."),
)


def residents_in(
    table: Table, columns: Columns, required: Sequence[str], amending: bool, mistakes: Mistakes
) -> Iterator[tuple[Row, Node]]:
    """With `amending`, rows may be changes to inherited residents."""
    fields = columns.fields
    # What spills over is the rest of `about`, if that comes last and no other cell could have held a separator.
    spills = fields.get("about") == len(table.header.cells) - 1 and set(fields) - _ONE_VALUE == {"about"}
    for row in map(table.rejoined, table.rows) if spills and not columns.attributes else table.rows:
        cells = _fields(row, columns)
        if len(row.cells) > len(table.header.cells):
            cure = 'Give each column a heading, and put text that has a separator in "double quotes".'
            mistakes.add(row.line, f"This row has more cells than the header. {cure}")
        elif missing := next((key for key in required if key not in cells), None):
            mistakes.add(row.line, f"This row has no `{missing}`. Fill it in, or remove the row.")
        else:
            yield row, _resident(row, cells, _attributes(row, columns.attributes, table), amending, mistakes)


def _fields(row: Row, columns: Columns) -> dict[str, str]:
    fields, cells = columns.fields, filled(row, columns.fields)
    parts = [cells.pop(part, "") for part in ("first name", "last name")]
    cells.pop("name", "")
    name = row.cell(fields["name"]) if "name" in fields else ""
    if "first name" not in fields and "name" in fields and parts[1] not in name:
        name += f" {parts[1]}"
    name = " ".join((name or " ".join(parts) * ("first name" in fields)).split())
    if columns.more_about is not None and (more := filled(row, {"": columns.more_about})):
        cells["about"] = f"{cells.get('about', '')}\n{more['']}".strip()
    return ({"name": name} if name else {}) | cells


def _resident(row: Row, cells: dict[str, str], attributes: dict[str, Node], amending: bool, mistakes: Mistakes) -> Node:
    def node(text: str) -> Node:
        return Node(text, row.line)

    if "about" in cells:
        cells["about"] = re.sub(r"(?<=[^\s;；.!?。！？])[ \t]*\n", "; ", cells["about"])
    job = {key.removeprefix("work "): node(cells.pop(key)) for key in list(cells) if key.startswith("work ")}
    resident = {key: node(text) for key, text in cells.items()}
    if job and "works" not in cells and not amending:
        mistakes.add(row.line, "This row says how they work, but not where. Name the place in a `works` column.")
    elif job:
        resident["works"] = Node(({"at": resident["works"]} if "works" in cells else {}) | job, row.line)
    for key in {"knows", "memories"} & cells.keys():
        resident[key] = Node([node(item) for item in statements(cells[key])], row.line)
    if "knows_places" in cells:
        resident["knows_places"] = node(", ".join(statements(cells["knows_places"])))
    if "routine" in cells:
        resident["routine"] = Node(list(_routine(cells["routine"], row, mistakes)), row.line)
    resident |= _also_fields(attributes, row, mistakes)
    if attributes:
        resident["attributes"] = Node(attributes, row.line)
    return Node(resident, row.line)


def _also_fields(attributes: dict[str, Node], row: Row, mistakes: Mistakes) -> dict[str, Node]:
    """A column such as `goals` or `has` is exported like any other, and fills the field too where its cell fits."""
    found = {}
    for heading, cell in attributes.items():
        field, items = letters(heading), statements(str(cell.value))
        if field in ("goals", "secrets") and (said := [one for one in items if len(words(one)) > 1]):
            found[field] = Node([Node(one, row.line) for one in said], row.line)
        elif field in ("ties", "has", "owes") and (pairs := _pairs(items)):
            if len(dict(pairs)) < len(pairs):
                mistakes.add(row.line, f"`{field}`: A name is given twice in {quoted(str(cell.value))}. Remove one.")
            found[field] = Node({name: Node(number, row.line) for name, number in pairs}, row.line)
    return found


def _pairs(items: list[str]) -> list[tuple[str, str]]:
    """Nothing unless each is a name, a colon and a figure. A comma may part them too."""
    found = [_PAIR.fullmatch(part) for item in items for part in re.split(r", *(?=[^\d,:][^,:]*:)", item)]
    return [(one[1], one[2]) for one in found if one] if all(found) else []


def filled(row: Row, columns: dict[str, int]) -> dict[str, str]:
    """In the same order however the columns are arranged. Someone may be called Nan."""
    cells = {key: row.cell(column) for key, column in sorted(columns.items())}
    return {
        key: text for key, text in cells.items() if text.casefold() not in _BLANKS or (text and key.endswith(" name"))
    }


def _attributes(row: Row, columns: dict[str, int], table: Table) -> dict[str, Node]:
    def node(cell: str) -> Node:
        # Where semicolons separate, `20.000` may be twenty thousand, so it stays text.
        unclear = table.delimiter == ";" and re.fullmatch(r"[-+]?[1-9]\d{0,2}\.\d{3}", cell)
        return Node(plain_number(cell), row.line, bare=not unclear)

    # A persona's longer texts are for its story alone.
    cells = filled(row, columns).items()
    return {name: node(cell) for name, cell in cells if len(cell) <= limits.SENTENCE_CHARACTERS}


def plain_number(cell: str) -> str:
    """`1,234.5` and `1.234,5` as `1234.5`, and anything else as it is."""
    for pattern, grouping in _NUMBERS:
        if pattern.fullmatch(cell):
            return "".join(cell.split()).replace(grouping, "").replace(",", ".")
    return cell


def _are_days(text: str) -> bool:
    try:
        return bool(parse_days(text))
    except ValueError:
        return False


def _routine(cell: str, row: Row, mistakes: Mistakes) -> list[Node]:
    routine = []
    for item in statements(cell):
        undescribed = _are_days(item.split(",", 2)[-1])
        keys = ("at", "hours", "days") if undescribed else ("at", "hours", "doing", "days")
        parts = dict(zip(keys, map(str.strip, item.split(",", len(keys) - 1)), strict=False))
        if parts["at"] and parts.get("hours"):
            routine.append(Node({key: Node(text, row.line) for key, text in parts.items() if text}, row.line))
        else:
            cure = "Write each part like `Bakery, 8:00-9:00, having coffee`, with semicolons between."
            mistakes.add(row.line, f"`routine`: {quoted(item)} is not a place and hours. {cure}")
    return routine
