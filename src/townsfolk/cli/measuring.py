"""`measure`."""

from typing import Annotated

import typer

from townsfolk.cli import flags, options
from townsfolk.cli.output import print_json

_ASKING = "Interviews"
_PAIRS = 50


@flags.spread
def measure(
    run: options.Run,
    at: Annotated[str | None, typer.Option(metavar="TIME", help="Default: the run's last moment.")] = None,
    news: options.News = None,
    interview: Annotated[
        bool, typer.Option("--interview", help="Also ask the residents. It calls the model.", rich_help_panel=_ASKING)
    ] = False,
    pairs: Annotated[
        str | None,
        typer.Option(
            metavar="N|all", help=f"Pairs to ask about each other (default {_PAIRS}).", rich_help_panel=_ASKING
        ),
    ] = None,
    before: Annotated[
        bool, typer.Option("--before", help="Ask at the run's start too.", rich_help_panel=_ASKING)
    ] = False,
    *,
    caps: flags.Caps,
    models: flags.Models,
    as_json: options.Json = False,
) -> None:
    """Show who knows what and from whom, who came, who knows whom, and what went wrong."""

    from townsfolk.cli import findings
    from townsfolk.cli.terminal import Terminal
    from townsfolk.engine import choosing
    from townsfolk.engine.inputs import BadInput
    from townsfolk.models import ModelStopped
    from townsfolk.study import measures

    if not interview and (pairs or before):
        raise BadInput("--pairs and --before are for interviews. Add --interview.")
    size = _sample_size(pairs)
    model = choosing.choose_for(run, **models.options) if interview else None
    try:
        with Terminal(stderr=True) as terminal:
            found, said = measures.take_measures(
                run, model, at=at, news=news or (), pairs=size, before=before, limits=caps.limits, progress=terminal
            )
    except ModelStopped as stop:
        if not interview:
            raise
        raise ModelStopped(f"{stop}\nThe answers so far are saved. The same command goes on from there.") from stop
    if as_json:
        print_json(measures.as_document(found, said))
        return
    findings.describe(found, run)
    for testimony in said:
        findings.describe_interview(testimony)


def _sample_size(pairs: str | None) -> int | None:
    from townsfolk.engine.inputs import BadInput

    text = str(_PAIRS) if pairs is None else pairs.strip().casefold()
    if text != "all" and not (text.isdecimal() and len(text) < 10):
        raise BadInput(f"--pairs takes a whole number or all, not {pairs!r}.")
    return None if text == "all" else int(text)
