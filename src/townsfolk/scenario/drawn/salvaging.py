"""The map of a scenario that doesn't load, so that its author can still look at it."""

from pathlib import Path

from townsfolk.scenario.drawn.amending import amend
from townsfolk.scenario.drawn.reading import Reading, inspect_map
from townsfolk.scenario.folders import inside
from townsfolk.scenario.load import read_entries
from townsfolk.scenario.mistakes import Mistakes
from townsfolk.scenario.source import read_source


def salvage_map(name_or_path: str | Path) -> Reading | None:
    """None if it names no map, or one of which nothing can be made."""
    try:
        source = read_source(name_or_path)
        file, folder = read_entries(source, ignored := Mistakes(source.file)), source.folder or Path()
        if not file.map:
            return None
        path = inside(folder, str(file.map.value))
        return inspect_map(path, folder, lambda places: amend(places, file.places, ignored))
    except ValueError:
        return None
