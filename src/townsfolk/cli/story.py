"""`story` and `publish`."""

from pathlib import Path
from typing import Annotated, Any

from typer import Option

import townsfolk
from townsfolk.cli import options
from townsfolk.cli.output import command, print_json, say
from townsfolk.cli.stops import progress
from townsfolk.mind.text.prose import as_sentence

_TYPED = "Also publish what people typed into the run. Otherwise the site ends just before the first of it."
_MOST_THREADS = 12


def story(run: options.Run, as_json: options.Json = False) -> None:
    """Tell what happened in a run: its threads, and each day's main events. No language model is used."""
    with progress() as terminal:
        told = townsfolk.Town(run).story(watcher=terminal)
    if as_json:
        print_json(told)
        return
    say(told["name"], "bold")
    say(told["premise"])
    say("\nThreads" if told["threads"] else "\nNothing has come of it yet.", "bold")
    for thread in told["threads"][:_MOST_THREADS]:
        say(f"  {as_sentence(thread['title'])} {thread['outcome']}")
    if (rest := len(told["threads"]) - _MOST_THREADS) > 0:
        say(f"  Add --json for {rest:,} more.", "dim")
    for day in told["days"]:
        _say_day(day)
    say(f"\nTo watch any of it: {command('view', run)}", "dim")


def _say_day(day: dict[str, Any]) -> None:
    say(f"\n{day['date']}", "bold")
    for moment in day["moments"]:
        say(f"  {moment['time'][11:16]}  {moment['text']}")


def publish(
    run: options.Run,
    out: Annotated[Path, Option(metavar="DIR", help="A new or empty folder, or an earlier site.")],
    typed: Annotated[bool, Option("--typed", help=_TYPED)] = False,
    as_json: options.Json = False,
) -> None:
    """Write the viewer and a run as a static site, for any file host."""
    with progress() as terminal:
        site = townsfolk.Town(run).publish(out, typed=typed, watcher=terminal)
    if as_json:
        print_json(site)
        return
    if site["cut"]:
        say(f"It ends at {site['until'].replace('T', ' ')}, before someone stepped in. --typed publishes all of it.")
    say(f"Wrote {site['files']:,} files, {site['bytes'] / 1e6:.1f} MB, in {out}. Put that folder on any file host.")
    say(f"To look at it first: python -m http.server --bind 127.0.0.1 --directory {out}")
