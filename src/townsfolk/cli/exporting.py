"""`export`."""

import io
import json
import sys
from contextlib import suppress
from enum import StrEnum
from itertools import chain
from typing import Annotated

import typer

from townsfolk.cli import options
from townsfolk.files.cells import csv_lines

_TABLES = (
    "memories, actions, utterances, calls, decisions, plans, relationships, appointments, needs, inputs, objects, "
    "residents, interviews or audit; or of the measures: knowledge, attendance, network, density, claims, breaches, "
    "repetition, posts, tasks or clues."
)


class _Format(StrEnum):
    csv = "csv"
    jsonl = "jsonl"
    gexf = "gexf"


def export(
    run: options.Run,
    table: Annotated[str, typer.Argument(metavar="TABLE", help=_TABLES, show_default=False)],
    form: Annotated[_Format, typer.Option("--format", help="gexf, for Gephi: network or knowledge.")] = _Format.csv,
    news: options.News = None,
) -> None:
    """Write one of a run's tables to standard output."""
    from townsfolk.store import RunFile
    from townsfolk.study import tables

    # A reader that has had enough, as `head` has, is no failure.
    with RunFile.read(run) as file, suppress(BrokenPipeError):
        if form is _Format.gexf:
            from townsfolk.study.measures.graphs import gexf

            sys.stdout.write(gexf(file, tables.table_named(table), news or ()))
            return
        columns, rows = tables.export(file, table, news or ())
        if form is _Format.jsonl:
            sys.stdout.writelines(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
            return
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(newline="")
        sys.stdout.writelines(csv_lines(chain([columns], (row.values() for row in rows))))
