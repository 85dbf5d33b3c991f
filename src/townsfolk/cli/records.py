"""`info`, `export` and `verify`, which read what a run has recorded."""

import io
import json
import sys
from contextlib import suppress
from dataclasses import asdict
from difflib import unified_diff
from itertools import chain
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Exit, Option

import townsfolk
from townsfolk.cli import options
from townsfolk.cli.output import counted, minute, print_figures, print_json, print_pairs, say
from townsfolk.cli.stops import DIFFERS, progress
from townsfolk.files.cells import csv_lines

_TABLES = (
    "memories, actions, utterances, calls, decisions, plans, relationships, beliefs, commitments, goals, "
    "appointments, needs, inputs, objects, residents, interviews or audit; or of the measures: knowledge, attendance, "
    "network, density, claims, breaches, repetition, posts, tasks or clues; or of a mechanism, such as holdings, "
    "transfers or ballots."
)
_COUNTS = {
    "calls": "Calls",
    "reasks": "Re-asks",
    "fallbacks": "Fallbacks",
    "tokens_in": "In",
    "tokens_cached": "Cached",
    "tokens_out": "Out",
}
_SHOWN = 300


def info(
    run: options.Run,
    by: Annotated[
        Literal["purpose", "resident", "model"] | None, Option(help="Break the calls and their cost down.")
    ] = None,
    methods: Annotated[bool, Option("--methods", help="Write a paragraph on how it was made, for a paper.")] = False,
    as_json: options.Json = False,
) -> None:
    """Show what a run holds and what it cost."""
    from townsfolk.models.choice import title_of
    from townsfolk.store import demo

    town = townsfolk.Town(run)
    told: dict[str, Any] = town.info() | ({"methods": town.methods()} if methods else {})
    if as_json:
        print_json(told)
    elif methods:
        say(told["methods"])
    elif by:
        _print_breakdown(by.title(), told[f"by_{by}"])
    else:
        if demo.is_named_by(run):
            say(f"A recording, made with {title_of(told['model'])}.")
        describe(told)


def _print_breakdown(title: str, sums: dict[str, dict[str, Any]]) -> None:
    from townsfolk.models import say_cost

    rows = ((name, *(f"{one[count]:,}" for count in _COUNTS), say_cost(one["cost"])) for name, one in sums.items())
    print_figures((title, *_COUNTS.values(), "Cost"), rows)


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
    choices = info["choices"]
    if count := choices["matters_and_responses"]:
        pairs.append(("Matters and responses", f"{count:,}, of which {choices['menu_of_one']:.0%} had only one option"))
    if count := choices["encounters"]:
        pairs.append(("Encounters", f"{count:,}, of which a rule left {choices['passed_by_rule']:.0%} with no talk"))
    print_pairs([*pairs, ("Digest", info["digest"])])


def export(
    run: options.Run,
    table: Annotated[str, Argument(metavar="TABLE", help=_TABLES)],
    form: Annotated[
        Literal["csv", "jsonl", "gexf"], Option("--format", help="gexf, for Gephi: network or knowledge.")
    ] = "csv",
    news: options.News = None,
) -> None:
    """Write one of a run's tables to standard output."""
    from townsfolk.store import RunFile
    from townsfolk.study import tables

    # A reader that has had enough, as `head` has, is no failure.
    if form == "gexf":
        with suppress(BrokenPipeError):
            sys.stdout.write(townsfolk.Town(run).gexf(table, news=news or ()))
        return
    with RunFile.read(run) as file, suppress(BrokenPipeError):
        # `Town.table` would hold every row in memory, and has no columns if it has no rows.
        columns, rows = tables.export(file, table, news or ())
        if form == "jsonl":
            sys.stdout.writelines(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
            return
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(newline="")
        sys.stdout.writelines(csv_lines(chain([columns], (row.values() for row in rows))))


def verify(
    run: options.Run,
    prompts: Annotated[Path | None, Option(metavar="DIR", help="The run's own templates, if it had any.")] = None,
    mechanism: options.Mechanisms = None,
    as_json: options.Json = False,
) -> None:
    """Run a run again from its recorded answers, with no model, and report the first difference."""
    with progress() as terminal:
        result = townsfolk.Town.open(run, mechanisms=mechanism or (), prompts=prompts).verify(watcher=terminal)
    difference = result.difference
    if as_json:
        print_json(asdict(result))
    elif difference:
        whose = f", for {difference.resident}" if difference.resident else ""
        say(f"{run} differs from its replay at {difference.time}{whose}: {difference.what}.", "bold")
        for line in (*_lines(difference.recorded, difference.replayed), *result.notes):
            say(line)
    elif result.imported_until:
        imported = (
            f"{run} is imported up to {result.imported_until.replace('T', ' ')}, and that part can't be replayed."
        )
        rest = f"The rest repeats exactly, from {result.answers:,} recorded answers."
        say(f"{imported} {rest if result.answers else 'The file is sound, and has no answers of its own yet.'}")
        say(f"Digest {result.digest}")
    else:
        say(f"{run} repeats exactly, from {result.answers:,} recorded answers.\nDigest {result.digest}")
    if difference:
        raise Exit(DIFFERS)


def _lines(old: dict[str, Any] | None, new: dict[str, Any] | None) -> list[str]:
    if old and new and "prompt" in new:
        # A server is sent more than the templates' words, so the last lines may differ for no reason.
        changes = list(unified_diff(old["prompt"].splitlines(), new["prompt"].splitlines(), n=0))[2:]
        sides = {"-": "recorded", "+": "replayed"}
        return [f"  {sides[line[0]]}  {line[1:_SHOWN]}" for line in changes if line[0] in sides][:8]
    lines = []
    for side, row in (("recorded", old), ("replayed", new)):
        fields = [f"{name}: {str(value)[:_SHOWN]}" for name, value in row.items()] if row else ["nothing"]
        lines += [f"  {side}  {field}" for field in fields]
    return lines
