"""Handing an input to a run: directly if it is stopped, and through its engine if it is live.

A live engine collects small files from beside the run. It stamps and saves each, and only then is it acknowledged.
Within the engine's own process that wait could be endless, since a watcher holds the engine up. See `Tray`.
"""

import glob
import json
import os
import threading
import time
import uuid
from dataclasses import asdict, dataclass, field
from datetime import datetime
from functools import cache
from pathlib import Path
from weakref import WeakKeyDictionary

from townsfolk.engine.inputs import Input, check_control, check_presence, checked
from townsfolk.engine.plain_words import ending_trouble, understood
from townsfolk.engine.setup import Setup
from townsfolk.files import output
from townsfolk.mind import care
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import Time
from townsfolk.models import ModelStopped, SentenceEncoder, Vectors
from townsfolk.store import RunFile, RunIsLive, formats, visitors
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


@dataclass
class Tray:
    """Where a live run's own process saves a whisper or a state, for the first second that the engine has not begun."""

    lock: threading.Lock = field(default_factory=threading.Lock)
    begun: Time | None = None
    is_full: bool = False
    """The file has an input that the engine has not read."""

    def put(self, path: Path, new: Input, ticket: str) -> InputRow:
        with self.lock, RunFile(path, formats.connect(path)) as run:  # the engine's connection is its thread's alone
            self.is_full = True
            return run.add_input(new.kind, new.target, new.text, ticket, self.begun)

    def empty(self) -> bool:
        """Whether it was full."""
        with self.lock:
            full, self.is_full = self.is_full, False
            return full

    def begin(self, time: Time) -> bool:
        """False if there is an input to be read first."""
        with self.lock:
            self.begun = self.begun if self.is_full else time
            return not self.is_full


_trays: WeakKeyDictionary[RunFile, Tray] = WeakKeyDictionary()


def tray_of(run: RunFile) -> Tray:
    return _trays.setdefault(run, Tray())


def submit(path: Path, kind: str, target: str, text: str) -> Receipt:
    """The kind `describe` is a `set` in plain words."""
    with RunFile.read(path) as run:
        setup, controlled, now = Setup.of(run), visitors.controlled(run), run.clock
        new = understood(setup, text) if kind == "describe" else checked(setup, kind, target, text)
        new = ending_trouble(run, setup, new) if new.kind == "set" else new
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
        with setup.speaking():
            names = [setup.person(key).name for key in setup.names]
            return care.word_to_whisperer(_vectors(setup.scenario.language), whisper, names)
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
            elif new.kind in ("whisper", "set") and (writer := RunFile.writers.get((os.getpid(), path.resolve()))):
                return tray_of(writer).put(path, new, ticket), True
            try:
                with RunFile.write(path) as run:
                    return run.add_input(new.kind, new.target, new.text, ticket), False
            except RunIsLive:
                if not posted:
                    output.write(letter, json.dumps(asdict(new)))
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
