"""`new`."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from townsfolk.cli import flags, options
from townsfolk.cli.output import command, print_json, say
from townsfolk.cli.stopping import stopped

_DESCRIPTION = 'A setting, what is going on, and a head count: "a mining camp with a strike, 10 people".'


@flags.spread
def new(
    description: Annotated[list[str] | None, typer.Argument(metavar="[DESCRIPTION]", help=_DESCRIPTION)] = None,
    *,
    out: Annotated[
        Path,
        typer.Option(metavar="FILE", parser=options.yaml_file, help="The YAML file to write. Never overwritten."),
    ],
    source: Annotated[str | None, typer.Option("--from", metavar="SCENARIO", help="A scenario to copy.")] = None,
    residents: Annotated[
        int | None, typer.Option(metavar="N", help="From 2 to 40. Default: as the description says, or else 8.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Another seed gives another town.")] = 0,
    caps: flags.Caps,
    models: flags.Models,
    as_json: options.Json = False,
) -> None:
    """Generate a scenario from a description, or write an editable copy of one."""
    from townsfolk.engine.inputs import BadInput

    if (description is None) == (source is None):
        raise BadInput(f"give either a description or --from SCENARIO, and not both. {_DESCRIPTION}")
    if source is None:
        facts, said = _generate(" ".join(description or ()), out, residents, seed, caps, models)
    elif residents is not None or seed or caps != flags.Caps() or models.model or models.base_url:
        raise BadInput("--from copies a scenario as it is. Leave out --residents, --seed and the model's options.")
    else:
        facts, said = _copy(source, out), f"Wrote {out}."
    if as_json:
        print_json({"file": str(out), **facts})
    else:
        say(f"{said} Edit it, then:\n  {command('check', out)}\n  {command('run', out)}")


def _copy(source: str, out: Path) -> dict[str, object]:
    from townsfolk.files import output
    from townsfolk.scenario import load_and_copy

    scenario, text = load_and_copy(source)
    output.write(out, text)
    if out.resolve().parent != Path(source).resolve().parent and scenario.drawing:
        say(f"Note: copy the map of {source}, with its tilesets and images, into the folder of {out}.", stderr=True)
    return {"from": source}


def _generate(
    description: str, out: Path, residents: int | None, seed: int, caps: flags.Caps, models: flags.Models
) -> tuple[dict[str, object], str]:
    from townsfolk.cli.terminal import Terminal
    from townsfolk.engine.choosing import choose
    from townsfolk.models import BadModel, Budget, ModelStopped, say_cost
    from townsfolk.scenario.generating import Unusable, generate, journal_path, read_background

    if models.model_for or models.prompts:
        raise BadModel("--model-for and --prompts are for residents' thoughts. Name one model for `new` with --model.")
    background, choice, budget = read_background(description, residents), choose(**models.options), Budget(caps.limits)
    try:
        with Terminal(stderr=True) as terminal:
            town = asyncio.run(generate(background, out, choice, budget, seed, terminal))
    except Unusable as stop:
        kept = f"The same command would read the same answers from {journal_path(out)}: delete it to ask afresh."
        raise Unusable(f"{stop}\n{kept}") from None
    except (KeyboardInterrupt, ModelStopped) as stop:
        raise stopped(stop, journal_path(out)) from None
    scenario, spent = town.scenario, budget.spent
    facts = {"name": scenario.name, "residents": len(scenario.residents), "places": len(scenario.places)}
    facts |= {"model": choice.model, "seed": seed, "left_out": town.left_out}
    cost = f", for {say_cost(spent.cost)}" if spent.cost else ""
    gaps = f" Lines left out for want of a usable answer: {town.left_out}." * bool(town.left_out)
    said = (
        f"Wrote {out}: {scenario.name}, with {facts['residents']} residents and {facts['places']} places. "
        f"It took {spent.tokens:,} tokens in {spent.calls} calls{cost}.{gaps}"
    )
    return {**facts, "calls": spent.calls, "computed_tokens": spent.tokens, "cost": spent.cost}, said
