"""A run's files as bytes, for machines that share no disk."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import zstandard

from townsfolk.store import DiskFull, RunFile


@dataclass(frozen=True)
class Parcel:
    run: bytes
    interviews: bytes
    """The side file, which has the questions that a stop left half answered."""


def pack(path: Path) -> Parcel:
    """The run as it is now, though it is being written."""
    with RunFile.read(path) as run:
        content = run.db.serialize()
    side = _side_file(path)
    interviews = side.read_bytes() if side.is_file() and not side.is_symlink() else b""
    return Parcel(zstandard.ZstdCompressor(level=1, write_checksum=True).compress(content), interviews)


def unpack(parcel: Parcel, path: Path) -> None:
    _write(path, zstandard.decompress(parcel.run))
    if parcel.interviews:
        _write(_side_file(path), parcel.interviews)


def take_in(parcel: Parcel, run: RunFile) -> None:
    """In one transaction, so that neither a reader nor a kill finds half of it."""
    arriving = run.path.with_name(f"{run.path.name}.arriving")
    try:
        _write(arriving, zstandard.decompress(parcel.run))
        with RunFile.read(arriving) as newer:
            newer.db.backup(run.db)
    finally:
        with suppress(OSError):
            arriving.unlink()
    if parcel.interviews:
        _write(_side_file(run.path), parcel.interviews)


def _side_file(path: Path) -> Path:
    return path.with_name(f"{path.name}.interviews.jsonl")


def _write(path: Path, content: bytes) -> None:
    partial = path.with_name(f"{path.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.write_bytes(content)
        partial.replace(path)
    except OSError as error:
        raise DiskFull(f"cannot save to {path}: {error.strerror}. Make room, then go on.") from error
