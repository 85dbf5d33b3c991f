"""`import`."""

from pathlib import Path
from typing import Annotated

import typer

from townsfolk.cli import options
from townsfolk.cli.output import command, counted, print_json, say


def import_original(
    folder: Annotated[
        Path, typer.Argument(metavar="FOLDER", help="A simulation in the original's storage or compressed_storage.")
    ],
    out: Annotated[
        Path,
        typer.Option(
            metavar="PATH",
            parser=options.town_file,
            help="The scenario or run to write. Never overwritten.",
        ),
    ],
    map_folder: Annotated[
        Path | None, typer.Option("--map", metavar="FOLDER", help="The map, if it is not where the original keeps it.")
    ] = None,
    history: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A start's history. Default: the one beside the map that fits.")
    ] = None,
    no_history: Annotated[bool, typer.Option("--no-history", help="Import a start without a history.")] = False,
    detail: Annotated[
        options.Detail | None, typer.Option(help="Default: lean for a run; a scenario leaves it to the model.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Turn a start of the original Generative Agents code into a scenario, or one of its runs into a run."""
    from townsfolk.cli.terminal import Terminal
    from townsfolk.importing import BadOriginal, import_folder

    if history and no_history:
        raise BadOriginal("give either --history or --no-history, not both.")
    with Terminal(stderr=True) as terminal:
        wanted, level = history or not no_history, options.level(detail)
        made = import_folder(folder, out, map_folder=map_folder, history=wanted, detail=level, progress=terminal)
    if as_json:
        print_json({"kind": made.kind, "files": [str(path) for path in made.files], **made.counts, "notes": made.notes})
        return
    for note in made.notes:
        say(f"Note: {note}", stderr=True)
    counts = (counted(count, name.replace("_", " ")) for name, count in made.counts.items())
    say(f"Wrote {out}: {', '.join(counts)}.")
    if made.kind == "scenario":
        say(f"Keep {', '.join(path.name for path in made.files[1:])} beside it. Run it with:\n  {command('run', out)}")
    else:
        say(f"Watch it, or continue it:\n  {command('view', out)}\n  {command('resume', out, '--for', '12h')}")
