"""SQLite's log beside a run, which people leave behind when they copy the run or put a backup in its place.

A writer moves the log into the file every second, and each time counts up in the table `writing`, which it empties
when it closes. It notes that count in `RUN-base` too. So a file with a count and no log is a copy of a run that was
being written, and a log whose base the file does not have belongs to another file.
"""

import logging
import sqlite3
import time
import uuid
from contextlib import closing, suppress
from functools import lru_cache
from pathlib import Path

import psutil

from townsfolk.store import formats
from townsfolk.store.errors import RunFileError

INTERVAL = 1.0
"""Seconds."""
_NETWORKED = {"nfs", "nfs4", "cifs", "smb3", "smbfs", "afpfs", "webdav", "9p", "fuse.sshfs", "lustre", "gpfs", "ceph"}
_TABLE = "CREATE TABLE IF NOT EXISTS writing (writer TEXT, count INTEGER)"
_AHEAD = """
    SELECT 1 FROM (SELECT time FROM state UNION ALL SELECT time FROM memories UNION ALL SELECT time FROM actions)
    WHERE time > (SELECT CAST(value AS INTEGER) FROM meta WHERE key = 'clock')
"""


class Log:
    """The writer's side."""

    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self._path, self._db = path, db
        self._writer, self._count = uuid.uuid4().hex, 0
        self._moved, self._changes = 0.0, -1

    def begin(self) -> None:
        _beside(self._path, "base").unlink(missing_ok=True)
        # A write-ahead log needs memory that readers and the writer share, which a network drive cannot give.
        self._db.execute(f"PRAGMA journal_mode = {'DELETE' if is_networked(self._path) else 'WAL'}")
        self._db.execute("PRAGMA synchronous = NORMAL")
        self.catch_up()

    def catch_up(self) -> None:
        """It does nothing until the interval has passed. Call it outside a transaction."""
        if time.monotonic() < self._moved + INTERVAL or self._changes == self._db.total_changes:
            return
        self._count += 1
        self._db.execute(_TABLE)
        self._db.execute("INSERT OR REPLACE INTO writing (rowid, writer, count) VALUES (1, ?, ?)", self._base)
        if self._move(patience=50):
            self._changes = self._db.total_changes
            with suppress(OSError):  # an earlier base, or none, only lets more files pass for this log's own
                _beside(self._path, "base").write_text("{} {}".format(*self._base), encoding="ascii")
        self._moved = time.monotonic()

    def end(self) -> None:
        """Back to a single file, which can be copied, and read where it cannot be written."""
        with suppress(sqlite3.Error, OSError):
            self._db.executescript(f"{_TABLE}; DELETE FROM writing")
            _beside(self._path, "base").unlink(missing_ok=True)
            self._move(patience=250)
            self._db.execute("PRAGMA busy_timeout = 250")
            self._db.execute("PRAGMA journal_mode = DELETE")

    @property
    def _base(self) -> tuple[str, int]:
        return self._writer, self._count

    def _move(self, patience: int) -> bool:
        """False if a reader held part of it back for more than `patience` milliseconds."""
        self._db.execute(f"PRAGMA busy_timeout = {patience}")
        try:
            busy, logged, moved = self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        finally:
            self._db.execute(f"PRAGMA busy_timeout = {formats.PATIENCE * 1000}")
        return bool(not busy or logged == moved >= 0)


def is_networked(path: Path) -> bool:
    path = path.resolve()
    mounts = [one for one in psutil.disk_partitions(all=True) if path.is_relative_to(one.mountpoint)]
    mount = max(reversed(mounts), key=lambda one: len(one.mountpoint), default=None)
    return path.drive.startswith("\\\\") or bool(mount and (mount.fstype in _NETWORKED or "remote" in mount.opts))


def is_left(path: Path) -> bool:
    """Whether a writer is at work, or was killed."""
    try:
        return _beside(path, "base").exists() or any(log.stat().st_size for log in _logs(path))
    except OSError:
        return False  # it has just closed


def set_aside_if_foreign(path: Path) -> None:
    """SQLite would apply any log that has the file's name, and so wreck a backup that was put in its place."""
    base = _beside(path, "base")
    try:
        writer, count = base.read_text(encoding="ascii").split()
        with closing(formats.guarded(path, "immutable=1")) as alone:
            found = _base_of(alone)
        foreign = not (found and found[0] == writer and found[1] >= int(count))
    except sqlite3.Error:
        foreign = False  # a kill came while the log was being moved in, and only the log can mend that
    except (OSError, ValueError, TypeError):
        with path.open("rb") as file:  # byte 18 says whether the file keeps a write-ahead log at all
            foreign = _beside(path, "wal").exists() and file.read(19)[18:] != b"\2"
    for log in _logs(path) if foreign else ():
        log.replace(log.with_name(f"{log.name}.stale"))
    if foreign or not _logs(path):
        base.unlink(missing_ok=True)


def lacks_its_log(path: Path, db: sqlite3.Connection) -> bool:
    try:
        return not is_left(path) and _base_of(db) is not None
    except sqlite3.DatabaseError:
        return True


def check_copy(path: Path) -> None:
    """Refuse one that was taken halfway through a change, and say of any other that it may lack its end."""
    stat = path.stat()
    if not _is_whole(path, (stat.st_ino, stat.st_size, stat.st_mtime_ns)):
        cause = "is damaged: parts are missing, as when a run is copied while it is being written"
        raise RunFileError(f"{path} {cause}. Copy it again, or take a copy that is always whole with `townsfolk fork`.")


def discard(path: Path) -> None:
    """What a run that was killed and then deleted has left would be applied to a new one of its name."""
    for file in (*_logs(path), _beside(path, "base")):
        file.unlink(missing_ok=True)


@lru_cache(maxsize=64)
def _is_whole(path: Path, version: tuple[int, ...]) -> bool:
    with closing(formats.guarded(path, "immutable=1")) as db, suppress(sqlite3.DatabaseError):
        if db.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",) and not db.execute(_AHEAD).fetchone():
            note = "%s is a copy of a run that was still being written, and may lack that run's last moments."
            logging.getLogger("townsfolk").warning(note, path)
            return True
    return False


def _base_of(db: sqlite3.Connection) -> tuple[str, int] | None:
    if db.execute("SELECT 1 FROM sqlite_master WHERE name = 'writing' AND type = 'table'").fetchone():
        return next(db.execute("SELECT writer, count FROM writing"), None)
    return None


def _logs(path: Path) -> list[Path]:
    return [log for kind in ("wal", "journal") if (log := _beside(path, kind)).exists()]


def _beside(path: Path, kind: str) -> Path:
    return Path(f"{path.resolve()}-{kind}")
