"""A run in a terminal: the story as it happens, above a progress bar."""

import time
from datetime import date, datetime
from typing import Self

from rich.progress import BarColumn, Progress, SpinnerColumn, TaskID, TextColumn
from rich.table import Column, Table
from rich.text import Text

from townsfolk.cli.output import console, plain
from townsfolk.engine.running import Watcher
from townsfolk.engine.story import Event
from townsfolk.mind.core import clock
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import Spent, say_cost

_COLOURS = ("cyan", "magenta", "green", "yellow", "blue", "red")
_BETWEEN_NOTES = 30.0
"""Seconds between two lines about failures, or in a log about money."""
_THINKING = {
    "plan_day": "is planning the day",
    "steps": "is working out what to do",
    "speak": "is finding words",
    "approach": "is wondering what to bring up",
    "respond": "is deciding how to respond",
    "accept": "is weighing an offer",
    "hear": "is making out a line",
    "entails": "is checking a claim",
    "remark": "is finding words",
    "post": "is writing a post",
    "solve": "is working on the puzzle",
    "questions": "is reflecting",
    "insights": "is reflecting",
}


class Terminal(Watcher):
    def __init__(self, stderr: bool = False) -> None:
        self._console = console(stderr)
        self._bar = Progress(
            SpinnerColumn(),
            TextColumn("{task.description}", markup=False),
            BarColumn(bar_width=16),
            TextColumn("{task.percentage:>3.0f}%"),
            TextColumn("{task.fields[left]}", markup=False),
            TextColumn("{task.fields[note]}", "dim", markup=False, table_column=Column(no_wrap=True, ratio=1)),
            console=self._console,
            transient=True,
            expand=True,
            disable=not self._console.is_terminal,
            # Redrawing competes with the embedded model for a core.
            refresh_per_second=2,
        )
        self._task: TaskID | None = None
        self._title = ""
        self._began = 0.0
        self._quarters = 0
        self._start = datetime.min
        self._length = 1
        self._day: date | None = None
        self._colours: dict[str, str] = {}
        self._meter = ""
        self._metered = time.monotonic()
        self._set_back = -_BETWEEN_NOTES

    def __enter__(self) -> Self:
        self._bar.start()
        return self

    def __exit__(self, *error: object) -> None:
        if not self._bar.disable:
            self._bar.stop()

    def announce(self, text: str) -> None:
        self._console.print(plain(text), soft_wrap=True)

    def advance(self, task: str, done: int, total: int) -> None:
        if task != self._title:
            self._start_task(task, total)
        self._show(done, total)
        # A log gets a line now and then, in place of the bar. Small files are not worth one.
        if self._bar.disable and not 10_000 < total < 10_000_000 and done * 4 // total > self._quarters:
            self._quarters = done * 4 // total
            self.announce(f"{task}: {done * 100 // total}%")

    def begin(self, now: datetime, until: datetime) -> None:
        self._start, self._length = now, max(1, int((until - now).total_seconds()))
        self._start_task(f"{now:%H:%M}", self._length)

    def reach(self, now: datetime, events: list[Event]) -> None:
        if now == self._start:
            self._began = time.monotonic()  # the first instant, with everyone's day plan, says nothing of the pace
        self._show(int((now - self._start).total_seconds()), self._length, description=f"{now:%H:%M}")
        for event in events:
            if event.time.date() != self._day:
                self._day = event.time.date()
                self._console.print(plain(f"\n{clock.say_date(clock.from_datetime(event.time))}", "bold underline"))
            self._print(plain(f"{event.time:%H:%M}", "dim"), self._line(event))

    def think(self, resident: str, purpose: str) -> None:
        if self._task is not None:
            note = f"{self._meter}{first_name(resident)} {_THINKING.get(purpose, 'is thinking')}"
            self._bar.update(self._task, note=plain(note).plain)

    def set_back(self, cause: str) -> None:
        if time.monotonic() - self._set_back > _BETWEEN_NOTES:
            self._set_back = time.monotonic()
            self.warn(cause)

    def warn(self, text: str) -> None:
        console(stderr=True).print(plain(text, "yellow"), soft_wrap=True)

    def spend(self, spent: Spent) -> None:
        cost = "" if spent.cost == 0 else "cost unknown · " if spent.cost is None else f"{say_cost(spent.cost)} · "
        self._meter = f"{cost}{spent.tokens:,} tokens · "
        if self._bar.disable and cost and time.monotonic() - self._metered > _BETWEEN_NOTES:
            self._metered = time.monotonic()
            self.announce(f"So far: {self._meter}{spent.calls:,} calls")

    def _start_task(self, title: str, total: int) -> None:
        if self._task is not None:
            self._bar.remove_task(self._task)
        self._task = self._bar.add_task(title, total=total, left="", note="")
        self._title, self._began, self._quarters = title, time.monotonic(), 0

    def _show(self, done: int, total: int, description: str | None = None) -> None:
        assert self._task is not None
        spent = time.monotonic() - self._began
        left = _say_left(spent * (total - done) / done) if spent > 3 and done * 50 > total else ""
        self._bar.update(self._task, completed=done, left=left, description=description)

    def _print(self, hour: Text, line: Text) -> None:
        if self._console.is_terminal:
            row = Table.grid(padding=(0, 2))
            row.add_column(no_wrap=True, min_width=5)
            row.add_column(overflow="fold")
            row.add_row(hour, line)
            self._console.print(row)
        else:
            self._console.print(Text.assemble(hour, "  ", line), soft_wrap=True)

    def _line(self, event: Event) -> Text:
        if event.resident is None:
            return plain(f"{event.emoji} {event.text}", "bold")
        colour = self._colours.setdefault(event.resident, _COLOURS[len(self._colours) % len(_COLOURS)])
        match event.kind:
            case "speech":
                return Text.assemble("💬 ", plain(event.resident, f"bold {colour}"), plain(f': "{event.text}"'))
            case "reflection":
                return Text.assemble("💡 ", plain(event.resident, colour), plain(f" reflects: {event.text}", "italic"))
            case "post":
                return Text.assemble("📌 ", plain(event.resident, f"bold {colour}"), plain(f" {event.text}"))
            case "deed":
                return plain(f"{event.emoji} {event.text}", f"bold {colour}")
            case "decision":
                return Text.assemble("📅 ", plain(event.resident, colour), plain(f" {event.text}"))
            case _:
                return Text.assemble(
                    plain(f"{event.emoji} "), plain(event.resident, colour), plain(f" {event.joint}{event.text}", "dim")
                )


def _say_left(seconds: float) -> str:
    if seconds < 55:
        return "under a minute left"
    minutes = round(seconds / 60)
    return f"about {minutes} min left" if minutes < 90 else f"about {minutes / 60:.1f} h left"
