"""`new` and `import`, which make a town from a description, another scenario or the original's files."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import townsfolk
from townsfolk.cli import flags, options
from townsfolk.cli.options import YAML, BadOptions
from townsfolk.cli.output import command, counted, note, print_json, say
from townsfolk.cli.stops import progress, stopped

_DESCRIPTION = 'A setting, what is going on, and a head count: "a mining camp with a strike, 10 people".'


@flags.spread
def new(
    description: Annotated[list[str] | None, Argument(metavar="[DESCRIPTION]", help=_DESCRIPTION)] = None,
    *,
    out: Annotated[Path, options.output("The YAML file to write. Never overwritten.", *YAML)],
    source: Annotated[str | None, Option("--from", metavar="SCENARIO", help="A scenario to copy.")] = None,
    residents: Annotated[
        int | None, Option(metavar="N", help="From 2 to 40. Default: as the description says, or else 8.")
    ] = None,
    seed: Annotated[int, Option(metavar="N", help="Another seed gives another town.")] = 0,
    caps: flags.Caps,
    models: flags.Models,
    as_json: options.Json = False,
) -> None:
    """Generate a scenario from a description, or write an editable copy of one."""
    if (description is None) == (source is None):
        raise BadOptions(f"give either a description or --from SCENARIO, and not both. {_DESCRIPTION}")
    if source is None:
        facts = _generate(" ".join(description or ()), out, residents, seed, caps, models)
    elif residents is not None or seed or caps != flags.Caps() or models.model or models.base_url:
        raise BadOptions("--from copies a scenario as it is. Leave out --residents, --seed and the model's options.")
    else:
        facts = {"file": str(out), "from": source}
        for text in townsfolk.Town.copy_scenario(source, out):
            note(text)
    if as_json:
        print_json(facts)
    else:
        said = _described(facts) if source is None else "."
        say(f"Wrote {out}{said} Edit it, then:\n  {command('check', out)}\n  {command('run', out)}")


def _generate(
    description: str, out: Path, residents: int | None, seed: int, caps: flags.Caps, models: flags.Models
) -> dict[str, Any]:
    from townsfolk.models.file_journal import journal_path
    from townsfolk.scenario.generating import Unusable

    if models.model_for or models.prompts:
        raise BadOptions(
            "--model-for and --prompts are for residents' thoughts. Name one model for `new` with --model."
        )
    try:
        with progress() as terminal:
            return townsfolk.Town.generate(
                description, out, residents=residents, seed=seed, watcher=terminal, **asdict(caps), **models.options
            )
    except Unusable as stop:
        kept = f"The same command would read the same answers from {journal_path(out)}: delete it to ask afresh."
        raise Unusable(f"{stop}\n{kept}") from None
    except (KeyboardInterrupt, townsfolk.ModelStopped) as stop:
        raise stopped(stop, journal_path(out)) from None


def _described(facts: dict[str, Any]) -> str:
    from townsfolk.cli.costs import took

    town = f"{facts['name']}, with {facts['residents']} residents and {facts['places']} places"
    gaps = f" Lines left out for want of a usable answer: {facts['left_out']}." * bool(facts["left_out"])
    return f": {town}. {took(facts['computed_tokens'], facts['calls'], facts['cost'])}{gaps}"


def import_original(
    folder: Annotated[
        Path, Argument(metavar="FOLDER", help="A simulation in the original's storage or compressed_storage.")
    ],
    out: Annotated[
        Path, options.output("The scenario or run to write. Never overwritten.", *YAML, ".run", metavar="PATH")
    ],
    map_folder: Annotated[
        Path | None, Option("--map", metavar="FOLDER", help="The map, if it is not where the original keeps it.")
    ] = None,
    history: Annotated[
        Path | None, Option(metavar="FILE", help="A start's history. Default: the one beside the map that fits.")
    ] = None,
    no_history: Annotated[bool, Option("--no-history", help="Import a start without a history.")] = False,
    detail: Annotated[
        options.Detail | None, Option(help="Default: lean for a run; a scenario leaves it to the model.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Turn a start of the original Generative Agents code into a scenario, or one of its runs into a run."""
    if history and no_history:
        raise BadOptions("give either --history or --no-history, not both.")
    with progress() as terminal:
        wanted = history or not no_history
        made = townsfolk.Town.import_original(
            folder, out, map=map_folder, history=wanted, detail=detail, watcher=terminal
        )
    if as_json:
        print_json({"kind": made.kind, "files": [str(path) for path in made], **made.counts, "notes": made.notes})
        return
    for text in made.notes:
        note(text)
    counts = (counted(count, name.replace("_", " ")) for name, count in made.counts.items())
    say(f"Wrote {out}: {', '.join(counts)}.")
    if made.kind == "scenario":
        say(f"Keep {', '.join(path.name for path in made[1:])} beside it. Run it with:\n  {command('run', out)}")
    else:
        say(f"Watch it, or continue it:\n  {command('view', out)}\n  {command('resume', out, '--for', '12h')}")
