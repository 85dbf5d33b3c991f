"""The single arguments and options that several commands share."""

import os
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, BadParameter, Option

from townsfolk.files.output import Unwritable, check_ending

MODEL, STOPPING, VIEWER = "Model", "Stopping", "Viewer"
YAML = ".yaml", ".yml"


class BadOptions(ValueError):
    """What was typed cannot be done, whatever the files hold."""


def output(help: str, *endings: str, metavar: str = "FILE", **more: Any) -> Any:
    """An option that names a file to write. With `endings`, its name may promise no other format than theirs."""

    def parse(text: str | Path) -> Path:
        # `Path` would drop the slash of `results/`, and a file of that name would be written.
        if str(text).endswith(("/", os.sep)):
            raise BadParameter(f"{text} is a folder. Add the name of the file to write in it.")
        try:
            if endings:
                check_ending(Path(text), *endings)
        except Unwritable as error:
            raise BadParameter(str(error)) from None
        return Path(text)

    return Option(metavar=metavar, help=help, parser=parse, **more)


Detail = Literal["lean", "full"]
DetailLevel = Annotated[Detail | None, Option(help="Default: lean for embedded models, full for others.")]
News = Annotated[list[str] | None, Option(metavar="[NAME=]SENTENCE", help="Follow this news too, tracked or not.")]
Run = Annotated[Path, Argument(metavar="RUN", help="A run file, or demo for the recording that comes with Townsfolk.")]
Resident = Annotated[str, Argument(metavar="RESIDENT", help="Any unambiguous part of a name.")]
Mechanisms = Annotated[
    list[Path] | None,
    Option(
        "--mechanism", metavar="FILE", help="A Python file with your own rules of the world. It is run. Repeatable."
    ),
]
Json = Annotated[bool, Option("--json", help="Print the result as JSON.")]
Rerank = Annotated[bool, Option("--rerank", help="Have the reranker choose among the memories that come up.")]
NoViewer = Annotated[bool, Option("--no-viewer", help="Use the terminal only.", rich_help_panel=VIEWER)]
