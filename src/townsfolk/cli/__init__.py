"""The command line. Its modules import the rest of Townsfolk only inside commands, so that `--help` is instant."""

import io
import os
import sys
from contextlib import suppress
from typing import Annotated

import typer

from townsfolk.cli import (
    bench,
    download,
    experiment,
    inputs,
    interviews,
    measures,
    new,
    prompts,
    rank,
    records,
    runs,
    scenarios,
    serve,
    story,
    view,
)
from townsfolk.cli.options import BadOptions
from townsfolk.cli.output import Stream, complain
from townsfolk.cli.stops import BAD_INPUT, INTERRUPTED, STOPPED

app = typer.Typer(
    name="townsfolk",
    help="A small town whose residents remember, reflect, plan and talk. Start with: townsfolk run",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (runs.run, runs.resume, records.info, records.export, interviews.ask, inputs.whisper, view.view):
    app.command()(command)
app.command("set")(inputs.set_object)
app.command()(inputs.fork)
app.command()(records.verify)
app.command()(prompts.prompts)
app.command("list")(scenarios.list_builtin)
app.command()(scenarios.check)
app.command()(new.new)
app.command()(scenarios.schema)
app.command("map")(scenarios.export_map)
app.command("import")(new.import_original)
app.command()(story.story)
app.command()(story.publish)
app.command()(measures.measure)
app.command()(interviews.survey)
app.command()(rank.rank)
app.command()(download.download)
app.command()(experiment.experiment)
app.command()(measures.report)
app.command()(serve.serve)
app.command()(bench.bench)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"townsfolk {version('townsfolk')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", help="Show the version.", callback=_show_version)] = False,
) -> None:
    pass


def main() -> None:
    if sys.getfilesystemencoding() == "ascii":
        # Such a locale can spell no accent in an argument or a file's name, so what is typed there is UTF-8.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", "-m", "townsfolk", *sys.argv[1:]])
    # Where it has been closed, Python has none. One that is open for reading fails as that would.
    sys.stdout = sys.stdout or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout = Stream(sys.stdout, essential=True)
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr = Stream(sys.stderr, essential=False)
    try:
        try:
            app()
        finally:
            _finish_output()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except Exception as error:
        status = _status_of(error)
        if status is None:
            raise
        complain(str(error))
        sys.exit(status)


def _finish_output() -> None:
    if isinstance(sys.stdout, Stream):
        with suppress(BrokenPipeError):
            sys.stdout.flush()
        if sys.stdout.failure:  # whatever the command made of it
            raise sys.stdout.failure


def _status_of(error: Exception) -> int | None:
    """None for a fault of ours, whose traceback is wanted."""
    from townsfolk.engine.errors import BadInput
    from townsfolk.files.output import Unwritable
    from townsfolk.mind.core.templates import BadTemplate
    from townsfolk.models import BadModel, ModelStopped
    from townsfolk.scenario import ScenarioError
    from townsfolk.store import DiskFull, RunFileError
    from townsfolk.world.names import NameNotFound

    if isinstance(error, ModelStopped | DiskFull):
        return STOPPED
    known = BadInput | BadModel | BadOptions | BadTemplate | NameNotFound | RunFileError | ScenarioError | Unwritable
    return BAD_INPUT if isinstance(error, known) else None
