"""A run's files as bytes, for machines that share no disk."""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import zstandard

from townsfolk.store import DiskFull, RunFile, formats


@dataclass(frozen=True)
class Parcel:
    run: bytes
    interviews: bytes
    """The side file, which has the questions that a stop left half answered."""


def pack(path: Path) -> Parcel:
    """The run as it is now, though it is being written."""
    with RunFile.read(path) as run, closing(formats.guarded()) as copy:
        run.db.backup(copy)
        copy.execute("DROP TABLE IF EXISTS writing")  # it would pass for a copy that lacks its log
        content = copy.serialize()
    return Parcel(zstandard.ZstdCompressor(level=1, write_checksum=True).compress(content), _aside(path))


def unpack(parcel: Parcel, path: Path) -> None:
    with _saving(path):
        path.write_bytes(zstandard.decompress(parcel.run))
        _add_aside(parcel, path)


def take_in(parcel: Parcel, run: RunFile) -> None:
    """In one transaction, so that neither a reader nor a kill finds half of it.

    Anyone may interview the run while a worker has it, so interviews are only ever added to.
    """
    arriving = run.path.with_name(f"{run.path.name}.arriving")
    with _saving(run.path):
        try:
            arriving.unlink(missing_ok=True)
            arriving.write_bytes(zstandard.decompress(parcel.run))
            with RunFile.read(arriving) as newer, run.transaction():
                for table, columns in _tables():
                    every = f"SELECT * FROM main.{table} NOT INDEXED"  # in the order in which they were added
                    rows: Iterator[tuple[object, ...]] = newer.db.execute(every)
                    if table == "interviews":
                        rows = (Counter(rows) - Counter(run.db.execute(every))).elements()
                    else:
                        run.db.execute(f"DELETE FROM main.{table}")
                    run.db.executemany(f"INSERT INTO main.{table} VALUES ({', '.join('?' * columns)})", rows)
        finally:
            with suppress(OSError):
                arriving.unlink()
        _add_aside(parcel, run.path)


def _tables() -> list[tuple[str, int]]:
    """Those of every run, and none of a user's, each with its number of columns."""
    with closing(sqlite3.connect(":memory:")) as db:
        formats.migrate(db)
        counted = "SELECT name, (SELECT count(*) FROM pragma_table_info(m.name)) FROM sqlite_master AS m"
        return db.execute(f"{counted} WHERE type = 'table'").fetchall()


def _side_file(path: Path) -> Path:
    return path.with_name(f"{path.name}.interviews.jsonl")


def _aside(path: Path) -> bytes:
    side = _side_file(path)
    return side.read_bytes() if side.is_file() and not side.is_symlink() else b""


def _add_aside(parcel: Parcel, path: Path) -> None:
    if new := Counter(parcel.interviews.splitlines()) - Counter(_aside(path).splitlines()):
        if (side := _side_file(path)).is_symlink():  # a shared folder may come with a link to any file
            side.unlink()
        with side.open("ab") as file:
            file.write(b"\n".join(new.elements()) + b"\n")


@contextmanager
def _saving(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise DiskFull(f"cannot save to {path}: {error.strerror}. Make room, then go on.") from error
