"""The new files that `survey` and `rank` write. Each is checked before any work is done, and none is overwritten."""

import csv
import io
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from townsfolk.engine.inputs import BadInput
from townsfolk.study.cells import csv_cell


def check_new(path: Path) -> None:
    """Missing folders are made."""
    try:
        if path.exists() or path.is_symlink():
            raise BadInput(f"{path} already exists, and is never overwritten. Remove it, or pick another name.")
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}. Pick another name.") from error
    if not os.access(path.parent, os.W_OK):
        raise BadInput(f"cannot write in {path.parent}. Pick another folder.")


def check_new_csv(path: Path) -> None:
    if path.suffix.casefold() in (".xlsx", ".json", ".jsonl"):
        raise BadInput(f"{path} would hold CSV. Name it {path.with_suffix('.csv')}.")
    check_new(path)


def write(path: Path, text: str, encoding: str = "utf-8") -> None:
    try:
        with path.open("x", encoding=encoding, newline="") as file:
            file.write(text)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}. Pick another name: nothing is lost.") from error


def as_csv(rows: Sequence[Mapping[str, Any]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(map(csv_cell, rows[0]))
    writer.writerows(map(csv_cell, row.values()) for row in rows)
    return text.getvalue()
