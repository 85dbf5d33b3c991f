"""How a command ends when it is stopped, if giving it again goes on from there."""

from pathlib import Path

import typer

from townsfolk.cli.output import complain, say


def stopped(cause: BaseException, saved_in: Path) -> typer.Exit:
    """`cause` is Ctrl-C, or what stopped the model."""
    from townsfolk.cli import INTERRUPTED, STOPPED

    interrupted = isinstance(cause, KeyboardInterrupt)
    if not interrupted:
        complain(str(cause))
    if saved_in.exists():
        say(f"Stopped, with nothing lost. The same command goes on from {saved_in}.", stderr=True)
    return typer.Exit(INTERRUPTED if interrupted else STOPPED)
