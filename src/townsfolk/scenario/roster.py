"""Residents from a table, one to a row."""

import re
from collections.abc import Sequence

from rapidfuzz.distance import OSA

from townsfolk.files.tables import Row, Table
from townsfolk.files.text import NamedFile
from townsfolk.scenario.document import Node
from townsfolk.scenario.hours import parse_days
from townsfolk.scenario.mistakes import Mistakes, quoted
from townsfolk.scenario.tables import named_table, statements
from townsfolk.world.names import words

_OTHER_HEADINGS = {
    "name": ("names", "full name", "resident", "agent", "persona", "character"),
    "first name": ("given name", "forename"),
    "last name": ("family name", "surname"),
    "about": ("description", "bio", "biography", "background", "backstory", "story"),
    "age": (),
    "traits": ("personality",),
    "knows": (),
    "memories": (),
    "knows_places": (),
    "home": ("lives at",),
    "sleeps": ("sleep",),
    "confined_to": (),
    "arrives": ("arrival",),
    "leaves": ("departure",),
    "works": ("works at", "workplace"),
    "work hours": ("works hours", "working hours"),
    "work days": ("works days", "working days"),
    "work doing": ("works doing",),
    "routine": (),
}
_ATTRIBUTE = re.compile(r"attributes?[.:] *", re.IGNORECASE)
_PAIR = re.compile(r"([^:]+?) *: *(\W{0,2}\d[^:]*)")
_BLANKS = {"", "-", "–", "—", "n/a", "#n/a", "na", "null", "nan"}
_ONE_VALUE = {"name", "first name", "last name", "age", "home", "works", "work hours", "sleeps", "confined_to"}
_NUMBERS = (
    # A lone comma or point before three digits may be either mark, so `1,234` fits neither.
    (re.compile(r"[-+]?[1-9]\d{0,2}(?:(?:,\d{3})+\.\d+|(?:,\d{3}){2,})"), ","),
    (re.compile(r"[-+]?(?:[1-9]\d{0,2}(?:[.\s]\d{3})+,\d+|\d+,(?!\d{3}$)\d+|0,\d+)"), "."),
    (re.compile(r"[-+]?[1-9]\d{0,2}(?:\s\d{3})+"), "."),
)


def _letters(heading: str) -> str:
    """Without a remark such as `(years)`."""
    return "".join(words(re.sub(r"\(.*\)", "", heading[:80])))


_FIELDS = {_letters(heading): field for field, others in _OTHER_HEADINGS.items() for heading in (field, *others)}


def read_roster(file: NamedFile, amending: bool, mistakes: Mistakes) -> list[Node]:
    """With `amending`, rows may be changes to inherited residents, which need no `about`. Raises ValueError."""
    table = named_table(file, _score, "name,about", mistakes)
    fields, attributes = _columns(table, mistakes)
    if "about" not in fields and not amending:
        raise mistakes.fatal(table.header.line, "No column is headed `about`. Add one that says who each resident is.")
    if not table.rows:
        raise mistakes.fatal(table.header.line, "There is no row below this header. Add one for each resident.")
    residents = []
    # What spills over is the rest of `about`, if that comes last and no other cell could have held a separator.
    spills = (
        fields.get("about") == len(table.header.cells) - 1 and not attributes and set(fields) - _ONE_VALUE == {"about"}
    )
    for row in map(table.rejoined, table.rows) if spills else table.rows:
        if len(row.cells) > len(table.header.cells):
            cure = 'Give each column a heading, and put text that has a separator in "double quotes".'
            mistakes.add(row.line, f"This row has more cells than the header. {cure}")
        elif resident := _resident(row, fields, _attributes(row, attributes, table), amending, mistakes):
            residents.append(resident)
    return residents


def _score(cells: Sequence[str]) -> int:
    found = {_FIELDS.get(_letters(cell)) for cell in cells} - {None}
    return len(found) if found & {"name", "first name"} else 0


def _columns(table: Table, mistakes: Mistakes) -> tuple[dict[str, int], dict[str, int]]:
    """Those of fields, and those of attributes, by name. One with no heading, such as row numbers, is neither."""
    headings = [" ".join(cell.split()) for cell in table.header.cells]
    fields: dict[str, int] = {}
    # A field's own name comes first, so that `description` beside `about` is an attribute.
    for own_name in (True, False):
        for column, letters in enumerate(map(_letters, headings)):
            if (field := _FIELDS.get(letters)) and own_name == (letters == _letters(field)):
                fields.setdefault(field, column)
    attributes: dict[str, int] = {}
    seen: set[str] = set()
    for column, heading in enumerate(headings):
        if heading and heading.casefold() in seen:
            mistakes.add(table.header.line, f"Two columns are headed {quoted(heading)}. Rename or remove one.")
        elif _letters(heading) == "robot":
            cure = "List it beside the table, in the scenario. To keep the column, head it `attribute: robot`."
            mistakes.add(table.header.line, f"A robot can't be described in a table. {cure}")
        elif heading and column not in fields.values():
            attributes[_ATTRIBUTE.sub("", heading, count=1) or heading] = column
            if meant := next((field for field in _OTHER_HEADINGS if field not in fields and _slip(heading, field)), ""):
                cure = f"Did you mean {meant}? To keep it as an attribute, head it `attribute: {heading}`."
                mistakes.add(table.header.line, f"{quoted(heading)} is not a field of a resident. {cure}")
                fields[meant] = column
        seen.add(heading.casefold())
    return fields, attributes


def _slip(heading: str, field: str) -> bool:
    """`trats` is one for `traits`, but `wage` is not for `age`."""
    written, meant = _letters(heading), _letters(field)
    return written[:1] == meant[0] and OSA.distance(written, meant) == 1


def _resident(
    row: Row, fields: dict[str, int], attributes: dict[str, Node], amending: bool, mistakes: Mistakes
) -> Node | None:
    def node(text: str) -> Node:
        return Node(text, row.line)

    cells = _filled(row, fields)
    parts = [cells.pop(part, "") for part in ("first name", "last name")]
    cells["name"] = row.cell(fields["name"]) if "name" in fields else ""
    if "first name" not in fields and parts[1] not in cells["name"]:
        cells["name"] += f" {parts[1]}"
    cells["name"] = " ".join((cells["name"] or " ".join(parts)).split())
    if missing := next((key for key in ("name", "about")[: 2 - amending] if not cells.get(key)), None):
        mistakes.add(row.line, f"This row has no `{missing}`. Fill it in, or remove the row.")
        return None

    if "about" in cells:
        cells["about"] = re.sub(r"(?<=[^\s;；.!?。！？])[ \t]*\n", "; ", cells["about"])
    job = {key.removeprefix("work "): node(cells.pop(key)) for key in list(cells) if key.startswith("work ")}
    resident = {"name": node(cells.pop("name"))} | {key: node(text) for key, text in cells.items()}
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
        field, items = _letters(heading), statements(str(cell.value))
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


def _filled(row: Row, columns: dict[str, int]) -> dict[str, str]:
    """In the same order however the columns are arranged. Someone may be called Nan."""
    cells = {key: row.cell(column) for key, column in sorted(columns.items())}
    return {
        key: text for key, text in cells.items() if text.casefold() not in _BLANKS or (text and key.endswith(" name"))
    }


def _attributes(row: Row, columns: dict[str, int], table: Table) -> dict[str, Node]:
    def node(cell: str) -> Node:
        # Where semicolons separate, `20.000` may be twenty thousand, so it stays text.
        unclear = table.delimiter == ";" and re.fullmatch(r"[-+]?[1-9]\d{0,2}\.\d{3}", cell)
        return Node(_plain_number(cell), row.line, bare=not unclear)

    return {name: node(cell) for name, cell in _filled(row, columns).items()}


def _plain_number(cell: str) -> str:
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
