"""Opening, creating and writing a run file."""

import json
import os
import sqlite3
import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, Self

from filelock import FileLock, Timeout

from townsfolk.store.rows import InputRow, Instant
from townsfolk.store.schema import APPLICATION_ID, FORMAT, MIGRATIONS


class RunFileError(ValueError):
    """A run file cannot be created, read or written."""


class RunIsLive(RunFileError):
    """Another process is writing the run."""


class RunFile:
    """Use `create`, `read` or `write`, in a `with` statement."""

    def __init__(self, path: Path, connection: sqlite3.Connection, lock: FileLock | None = None) -> None:
        self.path = path
        self.db = connection
        self._lock = lock

    @classmethod
    def create(cls, path: Path, meta: Mapping[str, Any], timeline: Sequence[tuple[int, str, str, str]]) -> None:
        """The file appears whole or not at all, and never in place of another."""
        with new_run(path) as db:
            db.executemany("INSERT INTO meta VALUES (?, ?)", [(key, json.dumps(value)) for key, value in meta.items()])
            db.executemany("INSERT INTO inputs VALUES (NULL, ?, ?, ?, ?, 'timeline', NULL)", timeline)

    @classmethod
    def read(cls, path: Path) -> Self:
        """A consistent view, even of a run that is being written."""
        db = _connect(path)
        db.execute("PRAGMA query_only = ON")
        db.execute("BEGIN")
        return cls(path, db)

    @classmethod
    def write(cls, path: Path) -> Self:
        """There is one writer at a time; raises `RunIsLive` if there is another."""
        _connect(path).close()
        lock = FileLock(_lock_path(path))
        try:
            lock.acquire(timeout=0)
        except Timeout:
            raise RunIsLive(f"{path} is being run by another process. Stop that one first.") from None
        except OSError as error:
            raise RunFileError(f"cannot write beside {path}: {error.strerror}. Copy it to another folder.") from error
        run = cls(path, _connect(path), lock)
        try:
            run.db.execute("PRAGMA journal_mode = WAL")
            run.db.execute("PRAGMA synchronous = NORMAL")
        except sqlite3.Error as error:
            run.__exit__(type(error), error, None)
        return run

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if self._lock:
            # Back to a single file, which can be copied, and read where it cannot be written.
            with suppress(sqlite3.Error):
                self.db.execute("PRAGMA busy_timeout = 500")
                self.db.execute("PRAGMA journal_mode = DELETE")
        self.db.close()
        if self._lock:
            with suppress(OSError):
                _lock_path(self.path).unlink()
            self._lock.release()
        if isinstance(error, sqlite3.OperationalError):
            raise RunFileError(f"cannot use {self.path}: {error}. What was saved before is intact.") from error
        if isinstance(error, sqlite3.DatabaseError) and not isinstance(error, sqlite3.IntegrityError):
            raise RunFileError(f"{self.path} is damaged: {error}.") from error

    def meta(self, key: str) -> Any:
        row = self.db.execute("SELECT value FROM meta WHERE key = ?", (key,)).fetchone()
        return json.loads(row[0]) if row else None

    def set_meta(self, **values: object) -> None:
        pairs = [(key, json.dumps(value)) for key, value in values.items()]
        self.db.executemany("INSERT OR REPLACE INTO meta VALUES (?, ?)", pairs)

    @property
    def clock(self) -> int:
        """Everything up to and including this game time has happened."""
        return int(self.meta("clock"))

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self.db.execute("BEGIN IMMEDIATE")
        with self.db:
            yield

    def add_instant(self, instant: Instant) -> None:
        """Call it inside a transaction."""
        tables: dict[str, Sequence[tuple[Any, ...]]] = {
            "state": list(instant.state.values()),
            "actions": list(instant.actions.values()),
            "memories": instant.memories,
            "accesses": instant.accesses,
            "utterances": instant.utterances,
            "decisions": instant.decisions,
            "thoughts": instant.thoughts,
        }
        for table, rows in tables.items():
            if rows:
                self.db.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)
        self.set_meta(clock=instant.time)

    def add_input(self, kind: str, target: str, text: str, ticket: str) -> InputRow:
        """Stamp an input just after the last instant. One ticket is one input, however often it is handed in."""
        values = (self.clock + 1, kind, target, text, ticket)
        self.db.execute("INSERT OR IGNORE INTO inputs VALUES (NULL, ?, ?, ?, ?, 'user', ?)", values)
        row = self.find_input(ticket)
        assert row
        return row

    def find_input(self, ticket: str) -> InputRow | None:
        row = self.db.execute("SELECT id, time, kind, target, text, origin FROM inputs WHERE ticket = ?", (ticket,))
        return next(map(InputRow._make, row), None)


@contextmanager
def new_run(path: Path) -> Iterator[sqlite3.Connection]:
    """Empty tables to fill. They are saved at `path` only if that succeeds."""
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT};")
        db.executescript("".join(MIGRATIONS))
        with db:
            yield db
        content = db.serialize()
    check_can_create(path)
    partial = path.with_name(f"{path.name}.{uuid.uuid4().hex[:8]}.partial")
    try:
        # A log left by a run that was killed and then deleted would be applied to this one.
        for log in ("wal", "journal"):
            path.with_name(f"{path.name}-{log}").unlink(missing_ok=True)
        partial.write_bytes(content)
        try:
            # One step, so that a kill cannot leave an empty file, which could be neither resumed nor run again.
            os.link(partial, path)
        except OSError:
            # Some file systems have no links. If the name is taken, this fails too.
            path.touch(exist_ok=False)
            partial.replace(path)
    except OSError as error:
        raise RunFileError(f"cannot write {path}: {error.strerror}.") from error
    finally:
        with suppress(OSError):
            partial.unlink()


def check_can_create(path: Path) -> None:
    """Raise unless a new run can be saved at `path`. Missing folders are made."""
    try:
        if path.is_dir():
            raise RunFileError(f"{path} is a folder. Name a file for the run, such as {path / 'town.run'}.")
        if path.exists():
            raise RunFileError(
                f"{path} already exists, and a run never overwrites it. Resume it, or pick another name."
            )
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise RunFileError(f"cannot save a run at {path}: {error.strerror} ({error.filename}).") from error
    if not os.access(path.parent, os.W_OK):
        raise RunFileError(f"cannot write in {path.parent}. Pick another folder with --out.")


def _lock_path(path: Path) -> Path:
    return path.resolve().with_name(f"{path.resolve().name}.lock")


def _connect(path: Path) -> sqlite3.Connection:
    if path.is_dir():
        raise RunFileError(f"{path} is a folder, not a run.")
    if not path.is_file():
        suggestion = f" Did you mean {path}.run?" if Path(f"{path}.run").is_file() else ""
        raise RunFileError(f"there is no run at {path}.{suggestion}")
    db = None
    try:
        # mode=rw never creates a file, and falls back to reading one that is write-protected.
        db = sqlite3.connect(
            f"{path.resolve().as_uri()}?mode=rw", uri=True, isolation_level=None, timeout=30, check_same_thread=False
        )
        db.execute("PRAGMA trusted_schema = OFF")
        (application,), (version,) = (
            db.execute(f"PRAGMA {name}").fetchone() for name in ("application_id", "user_version")
        )
        db.execute("SELECT count(*) FROM sqlite_master")
    except sqlite3.Error as error:
        if db:
            db.close()
        raise RunFileError(f"{path} is not a Townsfolk run, or is damaged ({error}).") from error
    if application != APPLICATION_ID or version != FORMAT:
        db.close()
        if application == APPLICATION_ID:
            raise RunFileError(f"{path} has format {version}, and this Townsfolk reads {FORMAT}. Upgrade Townsfolk.")
        raise RunFileError(f"{path} is not a Townsfolk run.")
    return db
