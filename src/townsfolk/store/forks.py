"""A new run that branches from a moment of another."""

from collections.abc import Mapping
from pathlib import Path

from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import Time
from townsfolk.store.errors import RunFileError
from townsfolk.store.history import legs_of
from townsfolk.store.rows import TRIGGERED
from townsfolk.store.run_file import RunFile, check_can_create, new_run

_KEPT = {
    "meta": "key != 'account'",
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
# Only up to the parent's next input from a person, since later prompts may hold words that the fork never heard.
_INHERITED = """
    SELECT resident, thought, number, reask, fingerprint, model,
        prompt, answer, tokens_in, tokens_cached, tokens_out, cost
    FROM calls WHERE time > :at
    AND time < coalesce((SELECT min(time) FROM inputs WHERE origin = 'user' AND time > :at), time + 1)
"""


def fork(path: Path, at: Time, out: Path, seed: int | None = None, meta: Mapping[str, object] | None = None) -> None:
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
            new = RunFile(out, db)
            for table, condition in _KEPT.items():
                _copy(parent, f"SELECT * FROM {table} WHERE {condition}", at, new, table)
            if seed in (None, parent.meta("seed")):
                _copy(parent, _INHERITED, at, new, "inherited")
            new.set_meta(clock=at, forked_from=path.name, forked_at=at, **(meta or {}))
            new.set_meta(history=[leg.model_dump() for leg in legs_of(parent) if leg.after < at])
            if imported := parent.meta("imported"):
                new.set_meta(imported=imported | {"until": min(at, imported["until"])})
            if seed is not None:
                new.set_meta(seed=seed)


def rewind(run: RunFile, out: Path) -> None:
    """Save the run as it was before it began, or where its imported part ends, but with all its inputs to come."""
    imported = run.meta("imported")
    at = imported["until"] if imported else run.meta("scenario")["start"] - 1
    with new_run(out) as db:
        new = RunFile(out, db)
        for table, condition in (
            _KEPT | {"inputs": f"origin != '{TRIGGERED}'", "calls": "false", "vectors": "false"}
        ).items():
            _copy(run, f"SELECT * FROM {table} WHERE {condition}", at, new, table)
        new.set_meta(clock=at)


def _copy(source: RunFile, query: str, at: Time, new: RunFile, table: str) -> None:
    """All is packed anew, since the source's dictionaries hold scraps of what was said later."""
    cursor = source.db.execute(query, {"at": at})
    columns = [column[0] for column in cursor.description]
    while rows := cursor.fetchmany(1000):
        if "prompt" in columns:
            n = columns.index("prompt")
            rows = [(*row[:n], new.packer.pack_prompt(source.packer.unpack(row[n])), *row[n + 1 :]) for row in rows]
        new.add_rows(table, rows, len(columns))
