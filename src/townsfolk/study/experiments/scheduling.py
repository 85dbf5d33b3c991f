"""Playing the runs that are left: as many at once as the models take, and one seed finished before the next."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AsyncExitStack
from datetime import datetime
from itertools import groupby
from pathlib import Path

from townsfolk.engine.running import Watcher
from townsfolk.engine.story import Event
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import Time
from townsfolk.models import Entailer, ModelChoice, ModelStopped, SentenceEncoder, Spent, Switchboard
from townsfolk.models.purse import Purse
from townsfolk.study.experiments.observer import Observer
from townsfolk.study.experiments.playing import play
from townsfolk.study.experiments.tasks import Task

_MOST_AT_ONCE = 16
"""Runs. Each holds its minds in memory and several files open."""
_PATIENCE = 30.0
"""Seconds for which Ctrl-C waits for calls that are paid for already."""


async def play_all(tasks: Sequence[Task], models: Mapping[str, ModelChoice], purse: Purse, observer: Observer) -> None:
    """`models` is by condition. Raises the first thing that stops any run, once the others have stopped too."""
    async with AsyncExitStack() as stack:
        # Servers first: a missing key should not be found after a download.
        choices = sorted(dict.fromkeys(models[task.condition] for task in tasks), key=lambda one: one.embedded)
        boards = {one: await stack.enter_async_context(Switchboard(one, purse, observer)) for one in choices}
        for language in dict.fromkeys(task.scenario.language for task in tasks):
            await asyncio.to_thread(SentenceEncoder(language).prepare, observer)
            await asyncio.to_thread(Entailer(language).prepare, observer)
        if len(boards) > 1:
            for board in boards.values():
                await board.check(observer)
        every = [one for choice in choices for one in choice.models]
        at_once = 1 if any(one.embedded for one in every) else max(one.calls_at_once for one in every)

        async def play_here(task: Task, watcher: Watcher) -> None:
            await play(task, boards[models[task.condition]], watcher)

        schedule = Schedule(tasks, play_here, purse, observer, min(at_once, _MOST_AT_ONCE))
        for wave in waves(tasks, 1 if is_capped(purse, models) else at_once, lambda task: len(task.scenario.residents)):
            await schedule.play(wave)


def is_capped(purse: Purse, models: Mapping[str, ModelChoice]) -> bool:
    return purse.limits.max_calls is not None or any(one.paid for one in models.values())


def waves(tasks: Sequence[Task], room: int, size: Callable[[Task], int]) -> list[list[Task]]:
    """Whole seeds, each wave with enough to fill the room: a server's with residents, or a cluster's with runs."""
    found: list[list[Task]] = []
    for _, of_seed in groupby(tasks, key=lambda task: task.seed):
        if not found or sum(map(size, found[-1])) >= room:
            found.append([])
        found[-1] += of_seed
    return found


class Schedule:
    def __init__(
        self,
        tasks: Sequence[Task],
        play: Callable[[Task, Watcher], Awaitable[None]],
        purse: Purse,
        observer: Observer,
        at_once: int,
        on_failure: Callable[[], None] = lambda: None,
    ) -> None:
        self._play_one = play
        self._on_failure = on_failure
        self._purse = purse
        self._observer = observer
        self._places = asyncio.Semaphore(at_once)
        self._shares = dict.fromkeys((task.path for task in tasks), 0.0)
        self._playing: dict[Path, asyncio.Task[None]] = {}
        self._failures: list[Exception] = []

    async def play(self, wave: Sequence[Task]) -> None:
        self._playing = {task.path: asyncio.create_task(self._play(task)) for task in wave}
        try:
            await asyncio.wait(self._playing.values())
        except asyncio.CancelledError:
            self._fail(ModelStopped("the experiment was interrupted."))
            self._observer.announce("Saving the answers that are on their way. Ctrl-C again stops at once.")
            await asyncio.wait(self._playing.values(), timeout=_PATIENCE)
            raise
        finally:
            for one in self._playing.values():
                one.cancel()
            await asyncio.gather(*self._playing.values(), return_exceptions=True)
        if self._failures:
            raise self._failures[0]

    async def _play(self, task: Task) -> None:
        if task.parent in self._playing:
            await asyncio.wait([self._playing[task.parent]])
        async with self._places:
            if self._failures:
                return
            try:
                await self._play_one(task, _Relay(self, task, self._observer))
            except Exception as error:  # raised once the others have saved what is paid for
                self._fail(error)
            else:
                self.tell(task, 1)
                self._observer.finish(task.path.stem)

    def _fail(self, error: Exception) -> None:
        self._failures.append(error)
        self._purse.close()
        self._on_failure()

    def tell(self, task: Task, share: float | None = None) -> None:
        if share is not None:
            self._shares[task.path] = share
        self._observer.go_on(sum(self._shares.values()) / len(self._shares), self._purse.spent)


class _Relay(Watcher):
    def __init__(self, schedule: Schedule, task: Task, observer: Observer) -> None:
        self._schedule, self._task, self._observer = schedule, task, observer
        self._from: Time | None = None

    def begin(self, now: datetime, until: datetime) -> None:
        if self._from is None:  # a run that has lost its worker begins again
            self._from = clock.from_datetime(now)

    def reach(self, now: datetime, events: list[Event]) -> None:
        assert self._from is not None
        played = clock.from_datetime(now) - self._from
        self._schedule.tell(self._task, played / max(1, self._task.until - self._from))

    def spend(self, spent: Spent) -> None:
        self._schedule.tell(self._task)

    def announce(self, text: str) -> None:
        self._observer.announce(text)

    def set_back(self, cause: str) -> None:
        self._observer.set_back(cause)
