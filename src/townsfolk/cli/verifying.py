"""`verify`."""

from dataclasses import asdict
from difflib import unified_diff
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from townsfolk.cli import options
from townsfolk.cli.output import print_json, say

if TYPE_CHECKING:
    from townsfolk.study.verifying.replay import Difference

_SHOWN = 300


def verify(
    run: options.Run,
    prompts: Annotated[Path | None, typer.Option(metavar="DIR", help="The run's own templates, if it had any.")] = None,
    as_json: options.Json = False,
) -> None:
    """Run a run again from its recorded answers, with no model, and report the first difference."""
    from townsfolk.cli import DIFFERS
    from townsfolk.cli.terminal import Terminal
    from townsfolk.town import Town

    with Terminal(stderr=True) as terminal:
        result = Town.open(run, prompts=prompts).verify(watcher=terminal)
    difference = result.difference
    if as_json:
        print_json(
            {**asdict(result), "difference": difference and {**asdict(difference), "time": difference.time.isoformat()}}
        )
    elif difference:
        whose = f", for {difference.resident}" if difference.resident else ""
        say(f"{run} differs from its replay at {difference.time}{whose}: {difference.what}.", "bold")
        for line in (*_lines(difference), *result.notes):
            say(line)
    elif result.imported_until:
        imported = (
            f"{run} is imported up to {result.imported_until.replace('T', ' ')}, and that part can't be replayed."
        )
        rest = f"The rest repeats exactly, from {result.answers:,} recorded answers."
        say(f"{imported} {rest if result.answers else 'The file is sound, and has no answers of its own yet.'}")
        say(f"Digest {result.digest}")
    else:
        say(f"{run} repeats exactly, from {result.answers:,} recorded answers.\nDigest {result.digest}")
    if difference:
        raise typer.Exit(DIFFERS)


def _lines(difference: "Difference") -> list[str]:
    old, new = difference.recorded, difference.replayed
    if old and new and "prompt" in new:
        # A server is sent more than the templates' words, so the last lines may differ for no reason.
        changes = list(unified_diff(old["prompt"].splitlines(), new["prompt"].splitlines(), n=0))[2:]
        sides = {"-": "recorded", "+": "replayed"}
        return [f"  {sides[line[0]]}  {line[1:_SHOWN]}" for line in changes if line[0] in sides][:8]
    lines = []
    for side, row in (("recorded", old), ("replayed", new)):
        lines += [f"  {side}  {name}: {str(value)[:_SHOWN]}" for name, value in (row or {}).items()] or [
            f"  {side}  nothing"
        ]
    return lines
