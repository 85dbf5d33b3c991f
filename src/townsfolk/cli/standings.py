"""Printing the results of `rank`."""

from collections.abc import Iterable, Sequence
from typing import Any

from rich.table import Column, Table

from townsfolk.cli.output import console, counted, plain, say


def describe(found: dict[str, Any]) -> None:
    for group in found["results"]:
        _group(group)
    if not found["results"]:
        say("Nothing has been ranked yet.")
    if count := found["left_out"]["questions"]:
        say(f"Left out: {counted(count, 'questions')} with no two answers that differ.")
    if count := found["left_out"]["rankings"]:
        say(f"Left out: {counted(count, 'rankings')} of answers that have since changed or gone.", "yellow")


def _group(group: dict[str, Any]) -> None:
    count, names = counted(group["rankings"], "rankings"), [row["condition"] for row in group["conditions"]]
    if group["model"]:
        say(f"Model-made ranks: {count} by the model {group['model']}, and by no person", "bold")
    else:
        say(f"People's ranks: {count} by {counted(group['raters'], 'raters')}", "bold")
    _table(
        ("Condition", "OpenSkill", "Elo", "Mean rank", "First", "Ranked"),
        (
            (
                row["condition"],
                _skill(row),
                f"{row['elo']:.0f}",
                f"{row['mean_rank']:.2f}",
                row["first"],
                row["rankings"],
            )
            for row in group["conditions"]
        ),
    )
    if len(group["areas"]) > 1:
        means = {
            area: {row["condition"]: f"{row['mean_rank']:.2f}" for row in rows} for area, rows in group["areas"].items()
        }
        _table(("Mean rank in", *names), ((area, *(means[area].get(name, "") for name in names)) for area in means))
    _table(
        ("Pair", "W-L-tie", "p", "d"),
        (
            (
                f"{pair['condition']} v {pair['other']}",
                f"{pair['wins']}-{pair['losses']}-{pair['ties']}",
                pair["too_few"] or f"{pair['holm_p']:.2g}",
                f"{pair['cohens_d']:.2f}",
            )
            for pair in group["pairs"]
        ),
    )
    if lack := group["overall"]["too_few"]:
        say(f"\nNo test: with {lack} for each pair, a difference cannot be told from chance.", "yellow")
    else:
        say(f"\nAny difference: p = {group['overall']['p']:.2g}{', for this one rater' * (group['raters'] == 1)}.")
        say("Each p allows for shared raters, residents and questions, and for the number of pairs.", "dim")
    if bias := group["position_bias"]:
        wins = f"the answer shown first won {bias['first_shown_won']} of {bias['rankings']}"
        chance = f"chance would give each {bias['by_chance']:.1f} (p = {bias['p']:.2g})"
        kept = f"Left in the order shown: {bias['left_as_shown']}."
        say(f"Position: {wins}, and the last {bias['last_shown_won']}; {chance}. {kept}")
        if bias["p"] < 0.05:
            say("Where an answer stood swayed these ranks. Trust them less.", "yellow")
    say("")


def _skill(row: dict[str, Any]) -> str:
    return f"{row['mu']:.2f} ± {row['sigma']:.2f}"


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    columns = (
        Column(plain(name), justify="right" if n else "left", overflow="fold") for n, name in enumerate(headings)
    )
    table = Table(*columns, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*map(plain, row))
    say("")
    console().print(table)
