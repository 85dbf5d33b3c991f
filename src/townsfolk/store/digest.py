"""A fingerprint of everything that has happened in a run."""

import hashlib
import json

from townsfolk.store.run_file import RunFile

# Calls, pending thoughts and interviews are left out: they depend on when a run was stopped, and who looked at it.
_LANDED = (
    "SELECT * FROM state ORDER BY owner, kind, key, time",
    "SELECT * FROM memories ORDER BY resident, id",
    "SELECT * FROM accesses ORDER BY resident, time, thought",
    "SELECT * FROM actions ORDER BY resident, time",
    "SELECT * FROM utterances ORDER BY conversation, turn",
    "SELECT * FROM decisions ORDER BY resident, thought, number",
)
_INPUTS = "SELECT time, kind, target, text FROM inputs WHERE time <= ? ORDER BY time, id"


def digest(run: RunFile) -> str:
    hashed = hashlib.sha256()
    for rows in (*(run.db.execute(query) for query in _LANDED), run.db.execute(_INPUTS, (run.clock,))):
        hashed.update(b"\0")
        for row in rows:
            hashed.update(json.dumps(row).encode())
    return hashed.hexdigest()
