"""`schema`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from townsfolk.cli import options
from townsfolk.cli.output import print_json, say


def schema(
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", parser=options.file_to_write, help="Save it, instead of printing it.")
    ] = None,
) -> None:
    """Print the JSON Schema with which an editor completes and checks a scenario."""
    from townsfolk.engine.inputs import BadInput
    from townsfolk.scenario.json_schema import TITLE, json_schema

    if out is None:
        print_json(json_schema())
        return
    try:
        if out.exists() and f'"title": "{TITLE}"'.encode() not in out.read_bytes():
            raise BadInput(f"{out} already exists, and is not an earlier copy of the schema. Pick another name.")
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_text(json.dumps(json_schema(), indent=2) + "\n", encoding="utf-8")
    except OSError as error:
        raise BadInput(f"cannot write {out}: {error.strerror}.") from None
    say(f"Wrote {out}. Make this the first line of a scenario in the same folder:")
    say(f"# yaml-language-server: $schema=./{out.name}")
