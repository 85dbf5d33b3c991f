"""From a Tiled file to a town."""

from collections.abc import Callable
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

_MOST_TOLD = 40
_OPEN_IT = "Open a way to it through the walls, collision tiles or solid objects around it."

Amend = Callable[[list[Mark]], None]
"""It may change the properties of the nested places, before anything is worked out from them."""


def read_map(path: Path, folder: Path | None = None, amend: Amend | None = None) -> Drawing:
    """Raises ScenarioError. No file outside `folder`, by default the map's own, is read."""
    drawing, unreachable = inspect_map(path, folder or path.parent, amend)
    if unreachable:
        faults = _first([f"{mark} can't be reached. {_OPEN_IT}" for mark in unreachable], "mistakes")
        raise ScenarioError("\n".join(f"{path.name}: {fault}" for fault in faults))
    return drawing


def inspect_map(path: Path, folder: Path, amend: Amend | None) -> tuple[Drawing, list[Mark]]:
    """The map, and what can't be reached on it. It raises only if there is nothing to look at."""
    notes: list[str] = []
    left_out: list[str] = []
    try:
        sheet = open_sheet(path, folder)
        tracer = Tracer(sheet)
        ground = read_ground(sheet, tracer)
        marks = read_marks(sheet, tracer)
        places = nest(marks, left_out)
        if amend:
            amend(places)
        built = build(ground.terrain, places, notes, solid=not ground.has_collisions)
        art = paint(sheet, built.marks, notes)
    except BadMap as error:
        raise ScenarioError(f"{path.name}: {error}") from None
    # Another game's objects may be many, and must not crowd out a slip in our own words.
    told = _first([*doubts(sheet, ground, marks), *notes, *left_out], "notes")
    return Drawing(map=built.map, art=art, notes=told), built.unreachable


def _first(lines: list[str], noun: str) -> tuple[str, ...]:
    lines = list(dict.fromkeys(lines))
    more = [f"There are {len(lines) - _MOST_TOLD:,} more {noun}."] if len(lines) > _MOST_TOLD else []
    return (*lines[:_MOST_TOLD], *more)
