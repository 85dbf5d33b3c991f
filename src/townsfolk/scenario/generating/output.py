"""Writing a scenario file that is not there yet."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from townsfolk.scenario.mistakes import ScenarioError


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ScenarioError(f"cannot write {path}: {error.strerror}. Pick another place with --out.") from error


def claim(out: Path) -> None:
    """Raise if the name is taken. Missing folders are made."""
    with writing(out):
        if out.is_dir():
            raise ScenarioError(f"{out} is a folder. Name a file, such as {out / 'town.yaml'}.")
        if out.exists() or out.is_symlink():
            raise ScenarioError(f"{out} already exists, and is never overwritten. Pick another name.")
        out.parent.mkdir(parents=True, exist_ok=True)


def write_new(out: Path, text: str) -> None:
    claim(out)
    with writing(out):
        file = out.open("x", encoding="utf-8", newline="\n")
        try:
            with file:
                file.write(text)
        except OSError:
            out.unlink()  # half a file would stand in the way of the next try
            raise
