"""The first row in which two runs differ."""

import json
from contextlib import suppress
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from townsfolk.mind.clock import Time
from townsfolk.store import RunFile

# Within an instant, the most telling come first.
_KEYS = {
    "utterances": "conversation, turn",
    "decisions": "resident, thought, number",
    "actions": "resident",
    "memories": "resident, id",
    "state": "owner, kind, key",
    "accesses": "resident, thought",
}


@dataclass(frozen=True)
class Mismatch:
    time: Time
    table: str
    resident: str
    recorded: dict[str, Any] | None
    replayed: dict[str, Any] | None
    """Of two versions of one row, each holds only what differs. None where there is no such row."""


def first_mismatch(recorded: RunFile, replayed: RunFile, until: Time) -> Mismatch | None:
    found = (_in_table(table, recorded, replayed, until) for table in _KEYS)
    return min(filter(None, found), key=lambda one: one.time, default=None)


def _in_table(table: str, recorded: RunFile, replayed: RunFile, until: Time) -> Mismatch | None:
    query = f"SELECT * FROM {table} WHERE time <= ? ORDER BY time, {_KEYS[table]}"
    cursors = [run.db.execute(query, (until,)) for run in (recorded, replayed)]
    pair = next((pair for pair in zip_longest(*cursors) if pair[0] != pair[1]), None)
    if pair is None:
        return None
    columns = [column[0] for column in cursors[0].description]
    rows = [row and dict(zip(columns, row, strict=True)) for row in pair]
    places = [row and [str(row[name]).zfill(20) for name in ("time", *_KEYS[table].split(", "))] for row in rows]
    first = rows[places.index(min(filter(None, places)))]
    if places[0] == places[1]:
        old, new = map(_unfolded, rows)
        changed = [name for name in old | new if old.get(name) != new.get(name)] or ["value"]
        rows = [{name: row.get(name) for name in changed} for row in (old, new)]
    else:
        rows = [row if row is first else None for row in rows]
    return Mismatch(first["time"], table, first.get("resident") or first.get("owner") or first.get("key", ""), *rows)


def _unfolded(row: dict[str, Any]) -> dict[str, Any]:
    """A record's fields in place of its JSON."""
    with suppress(KeyError, ValueError, TypeError, AttributeError):
        return {f"{row['kind']}.{name}": value for name, value in json.loads(row["value"]).items()}
    return row
