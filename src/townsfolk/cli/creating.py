"""`new`."""

from pathlib import Path
from typing import Annotated

import typer

from townsfolk.cli.output import command, say


def new(
    source: Annotated[str, typer.Option("--from", metavar="SCENARIO", help="The scenario to copy.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The YAML file to write. Never overwritten.")],
) -> None:
    """Write an editable copy of a scenario."""
    from townsfolk.engine.inputs import BadInput
    from townsfolk.scenario import editable_copy

    text = editable_copy(source)
    if out.exists():
        raise BadInput(f"{out} already exists, and is never overwritten. Pick another name.")
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with out.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise BadInput(f"cannot write {out}: {error.strerror}.") from error
    say(f"Wrote {out}. Edit it, then:\n  {command('check', out)}\n  {command('run', out)}")
