"""Fetching the models ahead of a run or a game."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from townsfolk.engine.errors import BadInput
from townsfolk.mind.text.languages import NAMES
from townsfolk.models import Progress, Referee, shipped_folder


def download(
    to: Path | None, models: Sequence[str], language: str, reranker: bool, measures: bool, progress: Progress
) -> list[Path]:
    """All that can be wrong is found before the first byte is fetched."""
    models = [one for one in ([models] if isinstance(models, str) else models) if one != "none"]
    for model in models:
        shipped_folder.check_name(model)
    if language not in NAMES:
        raise BadInput(f"unknown language {language!r}; use one of {', '.join(NAMES)}.")
    readers = shipped_folder.readers(language, reranker) + [Referee(language)] * measures
    if to:
        try:
            to.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=to).close()
        except OSError as error:
            raise BadInput(f"cannot write to the folder {to}: {error.strerror}. Name another.") from error
    found = shipped_folder.fetch(models, readers, progress)
    return list((shipped_folder.fill(to, found, progress) if to else found).values())
