"""The one writer: an output appears whole or not at all, and a failure leaves what was there before."""

import os
import uuid
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path


class Unwritable(ValueError):
    """An output cannot be saved where it was asked for."""


def check_new(path: Path) -> None:
    """Raise before any work is done, unless a new file can be saved at `path`. Missing folders are made."""
    with _explained(path):
        if path.is_dir():
            raise Unwritable(f"{path} is a folder. Name a file.")
        if path.exists() or path.is_symlink():
            raise Unwritable(f"{path} already exists, and is never overwritten. Remove it, or pick another name.")
        path.parent.mkdir(parents=True, exist_ok=True)
    if not os.access(path.parent, os.W_OK):
        raise Unwritable(f"cannot write in {path.parent}. Pick another folder.")


def write(path: Path, content: bytes | str, *, overwrite: bool = False) -> None:
    """Text is saved as UTF-8, with its line endings as they are."""
    write_all({path: content}, overwrite=overwrite)


def write_all(contents: Mapping[Path, bytes | str], *, overwrite: bool = False) -> None:
    """Files that belong together. None appears until there has been room for all."""
    with ExitStack() as stack:
        for path, content in contents.items():
            data = content.encode(errors="replace") if isinstance(content, str) else content
            with stack.enter_context(drafted(path, overwrite=overwrite)).open("wb") as file:
                file.write(data)


@contextmanager
def drafted(path: Path, *, overwrite: bool = False) -> Iterator[Path]:
    """A file to fill, for content that is not in memory. It takes the name `path` only if the block succeeds."""
    if not overwrite:
        check_new(path)
    draft = path.with_name(f".{uuid.uuid4().hex[:12]}.partial")
    with _explained(path):
        if path.exists() and not path.is_file():  # a pipe or a device, such as /dev/null, must not be replaced
            yield path
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield draft
            with draft.open("rb+") as file:
                os.fsync(file.fileno())  # some disks only say now that they are full
            _publish(draft, path, overwrite)
        finally:
            with suppress(OSError):
                draft.unlink()


def _publish(draft: Path, path: Path, overwrite: bool) -> None:
    if not overwrite:
        # A link fails if the name has been taken meanwhile. Where a disk has no links, an empty file claims it.
        with suppress(OSError):
            return os.link(draft, path)
        path.touch(exist_ok=False)
    elif path.is_file() and not path.is_symlink():
        with suppress(OSError):
            draft.chmod(path.stat().st_mode)
    draft.replace(path)
    return None


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cure = "Nothing was changed. Make room, close it if it is open, or pick another place."
        raise Unwritable(f"cannot write {path}: {error.strerror or error}. {cure}") from error
