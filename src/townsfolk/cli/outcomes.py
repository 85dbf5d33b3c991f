"""Printing an experiment: what it will take, how it is going, and what it found."""

from collections.abc import Sequence
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from typing import Any

from townsfolk.cli import costs
from townsfolk.cli.output import console, counted, plain, print_figures, print_json, say
from townsfolk.cli.terminal import Terminal
from townsfolk.models import Spent, say_cost
from townsfolk.study.experiments import Observer, Outcome, Outlook, folder
from townsfolk.study.experiments.design import END, SHARED

_STEPS = 1000
_MOST_ROWS = 90


class Display(Terminal, Observer):
    """Progress goes to standard error, and leaves standard output to the result."""

    def __init__(self) -> None:
        super().__init__(stderr=True)
        self._spent = Spent()
        self._runs = self._finished = 0

    def advance(self, task: str, done: int, total: int) -> None:
        if task not in ("Measuring", "Verifying") or console(stderr=True).is_terminal:
            super().advance(task, done, total)

    def foresee(self, outlook: Outlook) -> None:
        self._runs, self._finished = outlook.runs, outlook.finished
        for line in _outlook(outlook):
            self.announce(line)

    def go_on(self, share: float, spent: Spent) -> None:
        self._spent = spent
        self.advance("Playing", int(share * _STEPS), _STEPS)

    def finish(self, run: str) -> None:
        self._finished += run.rpartition("-")[0] != SHARED
        self.announce(f"{run} is done: {self._finished} of {self._runs}, after {_spent(self._spent)}.")


def print_outlook(outlook: Outlook, as_json: bool) -> None:
    if as_json:
        counts = {"runs": outlook.runs, "finished": outlook.finished}
        print_json({**asdict(outlook.estimate), **counts, "spent": asdict(outlook.spent), "notes": outlook.notes})
    else:
        say("\n".join(_outlook(outlook)))


def _outlook(outlook: Outlook) -> list[str]:
    seeds = f"seed {outlook.seeds[0]}" if len(outlook.seeds) == 1 else f"{len(outlook.seeds):,} seeds"
    models = " and ".join(dict.fromkeys(outlook.conditions.values()))
    cap, cost = outlook.cap, outlook.estimate.cost
    lines = [
        outlook.name,
        f"{counted(len(outlook.conditions), 'conditions')} by {seeds}, on {models}, at {outlook.detail} detail.",
    ]
    if outlook.spent.calls or outlook.finished:
        lines.append(
            f"So far: {outlook.finished} of {counted(outlook.runs, 'runs')} finished, {_spent(outlook.spent)}."
        )
    estimate = f"Estimate{' for the rest' * bool(outlook.spent.calls)}: {costs.in_words(outlook.estimate)}"
    if cap is not None and cost:
        short = cost + (outlook.spent.cost or 0) > cap
        estimate += f" It stops at {say_cost(cap)} in all{', which may be too soon' * short}."
    return [*lines, estimate, *(f"Note: {note}" for note in outlook.notes)]


def _spent(spent: Spent) -> str:
    return counted(spent.calls, "calls") + (f" and {say_cost(spent.cost)}" if spent.cost else "")


def print_outcome(outcome: Outcome, figure: Path | None, as_json: bool) -> None:
    files = [
        str(file) for file in (*(outcome.folder / name for name in folder.FILES), figure) if file and file.exists()
    ]
    if as_json:
        head = {
            "name": outcome.outlook.name,
            "files": files,
            "stopped": outcome.stopped,
            "spent": asdict(outcome.spent),
        }
        verified = None if outcome.verified is None else {name: bool(one) for name, one in outcome.verified.items()}
        checks = {"verified": verified, "rewritten": outcome.rewritten}
        print_json(head | checks | {key: getattr(outcome, key) for key in ("runs", "summary", "changes", "methods")})
        return
    runs = [row for row in outcome.runs if row["condition"] != SHARED]
    finished = sum(row["state"] == "finished" for row in runs)
    say(f"\n{outcome.outlook.name}", "bold")
    say(f"{finished} of {counted(len(runs), 'runs')} finished, after {_spent(outcome.spent)}.\n")
    if outcome.leading:
        _print_means(outcome.leading, next(iter(outcome.outlook.conditions)))
        _print_changes(outcome.changes, next(iter(outcome.outlook.conditions)))
    for caution in _cautions(outcome, runs):
        say(caution, "yellow")
    say(f"Saved: {', '.join(files)}")
    for name in outcome.rewritten:
        say(f"{name} differs from the one that was there, which is now {name.replace('.', '.before.')}.", "bold")
    if outcome.verified is not None:
        _print_verdict(outcome)


def _print_means(rows: Sequence[dict[str, Any]], first: str) -> None:
    last = {row["measure"]: row["moment"] for row in rows if not row["by"]}
    shown = [row for row in rows if row["moment"] == last[row["measure"]]]
    shown = shown if len(shown) <= _MOST_ROWS else [row for row in shown if not row["by"]][:_MOST_ROWS]
    table: list[tuple[object, ...]] = []
    for (measure, choice, moment), same in groupby(shown, lambda row: (row["measure"], row["choice"], row["moment"])):
        title = measure + (f": {choice}" if choice else "") + (f", at {moment}" if moment != END else "")
        table.append((plain(title, "bold"),))
        for row in same:
            table.append((_whose(row), row["runs"], _number(row["mean"], row["low"], row["high"]), _difference(row)))
    print_figures(("", "Runs", "Mean", f"Less {first}"), table)
    if any(row["low"] is not None for row in shown):
        say("\nIn brackets are 95% intervals, with each run as one observation. Differences are seed by seed.", "dim")
    else:
        say("")


def _print_changes(rows: Sequence[dict[str, Any]], first: str) -> None:
    """From the first moment to the last."""
    spans = {row["measure"]: (row["before"], row["after"]) for row in rows if not row["by"]}
    shown = [row for row in rows if (row["before"], row["after"]) == spans.get(row["measure"])]
    shown = shown if len(shown) <= _MOST_ROWS else [row for row in shown if not row["by"]][:_MOST_ROWS]
    table: list[tuple[object, ...]] = []
    for (measure, choice), same in groupby(shown, lambda row: (row["measure"], row["choice"])):
        table.append((plain(f"{measure}{f': {choice}' if choice else ''}, {' to '.join(spans[measure])}", "bold"),))
        for row in same:
            change = _number(row["change"], row["low"], row["high"], "+")
            table.append((_whose(row), f"{row['residents']:g}", change, _difference(row)))
    if table:
        print_figures(("", "Residents", "Change", f"Less {first}"), table)
        say("")


def _whose(row: dict[str, Any]) -> str:
    return f"  {row['by']} {row['group']}, {row['condition']}" if row["by"] else f"  {row['condition']}"


def _difference(row: dict[str, Any]) -> str:
    return _number(row["difference"], row["difference_low"], row["difference_high"], "+")


def _number(mean: float | None, low: float | None, high: float | None, sign: str = "") -> str:
    if mean is None:
        return ""
    return f"{mean:{sign}z.2f}" + ("" if low is None else f" [{low:z.2f}, {high:z.2f}]")


def _cautions(outcome: Outcome, runs: Sequence[dict[str, Any]]) -> list[str]:
    cautions = []
    if left := sum(row["state"] != "finished" for row in runs):
        cautions.append(f"The tables leave out {counted(left, 'unfinished runs')}.")
    if any(row["runs"] == 1 for row in outcome.leading):
        cautions.append("One run has no interval, and a difference may be chance. Add seeds, as in --seeds 1-5.")
    if poor := [row["file"] for row in runs if row["calls"] and row["fallbacks"] > row["calls"] / 10]:
        cautions.append(
            f"Over a tenth of the model's answers were unusable in {counted(len(poor), 'runs')}: see runs.csv."
        )
    return cautions


def _print_verdict(outcome: Outcome) -> None:
    verified = outcome.verified or {}
    for name, one in verified.items():
        if one.difference:
            say(f"{name} differs from its replay at {one.difference.time}: {one.difference.what}.", "bold")
            for note in one.notes:
                say(f"  {note}")
    same, answers = sum(map(bool, verified.values())), sum(one.answers for one in verified.values())
    say(f"Verified: {same} of {counted(len(verified), 'runs')} came out the same, from {answers:,} recorded answers.")
