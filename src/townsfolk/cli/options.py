"""The arguments and options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

LOOPBACK = "127.0.0.1"
_MODEL, _STOPPING, _VIEWER = "Model", "Stopping", "Viewer"


class Detail(StrEnum):
    lean = "lean"
    full = "full"


DetailLevel = Annotated[Detail | None, Option(help="Default: lean for embedded models, full for others.")]
Run = Annotated[Path, Argument(metavar="RUN", help="A run file.", show_default=False)]
Resident = Annotated[str, Argument(metavar="RESIDENT", help="Any unambiguous part of a name.", show_default=False)]
Json = Annotated[bool, Option("--json", help="Print the result as JSON.")]
NoViewer = Annotated[bool, Option("--no-viewer", help="Use the terminal only.", rich_help_panel=_VIEWER)]
Port = Annotated[
    int,
    Option(metavar="N", min=0, max=65535, help="Default: any free one.", show_default=False, rich_help_panel=_VIEWER),
]
Host = Annotated[
    str,
    Option(metavar="ADDRESS", help="Where to listen. 0.0.0.0 lets in other machines.", rich_help_panel=_VIEWER),
]

Model = Annotated[
    str | None,
    Option(
        metavar="MODEL",
        help="local, local:small, a .gguf file, hf:OWNER/REPO/FILE.gguf or openai:NAME. A run keeps its model.",
        rich_help_panel=_MODEL,
    ),
]
BaseUrl = Annotated[
    str | None, Option(metavar="URL", help="An OpenAI-compatible server, for openai:NAME.", rich_help_panel=_MODEL)
]
Concurrency = Annotated[
    int | None, Option(metavar="N", min=1, help="Calls to a server at once (default 8).", rich_help_panel=_MODEL)
]
Until = Annotated[
    str | None, Option(metavar="TIME", help='Stop at this game time: "2023-02-14 17:00".', rich_help_panel=_STOPPING)
]
For = Annotated[
    str | None,
    Option("--for", metavar="DURATION", help="Stop after this game time: 90m, 6h, 2d.", rich_help_panel=_STOPPING),
]
MaxCalls = Annotated[
    int | None, Option(metavar="N", min=0, help="Stop after this many more calls.", rich_help_panel=_STOPPING)
]
