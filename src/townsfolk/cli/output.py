"""Printing. Whatever users or models wrote is shown as plain text, never as markup or terminal codes."""

import io
import json
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from townsfolk.files.cells import without_controls
from townsfolk.files.output import Unwritable


class Stream(io.TextIOWrapper):
    """Standard output or error, in UTF-8. After a failure it takes no more, or Python would complain on leaving."""

    failure: Unwritable | None = None

    def __init__(self, stream: io.TextIOWrapper, essential: bool) -> None:
        by_line, at_once = bool(stream.line_buffering), stream.write_through
        super().__init__(stream.buffer, "utf-8", "replace", line_buffering=by_line, write_through=at_once)
        self._essential = essential
        self._original = stream  # it would close the buffer if it were let go

    def write(self, text: str) -> int:
        with self._watched():
            super().write(text)
        return len(text)

    def flush(self) -> None:
        with self._watched():
            super().flush()

    @contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())
            if isinstance(error, BrokenPipeError):
                raise
            if self._essential:
                cure = "What it got is incomplete. Make room, or send it elsewhere."
                self.failure = Unwritable(f"cannot write to standard output: {error.strerror}. {cure}")
                raise self.failure from error


def console(stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def plain(value: object, style: str = "") -> Text:
    return Text(without_controls(str(value)), style)


def say(text: str, style: str = "", stderr: bool = False) -> None:
    console(stderr).print(plain(text, style), soft_wrap=True)


def note(text: str, style: str = "") -> None:
    say(f"Note: {text}", style, stderr=True)


def complain(text: str) -> None:
    console(stderr=True).print(Text.assemble(("Error: ", "bold red"), plain(text)), soft_wrap=True)


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=2, default=datetime.isoformat))


def print_pairs(pairs: Iterable[tuple[str, object]]) -> None:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold")
    table.add_column(overflow="fold")
    for name, value in pairs:
        table.add_row(plain(name), plain(value))
    console().print(table)


def print_figures(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Each row is a name and its figures."""
    columns = [Column(plain(name), justify="right", overflow="fold") for name in headings]
    columns[0].justify = "left"
    table = Table(*columns, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*(cell if isinstance(cell, Text) else plain(cell) for cell in row))
    console().print(table)


def command(*words: str | Path) -> str:
    """A command line that can be pasted."""
    program = Path(sys.argv[0])
    # It may have been started from a virtual environment that is not activated.
    unlisted = program.stem == "townsfolk" and not shutil.which("townsfolk")
    line = [str(program) if unlisted else "townsfolk", *map(str, words)]
    return subprocess.list2cmdline(line) if os.name == "nt" else shlex.join(line)


def counted(number: int, things: str) -> str:
    """`things` is a regular plural."""
    return f"{number:,} {things}" if number != 1 else f"1 {things.replace('ies', 'y').removesuffix('s')}"


def minute(iso: str) -> str:
    return iso[:16].replace("T", " ")
