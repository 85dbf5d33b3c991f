"""The one writer: an output appears whole or not at all, and a failure leaves what was there before."""

import os
import re
import uuid
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

# What other programs choose by. Any other ending promises nothing, and neither does `.txt`.
_ENDINGS = re.compile(
    r"\.(pdf|docx?|od[tsp]|rtf|pptx?|xlsx?|[ct]sv|parquet|jsonl?|ya?ml|toml|xml|gexf|html?|md|tex"
    r"|png|jpe?g|gif|svg|webp|mp4|zip|gz|xz|tar|tm[jx]|run|mind|ranks)"
)


class Unwritable(ValueError):
    """An output cannot be saved where it was asked for."""


def check_ending(path: Path, *endings: str) -> None:
    """Raise if the name promises another format than that of `endings`, of which the first is the usual one."""
    if (ending := path.suffix.casefold()) not in endings and _ENDINGS.fullmatch(ending):
        cure = f"Name it {path.with_suffix(endings[0])}."
        raise Unwritable(f"{path} would not be the {ending} file that its name promises. {cure}")


def check_ours(path: Path, mark: str, what: str) -> None:
    """As `check_new`, but an empty file may be there, or an earlier output, which has `mark` near its start."""
    with explained(path):
        if not path.is_file():
            return check_new(path)
        with path.open("rb") as file:
            head = file.read(1000)
    if head and mark.encode() not in head:
        raise Unwritable(f"{path} already exists, and is not an earlier {what}. Pick another name with --out.")
    return None


def check_new(path: Path) -> None:
    """Raise before any work is done, unless a new file can be saved at `path`. Missing folders are made."""
    with explained(path):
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
                file.flush()
                if Path(file.name) != path:  # a device cannot be synced
                    os.fsync(file.fileno())


@contextmanager
def drafted(path: Path, *, overwrite: bool = False) -> Iterator[Path]:
    """A file to fill, for content that is not in memory. It takes the name `path` only if the block succeeds."""
    if not overwrite:
        check_new(path)
    draft = path.with_name(f".{uuid.uuid4().hex[:12]}.partial")
    with explained(path):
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
def explained(path: Path) -> Iterator[None]:
    """Turns a failure to write at `path` into an error that names the cure."""
    try:
        yield
    except OSError as error:
        cure = "Nothing was changed. Make room, close it if it is open, or pick another place."
        raise Unwritable(f"cannot write {path}: {error.strerror or error}. {cure}") from error
