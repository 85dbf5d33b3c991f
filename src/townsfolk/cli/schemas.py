"""`schema`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from townsfolk.cli import options
from townsfolk.cli.output import print_json, say


def schema(
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", parser=options.json_file, help="Save it, instead of printing it."),
    ] = None,
) -> None:
    """Print the JSON Schema with which an editor completes and checks a scenario."""
    from townsfolk.files import output
    from townsfolk.scenario.json_schema import TITLE, json_schema

    if out is None:
        print_json(json_schema())
        return
    output.check_ours(out, f'"title": "{TITLE}"', "copy of the schema")
    output.write(out, json.dumps(json_schema(), indent=2) + "\n", overwrite=True)
    say(f"Wrote {out}. Make this the first line of a scenario in the same folder:")
    say(f"# yaml-language-server: $schema=./{out.name}")
