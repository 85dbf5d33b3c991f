"""`list` and `check`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from townsfolk.cli import options
from townsfolk.cli.output import command, print_json, print_pairs, say

if TYPE_CHECKING:
    from townsfolk.scenario import Scenario
    from townsfolk.scenario.drawn.drawing import Drawing
    from townsfolk.scenario.drawn.marks import Mark


def list_builtin(as_json: options.Json = False) -> None:
    """List the built-in scenarios."""
    from townsfolk.scenario import builtin_names, load_scenario

    found = [_facts(load_scenario(name)) | {"name": name} for name in builtin_names()]
    if as_json:
        print_json(found)
    else:
        print_pairs((one["name"], f"{one['description']} ({_size(one)})") for one in found)


def check(
    scenario: Annotated[str, typer.Argument(metavar="SCENARIO", help="A built-in name or a YAML file.")],
    picture: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE.png", parser=options.file_to_write, help="Draw the map, with what can't be reached in red."
        ),
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Find the mistakes in a scenario and its map, without running it."""
    from townsfolk.scenario import ScenarioError, load_scenario
    from townsfolk.scenario.doubts import doubts_about
    from townsfolk.scenario.drawn.drawing import Drawing
    from townsfolk.scenario.drawn.salvaging import salvage_map
    from townsfolk.scenario.mapping import map_of

    if picture and picture.suffix.casefold() != ".png":
        raise ScenarioError(f"{picture}: The picture is a PNG, so end its name in .png.")
    try:
        loaded = load_scenario(scenario)
    except ScenarioError:
        # What the map leaves out may be the cause of the mistake.
        if reading := salvage_map(scenario):
            _show(picture, *reading)
        elif picture:
            say("Note: there is no map to draw until this is mended.", stderr=True)
        raise
    town = map_of(loaded)
    _show(picture, loaded.drawing or Drawing(map=town))
    facts = _facts(loaded) | {"rooms": len(town.room), "objects": len(town.object)}
    for doubt in doubts_about(loaded):
        say(f"Note: {doubt}", stderr=True)
    if as_json:
        print_json(facts)
    else:
        say(f"{loaded.name} is ready: {_size(facts, 'rooms', 'objects')}.")
        say(f"Run it with: {command('run', scenario)}")


def _show(path: Path | None, drawing: "Drawing", unreachable: "Sequence[Mark]" = ()) -> None:
    for note in drawing.notes:
        say(f"Note: {note}", stderr=True)
    if path:
        from townsfolk.scenario.drawn.picture import picture_of, save_picture

        save_picture(picture_of(drawing.map, drawing.art, unreachable), path)
        say(f"Drew the map in {path}.", stderr=True)


def _facts(scenario: "Scenario") -> dict[str, Any]:
    from townsfolk.mind import clock

    return {
        "name": scenario.name,
        "description": scenario.description,
        "residents": len(scenario.residents),
        "places": len(scenario.places),
        "start": clock.iso(scenario.start),
        "end": clock.iso(scenario.start + scenario.duration),
        "hours": scenario.duration / clock.HOUR,
    }


def _size(facts: dict[str, Any], *more: str) -> str:
    counts = {noun: round(facts[noun], 2) for noun in ("residents", "hours", "places", *more)}
    return ", ".join(f"{count:g} {noun[:-1] if count == 1 else noun}" for noun, count in counts.items())
