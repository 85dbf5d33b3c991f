"""From a Tiled file to a town."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from townsfolk.scenario.drawn.building import build
from townsfolk.scenario.drawn.doubts import doubts
from townsfolk.scenario.drawn.drawing import Drawing
from townsfolk.scenario.drawn.ground import read_ground
from townsfolk.scenario.drawn.marks import Mark, read_marks
from townsfolk.scenario.drawn.nesting import nest
from townsfolk.scenario.drawn.painting import paint
from townsfolk.scenario.drawn.shapes import Tracer
from townsfolk.scenario.drawn.sheet import open_sheet
from townsfolk.scenario.drawn.tiled import BadMap
from townsfolk.scenario.mistakes import ScenarioError

_MOST_FAULTS = 40


@dataclass(frozen=True)
class Reading:
    """All that could be made of a map, with or without mistakes."""

    drawing: Drawing
    faults: list[str]
    unreachable: list[Mark]


def read_map(path: Path, folder: Path | None = None, amend: Callable[[list[Mark]], None] | None = None) -> Drawing:
    """Raises ScenarioError. No file outside `folder`, by default the map's own, is read.

    `amend` may change the properties of the nested places, before anything is worked out from them.
    """
    reading = inspect_map(path, folder or path.parent, amend)
    if reading.faults:
        raise _map_error(path, reading.faults)
    return reading.drawing


def inspect_map(path: Path, folder: Path, amend: Callable[[list[Mark]], None] | None) -> Reading:
    """As `read_map`, but it raises only if there is nothing to look at."""
    faults: list[str] = []
    try:
        sheet = open_sheet(path, folder)
        tracer = Tracer(sheet)
        ground = read_ground(sheet, tracer)
        marks = read_marks(sheet, tracer)
        places = nest(marks, faults)
        if amend:
            amend(places)
        built = build(ground.terrain, places, faults, solid=not ground.has_collisions)
        art, notes = paint(sheet, built.marks)
        notes += doubts(sheet, ground, marks)
    except BadMap as error:
        raise _map_error(path, [*faults, str(error)]) from None
    return Reading(Drawing(map=built.map, art=art, notes=notes), list(dict.fromkeys(faults)), built.unreachable)


def _map_error(path: Path, faults: Sequence[str]) -> ScenarioError:
    more = [f"There are {len(faults) - _MOST_FAULTS:,} more mistakes."] if len(faults) > _MOST_FAULTS else []
    return ScenarioError("\n".join(f"{path.name}: {fault}" for fault in [*faults[:_MOST_FAULTS], *more]))
