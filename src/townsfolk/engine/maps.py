"""The map of whatever a user names: a built-in scenario, a scenario's file or a run."""

from pathlib import Path

from townsfolk.engine.setup import Setup
from townsfolk.scenario import load_scenario
from townsfolk.scenario.drawn.art import Art, stored_art
from townsfolk.scenario.maps import map_of
from townsfolk.store import RunFile, demo
from townsfolk.world import TownMap


def map_in(source: str | Path) -> tuple[TownMap, Art | None]:
    if demo.is_named_by(path := Path(source)) or _is_run(path):
        return map_of_run(path)
    scenario = load_scenario(source)
    return map_of(scenario), scenario.drawing.art if scenario.drawing else None


def map_of_run(path: Path) -> tuple[TownMap, Art | None]:
    with RunFile.read(path) as run:
        return Setup.of(run).map, stored_art(run.meta)


def _is_run(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return path.suffix == ".run" or file.read(13) == b"SQLite format"
    except (OSError, ValueError):
        return path.suffix == ".run"
