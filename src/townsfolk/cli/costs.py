"""Printing what a run will cost, and what it did."""

from dataclasses import asdict

from townsfolk.cli.output import counted, print_json, say
from townsfolk.models import Budget, ModelChoice, say_cost
from townsfolk.study.estimates import Estimate


def print_estimate(estimate: Estimate, as_json: bool) -> None:
    if as_json:
        print_json(asdict(estimate))
    else:
        say(f"Estimate: {in_words(estimate)}")


def announce(estimate: Estimate, choice: ModelChoice, budget: Budget, stderr: bool) -> None:
    if not estimate.calls:
        return
    names = " and ".join(dict.fromkeys(one.model for one in choice.models))
    cure = f" It stops at {say_cost(budget.cap)} in all, which --max-cost changes." * choice.paid
    say(f"Estimate on {names}: {in_words(estimate)}{cure}", stderr=stderr)


def took(tokens: int, calls: int, cost: float | None) -> str:
    return f"It took {tokens:,} tokens in {counted(calls, 'calls')}{f', for {say_cost(cost)}' if cost else ''}."


def in_words(estimate: Estimate) -> str:
    work = f"about {counted(estimate.calls, 'calls')} and {estimate.tokens_in + estimate.tokens_out:,} tokens"
    if estimate.cost is None:
        return f"{work}, at an unknown price (--price gives one)."
    return f"{work}, for about {say_cost(estimate.cost)}." if estimate.cost else f"{work}, at no cost."
