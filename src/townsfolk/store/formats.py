"""Opening a file that may be anyone's, of any age: telling what it is, and bringing it up to date."""

import os
import sqlite3
from contextlib import closing
from functools import cache, lru_cache
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

from townsfolk.store import demo
from townsfolk.store.errors import RunFileError
from townsfolk.store.schema import APPLICATION_ID, FORMAT, SCRIPTS

PATIENCE = 30
"""Seconds to wait for another connection."""
_MAGIC = b"SQLite format 3\0"


def connect(path: Path) -> sqlite3.Connection:
    """To a run of this format or an older one."""
    if demo.is_named_by(path):
        copy = guarded()
        copy.deserialize(_demo())
        return copy
    if path.is_dir():
        raise RunFileError(f"{path} is a folder, not a run.")
    if not path.is_file():
        suggestion = f" Did you mean {path}.run?" if Path(f"{path}.run").is_file() else ""
        raise RunFileError(f"there is no run at {path}.{suggestion}")
    db = None
    try:
        # mode=rw never creates a file, and falls back to reading one that is write-protected. But where nothing can
        # be written, a file that keeps a log opens only if SQLite is told that it cannot change.
        in_use = any(Path(f"{path.resolve()}{ending}").exists() for ending in (".lock", "-wal"))
        db = guarded(path, "mode=rw" if in_use or os.access(path.resolve().parent, os.W_OK) else "immutable=1")
        db.execute("BEGIN")  # another process may be migrating it
        fault = _fault(db)
        db.execute("COMMIT")
    except (sqlite3.Error, UnicodeError) as error:
        fault = _unreadable(path, error)
    if fault or db is None:
        if db:
            db.close()
        raise RunFileError(f"{path} {fault}")
    return db


def format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection) -> None:
    """Whole or not at all."""
    if steps := [script for number, script in SCRIPTS.items() if number > format_of(db)]:
        version = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT};"
        with db:
            db.executescript(f"BEGIN IMMEDIATE; {''.join(steps)} {version}")


def up_to_date(db: sqlite3.Connection, path: Path) -> sqlite3.Connection:
    """Reading changes no file, so an older one is migrated in a copy."""
    if format_of(db) == FORMAT:
        return db
    db.close()
    path = path.resolve()
    stats = [file.stat() for file in (path, Path(f"{path}-wal")) if file.exists() and file.stat().st_size]
    return guarded(_migrated(path, tuple((one.st_size, one.st_mtime_ns) for one in stats))[1], "immutable=1")


@cache
def _demo() -> bytes:
    with closing(guarded()) as db:
        db.deserialize(demo.content())
        migrate(db)
        return db.serialize()


@lru_cache(maxsize=4)
def _migrated(path: Path, version: object) -> tuple[TemporaryDirectory[str], Path]:
    """It is kept, since the viewer opens a run anew for each request."""
    folder = TemporaryDirectory(ignore_cleanup_errors=True)
    with closing(connect(path)) as db, closing(guarded(file := Path(folder.name, path.name), "mode=rwc")) as copy:
        db.backup(copy)
        copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        migrate(copy)
    return folder, file


def address_of(path: PurePath) -> str:
    """SQLite takes no host in an address, so that of a Windows share goes into the path."""
    return path.as_uri().replace("file://", "file:////", path.drive.startswith("\\\\"))


def guarded(path: Path | None = None, how: str = "mode=rw") -> sqlite3.Connection:
    """With no path, in memory."""
    address = f"{address_of(path.resolve())}?{how}" if path else ":memory:"
    db = sqlite3.connect(address, uri=True, isolation_level=None, timeout=PATIENCE, check_same_thread=False)
    db.execute("PRAGMA wal_autocheckpoint = 0")  # `Log` chooses the moments
    db.execute("PRAGMA trusted_schema = OFF")
    db.execute("PRAGMA cell_size_check = ON")
    return db


def _fault(db: sqlite3.Connection) -> str:
    if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        return "is not a Townsfolk run."
    version = format_of(db)
    if version > FORMAT:
        return f"has format {version}, and this Townsfolk reads up to {FORMAT}. Upgrade Townsfolk."
    if version not in SCRIPTS:
        return f"has format {version}, which no release of Townsfolk has written."
    # A view in a table's place, or a trigger, would be the file's own code. Tables and indexes of a user's may stay.
    found = _definitions(db)
    if altered := [name for name, sql in _expected(version).items() if found.get(name) != sql]:
        return f"is damaged: its table {altered[0]} is missing or has been altered."
    if db.execute("SELECT 1 FROM sqlite_master WHERE lower(type) = 'trigger'").fetchone():
        return "holds a trigger, which no run does. It has been altered, and is not opened."
    return ""


def _definitions(db: sqlite3.Connection) -> dict[str, str]:
    rows = db.execute("SELECT name, sql FROM sqlite_master WHERE sql IS NOT NULL")
    return {name: "".join(str(sql).split()) for name, sql in rows}


@cache
def _expected(version: int) -> dict[str, str]:
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript("".join(script for number, script in SCRIPTS.items() if number <= version))
        return _definitions(db)


def _unreadable(path: Path, error: Exception) -> str:
    if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_FULL", "SQLITE_IOERR")):
        return f"cannot be opened: {error}. Is the disk full, or has another program locked the file?"
    try:
        with path.open("rb") as file:
            return f"is damaged: {error}." if file.read(len(_MAGIC)) == _MAGIC else "is not a Townsfolk run."
    except OSError as denied:
        return f"cannot be read: {denied.strerror}."
