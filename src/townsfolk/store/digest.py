"""A fingerprint of everything that has happened in a run."""

import hashlib
import json

from townsfolk.store.run_file import RunFile

_OF_A_MEMORY = "resident, id, time, kind, text, importance, rated_by, source, source_id, evidence, act"
"""Its speaker follows from its source."""
# Calls, pending thoughts and interviews are left out: they depend on when a run was stopped, and who looked at it.
_LANDED = (
    ("SELECT * FROM state ORDER BY owner, kind, key, time", 5),
    (f"SELECT {_OF_A_MEMORY} FROM memories ORDER BY resident, id", 10),
    ("SELECT * FROM accesses ORDER BY resident, time, thought", 4),
    ("SELECT * FROM actions ORDER BY resident, time", 9),
    ("SELECT * FROM utterances ORDER BY conversation, turn", 9),
    ("SELECT * FROM decisions ORDER BY resident, thought, number", 10),
)
"""Each with its number of columns in format 3. Later ones count only if filled, so that migrating changes no digest."""
_INPUTS = "SELECT time, kind, target, text FROM inputs WHERE time <= ? ORDER BY time, id"


def digest(run: RunFile) -> str:
    hashed = hashlib.sha256()
    tables = [(run.db.execute(query), first) for query, first in _LANDED]
    for rows, first in (*tables, (run.db.execute(_INPUTS, (run.clock,)), 4)):
        hashed.update(b"\0")
        for row in rows:
            hashed.update(json.dumps(row if any(row[first:]) else row[:first]).encode())
    return hashed.hexdigest()
