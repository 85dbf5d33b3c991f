"""Housing residents in a drawn town."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from townsfolk.scenario.drawn.drawing import Drawing
from townsfolk.scenario.mistakes import Mistakes
from townsfolk.scenario.scenario import PlaceSpec
from townsfolk.scenario.schema import PlaceEntry, ResidentEntry


def settle_on_map(
    path: Path, folder: Path, entries: Sequence[PlaceEntry], residents: Mapping[str, ResidentEntry], mistakes: Mistakes
) -> tuple[dict[str, PlaceSpec], dict[str, str], Drawing]:
    """As `homes.settle`, for the map at `path`. No file outside `folder` is read."""
    raise mistakes.fatal(1, "`map` is not supported yet. Remove it and list `places`, which are laid out for you.")
