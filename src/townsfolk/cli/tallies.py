"""Printing the answers to a survey."""

from collections import Counter
from statistics import mean

from rich.padding import Padding
from rich.table import Table

from townsfolk.cli.output import console, plain, print_figures
from townsfolk.study.surveys import Question, Row

_BAR = 20


def show(question: Question, rows: list[Row], in_full: bool) -> None:
    if not in_full and question.kind == "open":
        return
    same = len({row["question"] for row in rows}) == 1
    conditions = list(dict.fromkeys(row["condition"] for row in rows))
    console().print(plain(rows[0]["question"] if same else question.text, "bold"))
    table = Table.grid(padding=(0, 2))
    for style in ("cyan", *["dim"] * (conditions != ["full"]), ""):
        table.add_column(style=style, overflow="fold", no_wrap=bool(style), max_width=30 if style else None)
    for row in rows if in_full else ():
        first = row["condition"] == conditions[0]
        said = plain(row["answer"]) if row["answer"] else plain(f"(no words: {row['fault']})", "yellow")
        if row["choice"]:
            said = plain(f"{row['choice']}: ", "bold") + said
        if first and not same:
            said = plain(f"{row['question']}\n", "dim").append(said) if row["answer"] else said
        table.add_row(plain(row["resident"] * first), *[plain(row["condition"])] * (conditions != ["full"]), said)
    if in_full:
        console().print(Padding(table, (0, 0, 1, 2), expand=False))
    if question.kind != "open":
        console().print(Padding(_tally(question, rows, conditions), (0, 0, 1, 2), expand=False))


def show_scores(rows: list[Row]) -> None:
    groups: dict[tuple[str, str], list[float]] = {}
    for row in rows:
        groups.setdefault((row["question_id"], row["condition"]), []).extend(
            [row["value"]] * (row["value"] is not None)
        )
    figures = [(*key, len(own), f"{mean(own):.2f}" if own else "") for key, own in groups.items()]
    if figures:
        print_figures(("Subscale", "Condition", "Residents", "Mean score"), figures)


def _tally(question: Question, rows: list[Row], conditions: list[str]) -> Table:
    scale, single = question.scale, len(conditions) == 1
    groups = [[row for row in rows if row["condition"] == condition] for condition in conditions]
    counts = [Counter(row["choice"] or "(no answer)" for row in group) for group in groups]
    given = {choice: None for count in counts for choice in count}
    points = [scale.named(value) for value in range(scale.least, scale.most + 1)] if scale else []
    offered = [one for one in (*question.choices, *points) if one in given or ("{" not in one and len(points) <= 11)]
    table = Table(box=None, show_header=not single, padding=(0, 2, 0, 0))
    table.add_column(overflow="fold")
    for condition in conditions:
        table.add_column(condition, justify="right", overflow="fold")
    for choice in dict.fromkeys([*offered, *given]):
        cells = [f"{count[choice]} {count[choice] / count.total():>4.0%}" for count in counts]
        bar = "█" * round(_BAR * counts[0][choice] / counts[0].total())
        table.add_row(plain(choice), *cells, *[plain(bar, "cyan")] * single)
    if scale:
        values = [[row["value"] for row in group if row["value"] is not None] for group in groups]
        table.add_row(f"mean, {scale.least} to {scale.most}", *(f"{mean(one):.2f}" if one else "" for one in values))
    return table
