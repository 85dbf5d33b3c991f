"""`prompts`."""

from pathlib import Path
from typing import Annotated

import typer

import townsfolk
from townsfolk.cli.output import command, counted, say


def prompts(
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder.")],
    run: Annotated[Path | None, typer.Argument(metavar="[RUN]", help="Write this run's own templates instead.")] = None,
) -> None:
    """Write the prompt templates to a folder, to edit and use with --prompts."""
    from townsfolk.mind.core.templates import UPGRADE, is_outdated

    texts = townsfolk.Town.copy_prompts(out, run=run)
    wrote = f"Wrote {counted(len(texts), 'templates')} to {out}."
    if run and any(is_outdated(*one) for one in texts.items()):
        say(f"{wrote} They are for an older Townsfolk, and can only be read. {UPGRADE}")
        return
    using = command("resume", run, "--prompts", out) if run else command("run", "--prompts", out)
    say(f"{wrote} Read or edit them, then:\n  {using}")
