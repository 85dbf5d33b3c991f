"""`ask` and `survey`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

import townsfolk
from townsfolk.cli import flags, options
from townsfolk.cli.options import YAML
from townsfolk.cli.output import counted, minute, print_json, say
from townsfolk.cli.stops import progress, saving_answers
from townsfolk.files import output
from townsfolk.files.cells import as_csv

_CONDITIONS = "Memory to hide: full (none), no-reflection, no-reflection-or-plans, no-memory, or all four. Repeatable."
_At = Annotated[str | None, Option(metavar="TIME", help="When to ask. Default: the run's last moment.")]


@flags.spread
def ask(
    run: options.Run,
    resident: options.Resident,
    question: Annotated[str, Argument(metavar="QUESTION")],
    role: Annotated[str | None, Option("--as", metavar="ROLE", help='Who asks: "a reporter".')] = None,
    at: _At = None,
    rerank: options.Rerank = False,
    *,
    caps: flags.Caps,
    models: flags.Models,
    as_json: options.Json = False,
) -> None:
    """Ask a resident a question. It leaves no trace in their mind."""
    town = townsfolk.Town.open(run, **models.options)
    with progress() as terminal:
        answer = town.ask(resident, question, role=role, at=at, rerank=rerank, **asdict(caps), watcher=terminal)
    if as_json:
        print_json(asdict(answer))
    else:
        say(f'{answer.resident}: "{answer.text}"')


def _write_template(path: Path | None) -> None:
    if path:
        from townsfolk.study.surveys import built_in_text

        output.write(path, built_in_text())
        say(f"Wrote the built-in interview to {path}.")
        raise Exit


@flags.spread
def survey(
    run: options.Run,
    file: Annotated[
        Path | None,
        Argument(metavar="[FILE]", help="YAML, a table, or one question a line. Default: the built-in 25 questions."),
    ] = None,
    at: _At = None,
    residents: Annotated[
        list[str] | None, Option("--resident", metavar="RESIDENT", help="Ask only them. Repeatable.")
    ] = None,
    where: Annotated[
        list[str] | None, Option(metavar="TEST", help='Ask only those who pass: group=traders, "age>=40".')
    ] = None,
    conditions: Annotated[list[str] | None, Option("--condition", metavar="NAME", help=_CONDITIONS)] = None,
    role: Annotated[str | None, Option("--as", metavar="ROLE", help='Who asks: "a pollster".')] = None,
    out: Annotated[Path | None, options.output("Write the table as CSV.", ".csv")] = None,
    retry: Annotated[bool, Option("--retry", help="Ask again where a saved answer was unusable.")] = False,
    rerank: options.Rerank = False,
    template: Annotated[
        Path | None,
        options.output(
            "Write the built-in questions out for editing. It needs no RUN.",
            *YAML,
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
    from townsfolk.cli import tallies
    from townsfolk.study.surveys import load_survey

    town, questions = townsfolk.Town.open(run, **models.options), load_survey(file)
    if out:
        output.check_new(out)
    with saving_answers(), progress() as terminal:
        rows = town.survey(
            questions,
            residents=residents or None,
            where=where or (),
            at=at,
            conditions=conditions or ("full",),
            role=role,
            retry=retry,
            rerank=rerank,
            watcher=terminal,
            **asdict(caps),
        )
    if out:
        output.write(out, as_csv(rows[0], rows))
    whole, rows = rows, [row for row in rows if row["kind"] != "score"]
    if as_json:
        print_json(whole)
    else:
        for question in questions.questions:
            tallies.show(question, [row for row in rows if row["question_id"] == question.id], in_full=out is None)
        tallies.show_scores([row for row in whole if row["kind"] == "score"])
        asked = counted(len({row["resident_id"] for row in rows}), "residents")
        say(f"{counted(len(rows), 'answers')} from {asked} at {minute(rows[0]['time'])}{f', in {out}' if out else ''}.")
    blank = sum(row["decided_by"] == "fallback" for row in rows)
    if blank == len(rows) > 1:
        raise townsfolk.ModelStopped(
            f"none of the model's answers was usable: {rows[-1]['fault']}. Try --retry, or another --model."
        )
    if blank:
        say(f"The model gave nothing usable for {blank:,} of {len(rows):,}. --retry asks again.", "yellow", stderr=True)
