"""Opening, creating and writing a run file."""

import json
import os
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, ClassVar, Self

from filelock import FileLock, Timeout
from pydantic import ValidationError

from townsfolk.files import output
from townsfolk.mind.core.clock import stamp
from townsfolk.store import demo, formats, log
from townsfolk.store.errors import DiskFull, RunFileError, RunIsLive
from townsfolk.store.packer import Packer, Unreadable
from townsfolk.store.rows import TRIGGERED, InputRow, Instant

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

    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        self.path = path
        self.db = connection
        self._log: log.Log | None = None
        self._held = ExitStack()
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
        run = cls(path, _connect(path))
        try:
            run = cls(path, formats.up_to_date(run.db, path))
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
        _connect(path).close()
        with ExitStack() as held:
            try:
                held.enter_context(_locked(path, patience=0.05))  # a reader holds it for a moment after a kill
                run = cls(path, formats.connect(path))
            except Timeout:
                raise RunIsLive(f"{path} is being run by another process. Stop that one first.") from None
            except OSError as error:
                cure = "Copy it to another folder."
                raise RunFileError(f"cannot write beside {path}: {error.strerror}. {cure}") from error
            run._held, run._log = held.pop_all(), log.Log(path, run.db)
        try:
            run._log.begin()
            formats.migrate(run.db)
            run._read_unpacked()
        except sqlite3.Error as error:
            run.__exit__(type(error), error, None)
        cls.writers[key := (os.getpid(), path.resolve())] = run
        run._held.callback(cls.writers.pop, key)
        return run

    @staticmethod
    def is_live(path: Path) -> bool:
        """Whether some process is writing it. One that was killed has left its lock's file, but not the lock."""
        try:
            with _locked(path, patience=0) if _lock_path(path).exists() else ExitStack():
                return False
        except OSError as error:
            return isinstance(error, Timeout)

    def _read_unpacked(self) -> None:
        self.db.create_function("unpack", 1, self.packer.unpack, deterministic=True)
        self.db.execute("PRAGMA temp_store = MEMORY")
        self.db.executescript(_UNPACKED)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        with self._held, closing(self.db):
            if self._log:
                self._log.end()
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
        self.catch_up()

    def catch_up(self) -> None:
        """Bring the file itself up to date with its log, at most once a second, so that a copy of it lacks little."""
        if self._log:
            self._log.catch_up()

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
            "inputs": [(*row, None) for row in instant.inputs if row.origin == TRIGGERED],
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
    with output.drafted(path) as draft:
        log.discard(path)
        draft.write_bytes(content)


def check_can_create(path: Path) -> None:
    """Raise unless a new run can be saved at `path`. Missing folders are made."""
    if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises for a name that is too long
        raise RunFileError(f"{path} already exists, and a run never overwrites it. Resume it, or pick another name.")
    output.check_new(path)


def _connect(path: Path) -> sqlite3.Connection:
    """A killed writer's log is first moved into the file, if it is this file's."""
    with suppress(Timeout, OSError, sqlite3.Error):
        if path.is_file() and (log.is_left(path) or _lock_path(path).exists()):
            with _locked(path, patience=0):
                log.set_aside_if_foreign(path)
                if log.is_left(path):
                    with closing(formats.connect(path)) as db:
                        log.Log(path, db).end()
    with ExitStack() as stack:
        db = stack.enter_context(closing(formats.connect(path)))
        if log.lacks_its_log(path, db) and not _lock_path(path).exists():
            log.check_copy(path)
        stack.pop_all()
    return db


@contextmanager
def _locked(path: Path, patience: float) -> Iterator[None]:
    with FileLock(_lock_path(path)).acquire(timeout=patience, poll_interval=0.01):
        try:
            yield
        finally:
            with suppress(OSError):
                _lock_path(path).unlink()


def _lock_path(path: Path) -> Path:
    return path.resolve().with_name(f"{path.resolve().name}.lock")
