"""The tables that mechanisms keep, read from a run without their code."""

import json
from collections.abc import Iterator
from typing import Any

from townsfolk.engine import mechanisms
from townsfolk.engine.stage import TABLE
from townsfolk.mind.core.clock import Time
from townsfolk.store import RunFile

_ROWS = "FROM state WHERE owner = '' AND kind = ?"


def declared(run: RunFile) -> dict[str, dict[str, list[str]]]:
    """By mechanism and table, the columns."""
    found: dict[str, dict[str, list[str]]] = run.meta("mechanisms") or {}
    return found


def exported(run: RunFile) -> dict[str, tuple[str, list[str]]]:
    """Each table with its columns, under `mechanism.table` and its own name. The built-in ones may be empty."""
    own = {**{one.name: mechanisms.columns_of(one) for one in mechanisms.BUILT_IN}, **declared(run)}
    return {
        called: (name, [column for column in columns if column not in ("time", "resident")])
        for mechanism, tables in own.items()
        for name, columns in tables.items()
        for called in (f"{mechanism}.{name}", name)
    }


def versions(run: RunFile, table: str) -> Iterator[tuple[Time, dict[str, Any]]]:
    for time, value in run.db.execute(f"SELECT time, value {_ROWS} ORDER BY time, key", (f"{TABLE}{table}",)):
        yield time, json.loads(value)


def rows_at(run: RunFile, table: str, time: Time) -> list[tuple[Time, dict[str, Any]]]:
    """Each as it then stood, in order of key."""
    query = f"SELECT max(time), value {_ROWS} AND time <= ? GROUP BY key"
    return [(changed, json.loads(value)) for changed, value in run.db.execute(query, (f"{TABLE}{table}", time))]
