"""`experiment`."""

import os
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

import townsfolk
from townsfolk.cli import flags, options
from townsfolk.cli.options import MODEL, STOPPING, YAML, BadOptions
from townsfolk.cli.output import command, complain, say
from townsfolk.cli.stops import DIFFERS, INTERRUPTED, STOPPED
from townsfolk.files import output

_FILE = "An experiment's file; study-group or forum; or an experiment's folder, to rebuild its tables with no model."
_ALLOW = "Consent to a model that only the file names: MODEL, or MODEL@URL. Repeatable."
_PROMPTS = "Consent to the templates that a condition names."
_PANEL = 'What the figure shows: a measure, "MEASURE: CHOICE" or "MEASURE by GROUPING". Repeatable.'
_CLUSTER = "Spread the runs over a Ray cluster: HOST:PORT, auto, or local for this machine's cores."


@flags.spread
def experiment(
    file: Annotated[str, Argument(metavar="FILE", help=_FILE)],
    *,
    out: Annotated[Path | None, Option(metavar="DIR", help="The folder for the runs and tables.")] = None,
    seeds: Annotated[str | None, Option(metavar="LIST", help="In place of the file's: 1-5, or 1,2,7.")] = None,
    detail: options.DetailLevel = None,
    mechanism: options.Mechanisms = None,
    cluster: Annotated[str | None, Option(metavar="ADDRESS", help=_CLUSTER)] = None,
    verify: Annotated[bool, Option("--verify", help="Also replay every run from its saved answers.")] = False,
    figure: Annotated[Path | None, Option(metavar="FILE", help="Also draw a figure: .svg, .pdf or .png.")] = None,
    panel: Annotated[list[str] | None, Option(metavar="MEASURE", help=_PANEL)] = None,
    template: Annotated[
        str | None, Option(metavar="FILE", help="Write the experiment out for editing, and run nothing.")
    ] = None,
    max_cost: Annotated[float | None, flags.option("USD", "Spend no more in this folder, ever.", STOPPING)] = None,
    max_calls: Annotated[int | None, flags.option("N", "Make no more calls in it, ever.", STOPPING, min=0)] = None,
    max_fallbacks: flags.MaxFallbacks = 50,
    estimate: flags.Estimate = False,
    models: flags.Models,
    allow_model: Annotated[list[str] | None, flags.option("MODEL", _ALLOW, MODEL)] = None,
    allow_prompts: Annotated[bool, Option("--allow-prompts", help=_PROMPTS, rich_help_panel=MODEL)] = False,
    as_json: options.Json = False,
) -> None:
    """Run conditions by seeds under one cap, and compare them. The same command goes on after any stop."""
    from townsfolk.cli import outcomes
    from townsfolk.study.experiments import Unfinished

    if template:
        _write_out(file, template)
        return
    try:
        with outcomes.Display() as display:
            outcome = townsfolk.Town.experiment(
                file,
                out,
                seeds=seeds,
                detail=detail,
                allow_models=allow_model or (),
                allow_prompts=allow_prompts,
                mechanisms=mechanism or (),
                max_calls=max_calls,
                max_cost=max_cost,
                max_fallbacks=max_fallbacks,
                cluster=cluster,
                estimate=estimate,
                verify=verify,
                figure=figure,
                panels=panel or (),
                observer=display,
                **models.options,
            ).outcome
    except Unfinished as stop:
        outcome = stop.tables.outcome
    except KeyboardInterrupt:
        say("\nStopped, with nothing lost. The same command goes on from here.", stderr=True)
        raise Exit(INTERRUPTED) from None
    if estimate:
        outcomes.print_outlook(outcome.outlook, as_json)
        return
    outcomes.print_outcome(outcome, figure, as_json)
    if outcome.stopped:
        sys.stdout.flush()
        complain(outcome.stopped)
        if "--max-c" in outcome.stopped:
            say("Nothing is lost. The cap counts all that this folder has spent: raise it to go on.", stderr=True)
        elif out:
            say("Nothing is lost. The same command goes on from here.", stderr=True)
    if verify and (outcome.rewritten or not all((outcome.verified or {}).values())):
        raise Exit(DIFFERS)
    if outcome.stopped:
        raise Exit(STOPPED)


def _write_out(name: str, target: str) -> None:
    """`target` is text, since a Path drops the slash that marks a folder."""
    from townsfolk.study.experiments import experiment_text

    text, path = experiment_text(name), Path(target)
    if target.endswith(("/", os.sep)) or os.path.isdir(path):  # noqa: PTH112  (it never raises)
        raise BadOptions(f"{target} is a folder. Name a file, such as {path / f'{Path(name).stem}.yaml'}.")
    output.check_ending(path, *YAML)
    output.write(path, text)
    say(f"Saved {path}. Edit it, then:\n  {command('experiment', path, '--out', f'{path.stem}-results')}")
