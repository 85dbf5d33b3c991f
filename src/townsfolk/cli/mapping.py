"""`map`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from townsfolk.cli import options
from townsfolk.cli.output import print_json, say

if TYPE_CHECKING:
    from townsfolk.scenario.drawn.art import Art
    from townsfolk.world import TownMap


def export_map(
    source: Annotated[str, typer.Argument(metavar="SCENARIO|RUN", help="A built-in name, a YAML file or a run.")],
    out: Annotated[Path, typer.Option(metavar="FILE", parser=options.file_to_write, help="The map to write.")] = Path(
        "town.tmj"
    ),
    as_json: options.Json = False,
) -> None:
    """Save a town's map for the Tiled editor, to change it and load it back."""
    from townsfolk.scenario.drawn.writing import save_new_map

    town, art = _map_in(source)
    written = save_new_map(town, out, art)
    if as_json:
        size = {"width": len(town.terrain[0]), "height": len(town.terrain)}
        print_json({"files": [str(path) for path in written], **size})
    else:
        say(f"Wrote {out}, with its tiles in {' and '.join(path.name for path in written[1:])}. Open it in Tiled.")
        say(f"To use it, put this line in a scenario in the same folder: map: {out.name}")


def _map_in(source: str) -> "tuple[TownMap, Art | None]":
    from townsfolk.engine.setup import Setup
    from townsfolk.scenario import load_scenario
    from townsfolk.scenario.drawn.art import stored_art
    from townsfolk.scenario.mapping import map_of
    from townsfolk.store import RunFile, demo

    if demo.is_named_by(Path(source)) or _is_run(Path(source)):
        with RunFile.read(Path(source)) as run:
            return Setup.of(run).map, stored_art(run.meta)
    scenario = load_scenario(source)
    return map_of(scenario), scenario.drawing.art if scenario.drawing else None


def _is_run(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return path.suffix == ".run" or file.read(13) == b"SQLite format"
    except (OSError, ValueError):
        return path.suffix == ".run"
