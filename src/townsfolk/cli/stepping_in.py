"""`ask`, `whisper` and `set`."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from townsfolk.cli import flags, options
from townsfolk.cli.output import command, print_json, say

if TYPE_CHECKING:
    from pathlib import Path

    from townsfolk.engine.inbox import Receipt


@flags.spread
def ask(
    run: options.Run,
    resident: options.Resident,
    question: Annotated[str, typer.Argument(metavar="QUESTION", show_default=False)],
    role: Annotated[str | None, typer.Option("--as", metavar="ROLE", help='Who asks: "a reporter".')] = None,
    at: Annotated[str | None, typer.Option(metavar="TIME", help="When to ask. Default: the run's last moment.")] = None,
    rerank: options.Rerank = False,
    *,
    caps: flags.Caps,
    models: flags.Models,
    as_json: options.Json = False,
) -> None:
    """Ask a resident a question. It leaves no trace in their mind."""
    from townsfolk.cli.terminal import Terminal
    from townsfolk.town import Town

    town = Town.open(run, **models.options)
    with Terminal(stderr=True) as terminal:
        answer = town.ask(resident, question, role=role, at=at, rerank=rerank, **asdict(caps), watcher=terminal)
    if as_json:
        print_json({**asdict(answer), "time": answer.time.isoformat()})
    else:
        say(f'{answer.resident}: "{answer.text}"')


def whisper(
    run: options.Run,
    resident: options.Resident,
    text: Annotated[str, typer.Argument(metavar="TEXT", help='"You want to go for a walk."', show_default=False)],
    as_json: options.Json = False,
) -> None:
    """Speak as a resident's inner voice."""
    from townsfolk.town import Town

    _acknowledge(run, Town.open(run).whisper(resident, text), as_json)


def set_object(
    run: options.Run,
    item: Annotated[
        str,
        typer.Argument(
            metavar="OBJECT", help='oven, Bakery/oven, or a sentence: "the oven is on fire".', show_default=False
        ),
    ],
    state: Annotated[
        str | None, typer.Argument(metavar="[STATE]", help='"on fire". Not after a sentence.', show_default=False)
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Change the state of an object."""
    from townsfolk.town import Town

    _acknowledge(run, Town.open(run).set(item, state), as_json)


def _acknowledge(run: "Path", receipt: "Receipt", as_json: bool) -> None:
    if as_json:
        print_json({**asdict(receipt), "time": receipt.time.isoformat()})
        return
    what = (
        f'{receipt.target} hears: "{receipt.text}"'
        if receipt.kind == "whisper"
        else f"{receipt.target} is {receipt.text}."
    )
    say(f"At {receipt.time.isoformat(' ', 'minutes')}, {what}")
    if receipt.care:
        say(receipt.care, "bold")
    elif not receipt.live:
        say(f"It takes effect when the run goes on:\n  {command('resume', run)}")
