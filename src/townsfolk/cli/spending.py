"""Printing what a run will cost, and what it did."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from rich.table import Column, Table

from townsfolk.cli.output import console, counted, plain, print_json, say

if TYPE_CHECKING:
    from townsfolk.models import Budget, ModelChoice
    from townsfolk.study.estimating import Estimate

_COUNTS = {
    "calls": "Calls",
    "reasks": "Re-asks",
    "fallbacks": "Fallbacks",
    "tokens_in": "In",
    "tokens_cached": "Cached",
    "tokens_out": "Out",
}


def print_estimate(estimate: "Estimate", as_json: bool) -> None:
    if as_json:
        print_json(asdict(estimate))
    else:
        say(f"Estimate: {in_words(estimate)}")


def announce(estimate: "Estimate", choice: "ModelChoice", budget: "Budget", stderr: bool) -> None:
    from townsfolk.models import say_cost

    if not estimate.calls:
        return
    names = " and ".join(dict.fromkeys(one.model for one in choice.models))
    cure = f" It stops at {say_cost(budget.cap)} in all, which --max-cost changes." * choice.paid
    say(f"Estimate on {names}: {in_words(estimate)}{cure}", stderr=stderr)


def print_breakdown(title: str, rows: dict[str, dict[str, Any]]) -> None:
    from townsfolk.models import say_cost

    columns = (Column(name, justify="right") for name in (*_COUNTS.values(), "Cost"))
    table = Table(Column(title, overflow="fold"), *columns, box=None, pad_edge=False)
    for name, sums in rows.items():
        table.add_row(plain(name), *(f"{sums[count]:,}" for count in _COUNTS), say_cost(sums["cost"]))
    console().print(table)


def in_words(estimate: "Estimate") -> str:
    from townsfolk.models import say_cost

    work = f"about {counted(estimate.calls, 'calls')} and {estimate.tokens_in + estimate.tokens_out:,} tokens"
    if estimate.cost is None:
        return f"{work}, at an unknown price (--price gives one)."
    return f"{work}, for about {say_cost(estimate.cost)}." if estimate.cost else f"{work}, at no cost."
