"""`survey`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from townsfolk.cli import flags, options
from townsfolk.cli.output import counted, minute, print_json, say
from townsfolk.files import output
from townsfolk.files.cells import as_csv

if TYPE_CHECKING:
    pass

_CONDITIONS = "Memory to hide: full (none), no-reflection, no-reflection-or-plans, no-memory, or all four. Repeatable."


def _write_template(path: Path | None) -> None:
    if path:
        from townsfolk.study.surveys import built_in_text

        output.write(path, built_in_text())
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
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", parser=options.csv_file, help="Write the table as CSV.")
    ] = None,
    retry: Annotated[bool, typer.Option("--retry", help="Ask again where a saved answer was unusable.")] = False,
    rerank: options.Rerank = False,
    template: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            parser=options.yaml_file,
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
    from townsfolk.cli import tallies
    from townsfolk.cli.terminal import Terminal
    from townsfolk.engine import choosing
    from townsfolk.models import ModelStopped
    from townsfolk.study.surveys import load_survey, take_survey

    model, questions = choosing.choose_for(run, **models.options), load_survey(file)
    if out:
        output.check_new(out)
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
        output.write(out, as_csv(rows[0], rows))
    if as_json:
        print_json(rows)
    else:
        for question in questions.questions:
            tallies.show(question, [row for row in rows if row["question_id"] == question.id], in_full=out is None)
        asked = counted(len({row["resident_id"] for row in rows}), "residents")
        say(f"{counted(len(rows), 'answers')} from {asked} at {minute(rows[0]['time'])}{f', in {out}' if out else ''}.")
    blank = sum(row["decided_by"] == "fallback" for row in rows)
    if blank == len(rows) > 1:
        raise ModelStopped(
            f"none of the model's answers was usable: {rows[-1]['fault']}. Try --retry, or another --model."
        )
    if blank:
        say(f"The model gave nothing usable for {blank:,} of {len(rows):,}. --retry asks again.", "yellow", stderr=True)
