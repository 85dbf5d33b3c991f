"""The first row in which two runs differ."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import zip_longest
from typing import Any

from townsfolk.mind.core.clock import Time, to_datetime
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
class Difference:
    time: datetime
    resident: str | None
    what: str
    recorded: dict[str, Any] | None
    replayed: dict[str, Any] | None
    """Of two versions of one row, each holds only what differs. None where there is no such row."""


def first_difference(recorded: RunFile, replayed: RunFile, until: Time, names: Mapping[str, str]) -> Difference | None:
    found = (_in_table(table, recorded, replayed, until, names) for table in _KEYS)
    return min(filter(None, found), key=lambda one: one.time, default=None)


def _in_table(
    table: str, recorded: RunFile, replayed: RunFile, until: Time, names: Mapping[str, str]
) -> Difference | None:
    query = f"SELECT * FROM {table} WHERE time <= ? ORDER BY time, {_KEYS[table]}"
    cursors = [run.db.execute(query, (until,)) for run in (recorded, replayed)]
    pair = next((pair for pair in zip_longest(*cursors) if pair[0] != pair[1]), None)
    if pair is None:
        return None
    columns = [column[0] for column in cursors[0].description]
    old, new = (dict(zip(columns, row, strict=True)) if row else {} for row in pair)

    def place(row: dict[str, Any]) -> list[str]:
        values = (row[name] for name in ("time", *_KEYS[table].split(", ")))
        return [f"{value:020}" if isinstance(value, int) else str(value) for value in values]

    first = min(filter(None, (old, new)), key=place)
    who = names.get(first.get("resident") or first.get("owner") or first.get("key", ""))
    about = to_datetime(first["time"]), who, f"a row of `{table}` differs"
    if not (old and new and place(old) == place(new)):
        return Difference(*about, old if first is old else None, new if first is new else None)
    old, new = _unfolded(old), _unfolded(new)
    changed = [name for name in old | new if old.get(name) != new.get(name)]
    return Difference(*about, {name: old.get(name) for name in changed}, {name: new.get(name) for name in changed})


def _unfolded(row: dict[str, Any]) -> dict[str, Any]:
    """A record's fields in place of its JSON."""
    with suppress(KeyError, ValueError, TypeError, AttributeError):
        return {f"{row['kind']}.{name}": value for name, value in json.loads(row["value"]).items()}
    return row
