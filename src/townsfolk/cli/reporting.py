"""`report`."""

from pathlib import Path
from typing import Annotated

import typer

from townsfolk.cli import options
from townsfolk.cli.output import print_json, say


def report(
    run: options.Run,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", parser=options.html_file, help="Default: beside the run, as NAME.html."),
    ] = None,
    at: Annotated[str | None, typer.Option(metavar="TIME", help="Default: the run's last moment.")] = None,
    news: options.News = None,
    as_json: options.Json = False,
) -> None:
    """Write a run's measures, days and costs as one HTML page, to read, print or send."""
    from townsfolk.cli.terminal import Terminal
    from townsfolk.store import RunFile
    from townsfolk.study import report as reports
    from townsfolk.study.calling import game_time

    with Terminal(stderr=True) as terminal, RunFile.read(run) as file:
        moment = None if at is None else game_time(at, file.clock)
        out = out or run.with_suffix(".html")
        reports.save(out, lambda: reports.report(file, moment, news or (), terminal))
    if as_json:
        print_json({"report": str(out)})
    else:
        say(f"Wrote {out}. Open it in a browser: {out.resolve().as_uri()}")
