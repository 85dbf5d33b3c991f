"""`fork`."""

from pathlib import Path
from typing import Annotated

import typer

from townsfolk.cli import flags, options
from townsfolk.cli.output import command, print_json, say


@flags.spread
def fork(
    run: options.Run,
    *,
    at: Annotated[str, typer.Option(metavar="TIME", help='The moment to branch from: "2023-02-14 17:00".')],
    out: Annotated[Path, typer.Option(metavar="RUN", parser=options.run_file, help="Where to save the new run.")],
    seed: Annotated[int | None, typer.Option(metavar="N", help="Another seed from that moment on.")] = None,
    models: flags.Models,
    as_json: options.Json = False,
) -> None:
    """Branch a new run from a moment of another, with the same model and seed or with others."""
    from townsfolk.mind import clock
    from townsfolk.store import RunFile
    from townsfolk.town import Town

    Town.open(run).fork(at, out, seed=seed, **models.options)
    with RunFile.read(out) as new:
        time, parent = new.meta("forked_at"), new.meta("forked_from")
    if as_json:
        print_json({"run": str(out), "forked_from": parent, "forked_at": clock.iso(time)})
    else:
        going_on = command("resume", out, *models.again)
        say(f"Saved {out}, which is {run} as it was at {clock.stamp(time)}. To go on:\n  {going_on}")
