"""An experiment's folder: who may work in it, what it remembers, and its files of results."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from filelock import FileLock, Timeout
from pydantic import ValidationError

from townsfolk.engine.errors import BadInput
from townsfolk.engine.model_options import Remembered
from townsfolk.files import output
from townsfolk.mind.core.settings import Detail
from townsfolk.models.embedded.weights import renamed
from townsfolk.study.experiments.design import Design, Part

MANIFEST = "experiment.json"
RESULTS, SUMMARY, RUNS, PLOT = "results.csv", "summary.csv", "runs.csv", "summary.png"
CHANGES, METHODS = "changes.csv", "methods.txt"
FILES = (RESULTS, SUMMARY, CHANGES, PLOT, RUNS, METHODS)


class Manifest(Part):
    format: Literal[1, 2] = 2
    models: Remembered
    detail: Detail
    design: Design


def read_manifest(folder: Path) -> Manifest | None:
    file = folder / MANIFEST
    try:
        if folder.exists() and not folder.is_dir():
            raise BadInput(f"{folder} is a file, and an experiment needs a folder. Pick another --out.")
        if not file.exists():
            if ours := next((name for name in FILES if (folder / name).exists()), None):
                raise BadInput(f"{folder} has a {ours} that no experiment made. Move it, or pick another folder.")
            return None
        return _up_to_date(Manifest.model_validate_json(file.read_bytes()))
    except OSError as error:
        raise BadInput(f"cannot read {file}: {error.strerror}.") from error
    except ValidationError as error:
        cure = f"Remove it and the tables, and run the experiment's own file with --out {folder}."
        raise BadInput(f"{file} is damaged, or is from a later version. {cure}") from error


def _up_to_date(saved: Manifest) -> Manifest:
    if saved.format > 1:
        return saved
    others = {purpose: renamed(model) for purpose, model in saved.models.model_for.items()}
    models = saved.models.model_copy(update={"model": renamed(saved.models.model), "model_for": others})
    conditions = [one.model_copy(update={"model": one.model and renamed(one.model)}) for one in saved.design.conditions]
    design = saved.design.model_copy(update={"conditions": tuple(conditions)})
    return Manifest(models=models, detail=saved.detail, design=design)


@contextmanager
def held(folder: Path, writing: bool = True) -> Iterator[None]:
    """The system lets go of the lock when its holder dies. A folder that is only read may be read-only."""
    lock = FileLock(folder / "experiment.lock")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire(timeout=0)
    except Timeout:
        raise BadInput(f"another command is working in {folder}. Wait for it, or stop it first.") from None
    except OSError as error:
        if writing:
            raise BadInput(f"cannot write in {folder}: {error.strerror}. Pick another folder with --out.") from error
    try:
        yield
    finally:
        lock.release()


def holds(file: Path, content: bytes) -> bool:
    return file.is_file() and file.stat().st_size == len(content) and file.read_bytes() == content


def is_outdated(folder: Path) -> bool:
    """Whether its tables are by the measures of version 0.1, whose summary gave no sizes."""
    file = folder / SUMMARY
    return file.is_file() and file.read_bytes().partition(b"\n")[0].endswith(b",difference_high")


def save(file: Path, content: bytes, keep: bool = False) -> None:
    """With `keep`, what was there is left beside it."""
    with output.explained(file):
        if holds(file, content):
            return
        kept = keep and file.is_file() and not file.is_symlink()
        earlier = {file.with_stem(f"{file.stem}.before"): file.read_bytes()} if kept else {}
    output.write_all({file: content, **earlier}, overwrite=True)
