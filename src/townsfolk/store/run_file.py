"""Opening, creating and writing a run file."""

import json
import os
import sqlite3
import uuid
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, ClassVar, Self

from filelock import FileLock, Timeout
from pydantic import ValidationError

from townsfolk.mind.clock import stamp
from townsfolk.store import demo, formats
from townsfolk.store.errors import DiskFull, RunFileError, RunIsLive
from townsfolk.store.packing import Packer, Unreadable
from townsfolk.store.rows import InputRow, Instant

_UNREADABLE = (json.JSONDecodeError, ValidationError, UnicodeDecodeError, RecursionError)
"""What a stored value raises when it is not what was saved."""
_UNPACKED = """
    CREATE TEMP VIEW state AS SELECT owner, kind, key, time, unpack(value) AS value FROM main.state;
    CREATE TEMP VIEW thoughts AS
        SELECT due, resident, id, kind, subject, start, unpack(arguments) AS arguments FROM main.thoughts;
"""
"""They stand before the tables of the same names, so that no query need know of packing."""


class RunFile:
    """Use `create`, `read` or `write`, in a `with` statement."""

    writers: ClassVar[dict[tuple[int, Path], "RunFile"]] = {}
    """The runs that are being written, by process id, since a forked process inherits this, and by path."""

    def __init__(self, path: Path, connection: sqlite3.Connection, lock: FileLock | None = None) -> None:
        self.path = path
        self.db = connection
        self._lock = lock
        self.packer = Packer(connection)

    @classmethod
    def create(cls, path: Path, meta: Mapping[str, Any], timeline: Sequence[tuple[int, str, str, str]]) -> None:
        """The file appears whole or not at all, and never in place of another."""
        with new_run(path) as db:
            db.executemany("INSERT INTO meta VALUES (?, ?)", [(key, json.dumps(value)) for key, value in meta.items()])
            db.executemany("INSERT INTO inputs VALUES (NULL, ?, ?, ?, ?, 'timeline', NULL)", timeline)

    @classmethod
    def read(cls, path: Path) -> Self:
        """A consistent view, even of a run that is being written."""
        run = cls(path, formats.connect(path))
        try:
            run = cls(path, formats.up_to_date(run.db))
            run._read_unpacked()
        except sqlite3.Error as error:
            run.__exit__(type(error), error, None)
        run.db.execute("PRAGMA query_only = ON")
        run.db.execute("BEGIN")
        return run

    @classmethod
    def write(cls, path: Path) -> Self:
        """There is one writer at a time; raises `RunIsLive` if there is another."""
        if demo.is_named_by(path):
            with cls.read(path) as recording:
                branch = f'townsfolk fork {path} --at "{stamp(recording.clock)}" --out mine.run'
            raise RunFileError(f"{path} is a recording, and never changes. Branch from any moment of it: {branch}")
        formats.connect(path).close()
        lock = FileLock(_lock_path(path))
        try:
            lock.acquire(timeout=0)
        except Timeout:
            raise RunIsLive(f"{path} is being run by another process. Stop that one first.") from None
        except OSError as error:
            raise RunFileError(f"cannot write beside {path}: {error.strerror}. Copy it to another folder.") from error
        run = cls(path, formats.connect(path), lock)
        try:
            run.db.execute("PRAGMA journal_mode = WAL")
            run.db.execute("PRAGMA synchronous = NORMAL")
            formats.migrate(run.db)
            run._read_unpacked()
        except sqlite3.Error as error:
            run.__exit__(type(error), error, None)
        cls.writers[os.getpid(), path.resolve()] = run
        return run

    def _read_unpacked(self) -> None:
        self.db.create_function("unpack", 1, self.packer.unpack, deterministic=True)
        self.db.execute("PRAGMA temp_store = MEMORY")
        self.db.executescript(_UNPACKED)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if self._lock:
            self.writers.pop((os.getpid(), Path(self._lock.lock_file).with_suffix("")), None)
            # Back to a single file, which can be copied, and read where it cannot be written.
            with suppress(sqlite3.Error):
                self.db.execute("PRAGMA busy_timeout = 500")
                self.db.execute("PRAGMA journal_mode = DELETE")
        self.db.close()
        if self._lock:
            with suppress(OSError):
                _lock_path(self.path).unlink()
            self._lock.release()
        code = getattr(error, "sqlite_errorname", "")
        if code.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
            cure = "The disk may be full. What was saved before is intact: make room, then resume."
            raise DiskFull(f"cannot save to {self.path}: {error}. {cure}") from error
        if code.startswith(("SQLITE_BUSY", "SQLITE_READONLY", "SQLITE_CANTOPEN")):
            raise RunFileError(f"cannot use {self.path}: {error}. What was saved before is intact.") from error
        if isinstance(error, (sqlite3.DatabaseError, *_UNREADABLE)):
            # SQLite keeps nothing of what `unpack` raises.
            cause = str(Unreadable() if "user-defined function" in str(error) else error)
            raise RunFileError(f"{self.path} is damaged: {cause.splitlines()[0][:200]}.") from error

    def meta(self, key: str) -> Any:
        row = self.db.execute("SELECT value FROM meta WHERE key = ?", (key,)).fetchone()
        return json.loads(row[0]) if row else None

    def set_meta(self, **values: object) -> None:
        pairs = [(key, json.dumps(value)) for key, value in values.items()]
        self.db.executemany("INSERT OR REPLACE INTO meta VALUES (?, ?)", pairs)

    @property
    def clock(self) -> int:
        """Everything up to and including this game time has happened."""
        if not isinstance(clock := self.meta("clock"), int):
            raise RunFileError(f"{self.path} is damaged: it has no clock.")
        return clock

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
                self.add_rows(table, rows, len(rows[0]))
        self.set_meta(clock=instant.time)

    def add_rows(self, table: str, rows: Iterable[tuple[Any, ...]], columns: int) -> None:
        if table in ("state", "thoughts"):
            rows = [(*row[:-1], self.packer.pack(table, row[-1]) or row[-1]) for row in rows]
        self.db.executemany(f"INSERT INTO main.{table} VALUES ({', '.join('?' * columns)})", rows)

    def add_input(self, kind: str, target: str, text: str, ticket: str, after: int | None = None) -> InputRow:
        """Stamp an input just after the last instant. One ticket is one input, however often it is handed in."""
        values = (max(self.clock, self.clock if after is None else after) + 1, kind, target, text, ticket)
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
        formats.migrate(db)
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
