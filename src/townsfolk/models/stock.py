"""What the small networks have worked out, kept on disk so that each command need not compute it again.

A file that is missing, damaged or cannot be written only costs time.
"""

import hashlib
import json
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress

from townsfolk.files import output
from townsfolk.models.form import Odds
from townsfolk.models.hub import own_cache

_CHECK = 16


def stocked(encoder: str, texts: Sequence[str], compute: Callable[[Sequence[str]], bytes]) -> dict[str, bytes]:
    """The vectors of a long, fixed list of examples."""
    path = own_cache() / "vectors" / _hash("\n".join((encoder, *texts)).encode()).hex()
    content = b""
    with suppress(OSError):
        content = path.read_bytes()
    vectors = content[_CHECK:]
    if content[:_CHECK] != _hash(vectors):
        vectors = compute(texts)
        with suppress(output.Unwritable):
            output.write(path, _hash(vectors) + vectors, overwrite=True)
    size = len(vectors) // len(texts)
    return {text: vectors[number * size : (number + 1) * size] for number, text in enumerate(texts)}


def stocked_odds(question: Sequence[str], compute: Callable[[], Odds]) -> Odds:
    """Only a hash of the `question` is kept."""
    key = _hash(json.dumps(question).encode())
    if found := _ask("SELECT odds FROM verdicts WHERE key = ?", key):
        return dict(json.loads(found[0]))
    _ask("INSERT OR IGNORE INTO verdicts VALUES (?, ?)", key, json.dumps(odds := compute()))
    return odds


def _ask(query: str, *values: bytes | str) -> tuple[str] | None:
    with suppress(OSError, sqlite3.Error):
        own_cache().mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(own_cache() / "verdicts.db", isolation_level=None)) as db:
            db.execute("PRAGMA synchronous = OFF")
            db.execute("CREATE TABLE IF NOT EXISTS verdicts (key PRIMARY KEY, odds) WITHOUT ROWID")
            row: tuple[str] | None = db.execute(query, values).fetchone()
            return row
    return None


def _hash(content: bytes) -> bytes:
    return hashlib.blake2b(content, digest_size=_CHECK).digest()
