"""`survey`."""

import csv
import io
import os
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from statistics import mean
from typing import TYPE_CHECKING, Annotated

import typer
from rich.padding import Padding
from rich.table import Table

from townsfolk.cli import flags, options
from townsfolk.cli.inspecting import minute
from townsfolk.cli.output import console, counted, plain, print_json, say
from townsfolk.study.cells import csv_cell

if TYPE_CHECKING:
    from townsfolk.study.surveys import Question, Row

_CONDITIONS = "Memory to hide: full (none), no-reflection, no-reflection-or-plans, no-memory, or all four. Repeatable."
_BAR = 20


def _write_template(path: Path | None) -> None:
    if path:
        from townsfolk.study.surveys import built_in_text

        _check_can_write(path)
        _write(path, built_in_text())
        say(f"Wrote the built-in interview to {path}.")
        raise typer.Exit


@flags.spread
def survey(
    run: options.Run,
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="YAML, or one question a line. Default: the built-in 25 questions."),
    ] = None,
    at: Annotated[str | None, typer.Option(metavar="TIME", help="When to ask. Default: the run's last moment.")] = None,
    residents: Annotated[
        list[str] | None, typer.Option("--resident", metavar="RESIDENT", help="Ask only them. Repeatable.")
    ] = None,
    where: Annotated[
        list[str] | None, typer.Option(metavar="TEST", help='Ask only those who pass: group=traders, "age>=40".')
    ] = None,
    conditions: Annotated[list[str] | None, typer.Option("--condition", metavar="NAME", help=_CONDITIONS)] = None,
    role: Annotated[str | None, typer.Option("--as", metavar="ROLE", help='Who asks: "a pollster".')] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the table as CSV.")] = None,
    retry: Annotated[bool, typer.Option("--retry", help="Ask again where a saved answer was unusable.")] = False,
    rerank: options.Rerank = False,
    template: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Write the built-in questions out for editing. It needs no RUN.",
            callback=_write_template,
            is_eager=True,
        ),
    ] = None,
    *,
    caps: flags.Caps,
    models: flags.Models,
    as_json: options.Json = False,
) -> None:
    """Put a survey to residents. It leaves no trace in their minds, and no answer is paid for twice."""
    from townsfolk.cli.terminal import Terminal
    from townsfolk.engine import choosing
    from townsfolk.models import ModelStopped
    from townsfolk.study.surveys import load_survey, take_survey

    model, questions = choosing.choose_for(run, **models.options), load_survey(file)
    if out:
        _check_can_write(out)
    try:
        with Terminal(stderr=True) as terminal:
            rows = take_survey(
                run,
                model,
                questions,
                residents=residents or None,
                where=where or (),
                at=at,
                conditions=conditions or ("full",),
                role=role,
                retry=retry,
                rerank=rerank,
                progress=terminal,
                **asdict(caps),
            )
    except ModelStopped as stop:
        raise ModelStopped(f"{stop}\nThe answers so far are saved. The same command goes on from there.") from stop
    if out:
        _write(out, _as_csv(rows))
    if as_json:
        print_json(rows)
    else:
        for question in questions.questions:
            _show(question, [row for row in rows if row["question_id"] == question.id], in_full=out is None)
        asked = counted(len({row["resident_id"] for row in rows}), "residents")
        say(f"{counted(len(rows), 'answers')} from {asked} at {minute(rows[0]['time'])}{f', in {out}' if out else ''}.")
    blank = sum(row["decided_by"] == "fallback" for row in rows)
    if blank == len(rows) > 1:
        raise ModelStopped(
            f"none of the model's answers was usable: {rows[-1]['fault']}. Try --retry, or another --model."
        )
    if blank:
        say(f"The model gave nothing usable for {blank:,} of {len(rows):,}. --retry asks again.", "yellow", stderr=True)


def _show(question: "Question", rows: "list[Row]", in_full: bool) -> None:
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


def _tally(question: "Question", rows: "list[Row]", conditions: list[str]) -> Table:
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


def _as_csv(rows: "list[Row]") -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(map(csv_cell, rows[0]))
    writer.writerows(map(csv_cell, row.values()) for row in rows)
    return text.getvalue()


def _check_can_write(path: Path) -> None:
    from townsfolk.engine.inputs import BadInput

    try:
        if path.exists() or path.is_symlink():
            raise BadInput(f"{path} already exists, and is never overwritten. Remove it, or pick another name.")
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}. Pick another name.") from error
    if not os.access(path.parent, os.W_OK):
        raise BadInput(f"cannot write in {path.parent}. Pick another folder.")


def _write(path: Path, text: str) -> None:
    from townsfolk.engine.inputs import BadInput

    try:
        with path.open("x", encoding="utf-8", newline="") as file:
            file.write(text)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}. Pick another name: no answer is lost.") from error
