"""The command line. Its modules import the rest of Townsfolk only inside commands, so that `--help` is instant."""

import io
import os
import sys
from contextlib import suppress
from typing import Annotated

import typer

from townsfolk.cli import (
    benchmarking,
    creating,
    downloading,
    experimenting,
    exporting,
    forking,
    importing,
    inspecting,
    mapping,
    measuring,
    prompts,
    ranking,
    reporting,
    running,
    scenarios,
    schemas,
    serving,
    stepping_in,
    surveying,
    verifying,
    viewing,
)
from townsfolk.cli.output import Stream, complain

DIFFERS, _BAD_INPUT, STOPPED, INTERRUPTED = 1, 2, 3, 130

app = typer.Typer(
    name="townsfolk",
    help="A small town whose residents remember, reflect, plan and talk. Start with: townsfolk run",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (running.run, running.resume, inspecting.info, exporting.export, stepping_in.ask, stepping_in.whisper):
    app.command()(command)
app.command()(viewing.view)
app.command("set")(stepping_in.set_object)
app.command()(forking.fork)
app.command()(verifying.verify)
app.command()(prompts.prompts)
app.command("list")(scenarios.list_builtin)
app.command()(scenarios.check)
app.command()(creating.new)
app.command()(schemas.schema)
app.command("map")(mapping.export_map)
app.command("import")(importing.import_original)
app.command()(measuring.measure)
app.command()(surveying.survey)
app.command()(ranking.rank)
app.command()(downloading.download)
app.command()(experimenting.experiment)
app.command()(reporting.report)
app.command()(serving.serve)
app.command()(benchmarking.bench)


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
    from townsfolk.engine.inputs import BadInput
    from townsfolk.files.output import Unwritable
    from townsfolk.mind.templates import BadTemplate
    from townsfolk.models import BadModel, ModelStopped
    from townsfolk.scenario import ScenarioError
    from townsfolk.store import DiskFull, RunFileError
    from townsfolk.world.names import NameNotFound

    if isinstance(error, ModelStopped | DiskFull):
        return STOPPED
    known = BadInput | BadModel | BadTemplate | NameNotFound | RunFileError | ScenarioError | Unwritable
    return _BAD_INPUT if isinstance(error, known) else None
