"""`list`, `check`, `schema` and `map`, for those who write scenarios."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument

from townsfolk.cli import options
from townsfolk.cli.output import command, note, print_json, print_pairs, say
from townsfolk.files import output

if TYPE_CHECKING:
    from townsfolk.scenario.drawn.art import Art
    from townsfolk.world import TownMap


def list_builtin(as_json: options.Json = False) -> None:
    """List the built-in scenarios."""
    from townsfolk.engine.checkup import facts_of
    from townsfolk.scenario import builtin_names, load_scenario

    found = [facts_of(load_scenario(name)) | {"name": name} for name in builtin_names()]
    if as_json:
        print_json(found)
    else:
        print_pairs((one["name"], f"{one['description']} ({_size(one)})") for one in found)


def check(
    scenario: Annotated[str, Argument(metavar="SCENARIO", help="A built-in name or a YAML file.")],
    picture: Annotated[
        Path | None, options.output("Draw the map, with what can't be reached in red.", metavar="FILE.png")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Find the mistakes in a scenario and its map, without running it."""
    from townsfolk.engine.checkup import examine

    facts = examine(scenario, picture, note)
    if as_json:
        print_json(facts)
    else:
        say(f"{facts['name']} is ready: {_size(facts, 'rooms', 'objects')}.")
        say(f"Run it with: {command('run', scenario)}")


def _size(facts: dict[str, Any], *more: str) -> str:
    counts = {noun: round(facts[noun], 2) for noun in ("residents", "hours", "places", *more)}
    return ", ".join(f"{count:g} {noun[:-1] if count == 1 else noun}" for noun, count in counts.items())


def schema(
    out: Annotated[Path | None, options.output("Save it, instead of printing it.", ".json")] = None,
) -> None:
    """Print the JSON Schema with which an editor completes and checks a scenario."""
    from townsfolk.scenario.json_schema import TITLE, json_schema

    if out is None:
        print_json(json_schema())
        return
    output.check_ours(out, f'"title": "{TITLE}"', "copy of the schema")
    output.write(out, json.dumps(json_schema(), indent=2) + "\n", overwrite=True)
    say(f"Wrote {out}. Make this the first line of a scenario in the same folder:")
    say(f"# yaml-language-server: $schema=./{out.name}")


def export_map(
    source: Annotated[str, Argument(metavar="SCENARIO|RUN", help="A built-in name, a YAML file or a run.")],
    out: Annotated[Path, options.output("The map to write.")] = Path("town.tmj"),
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
    from townsfolk.scenario.maps import map_of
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
