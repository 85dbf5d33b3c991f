"""The service's folder: its lock, its token, and the names of its files."""

import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from townsfolk.engine.errors import BadInput
from townsfolk.files.output import Unwritable, drafted

_TOKEN = re.compile(r"[A-Za-z0-9._~-]{1,256}")
_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")


class Folder:
    """Only one may be open on a path. The system lets go of the lock however the process ends."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with self.writing():
            path.mkdir(parents=True, exist_ok=True)
            self._lock = FileLock(path / "lock", timeout=0, thread_local=False)
            try:
                self._lock.acquire()
            except Timeout:
                raise BadInput(f"another service is using {path}. Stop that one, or give another --dir.") from None
            for leftover in (*path.glob("partial-*.tmp*"), *path.glob(".*.partial"), *path.glob(".character-*.mind.*")):
                leftover.unlink()

    def close(self) -> None:
        self._lock.release()

    def token(self, given: str | None) -> str:
        """One that is given takes the place of the one that was kept."""
        file = self.path / "token"
        with self.writing():
            kept = file.read_bytes().decode("utf-8-sig", "replace").strip() if file.exists() else ""
        token = given or kept or secrets.token_urlsafe(24)
        if not _TOKEN.fullmatch(token):
            where, cure = ("--token", "") if given else (str(file), " Delete the file to get a new one.")
            raise BadInput(f"{where} must be at most 256 letters, digits and . _ ~ - characters.{cure}")
        if token != kept:
            self.write(file, token.encode())
        return token

    def file(self, kind: str, name: str, suffix: str) -> Path:
        """The `kind` in front keeps `con` and `nul` from meaning devices on Windows."""
        if not _ID.fullmatch(name):
            raise BadInput("an id has up to 64 small letters, digits, - and _, and begins with a letter or digit.")
        return self.path / f"{kind}-{name}{suffix}"

    def names(self, kind: str, suffix: str) -> list[str]:
        found = (one.name[len(kind) + 1 : -len(suffix)] for one in self.path.glob(f"{kind}-*{suffix}"))
        return sorted(filter(_ID.fullmatch, found))

    def write(self, file: Path, content: bytes) -> None:
        """Whole or not at all, and for its owner's eyes only."""
        with drafted(file, overwrite=True) as draft:
            draft.touch(0o600)
            draft.write_bytes(content)
        with suppress(OSError):
            file.chmod(0o600)

    @contextmanager
    def scratch(self, content: bytes = b"") -> Iterator[Path]:
        """A file that only its owner can read, and that is gone afterwards."""
        path = self.path / f"partial-{secrets.token_hex(8)}.tmp"
        with self.writing():
            try:
                with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                    file.write(content)
                yield path
            finally:
                path.unlink(missing_ok=True)

    @contextmanager
    def writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cure = "--dir must name a folder that may be written to, and has room."
            raise Unwritable(f"cannot use {self.path}: {error.strerror}. {cure}") from error
