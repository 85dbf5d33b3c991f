"""`run` and `resume`."""

import itertools
import re
import signal
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, cast

import typer

from townsfolk.cli import inspecting, options, viewing
from townsfolk.cli.output import command, complain, print_json, say

if TYPE_CHECKING:
    from townsfolk.town import Town
    from townsfolk.web.host import Host


def run(
    scenario: Annotated[str, typer.Argument(metavar="[SCENARIO]", help="A built-in name or a YAML file.")] = "cafe",
    out: Annotated[Path | None, typer.Option(metavar="RUN", help="Where to save it. Never overwritten.")] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Another seed gives another story.")] = 0,
    detail: options.DetailLevel = None,
    until: options.Until = None,
    duration: options.For = None,
    max_calls: options.MaxCalls = None,
    model: options.Model = None,
    base_url: options.BaseUrl = None,
    concurrency: options.Concurrency = None,
    no_viewer: options.NoViewer = False,
    host: options.Host = options.LOOPBACK,
    port: options.Port = 0,
    as_json: options.Json = False,
) -> None:
    """Run a scenario, and show its story in the terminal and in a browser."""
    from townsfolk.cli.terminal import Terminal
    from townsfolk.engine.setup import create_run
    from townsfolk.models import ModelChoice
    from townsfolk.scenario import load_scenario
    from townsfolk.store import check_can_create
    from townsfolk.town import stopping_time

    # All that can be wrong is found before anything is downloaded or written.
    loaded = load_scenario(scenario)
    end = stopping_time(loaded.start, until, duration)
    choice = ModelChoice(model or "local", base_url, concurrency)
    path = out or _free_name(Path(scenario).stem)
    check_can_create(path)
    with viewing.opened(path, choice, max_calls, None if no_viewer else (host, port), as_json) as hosted:
        with Terminal(stderr=as_json) as terminal:
            hosted.status.also = terminal
            choice.prepare(hosted.status)
        create_run(path, loaded, choice, seed, cast('Literal["lean", "full"] | None', detail and detail.value), end)
        count = len(loaded.residents)
        residents = f"{count} resident{'s' * (count != 1)}"
        say(f"{loaded.name}: {residents} on {choice.model}, saved in {path}. Ctrl-C stops it safely.", "bold", as_json)
        _go(hosted, until, duration, base_url, as_json, lingers=not no_viewer)


def resume(
    run: options.Run,
    until: options.Until = None,
    duration: options.For = None,
    max_calls: options.MaxCalls = None,
    model: options.Model = None,
    base_url: options.BaseUrl = None,
    concurrency: options.Concurrency = None,
    no_viewer: options.NoViewer = False,
    host: options.Host = options.LOOPBACK,
    port: options.Port = 0,
    as_json: options.Json = False,
) -> None:
    """Go on with a run from where it stopped."""
    from townsfolk.town import model_for

    choice = model_for(run, model, base_url, concurrency)
    with viewing.opened(run, choice, max_calls, None if no_viewer else (host, port), as_json) as hosted:
        _go(hosted, until, duration, base_url, as_json, lingers=not no_viewer)


def _go(hosted: "Host", until: str | None, duration: str | None, url: str | None, as_json: bool, lingers: bool) -> None:
    from townsfolk.cli import INTERRUPTED, STOPPED
    from townsfolk.cli.terminal import Terminal
    from townsfolk.engine.running import Watcher
    from townsfolk.models import ModelStopped, safe_address
    from townsfolk.town import Town

    address = url and safe_address(url)
    server = ("--base-url", address) if address else ()
    town, status, before = Town(hosted.path, hosted.model), 0, hosted.clock
    try:
        with Terminal(stderr=as_json) as terminal:
            hosted.status.also = terminal
            hosted.wait(hosted.go_on(until, duration))
    except KeyboardInterrupt:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # an impatient second press must not hide how to go on
        hosted.stop()
        status = INTERRUPTED
    except ModelStopped as stop:
        complain(str(stop))
        status = STOPPED
    hosted.status.also = Watcher()

    info = town.info()
    if as_json:
        print_json({"run": str(town.path), **info})
    if status:
        say(f"\nStopped at {inspecting.minute(info['now'])}, with nothing lost. Go on with:", stderr=True)
        say(f"  {command('resume', town.path, *server)}", "bold", stderr=True)
    elif not as_json:
        idle = hosted.clock == before
        say(f"Nothing was run: it is {inspecting.minute(info['now'])} already. Use --for to go further.\n" * idle)
        inspecting.describe(info)
        _suggest(town, server, finished=info["now"] >= info["end"])
    if lingers and status != INTERRUPTED and viewing.is_watched():
        say("\nThe page stays open until you press Ctrl-C.", "bold", as_json)
        viewing.wait_for_ctrl_c()
    if status:
        raise typer.Exit(status)


def _suggest(town: "Town", server: tuple[str, ...], finished: bool) -> None:
    from townsfolk.mind.mentions import first_name

    names = [row["resident"] for row in town.table("residents")]
    short = first_name(names[-1])
    name = short if sum(short in other for other in names) == 1 else names[-1]
    say("\nTry next:", "bold")
    for words in (
        ("view", town.path, *server),
        ("ask", town.path, name, "What news have you heard?", *server),
        ("whisper", town.path, name, "You want to go for a walk."),
        ("resume", town.path, *(("--for", "1h") if finished else ()), *server),
        ("export", town.path, "memories"),
    ):
        say(f"  {command(*words)}")


def _free_name(stem: str) -> Path:
    stem = re.sub(r"\W+", "-", stem).strip("-").lower() or "town"
    paths = (Path(f"{stem}{f'-{number}' * (number > 1)}.run") for number in itertools.count(1))
    return next(path for path in paths if not path.exists())
