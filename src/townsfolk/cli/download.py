"""`townsfolk download`."""

from pathlib import Path
from typing import Annotated

from typer import Option

import townsfolk
from townsfolk.cli.options import Json
from townsfolk.cli.output import print_json, print_pairs, say
from townsfolk.cli.stops import progress

_MODELS = "local (default), local:medium, local:small, hf:OWNER/REPO/FILE.gguf, or none. It may be repeated."
_LANGUAGE = "Any but en takes the multilingual encoder, and no entailment model."


def download(
    to: Annotated[Path | None, Option(metavar="DIR", help="Also copy them here, with their licences.")] = None,
    model: Annotated[list[str] | None, Option("--model", metavar="MODEL", help=_MODELS, show_default=False)] = None,
    language: Annotated[str, Option(metavar="CODE", help=_LANGUAGE)] = "en",
    reranker: Annotated[bool, Option("--reranker", help="Also fetch the reranker.")] = False,
    measures: Annotated[bool, Option("--measures", help="Also fetch the measures' entailment model.")] = False,
    as_json: Json = False,
) -> None:
    """Fetch the models now, to work offline or to ship with a game."""
    from townsfolk.models import hub

    with progress() as terminal:
        found = townsfolk.Town.download(
            to, models=model or ["local"], language=language, reranker=reranker, measures=measures, watcher=terminal
        )
    sizes = {str(path): path.stat().st_size for path in found}
    if as_json:
        print_json({"folder": to and str(to), "files": [{"path": path, "bytes": size} for path, size in sizes.items()]})
        return
    print_pairs((hub.say_bytes(size), path) for path, size in sizes.items())
    if to:
        say(f"Use it with Models(folder={str(to)!r}), or by setting {hub.SHIPPED} to it.")
    else:
        say("These now work with no network.")
