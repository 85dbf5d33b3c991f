"""`info`."""

from enum import StrEnum
from typing import Annotated, Any

import typer

from townsfolk.cli import options, spending
from townsfolk.cli.output import counted, minute, print_json, print_pairs, say


class _Breakdown(StrEnum):
    purpose = "purpose"
    resident = "resident"
    model = "model"


def info(
    run: options.Run,
    by: Annotated[_Breakdown | None, typer.Option(help="Break the calls and their cost down.")] = None,
    as_json: options.Json = False,
) -> None:
    """Show what a run holds and what it cost."""
    from townsfolk.models.choice import title_of
    from townsfolk.store import RunFile, demo
    from townsfolk.study.totals import totals

    with RunFile.read(run) as file:
        told = totals(file)
        if as_json:
            print_json(told)
        elif by:
            spending.print_breakdown(by.value.title(), told[f"by_{by.value}"])
        else:
            if demo.is_named_by(run):
                say(f"A recording, made with {title_of(told['model'])}.")
            describe(told)


def describe(info: dict[str, Any]) -> None:
    from townsfolk.models import say_cost

    models = ", ".join(dict.fromkeys([*info["by_model"], info["model"]]))
    reasks, fallbacks = counted(info["reasks"], "re-asks"), counted(info["fallbacks"], "fallbacks")
    pairs = [
        ("Scenario", f"{info['scenario']}, {counted(info['residents'], 'residents')}, seed {info['seed']}"),
        ("Time", f"{minute(info['start'])} to {minute(info['now'])}"),
        (
            "Story",
            f"{counted(info['conversations'], 'conversations')}, {counted(info['utterances'], 'lines')}, "
            f"{info['memories']:,} memories",
        ),
        ("Model", f"{models}, {info['detail']} detail, cost {say_cost(info['cost'])}"),
        ("Calls", f"{info['calls']:,}, with {reasks} and {fallbacks}"),
        ("Tokens", f"{info['computed_tokens']:,} computed ({info['tokens_in']:,} in, {info['tokens_out']:,} out)"),
    ]
    pairs += [(f"Model for {purpose}", model) for purpose, model in info["model_for"].items()]
    if info["max_cost"] is not None and info["cost"] != 0:
        pairs.append(("Cap", say_cost(info["max_cost"])))
    if imported := info["imported"]:
        pairs.append(("Imported", f"from {imported['from']}, up to {minute(imported['until'])}"))
    if (asked := info["interviews"])["calls"]:
        pairs.append(("Interviews", f"{counted(asked['calls'], 'more calls')}, cost {say_cost(asked['cost'])}"))
    if own := info["own_prompts"]:
        pairs.append(("Own prompts", ", ".join(own)))
    # Less than a day holds no night, and would overstate every rate.
    if info["now"][:10] > info["start"][:10] and (rate := info["per_resident_day"]):
        spent = f"{rate['calls']:.0f} calls and {rate['computed_tokens']:,.0f} computed tokens"
        lived = (
            f"{rate['conversations']} conversations, {rate['actions']:.0f} actions, {rate['reflections']} reflections"
        )
        pairs.append(("A resident's day", f"{spent}, for {lived}"))
    print_pairs([*pairs, ("Digest", info["digest"])])
