"""All that can be said of a scenario and its map without running it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from townsfolk.engine import mechanisms
from townsfolk.mind.core import clock
from townsfolk.scenario import Scenario, ScenarioError
from townsfolk.scenario.doubts import doubts_about
from townsfolk.scenario.drawn.drawing import Drawing
from townsfolk.scenario.drawn.marks import Mark
from townsfolk.scenario.drawn.salvaging import salvage_map
from townsfolk.scenario.load import check_source
from townsfolk.scenario.maps import map_of
from townsfolk.scenario.source import read_source

_Note = Callable[[str], None]


def examine(scenario: str | Path, picture: Path | None, note: _Note) -> dict[str, Any]:
    """Returns its facts, or raises its mistakes. Either way the map is noted on and drawn, if there is one."""
    if picture and picture.suffix.casefold() != ".png":
        raise ScenarioError(f"{picture}: The picture is a PNG, so end its name in .png.")
    try:
        checked = check_source(read_source(scenario))
    except ScenarioError:
        # What the map leaves out may be the cause of the mistake.
        if reading := salvage_map(str(scenario)):
            _show(picture, note, *reading)
        elif picture:
            note("there is no map to draw until this is mended.")
        raise
    town = map_of(loaded := checked.scenario)
    _show(picture, note, loaded.drawing or Drawing(map=town))
    for doubt in (*checked.notes, *doubts_about(loaded), *mechanisms.missing(loaded)):
        note(doubt)
    return outline(loaded) | {"rooms": len(town.room), "objects": len(town.object)}


def outline(loaded: Scenario) -> dict[str, Any]:
    return {
        "name": loaded.name,
        "description": loaded.description,
        "residents": len(loaded.residents),
        "places": len(loaded.places),
        "start": clock.iso(loaded.start),
        "end": clock.iso(loaded.start + loaded.duration),
        "hours": loaded.duration / clock.HOUR,
    }


def _show(path: Path | None, note: _Note, drawing: Drawing, unreachable: Sequence[Mark] = ()) -> None:
    for text in drawing.notes:
        note(text)
    if path:
        from townsfolk.scenario.drawn.picture import picture_of, save_picture

        save_picture(picture_of(drawing.map, drawing.art, unreachable), path)
        note(f"the map is drawn in {path}.")
