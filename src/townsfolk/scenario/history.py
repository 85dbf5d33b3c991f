"""The original's history file: for each resident, statements in the second person."""

import re
from collections.abc import Iterator, Mapping, Sequence

from townsfolk.files.text import NamedFile
from townsfolk.scenario.document import Node
from townsfolk.scenario.mistakes import Mistakes
from townsfolk.scenario.residents import finder
from townsfolk.scenario.tables import named_table, statements
from townsfolk.world.names import words

_WHO = {"name", "names", "full name", "resident", "agent", "persona", "character"}
_WHAT = {"whisper", "whispers", "history", "memory", "memories", "text"}
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3})(?=[^\s*_])([^*]{1,1000}?)(?<=\S)\1(?![\w*])")


def read_history(file: NamedFile, residents: Mapping[str, str], mistakes: Mistakes) -> Iterator[tuple[str, Node]]:
    """Each statement with its resident's id. `residents` maps ids to names. Raises ValueError."""
    table = named_table(file, lambda cells: len(_columns(cells)), "Name,Whisper", mistakes)
    who, what = _columns(table.header.cells)
    width = len(table.header.cells)
    find = finder(residents)
    # The original's own file has a comma without quotes.
    for row in map(table.rejoined, table.rows) if what == width - 1 else table.rows:
        if len(row.cells) > width:
            cure = 'Keep a resident\'s text in one cell, in "double quotes", and give any other column a heading.'
            mistakes.add(row.line, f"This row has more cells than the header. {cure}")
        with mistakes.noting(row.line):
            if not row.cell(who):
                raise ValueError("This row has no name. Say whose history it is.")
            key = find(row.cell(who))
            for statement in statements(row.cell(what)):
                yield key, Node(_EMPHASIS.sub(r"\2", statement), row.line)


def _columns(cells: Sequence[str]) -> tuple[int, ...]:
    """Those of the name and the text, or none."""
    headings = [" ".join(words(cell[:80])) for cell in cells]
    found = [next((at for at, heading in enumerate(headings) if heading in kind), -1) for kind in (_WHO, _WHAT)]
    return () if -1 in found else tuple(found)
