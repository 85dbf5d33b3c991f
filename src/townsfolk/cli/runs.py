"""`run` and `resume`."""

import itertools
import re
import signal
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

import townsfolk
from townsfolk.cli import flags, options, records, view
from townsfolk.cli.output import command, complain, counted, minute, note, print_json, say
from townsfolk.cli.stops import INTERRUPTED, STOPPED, progress

if TYPE_CHECKING:
    from townsfolk.web.host import Host


@flags.spread
def run(
    scenario: Annotated[str, Argument(metavar="[SCENARIO]", help="A built-in name or a YAML file.")] = "cafe",
    *,
    out: Annotated[Path | None, options.output("Where to save it. Never overwritten.", ".run", metavar="RUN")] = None,
    seed: Annotated[int, Option(metavar="N", help="Another seed gives another story.")] = 0,
    detail: options.DetailLevel = None,
    mechanism: options.Mechanisms = None,
    stopping: flags.Stopping,
    caps: flags.Caps,
    models: flags.Models,
    no_viewer: options.NoViewer = False,
    listening: flags.Listening,
    as_json: options.Json = False,
) -> None:
    """Run a scenario, and show its story in the terminal and in a browser."""
    from townsfolk.cli import costs
    from townsfolk.cli.cautions import cautions
    from townsfolk.engine import mechanisms
    from townsfolk.engine.model_options import choose
    from townsfolk.engine.setup import create_run, detail_for
    from townsfolk.models.account import Account
    from townsfolk.scenario import load_scenario
    from townsfolk.store import check_can_create
    from townsfolk.study.caps import for_new_run
    from townsfolk.study.destinations import stopping_time
    from townsfolk.study.estimates import estimate

    # All that can be wrong is found before anything is downloaded, paid for or written.
    loaded, choice = mechanisms.added(load_scenario(scenario, seed), mechanism or ()), choose(**models.options)
    end = stopping_time(loaded.start, stopping.until, stopping.duration) or loaded.start + loaded.duration
    level = detail_for(loaded, choice, detail)
    expected = estimate(loaded, level, choice, loaded.start - 1, end)
    if stopping.estimate:
        costs.print_estimate(expected, as_json)
        return
    path, limits = out or _free_name(Path(scenario).stem), replace(caps.limits, max_fallbacks=stopping.max_fallbacks)
    check_can_create(path)
    budget = for_new_run(account := Account(), choice, limits)
    with view.opened(path, choice, budget, None if no_viewer else listening, as_json) as hosted:
        costs.announce(expected, choice, budget, as_json)
        for caution in cautions(loaded, level, choice):
            note(caution, "yellow")
        with progress(stderr=as_json) as terminal:
            hosted.status.also = terminal
            hosted.wait(hosted.prepare())
        create_run(path, loaded, choice, seed, level, end, account)
        residents = counted(len(loaded.residents), "residents")
        say(f"{loaded.name}: {residents} on {choice.model}, saved in {path}. Ctrl-C stops it safely.", "bold", as_json)
        _go(hosted, stopping, [*models.again, *caps.again], mechanism or [], as_json, lingers=not no_viewer)


@flags.spread
def resume(
    run: options.Run,
    *,
    mechanism: options.Mechanisms = None,
    stopping: flags.Stopping,
    caps: flags.Caps,
    models: flags.Models,
    no_viewer: options.NoViewer = False,
    listening: flags.Listening,
    as_json: options.Json = False,
) -> None:
    """Go on with a run from where it stopped."""
    from townsfolk.cli import costs
    from townsfolk.engine import mechanisms
    from townsfolk.engine.model_options import choose_for
    from townsfolk.models import BadModel
    from townsfolk.study.caps import for_run

    choice, limits = choose_for(run, **models.options), replace(caps.limits, max_fallbacks=stopping.max_fallbacks)
    expected = townsfolk.Town(run, choice).estimate(until=stopping.until, duration=stopping.duration)
    if stopping.estimate:
        costs.print_estimate(expected, as_json)
        return
    if choice.refusal:
        raise BadModel(choice.refusal)
    mechanisms.take(mechanism or ())
    budget = for_run(run, choice, limits)
    with view.opened(run, choice, budget, None if no_viewer else listening, as_json) as hosted:
        costs.announce(expected, choice, budget, as_json)
        _go(hosted, stopping, [*models.again, *caps.again], mechanism or [], as_json, lingers=not no_viewer)


def _go(
    hosted: "Host", stopping: flags.Stopping, again: list[str], mechanisms: list[Path], as_json: bool, lingers: bool
) -> None:
    from townsfolk.models.budget import CapReached
    from townsfolk.store import DiskFull

    asking, again = again, [*again, *(word for path in mechanisms for word in ("--mechanism", str(path)))]
    town, status, before = townsfolk.Town(hosted.path, hosted.model), 0, hosted.clock
    try:
        with progress(stderr=as_json) as terminal:
            hosted.status.also = terminal
            hosted.wait(hosted.go_on(stopping.until, stopping.duration))
    except KeyboardInterrupt:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # an impatient second press must not hide how to go on
        hosted.stop()
        status = INTERRUPTED
    except townsfolk.ModelStopped as stop:
        complain(str(stop))
        status = STOPPED
        if isinstance(stop, CapReached) and stop.enough:
            again = [*again, "--max-cost", stop.enough]
    except DiskFull as full:
        # Even reading may fail until there is room.
        raise DiskFull(f"{full}\n  {command('resume', town.path, *again)}") from full
    hosted.status.also = townsfolk.Watcher()

    info = town.info()
    if as_json:
        print_json({"run": str(town.path), **info})
    if status:
        say(f"\nStopped at {minute(info['now'])}, with nothing lost. Go on with:", stderr=True)
        say(f"  {command('resume', town.path, *again)}", "bold", stderr=True)
    elif not as_json:
        idle = hosted.clock == before
        say(f"Nothing was run: it is {minute(info['now'])} already. Use --for to go further.\n" * idle)
        records.describe(info)
        _suggest(town, again, asking, finished=info["now"] >= info["end"])
    if lingers and status != INTERRUPTED and view.is_watched():
        say("\nThe page stays open until you press Ctrl-C.", "bold", as_json)
        view.wait_for_ctrl_c()
    if status:
        raise Exit(status)


def _suggest(town: "townsfolk.Town", again: list[str], asking: list[str], finished: bool) -> None:
    from townsfolk.mind.text.mentions import first_name

    names = [row["resident"] for row in town.table("residents")]
    short = first_name(names[-1])
    name = short if sum(short in other for other in names) == 1 else names[-1]
    say("\nTry next:", "bold")
    for words in (
        ("view", town.path, *again),
        ("ask", town.path, name, "What news have you heard?", *asking),
        ("whisper", town.path, name, "You want to go for a walk."),
        ("resume", town.path, *(("--for", "1h") if finished else ()), *again),
        ("export", town.path, "memories"),
    ):
        say(f"  {command(*words)}")


def _free_name(stem: str) -> Path:
    stem = re.sub(r"\W+", "-", stem).strip("-").lower() or "town"
    paths = (Path(f"{stem}{f'-{number}' * (number > 1)}.run") for number in itertools.count(1))
    return next(path for path in paths if not path.exists())
