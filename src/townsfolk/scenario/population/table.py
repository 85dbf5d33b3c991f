"""The residents of one file that a scenario names."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace

from townsfolk.files.tables import Row, Table
from townsfolk.files.text import NamedFile
from townsfolk.scenario import headings, limits, roster
from townsfolk.scenario.document import Node
from townsfolk.scenario.drafts import Draft, Person, get, put
from townsfolk.scenario.headings import Columns, letters, role_of
from townsfolk.scenario.lots import lot
from townsfolk.scenario.mistakes import Mistakes, quoted, suggest
from townsfolk.scenario.population import personas, stories
from townsfolk.scenario.population.life import Life
from townsfolk.scenario.population.sample import sampled
from townsfolk.scenario.schema import TableEntry
from townsfolk.scenario.tables import named_table
from townsfolk.world.names import listed

_BAND = re.compile(r"(?i)(\d{1,3}) ?(?:(?:-|–|to) ?(\d{1,3})|\+|(?:years )?(?:or|and) (?:older|over))(?: years)?")
_OPEN_BAND = 15
"""Years that `65+` is taken to span."""


def read_lives(file: NamedFile, entry: TableEntry, draft: Draft, seed: int, mistakes: Mistakes) -> list[Life]:
    """It adds its notes to the draft, and says there whether chance had a part. Raises ValueError."""
    named = [*stories.placeholders(entry.about), *filter(None, [entry.weight])]
    are_personas = file.path.suffix.casefold() in personas.SUFFIXES
    if are_personas:
        table = personas.read_personas(file)
    else:
        table = named_table(file, lambda cells: headings.score(cells, named), "name,about", mistakes)
    if not table.rows:
        raise mistakes.fatal(table.header.line, "There is no row below this header. Add one for each resident.")
    if not are_personas and len(table.rows) > 1 and letters(next(filter(None, table.rows[-1].cells), "")) == "total":
        table = replace(table, rows=table.rows[:-1])
        draft.notes.append(f"the last row of {file.path.name} is a total, and no resident.")
    if not are_personas and _begins_with_units(table):
        table = replace(table, rows=table.rows[1:])
        draft.notes.append(f"the first row of {file.path.name} gives units, and no resident.")
    columns = headings.columns_of(table, mistakes)
    has_story, has_names = "about" in columns.fields, bool({"name", "first name"} & columns.fields.keys())
    # Such rows are changes to the residents of the scenario that is extended.
    amends = bool(get(draft.root, "extends")) and has_names and not (entry.about or entry.draw)
    required = ["name"] * has_names + ["about"] * (has_story and not amends and not entry.about)
    told = _told(table, columns, entry, not (has_story or amends))
    draws = (
        entry.draw if "draw" in entry.given else not has_names or not (has_story or (are_personas and told) or amends)
    )
    seed = seed if entry.seed is None else entry.seed
    rows = _sample(table, entry, seed, mistakes)
    if len(rows) > limits.RESIDENTS:
        cause = f"Here the town passes the limit of {limits.RESIDENTS:,} residents."
        raise mistakes.fatal(rows[limits.RESIDENTS].line, f"{cause} Remove some, or take a `sample`.")
    lives: list[Life] = []
    for row, node in roster.residents_in(replace(table, rows=rows), columns, required, amends, mistakes):
        cells = roster.filled(row, columns.attributes)
        lives.append(Life(Person(_with_age(node, seed, len(lives))), cells, told, entry.about, draws, seed))
    banded = "age" in columns.fields and any(_BAND.fullmatch(row.cell(columns.fields["age"])) for row in rows)
    draft.is_drawn |= entry.seed is None and bool(draws or entry.sample or banded or not has_names)
    draft.notes += _notes(file.path.name, columns, told, bool(entry.about))
    return lives


def _begins_with_units(table: Table) -> bool:
    """Whether the first row has nothing but words, above columns of figures."""

    def has_figure(cell: str) -> bool:
        return any(map(str.isdigit, cell))

    first, *rest = table.rows
    written = [(column, cell) for column, cell in enumerate(first.cells) if cell.strip()]
    return len(rest) > 1 and all(
        not has_figure(cell) and all(has_figure(row.cell(column)) for row in rest) for column, cell in written
    )


def _told(table: Table, columns: Columns, entry: TableEntry, needs_story: bool) -> tuple[str, ...]:
    if not entry.about:
        labels = {*columns.labels, *(one for one in columns.attributes if letters(one) == letters(entry.weight))}
        return tuple(one for one in columns.attributes if needs_story and one not in labels)
    by_letters = {letters(one): one for one in columns.attributes}
    own = ["name", "first name", "last name", *columns.fields]
    for name in stories.placeholders(entry.about):
        if letters(name) not in by_letters and (headings.field_of(name) or name) not in own:
            cure = suggest(name, dict.fromkeys([*own, *columns.attributes]))
            raise ValueError(f"`about` has {quoted('{' + name + '}')}, and no column is headed so. {cure}")
    return tuple(by_letters[one] for one in map(letters, stories.placeholders(entry.about)) if one in by_letters)


def _sample(table: Table, entry: TableEntry, seed: int, mistakes: Mistakes) -> list[Row]:
    if entry.sample is None:
        if entry.weight:
            raise ValueError("`weight` is for picking rows. Say how many, like `sample: 25`.")
        return table.rows
    weights = [1.0] * len(table.rows)
    if entry.weight:
        found = [at for at, one in enumerate(table.header.cells) if letters(one) == letters(entry.weight)]
        if not found:
            cure = suggest(entry.weight, filter(None, table.header.cells))
            raise ValueError(f"`weight`: No column is headed {quoted(entry.weight)}. {cure}")
        weights = [_weight(row, found[0], table, mistakes) for row in table.rows]
        mistakes.raise_any()
    if entry.sample > (usable := sum(map(bool, weights))):
        rows = f"{usable:,} rows{' with a weight' * bool(entry.weight)}"
        raise ValueError(f"`sample` is {entry.sample:,}, and the table has {rows}. Take no more than that.")
    return [table.rows[at] for at in sampled(weights, entry.sample, seed)]


def _weight(row: Row, column: int, table: Table, mistakes: Mistakes) -> float:
    """A row with none is never picked. Where commas don't part the cells, one may be a decimal mark."""
    cell = roster.plain_number(roster.filled(row, {"": column}).get("", "0"))
    try:
        weight = float(cell.replace(",", "." if table.delimiter == ";" else ""))
    except ValueError:
        weight = math.nan
    if not 0 <= weight < 1e15:
        mistakes.add(row.line, f"{quoted(cell)} is no weight. Write a number, from 0 up.")
    return weight


def _with_age(node: Node, seed: int, number: int) -> Node:
    """An age is drawn within a band such as `35-44`, which is kept as an attribute."""
    if not (age := get(node, "age")) or not (band := _BAND.fullmatch(str(age.value))):
        return node
    least, most = sorted((int(band[1]), int(band[2] or int(band[1]) + _OPEN_BAND)))
    years = least + int(lot(seed, f"age/{number}") * (most - least + 1))
    attributes = put(get(node, "attributes") or Node({}, node.line), "age band", age)
    return put(put(node, "age", Node(str(years), node.line)), "attributes", attributes)


def _notes(file: str, columns: Columns, told: Sequence[str], has_template: bool) -> list[str]:
    notes = []
    if hidden := [one for one in columns.attributes if one not in told and role_of(one) != "field"]:
        cure = "To tell residents of one, name it in an `about` template."
        notes.append(f"these columns of {file} reach no prompt: {listed(hidden, 'and')}. {cure}")
    if told and not has_template:
        cure = "To keep one from them, write an `about` template, or head it like `attribute: arm`."
        notes.append(f"residents are told these columns of {file}: {listed(list(told), 'and')}. {cure}")
    return notes
