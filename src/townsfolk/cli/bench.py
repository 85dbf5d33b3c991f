"""`bench`."""

import re
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.table import Table

import townsfolk
from townsfolk.cli import flags, options
from townsfolk.cli.output import console, plain, print_json, say
from townsfolk.cli.stops import progress, stopped

_GROUPS = (
    "news, unknown, hearsay, plans, party, decline, tastes, again, hazard, whisper, day, doors, chat, "
    "wrong, apology, rumour, correction, secret, promise, goal"
)
_VERDICTS = {True: plain("met", "green"), False: plain("missed", "red"), None: plain("")}
_JUDGEMENT = "judgement, for single questions, and then any of its rows."


@flags.spread
def bench(
    groups: Annotated[
        list[str] | None, typer.Argument(metavar="[GROUP]...", help=f"Default: all of {_GROUPS}. Or: {_JUDGEMENT}")
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Scenes that are there are not played again.")] = None,
    cases: Annotated[int, typer.Option(metavar="N", min=1, max=10, help="How many of each ten cases to play.")] = 10,
    practice: Annotated[bool, typer.Option("--practice", help="Use the cases that are for tuning prompts.")] = False,
    seed: Annotated[int, typer.Option(metavar="N", help="Another seed gives other answers.")] = 0,
    detail: options.DetailLevel = None,
    judge: Annotated[str | None, typer.Option(metavar="MODEL", help="A model to label what code cannot score.")] = None,
    judge_url: Annotated[str | None, typer.Option(metavar="URL", help="The judge's server.")] = None,
    *,
    caps: flags.Caps,
    models: flags.Models,
    as_json: options.Json = False,
) -> None:
    """Measure how believable residents are on a model, in short scenes or on single questions."""
    from townsfolk.engine.model_options import choose
    from townsfolk.study.bench.judgement import trials
    from townsfolk.study.bench.running import Bench, judge_at

    reader, choice = judge_at(judge, judge_url), choose(**models.options)
    name = re.sub(r"\W+", "-", Path(choice.model).name).strip("-")
    kind = trials.NAME if trials.is_named_in(groups or ()) else "bench"
    folder = out or Path("-".join(filter(None, (kind, name, "practice" * practice, detail, str(seed or "")))))
    wanted = Bench(
        folder, choice, groups or (), "practice" if practice else "test", cases, seed, detail, reader, caps.limits
    )
    try:
        with progress() as terminal:
            found = townsfolk.Town._bench(wanted, terminal)
    except (KeyboardInterrupt, townsfolk.ModelStopped) as stop:
        raise stopped(stop, folder) from None
    if as_json:
        print_json(found)
    elif kind == trials.NAME:
        _describe_judgement(found["rows"], found["answers"])
    else:
        _describe(found["rows"], found, folder)


def _describe_judgement(rows: list[dict[str, Any]], answers: str) -> None:
    table = Table("", "Right", "", "Target", "", "Tokens", box=None, pad_edge=False)
    for row in rows:
        count, form = ("", "{:.3g}") if row["passed"] is None else (f"{row['passed']}/{row['trials']}", "{:.0%}")
        score, target = form.format(row["score"]), form.format(row["target"]) if row["target"] else ""
        table.add_row(plain(row["text"]), count, score, target, _VERDICTS[row["met"]], str(row["tokens"]))
    console().print(table)
    if clear := sum(row["reordered"] for row in rows):
        moved = sum(row["moved"] for row in rows)
        say(f"\nWith the options in reverse, the choice changed in {moved} of {clear} clear cases.")
    say(f"Tokens are those computed for a middling case. Every case, with its odds, is in {answers}.")


def _describe(rows: list[dict[str, Any]], costs: dict[str, Any], folder: Path) -> None:
    table = Table("", "Passed", "", "Target", "", box=None, pad_edge=False)
    for row in rows:
        share = f"{100 * row['passed'] // row['trials']}%" if row["trials"] else ""
        result = f"{row['passed']}/{row['trials']}" if row["trials"] else "unlabelled"
        table.add_row(plain(row["text"]), result, share, f"{row['target']}%", _VERDICTS[row["met"]])
    console().print(table)
    calls, tokens = costs.get("calls", 0), costs.get("computed_tokens", 0)
    tries = f"{costs.get('reasks', 0)} re-asks and {costs.get('fallbacks', 0)} fallbacks"
    say(f"\n{costs['scenes']} scenes took {tokens:,} computed tokens in {calls} calls, with {tries}.")
    if readers := sorted({by for row in rows for by in row["scored_by"]} - {"code"}):
        say(f"Labels are by {' and '.join(readers)}.")
    if blank := sum(row["unlabelled"] for row in rows):
        say(f"{blank} questions need a reader. Add --judge MODEL, or fill in {folder / 'labels.csv'} and run again.")
    say(f"Read what was said in {folder / 'transcripts.txt'}.")
