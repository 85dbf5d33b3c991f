"""`whisper`, `set` and `fork`, which change the course of a run."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

import townsfolk
from townsfolk.cli import flags, options
from townsfolk.cli.output import command, print_json, say

if TYPE_CHECKING:
    from townsfolk.engine.inbox import Receipt


def whisper(
    run: options.Run,
    resident: options.Resident,
    text: Annotated[str, Argument(metavar="TEXT", help='"You want to go for a walk."')],
    as_json: options.Json = False,
) -> None:
    """Speak as a resident's inner voice."""
    _acknowledge(run, townsfolk.Town.open(run).whisper(resident, text), as_json)


def set_object(
    run: options.Run,
    item: Annotated[str, Argument(metavar="OBJECT", help='oven, Bakery/oven, or a sentence: "the oven is on fire".')],
    state: Annotated[str | None, Argument(metavar="[STATE]", help='"on fire". Not after a sentence.')] = None,
    as_json: options.Json = False,
) -> None:
    """Change the state of an object."""
    _acknowledge(run, townsfolk.Town.open(run).set(item, state), as_json)


def _acknowledge(run: Path, receipt: "Receipt", as_json: bool) -> None:
    if as_json:
        print_json(asdict(receipt))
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


@flags.spread
def fork(
    run: options.Run,
    *,
    at: Annotated[str, Option(metavar="TIME", help='The moment to branch from: "2023-02-14 17:00".')],
    out: Annotated[Path, options.output("Where to save the new run.", ".run", metavar="RUN")],
    seed: Annotated[int | None, Option(metavar="N", help="Another seed from that moment on.")] = None,
    models: flags.Models,
    as_json: options.Json = False,
) -> None:
    """Branch a new run from a moment of another, with the same model and seed or with others."""
    from townsfolk.mind.core import clock
    from townsfolk.store import RunFile

    townsfolk.Town.open(run).fork(at, out, seed=seed, **models.options)
    with RunFile.read(out) as new:
        time, parent = new.meta("forked_at"), new.meta("forked_from")
    if as_json:
        print_json({"run": str(out), "forked_from": parent, "forked_at": clock.iso(time)})
    else:
        going_on = command("resume", out, *models.again)
        say(f"Saved {out}, which is {run} as it was at {clock.stamp(time)}. To go on:\n  {going_on}")
