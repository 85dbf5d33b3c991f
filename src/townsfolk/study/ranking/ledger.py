"""The SQLite file in which ranks and people's own answers are kept. Each is on disk before it is acknowledged."""

import json
import secrets
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from townsfolk.engine.errors import BadInput
from townsfolk.study.ranking.rankings import MadeBy

_APPLICATION_ID = 0x5446524B  # "TFRK"
_SCHEMA = f"""
    BEGIN IMMEDIATE;
    PRAGMA application_id = {_APPLICATION_ID};
    PRAGMA user_version = 1;
    CREATE TABLE IF NOT EXISTS meta (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    -- `answers` is a JSON list of [text, rank], in the order in which they were shown.
    CREATE TABLE IF NOT EXISTS rankings (
        made_by TEXT, rater TEXT, item TEXT, answers TEXT NOT NULL, PRIMARY KEY (made_by, rater, item)
    );
    -- A row with no writer holds words that their writer has since changed.
    CREATE TABLE IF NOT EXISTS written (item TEXT, writer TEXT, text TEXT NOT NULL, UNIQUE (item, writer));
    CREATE TABLE IF NOT EXISTS shown (rater TEXT, item TEXT, PRIMARY KEY (rater, item));
    COMMIT;
"""
_RENAMED = "iif((made_by, rater) = ('model', 'local'), 'local:medium', rater)"
"""In a file with no version, `local` is that model."""
_MIGRATION = f"BEGIN IMMEDIATE; UPDATE rankings SET rater = {_RENAMED}; PRAGMA user_version = 1; COMMIT;"
_AS_IF_MIGRATED = f"CREATE TEMP VIEW rankings AS SELECT made_by, {_RENAMED} AS rater, item, answers FROM main.rankings"

Placed = Sequence[tuple[str, int]]
"""Each answer's text and rank, in the order in which they were shown."""


class Written(NamedTuple):
    writer: str | None
    """None for words that their writer has since changed."""
    text: str


class Ledger:
    """Any number of threads and processes may share it. Reading one that is missing does not make it."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def prepare(self) -> None:
        """Raises now if nothing could be saved later."""
        self._write("INSERT OR IGNORE INTO meta VALUES ('token', ?)", secrets.token_urlsafe(16))

    def meta(self, key: str) -> str | None:
        return next((str(value) for (value,) in self._read("SELECT value FROM meta WHERE key = ?", key)), None)

    def set_meta(self, key: str, value: str) -> None:
        self._write("INSERT OR REPLACE INTO meta VALUES (?, ?)", key, value)

    def add_ranking(self, made_by: MadeBy, rater: str, item: str, answers: Placed) -> None:
        """It takes the place of an earlier one by that rater."""
        self._write("INSERT OR REPLACE INTO rankings VALUES (?, ?, ?, ?)", made_by, rater, item, json.dumps(answers))

    def rankings(self, by: tuple[MadeBy, str] | None = None) -> list[tuple[MadeBy, str, str, Placed]]:
        rows = self._read(f"SELECT * FROM rankings {'WHERE made_by = ? AND rater = ?' if by else ''}", *(by or ()))
        try:
            return [(made_by, rater, item, json.loads(answers)) for made_by, rater, item, answers in rows]
        except ValueError as error:
            raise BadInput(f"{self.path} is damaged: a ranking cannot be read.") from error

    def add_written(self, item: str, writer: str, text: str) -> None:
        """The writer's earlier words are kept, since someone may have ranked them, or be ranking them now."""
        earlier = "SELECT item, NULL, text FROM written WHERE item = ? AND writer = ? AND text != ?"
        self._write(f"INSERT INTO written {earlier}", item, writer, text)
        update = "ON CONFLICT DO UPDATE SET text = excluded.text"
        self._write(f"INSERT INTO written VALUES (?, ?, ?) {update}", item, writer, text)

    def written(self) -> dict[str, list[Written]]:
        """By item, in the order in which they were saved."""
        found: dict[str, list[Written]] = {}
        for item, writer, text in self._read("SELECT * FROM written ORDER BY rowid"):
            found.setdefault(item, []).append(Written(writer, text))
        return found

    def add_shown(self, rater: str, item: str) -> None:
        self._write("INSERT OR IGNORE INTO shown VALUES (?, ?)", rater, item)

    def shown(self, rater: str) -> dict[str, int]:
        """For each item that this rater has been shown, how many raters saw it before them."""
        turns = "SELECT rater, item, row_number() OVER (PARTITION BY item ORDER BY rowid) - 1 AS turn FROM shown"
        return dict(self._read(f"SELECT item, turn FROM ({turns}) WHERE rater = ?", rater))

    def _read(self, query: str, *values: str) -> list[Any]:
        if not self.path.exists():
            return []
        with self._opened(_AS_IF_MIGRATED) as db:
            return db.execute(query, values).fetchall()

    def _write(self, statement: str, *values: str) -> None:
        with self._opened(_MIGRATION) as db:
            db.execute(statement, values)

    @contextmanager
    def _opened(self, if_old: str) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.path, timeout=30, isolation_level=None)) as db:
                query = "SELECT application_id, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id"
                owner, tables = db.execute(query).fetchone()
                if not tables:
                    db.executescript(_SCHEMA)
                elif owner != _APPLICATION_ID:
                    raise sqlite3.DatabaseError("it belongs to something else")
                elif db.execute("PRAGMA user_version").fetchone() == (0,):
                    db.executescript(if_old)
                yield db
        except sqlite3.OperationalError as error:
            cure = "What was saved before is intact. Make room, or copy the files to a folder that can be written."
            raise BadInput(f"cannot keep ranks in {self.path}: {error}. {cure}") from error
        except sqlite3.DatabaseError as error:
            raise BadInput(f"cannot keep ranks in {self.path}: {error}. Move it out of the way.") from error
