"""What each column of a table of residents holds, by its heading."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz.distance import OSA

from townsfolk.files.tables import Table
from townsfolk.mind.text.languages import word_count
from townsfolk.scenario.mistakes import Mistakes, quoted
from townsfolk.world.names import words

_OTHER_HEADINGS = {
    "name": ("names", "full name", "resident", "agent", "persona", "character"),
    "first name": ("given name", "forename", "name first"),
    "last name": ("family name", "surname", "name last"),
    "about": ("description", "bio", "biography", "background", "backstory", "story"),
    "age": (),
    "traits": ("personality", "personality traits"),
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
_ROLES = {
    "field": ("goals", "secrets", "ties", "has", "owes"),
    "sex": ("sex", "gender", "sexe", "geschlecht", "sexo", "性别"),
    "occupation": ("occupation", "job", "job title", "profession", "occupation title", "métier", "beruf", "profesión"),
    "employer": ("employer", "organization", "organisation", "occupation organization", "occupation organisation"),
    "household": ("household", "household id", "hh id"),
    "household size": ("household size", "hh size"),
    "serial": ("id", "uuid", "index", "case id", "respondent", "respondent id", "weight", "weights", "sample weight"),
}
"""Attributes that have a part in drawing a life, or that are no part of a story."""
_SERIAL = re.compile(r"(?i:(?:^|[\W_])(?:p?id|wg?t|\w?weight)|^unnamed: \d+)$|[a-z]I[Dd]$")
"""As statistical packages and survey tools head their own columns."""
_ATTRIBUTE = re.compile(r"attributes?[.:] *", re.IGNORECASE)
_LONGEST_NAME = 5
"""Words. A column of longer cells describes people."""


@lru_cache(1024)
def letters(heading: str) -> str:
    """Without a remark such as `(years)`."""
    return "".join(words(re.sub(r"\(.*\)", "", heading[:80]).replace("_", " ")))


_FIELDS = {letters(heading): field for field, others in _OTHER_HEADINGS.items() for heading in (field, *others)}
_ROLE_OF = {letters(heading): role for role, own in _ROLES.items() for heading in own}


def field_of(heading: str) -> str | None:
    return _FIELDS.get(letters(heading))


def role_of(heading: str) -> str | None:
    return _ROLE_OF.get(letters(heading)) or ("serial" if _SERIAL.search(heading[:80]) else None)


@dataclass(frozen=True)
class Columns:
    """Their numbers. One with no heading, such as that of row numbers, is left out."""

    fields: dict[str, int]
    attributes: dict[str, int]
    labels: set[str]
    """The attributes that no story tells of its own accord."""
    more_about: int | None
    """Of a background beside a description."""


def score(cells: Sequence[str], named: Sequence[str] = ()) -> int:
    """How surely a row is the header. `named` are headings that the scenario expects."""
    found = {field_of(cell) or role_of(cell) for cell in cells} - {None}
    return (
        len(found) + len({*map(letters, cells)} & {*map(letters, named)}) + 100 * bool(found & {"name", "first name"})
    )


def columns_of(table: Table, mistakes: Mistakes) -> Columns:
    headings = [" ".join(cell.split()) for cell in table.header.cells]
    fields: dict[str, int] = {}
    described = [at for at, one in enumerate(headings) if _describes(table, at, one)]
    # A field's own name comes first, so that `description` beside `about` is an attribute.
    for own_name in (True, False):
        for column, heading in enumerate(headings):
            field = None if column in described or _holds_labels(table, column, heading) else field_of(heading)
            if field and own_name == (letters(heading) == letters(field)):
                fields.setdefault(field, column)
    more_about = None
    if described and not ("about" in fields and {"name", "first name"} & fields.keys()):
        more_about, fields["about"] = fields.get("about"), described[0]
    attributes: dict[str, int] = {}
    labels: set[str] = set()
    seen: set[str] = set()
    for column, heading in enumerate(headings):
        if heading and heading.casefold() in seen:
            mistakes.add(table.header.line, f"Two columns are headed {quoted(heading)}. Rename or remove one.")
        elif letters(heading) == "robot":
            cure = "List it beside the table, in the scenario. To keep the column, head it `attribute: robot`."
            mistakes.add(table.header.line, f"A robot can't be described in a table. {cure}")
        elif heading and column not in (*fields.values(), more_about):
            attributes[name := _ATTRIBUTE.sub("", heading, count=1) or heading] = column
            labels |= {name} if name != heading or role_of(name) in ("serial", "household", "field") else set()
            if meant := next((field for field in _OTHER_HEADINGS if field not in fields and _slip(heading, field)), ""):
                cure = f"Did you mean {meant}? To keep it as an attribute, head it `attribute: {heading}`."
                mistakes.add(table.header.line, f"{quoted(heading)} is not a field of a resident. {cure}")
                fields[meant] = column
        seen.add(heading.casefold())
    return Columns(fields, attributes, labels, more_about)


def _describes(table: Table, column: int, heading: str) -> bool:
    """`persona` and `character` head names in some tables, and descriptions in others."""
    if letters(heading) not in ("persona", "character"):
        return False
    cells = [row.cell(column) for row in table.rows[:100]]
    return 2 * sum(word_count(one) > _LONGEST_NAME or one.endswith((".", "。")) for one in cells) > len(cells)


def _holds_labels(table: Table, column: int, heading: str) -> bool:
    """`story` or `background` may head the arms of an experiment, which have one word each."""
    cells = filter(None, (row.cell(column) for row in table.rows[:100]))
    is_synonym = field_of(heading) == "about" and letters(heading) != "about"
    return is_synonym and all(one.isascii() and " " not in one for one in cells)


def _slip(heading: str, field: str) -> bool:
    """`trats` is one for `traits`, but `wage` is not for `age`."""
    written, meant = letters(heading), letters(field)
    return written[:1] == meant[0] and OSA.distance(written, meant) == 1
