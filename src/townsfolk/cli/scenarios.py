"""`list` and `check`."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from townsfolk.cli import options
from townsfolk.cli.output import command, print_json, print_pairs, say

if TYPE_CHECKING:
    from townsfolk.scenario import Scenario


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
    as_json: options.Json = False,
) -> None:
    """Find the mistakes in a scenario, without running it."""
    from townsfolk.scenario import load_scenario
    from townsfolk.scenario.layout import lay_out

    loaded = load_scenario(scenario)
    town = lay_out(loaded.places)
    facts = _facts(loaded) | {"rooms": len(town.room), "objects": len(town.object)}
    if late := sum(one.at > loaded.start + loaded.duration for one in loaded.timeline):
        say(f"Note: the scenario ends before {late} of its timeline's inputs. Lengthen its duration.", stderr=True)
    if as_json:
        print_json(facts)
    else:
        say(f"{loaded.name} is ready: {_size(facts)}, {facts['rooms']} rooms, {facts['objects']} objects.")
        say(f"Run it with: {command('run', scenario)}")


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


def _size(facts: dict[str, Any]) -> str:
    return f"{facts['residents']} residents, {facts['hours']:g} hours, {facts['places']} places"
