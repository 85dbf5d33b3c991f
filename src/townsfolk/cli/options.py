"""The single arguments and options that several commands share."""

import os
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal, cast

from typer import Argument, BadParameter, Option

from townsfolk.files.output import Unwritable, check_ending

MODEL, STOPPING, VIEWER = "Model", "Stopping", "Viewer"


class Detail(StrEnum):
    lean = "lean"
    full = "full"


def level(detail: Detail | None) -> Literal["lean", "full"] | None:
    return cast('Literal["lean", "full"] | None', detail and detail.value)


def file_to_write(text: str | Path) -> Path:
    """`Path` would drop the slash of `results/`, and a file of that name would be written."""
    if str(text).endswith(("/", os.sep)):
        raise BadParameter(f"{text} is a folder. Add the name of the file to write in it.")
    return Path(text)


def _file_of(*endings: str) -> Callable[[str | Path], Path]:
    """A file to write in one format, under a name that promises no other."""

    def parse(text: str | Path) -> Path:
        try:
            check_ending(path := file_to_write(text), *endings)
        except Unwritable as error:
            raise BadParameter(str(error)) from None
        return path

    return parse


csv_file, json_file, run_file = _file_of(".csv"), _file_of(".json"), _file_of(".run")
html_file, yaml_file = _file_of(".html", ".htm"), _file_of(".yaml", ".yml")
town_file = _file_of(".yaml", ".yml", ".run")

News = Annotated[
    list[str] | None,
    Option(metavar="[NAME=]SENTENCE", help="Follow this news too, tracked or not.", show_default=False),
]
DetailLevel = Annotated[Detail | None, Option(help="Default: lean for embedded models, full for others.")]
Run = Annotated[
    Path,
    Argument(
        metavar="RUN", help="A run file, or demo for the recording that comes with Townsfolk.", show_default=False
    ),
]
Resident = Annotated[str, Argument(metavar="RESIDENT", help="Any unambiguous part of a name.", show_default=False)]
Json = Annotated[bool, Option("--json", help="Print the result as JSON.")]
Rerank = Annotated[bool, Option("--rerank", help="Have the reranker choose among the memories that come up.")]
NoViewer = Annotated[bool, Option("--no-viewer", help="Use the terminal only.", rich_help_panel=VIEWER)]
