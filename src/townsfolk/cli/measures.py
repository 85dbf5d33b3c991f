"""`measure` and `report`."""

from pathlib import Path
from typing import Annotated

from typer import Option

import townsfolk
from townsfolk.cli import flags, options
from townsfolk.cli.options import BadOptions
from townsfolk.cli.output import print_json, say
from townsfolk.cli.stops import progress, saving_answers

_ASKING = "Interviews"
_PAIRS = 50
_At = Annotated[str | None, Option(metavar="TIME", help="Default: the run's last moment.")]


@flags.spread
def measure(
    run: options.Run,
    at: _At = None,
    news: options.News = None,
    interview: Annotated[
        bool, Option("--interview", help="Also ask the residents. It calls the model.", rich_help_panel=_ASKING)
    ] = False,
    pairs: Annotated[
        str | None, flags.option("N|all", f"Pairs to ask about each other (default {_PAIRS}).", _ASKING)
    ] = None,
    before: Annotated[bool, Option("--before", help="Ask at the run's start too.", rich_help_panel=_ASKING)] = False,
    *,
    caps: flags.Caps,
    models: flags.Models,
    as_json: options.Json = False,
) -> None:
    """Show who knows what and from whom, who came, who knows whom, and what went wrong."""
    from townsfolk.cli import findings
    from townsfolk.town import Town, as_document

    if not interview and (pairs or before):
        raise BadOptions("--pairs and --before are for interviews. Add --interview.")
    size, limits, said = _sample_size(pairs), caps.limits, []
    town = Town.open(run, **models.options) if interview else Town(run)
    # These are the two steps of `Town.measure`. The summary is printed from their records.
    with progress() as terminal:
        found = town._measures(at, news or (), terminal)
        if interview:
            with saving_answers():
                said = town._testimony(found, news or (), size, before, limits, terminal)
    if as_json:
        print_json(as_document(found, said))
        return
    findings.describe(found, run)
    for testimony in said:
        findings.describe_interview(testimony)


def _sample_size(pairs: str | None) -> int | None:
    text = str(_PAIRS) if pairs is None else pairs.strip().casefold()
    if text != "all" and not (text.isdecimal() and len(text) < 10):
        raise BadOptions(f"--pairs takes a whole number or all, not {pairs!r}.")
    return None if text == "all" else int(text)


def report(
    run: options.Run,
    out: Annotated[Path | None, options.output("Default: beside the run, as NAME.html.", ".html", ".htm")] = None,
    at: _At = None,
    news: options.News = None,
    as_json: options.Json = False,
) -> None:
    """Write a run's measures, days and costs as one HTML page, to read, print or send."""
    with progress() as terminal:
        out = townsfolk.Town(run).report(out, at=at, news=news or (), watcher=terminal)
    if as_json:
        print_json({"report": str(out)})
    else:
        say(f"Wrote {out}. Open it in a browser: {out.resolve().as_uri()}")
