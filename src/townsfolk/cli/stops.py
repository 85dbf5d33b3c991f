"""How a command shows its progress, and how it ends when it is stopped."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import typer

import townsfolk
from townsfolk.cli.output import complain, say

if TYPE_CHECKING:
    from townsfolk.cli.terminal import Terminal

DIFFERS, BAD_INPUT, STOPPED, INTERRUPTED = 1, 2, 3, 130


def progress(stderr: bool = True) -> "Terminal":
    from townsfolk.cli.terminal import Terminal

    return Terminal(stderr)


@contextmanager
def saving_answers() -> Iterator[None]:
    try:
        yield
    except townsfolk.ModelStopped as stop:
        kept = f"The answers so far are saved. The same command goes on from there{_given_more(stop)}."
        raise townsfolk.ModelStopped(f"{stop}\n{kept}") from stop


def _given_more(cause: BaseException) -> str:
    return ", with that --max-cost" if getattr(cause, "enough", "") else ""


def stopped(cause: BaseException, saved_in: Path) -> typer.Exit:
    """`cause` is Ctrl-C, or what stopped the model."""
    interrupted = isinstance(cause, KeyboardInterrupt)
    if not interrupted:
        complain(str(cause))
    if saved_in.exists():
        say(f"Stopped, with nothing lost. The same command goes on from {saved_in}{_given_more(cause)}.", stderr=True)
    return typer.Exit(INTERRUPTED if interrupted else STOPPED)
