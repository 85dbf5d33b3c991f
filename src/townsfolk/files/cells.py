"""Text from users and models, made safe for a terminal or a spreadsheet, and the one writer of CSV."""

import csv
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import SimpleNamespace

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Verbatim(str):
    """A cell that goes back into the file in which the user typed it."""


def without_controls(text: str) -> str:
    return _CONTROL.sub(" ", text)


def csv_lines(rows: Iterable[Iterable[object]], delimiter: str = ",") -> Iterator[str]:
    # `writerow` returns what `write` does.
    writer = csv.writer(SimpleNamespace(write=str), delimiter=delimiter, lineterminator="\n")
    return (writer.writerow(map(_cell, row)) for row in rows)


def as_csv(columns: Iterable[str], rows: Sequence[Mapping[str, object]], encoding: str = "utf-8") -> bytes:
    header = list(columns)
    return "".join(csv_lines([header, *(map(row.get, header) for row in rows)])).encode(encoding, "replace")


def _cell(value: object) -> object:
    if isinstance(value, list):
        value = json.dumps(value) if value and isinstance(value[0], dict) else "; ".join(map(str, value))
    if not isinstance(value, str) or isinstance(value, Verbatim):
        return value
    # A spreadsheet would run a cell that begins like a formula.
    text = without_controls(value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
