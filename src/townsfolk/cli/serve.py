"""`serve`."""

import gc
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

import townsfolk
from townsfolk.cli import flags, options
from townsfolk.cli.options import MODEL, BadOptions
from townsfolk.cli.output import counted, print_json, say
from townsfolk.cli.view import open_if_watched, wait_for_ctrl_c

if TYPE_CHECKING:
    from townsfolk.web.service import Service

_TOKEN = "Default: the one kept in the folder, or else a new one."
_ORIGIN = "Let in only pages of this origin; may be repeated. Default: any that has the token."
_FILES = 4096
"""Open at once: two for each character, and the connections."""


@flags.spread
def serve(
    *,
    folder: Annotated[Path, Option("--dir", metavar="DIR", help="Where the characters are kept.")] = Path("characters"),
    host: Annotated[str, Option(metavar="ADDRESS", help="0.0.0.0 lets in other machines.")] = "127.0.0.1",
    port: Annotated[int, Option(metavar="N", min=0, max=65535, help="0 takes any free one.")] = 8470,
    token: Annotated[str | None, Option(metavar="TEXT", envvar="TOWNSFOLK_TOKEN", help=_TOKEN)] = None,
    origin: Annotated[list[str] | None, Option(metavar="URL", help=_ORIGIN)] = None,
    page: Annotated[Path | None, Option(metavar="DIR", help="Serve this browser game too, and open it.")] = None,
    detail: options.DetailLevel = None,
    weights: Annotated[Path | None, flags.option("DIR", "A folder from download --to.", MODEL)] = None,
    patience: Annotated[
        float, Option(metavar="SECONDS", help="How long a call for a reply may take.", rich_help_panel=MODEL)
    ] = 60,
    caps: flags.Caps,
    models: flags.Models,
    as_json: options.Json = False,
) -> None:
    """Serve characters to a game engine, over HTTP and WebSocket."""
    shared = _models(models, caps, detail, weights, patience)
    _tune_the_process()
    with townsfolk.Town.serve(
        folder, shared, host=host, port=port, token=token, origins=origin or (), page=page
    ) as serving:
        service = serving.service
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        _announce(service, folder, bool(page), as_json)
        if page:
            open_if_watched(service.server.link(service.token))
        wait_for_ctrl_c()


def _models(
    models: flags.Models, caps: flags.Caps, detail: options.Detail | None, weights: Path | None, patience: float
) -> "townsfolk.Models":
    from townsfolk.character.models import exchange_of
    from townsfolk.models import Progress

    if models.model_for or models.prompts:
        raise BadOptions("--model-for and --prompts are for towns. Name one model for `serve` with --model.")
    shared = townsfolk.Models(
        models.model or "local",
        base_url=models.base_url,
        folder=weights,
        detail=detail,
        concurrency=models.concurrency,
        max_calls=caps.max_calls,
        max_cost=caps.max_cost,
        price=next(iter((models.options["prices"] or {}).values()), None),
        patience=patience,
    )
    if not (choice := exchange_of(shared).choice).embedded:
        choice.connect(Progress())  # a missing key is found now, and not by the first player
    return shared


def _tune_the_process() -> None:
    """It is ours alone, as a game's own is not."""
    # Each request passes between three threads, and by default each may keep the next waiting for 5 ms.
    sys.setswitchinterval(0.001)
    # A full collection stops every request while it walks through all that has been imported.
    gc.freeze()
    gc.set_threshold(20_000, 20, 100)
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < _FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (_FILES if most < 0 else min(_FILES, most), most))


def _announce(service: "Service", folder: Path, has_page: bool, as_json: bool) -> None:
    server, count = service.server, len(service.characters.ids)
    if as_json:
        print_json({"url": server.url, "token": service.token, "dir": str(folder.resolve()), "characters": count})
        sys.stdout.flush()
    else:
        say(f"Serving at {server.url}, as {server.url}/openapi.json describes.", "" if has_page else "bold")
        say(f"Token: {service.token}")
        if has_page:
            say(f"Play at {server.link(service.token)}", "bold")
        say(f"{folder} keeps the token and {counted(count, 'characters')}. It serves until you press Ctrl-C.")
    if not server.is_private:
        say("Other machines can reach it, unencrypted. Whoever has the token can use your model.", stderr=as_json)
