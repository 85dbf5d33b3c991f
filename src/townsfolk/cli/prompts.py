"""`prompts`."""

from pathlib import Path
from typing import Annotated

import typer

from townsfolk.cli.output import command, counted, say


def prompts(
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder.")],
    run: Annotated[Path | None, typer.Argument(metavar="[RUN]", help="Write this run's own templates instead.")] = None,
) -> None:
    """Write the prompt templates to a folder, to edit and use with --prompts."""
    from townsfolk.engine.choosing import Remembered
    from townsfolk.engine.errors import BadInput
    from townsfolk.mind.core.templates import UPGRADE, built_in, is_name, is_outdated, write_out
    from townsfolk.store import RunFile

    texts = dict(built_in())
    if run:
        with RunFile.read(run) as file:
            texts = {name: text for name, text in Remembered.of(file).templates.items() if is_name(name)}
        if not texts:
            raise BadInput(f"{run} has no templates of its own. Leave it out to get the built-in ones.")
    write_out(texts, out)
    wrote = f"Wrote {counted(len(texts), 'templates')} to {out}."
    if run and any(is_outdated(*one) for one in texts.items()):
        say(f"{wrote} They are for an older Townsfolk, and can only be read. {UPGRADE}")
        return
    using = command("resume", run, "--prompts", out) if run else command("run", "--prompts", out)
    say(f"{wrote} Read or edit them, then:\n  {using}")
