"""A user's own measures. Their figures are kept beside each run, so that the tables can be rebuilt without the code."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from townsfolk.engine.errors import BadInput
from townsfolk.engine.mechanisms import blamed
from townsfolk.store import RunFile, digest
from townsfolk.study.experiments import folder
from townsfolk.study.experiments.design import Part
from townsfolk.study.surveys import Row

OwnMeasure = tuple[str, Callable[[Path], Any]]
"""Its name, and what gives a run's figure, or one for each resident by name."""
_Figures = dict[str, float | None]
"""By resident, or under "" for the whole run."""


class _Kept(Part):
    digest: str
    figures: dict[str, _Figures] = {}


def rows_of(run: Path, measures: Sequence[OwnMeasure], residents: Collection[str], taken: Collection[str]) -> list[Row]:
    file, figures = run.with_suffix(".measures.json"), {}
    if not (measures or file.exists()):
        return []
    with RunFile.read(run) as opened:
        hashed = digest(opened)
    try:
        if file.exists() and (kept := _Kept.model_validate_json(file.read_bytes())).digest == hashed:
            figures = kept.figures
    except (OSError, ValidationError) as error:
        raise BadInput(f"{file} cannot be read. Remove it, and give your measures again.") from error
    for name, function in measures:
        if name in taken:
            raise BadInput(f"there is a measure called {name} already. Give the function another name.")
        with blamed(f"the measure {name} failed on {run.name}, though the runs are saved", BadInput):
            figures[name] = _checked(function(run), residents)
    if measures:
        folder.save(file, _Kept(digest=hashed, figures=figures).model_dump_json().encode())
    return [
        {"measure": name, "value": value, "bounds": (-math.inf, math.inf)} | ({"resident": who} if who else {})
        for name, own in figures.items()
        for who, value in own.items()
    ]


def _checked(found: Any, residents: Collection[str]) -> _Figures:
    """What is not finite counts as missing."""
    given = dict(found) if isinstance(found, Mapping) else {"": found}
    if strangers := given.keys() - {"", *residents}:
        raise ValueError(f"{strangers.pop()!r} is the full name of no resident")
    return {who: float(it) if it is not None and math.isfinite(it) else None for who, it in given.items()}
