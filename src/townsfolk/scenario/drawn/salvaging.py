"""The map of a scenario that doesn't load, so that its author can still look at it."""

from pathlib import Path

from townsfolk.scenario.assembly import assemble
from townsfolk.scenario.drawn.amending import amend
from townsfolk.scenario.drawn.drawing import Drawing
from townsfolk.scenario.drawn.marks import Mark
from townsfolk.scenario.drawn.reading import inspect_map
from townsfolk.scenario.mistakes import Mistakes, Stopped
from townsfolk.scenario.schema import ScenarioEntry
from townsfolk.scenario.source import read_source


def salvage_map(name_or_path: str | Path) -> tuple[Drawing, list[Mark]] | None:
    """None if it names no map, or one of which nothing can be made."""
    try:
        source = read_source(name_or_path)
        ignored, folder = Mistakes(source.file), source.folder or Path()
        file = ScenarioEntry.read(assemble(source, ignored).root, ignored)
        if not file.map:
            return None
        path = folder.resolve() / str(file.map.value)
        return inspect_map(path, folder, lambda places: amend(places, file.places, ignored))
    except (ValueError, Stopped):
        return None
