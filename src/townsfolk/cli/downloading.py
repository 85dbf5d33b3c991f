"""`townsfolk download`."""

import tempfile
from pathlib import Path
from typing import Annotated

from typer import Option

from townsfolk.cli.options import Json
from townsfolk.cli.output import print_json, print_pairs, say

_MODELS = "local (default), local:small, hf:OWNER/REPO/FILE.gguf, or none for the encoder alone. It may be repeated."


def download(
    to: Annotated[Path | None, Option(metavar="DIR", help="Also copy them here, with their licences.")] = None,
    model: Annotated[list[str] | None, Option("--model", metavar="MODEL", help=_MODELS, show_default=False)] = None,
    language: Annotated[str, Option(metavar="CODE", help="Any but en takes the multilingual encoder.")] = "en",
    reranker: Annotated[bool, Option("--reranker", help="Also fetch the reranker.")] = False,
    as_json: Json = False,
) -> None:
    """Fetch the models now, to work offline or to ship with a game."""
    from townsfolk.cli.terminal import Terminal
    from townsfolk.engine.inputs import BadInput
    from townsfolk.mind.languages import NAMES
    from townsfolk.models import hub, shipping

    models = [one for one in model or ["local"] if one != "none"]
    for one in models:
        shipping.check_name(one)
    if language not in NAMES:
        raise BadInput(f"unknown language {language!r}; use one of {', '.join(NAMES)}.")
    readers = shipping.readers(language, reranker)
    if to:
        try:
            to.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=to).close()
        except OSError as error:
            raise BadInput(f"cannot write to the folder {to}: {error.strerror}. Name another with --to.") from error
    with Terminal(stderr=True) as terminal:
        found = shipping.fetch(models, readers, terminal)
        found = shipping.fill(to, found, terminal) if to else found
    sizes = {str(path): path.stat().st_size for path in found.values()}
    if as_json:
        print_json({"folder": to and str(to), "files": [{"path": path, "bytes": size} for path, size in sizes.items()]})
        return
    print_pairs((hub.say_bytes(size), path) for path, size in sizes.items())
    if to:
        say(f"Use it with Models(folder={str(to)!r}), or by setting {hub.SHIPPED} to it.")
    else:
        say("These now work with no network.")
