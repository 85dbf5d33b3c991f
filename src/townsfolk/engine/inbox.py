"""Handing an input to a run: directly if it is stopped, and through its engine if it is live.

A live engine collects small files from beside the run. It stamps and saves each, and only then is it acknowledged.
"""

import glob
import json
import time
import uuid
from dataclasses import asdict, dataclass
from datetime import datetime
from functools import cache
from pathlib import Path

from townsfolk.engine.inputs import Input, check_control, check_presence, checked
from townsfolk.engine.plain_words import understood
from townsfolk.engine.setup import Setup
from townsfolk.mind import care, clock, languages
from townsfolk.models import ModelStopped, SentenceEncoder, Vectors
from townsfolk.store import RunFile, RunFileError, RunIsLive, visitors
from townsfolk.store.rows import InputRow

POLL = 0.1
"""Seconds."""
_LARGEST_LETTER = 20_000


@dataclass(frozen=True)
class Receipt:
    """An input that has been saved."""

    time: datetime
    kind: str
    target: str
    """The name of a resident, visitor or place, or an object's id."""
    text: str
    live: bool
    """False if it waits for the run to be resumed."""
    id: str
    """Of the resident, visitor or object that it acts on. For a visit, the visitor's."""
    care: str = ""
    """For the person to read, if the rules of care set their whisper aside."""


def submit(path: Path, kind: str, target: str, text: str) -> Receipt:
    """The kind `describe` is a `set` in plain words."""
    with RunFile.read(path) as run:
        setup, controlled, now = Setup.of(run), visitors.controlled(run), run.clock
    new = understood(setup, text) if kind == "describe" else checked(setup, kind, target, text)
    check_control(setup, new, controlled)
    check_presence(setup, new, now + 1)
    row, live = _deliver(path, new)
    time = clock.to_datetime(row.time)
    if row.kind == "visit":
        return Receipt(time, row.kind, row.target, row.text, live, visitors.visitor_id(row.text))
    note = _word_of_care(setup, row.text) if row.kind == "whisper" else ""
    return Receipt(time, row.kind, setup.names.get(row.target, row.target), row.text, live, row.target, note)


def _word_of_care(setup: Setup, whisper: str) -> str:
    """The whisper is saved by now, so an encoder that cannot be had is no reason to fail."""
    try:
        with languages.speaking(language := setup.scenario.language):
            return care.word_to_whisperer(_vectors(language), whisper, [setup.person(key).name for key in setup.names])
    except ModelStopped:
        return ""


@cache
def _vectors(language: str) -> Vectors:
    return Vectors(SentenceEncoder(language))


def _deliver(path: Path, new: Input) -> tuple[InputRow, bool]:
    ticket = f"{time.time_ns():020}-{uuid.uuid4().hex}"
    letter = path.resolve().with_name(f"{path.resolve().name}.{ticket}.input")
    posted = False
    try:
        while True:
            if posted:
                with RunFile.read(path) as run:
                    if row := run.find_input(ticket):
                        return row, True
            try:
                with RunFile.write(path) as run:
                    return run.add_input(new.kind, new.target, new.text, ticket), False
            except RunIsLive:
                if not posted:
                    _post(letter, new)
                    posted = True
            time.sleep(POLL)
    finally:
        letter.unlink(missing_ok=True)


def collect(run: RunFile, setup: Setup) -> list[InputRow]:
    """Save the inputs that are waiting, and return those that are new."""
    path, rows = run.path.resolve(), []
    for letter in sorted(path.parent.glob(f"{glob.escape(path.name)}.*.input")):
        ticket = letter.suffixes[-2][1:]
        try:
            new = checked(setup, **json.loads(_read(letter)))
        except (OSError, ValueError, TypeError):
            continue  # withdrawn by its sender, or none of ours
        if run.find_input(ticket) is None:
            rows.append(run.add_input(new.kind, new.target, new.text, ticket))
            if new.kind == "visit":
                setup.add_visitor(new.text)
        letter.unlink(missing_ok=True)
    return rows


def _read(letter: Path) -> str:
    """A shared run may come with a link to any file."""
    if letter.is_symlink() or not letter.is_file() or letter.stat().st_size > _LARGEST_LETTER:
        raise ValueError(letter)
    return letter.read_text(encoding="utf-8")


def _post(letter: Path, new: Input) -> None:
    draft = letter.with_suffix(".draft")
    try:
        draft.write_text(json.dumps(asdict(new)), encoding="utf-8")
        draft.replace(letter)
    except OSError as error:
        raise RunFileError(f"cannot hand the input to the live run in {letter.parent}: {error.strerror}.") from error
