"""`view`, and the viewer that `run` and `resume` open too."""

import os
import sys
import time
import webbrowser
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import townsfolk
from townsfolk.cli import flags, options
from townsfolk.cli.output import say

if TYPE_CHECKING:
    from townsfolk.models import Budget, ModelChoice
    from townsfolk.web.host import Host
    from townsfolk.web.viewer import Viewer


@flags.spread
def view(
    run: options.Run,
    caps: flags.Caps,
    models: flags.Models,
    listening: flags.Listening,
    mechanism: options.Mechanisms = None,
) -> None:
    """Watch a run in a browser, and step into it. A model is used only if you do."""
    from townsfolk.engine import mechanisms
    from townsfolk.engine.model_options import choose, choose_for
    from townsfolk.store import demo

    mechanisms.take(mechanism or ())
    choice = choose(**models.options) if demo.is_named_by(run) else choose_for(run, **models.options)
    with townsfolk.Town(run, choice)._viewer(listening.host, listening.port, caps.limits) as viewer:
        _announce(viewer, stderr=False)
        if choice.refusal:
            say(f"You can watch, but not step in: {choice.refusal}")
        elif paid := [one.model for one in choice.models if one.paid]:
            say(f"If you step in, {' and '.join(paid)} will be called, at your cost.")
        say("It serves until you press Ctrl-C.")
        wait_for_ctrl_c()


@contextmanager
def opened(
    path: Path, model: "ModelChoice", budget: "Budget", address: flags.Listening | None, stderr: bool
) -> Iterator["Host"]:
    """With no address, the run is hosted for the terminal alone."""
    from townsfolk.web.desk import Desk
    from townsfolk.web.host import Host

    if address is None:
        with closing(Desk(budget)) as desk:
            yield Host(path, model, desk)
        return
    from townsfolk.web.viewer import Viewer

    with Viewer(address.host, address.port, budget) as viewer:
        host = viewer.host(viewer.add(path, model))
        assert host
        _announce(viewer, stderr)
        yield host


def is_watched() -> bool:
    return sys.stdout.isatty()


def open_if_watched(url: str) -> None:
    # With no screen, Python would start a text browser in the terminal.
    has_screen = sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if is_watched() and has_screen:
        webbrowser.open(url)


def wait_for_ctrl_c() -> None:
    with suppress(KeyboardInterrupt):
        while True:
            time.sleep(3600)


def _announce(viewer: "Viewer", stderr: bool) -> None:
    say(f"Watch at {viewer.url}", "bold", stderr)
    if not viewer.is_private:
        risk = "Other machines can reach it, unencrypted. Whoever has that link can step in, and use your model."
        say(f"{risk}\nThis one is only for watching: {viewer.watch_url}", stderr=stderr)
    open_if_watched(viewer.url)
