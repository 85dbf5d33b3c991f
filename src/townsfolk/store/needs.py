"""Needs and mood, which format 3 keeps in each resident's mind and later runs in their mechanism's table."""

import json
from collections.abc import Iterator, Mapping

from townsfolk.mind.core.clock import Time
from townsfolk.store.rows import StateRow
from townsfolk.store.run_file import RunFile

KIND, IN_A_MIND = "table/needs", "needs"


def versions(run: RunFile, names: Mapping[str, str], until: Time) -> Iterator[StateRow]:
    """Oldest first, each as a row of the table. `names` are the residents', by id."""
    query = "SELECT * FROM state WHERE owner = ? AND kind = ? AND time <= ? ORDER BY time, key"
    for owner, name in names.items():
        for row in map(StateRow._make, run.db.execute(query, (owner, IN_A_MIND, until))):
            yield StateRow("", KIND, name, row.time, json.dumps({**json.loads(row.value), "resident": name}))
    yield from map(StateRow._make, run.db.execute(query, ("", KIND, until)))


def latest(run: RunFile, owner: str, name: str, until: Time) -> str | None:
    """One resident's row, as JSON."""
    query = "SELECT value FROM state WHERE owner = ? AND kind = ? AND key = ? AND time <= ? ORDER BY time DESC LIMIT 1"
    if found := run.db.execute(query, ("", KIND, name, until)).fetchone():
        return str(found[0])
    found = run.db.execute(query, (owner, IN_A_MIND, "", until)).fetchone()
    return json.dumps({**json.loads(found[0]), "resident": name}) if found else None
