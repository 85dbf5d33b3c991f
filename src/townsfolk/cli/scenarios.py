"""`list`, `check`, `schema` and `map`, for those who write scenarios."""

import json
from pathlib import Path
from typing import Annotated, Any

from typer import Argument

import townsfolk
from townsfolk.cli import options
from townsfolk.cli.output import command, note, print_json, print_pairs, say
from townsfolk.files import output


def list_builtin(as_json: options.Json = False) -> None:
    """List the built-in scenarios."""
    found = townsfolk.Town.catalogue()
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
    facts = townsfolk.Town.describe(scenario, picture=picture, note=note)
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
    described = townsfolk.Town.schema()
    if out is None:
        print_json(described)
        return
    output.check_ours(out, f'"title": "{described["title"]}"', "copy of the schema")
    output.write(out, json.dumps(described, indent=2) + "\n", overwrite=True)
    say(f"Wrote {out}. Make this the first line of a scenario in the same folder:")
    say(f"# yaml-language-server: $schema=./{out.name}")


def export_map(
    source: Annotated[str, Argument(metavar="SCENARIO|RUN", help="A built-in name, a YAML file or a run.")],
    out: Annotated[Path, options.output("The map to write.")] = Path("town.tmj"),
    as_json: options.Json = False,
) -> None:
    """Save a town's map for the Tiled editor, to change it and load it back."""
    facts = townsfolk.Town.copy_map(source, out)
    if as_json:
        print_json(facts)
    else:
        tiles = " and ".join(Path(file).name for file in facts["files"][1:])
        say(f"Wrote {out}, with its tiles in {tiles}. Open it in Tiled.")
        say(f"To use it, put this line in a scenario in the same folder: map: {out.name}")
