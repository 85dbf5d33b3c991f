"""A new run that branches from a moment of another."""

import json
import sqlite3
from pathlib import Path

from townsfolk.mind import clock
from townsfolk.mind.clock import Time
from townsfolk.store.run_file import RunFile, RunFileError, check_can_create, new_run

_KEPT = {
    "meta": "true",
    "state": "time <= :at",
    "memories": "time <= :at",
    "accesses": "time <= :at",
    "actions": "time <= :at",
    "utterances": "time <= :at",
    "decisions": "time <= :at",
    "inputs": "time <= :at OR origin = 'timeline'",
    "thoughts": "start <= :at",
    # A call's time is the start of its thought, so the answers of pending thoughts come along.
    "calls": "time <= :at ORDER BY rowid",
    "vectors": "true",
}


def fork(path: Path, at: Time, out: Path) -> None:
    """The parent is only read, and may be live. The fork appears whole or not at all, and never in place of a file."""
    with RunFile.read(path) as parent:
        start = parent.meta("scenario")["start"]
        if parent.clock < start:
            raise RunFileError(f"{path} has not begun, so it has no moment to fork from. Resume it first.")
        if not start <= at <= parent.clock:
            span = f"{clock.stamp(start)} to {clock.stamp(parent.clock)}"
            raise RunFileError(f"cannot fork at {clock.stamp(at)}: {path} goes from {span}. Pick a time within that.")
        check_can_create(out)
        with new_run(out) as db:
            for table, condition in _KEPT.items():
                _copy(parent.db.execute(f"SELECT * FROM {table} WHERE {condition}", {"at": at}), db, table)
            meta = {"clock": at, "forked_from": path.name, "forked_at": at}
            db.executemany("REPLACE INTO meta VALUES (?, ?)", [(key, json.dumps(value)) for key, value in meta.items()])


def _copy(rows: sqlite3.Cursor, db: sqlite3.Connection, table: str) -> None:
    db.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows.description))})", rows)
