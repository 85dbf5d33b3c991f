"""A worker: it plays one run at a time in a folder of its own, and asks the driver for every answer."""

import asyncio
import itertools
import shutil
import tempfile
import time
import traceback
import uuid
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from filelock import FileLock

from townsfolk.engine import mechanisms
from townsfolk.engine.running import Watcher
from townsfolk.engine.story import Event
from townsfolk.models import Budget, Limits, ModelChoice, ModelStopped, Progress, Request, Sender, Switchboard
from townsfolk.models.turnstile import Turnstile
from townsfolk.store import DiskFull
from townsfolk.study.experiments import playing
from townsfolk.study.experiments.cluster import parcels
from townsfolk.study.experiments.cluster.messages import EXPECTED, Ask, Ended, Failure, Message, Notice, Order, Reached
from townsfolk.study.experiments.receipts import Answer

_COPY_RATE = 500_000
"""Bytes a second. A large run is copied back less often, so as to stay under it."""
_REPORT_EVERY = 0.5
"""Seconds. There are too many instants to tell of each."""
_SCRATCH = "townsfolk-worker-"


class Worker:
    def __init__(self) -> None:
        self._outbox: list[Message] = []
        self._mail = asyncio.Event()
        self._numbers = itertools.count()
        self._asked: dict[int, asyncio.Future[Answer | None]] = {}
        self._embedded: dict[ModelChoice, Switchboard] = {}
        self._watcher = _Reporter(self._post)
        self._playing: asyncio.Task[None] | None = None

    async def begin(self, order: Order) -> None:
        self._playing = asyncio.create_task(self._play(order))

    async def hear(self) -> list[Message]:
        await self._mail.wait()
        self._mail.clear()
        messages, self._outbox = self._outbox, []
        return messages

    async def tell(self, number: int, answer: Answer | None) -> None:
        """None says that there will be no more answers."""
        if (asked := self._asked.get(number)) and not asked.done():
            asked.set_result(answer)

    async def compute(self, model: ModelChoice, ask: Ask) -> Answer | Failure:
        """A call to an embedded model, which the driver has allowed. The model stays loaded for later runs."""
        try:
            if model not in self._embedded:
                self._embedded[model] = await asyncio.to_thread(Switchboard, model, Budget(Limits()), self._watcher)
            sender = replace(ask.sender, on_setback=self._watcher.announce)
            return await self._embedded[model].send(ask.request, ask.seed, sender)
        except Exception as error:
            return _failure(error)

    async def _play(self, order: Order) -> None:
        failure = None
        try:
            with _scratch() as folder:
                await self._play_at(folder / order.task.path.name, order)
        except Exception as error:
            failure = _failure(error)
        self._post(Ended(failure))

    async def _play_at(self, path: Path, order: Order) -> None:
        parcels.unpack(order.run, path)
        mechanisms.take(order.mechanisms)
        copying = asyncio.create_task(self._copy_back(path, order))
        try:
            await playing.go_on(order.task.model_copy(update={"path": path}), _Line(order, self._ask), self._watcher)
        finally:
            copying.cancel()
            self._post(parcels.pack(path))

    async def _copy_back(self, path: Path, order: Order) -> None:
        last = order.run
        while True:
            await asyncio.sleep(max(order.copy_every, len(last.run) / _COPY_RATE))
            if (parcel := parcels.pack(path)) != last:
                self._post(last := parcel)

    async def _ask(self, request: Request, seed: int, sender: Sender) -> Answer:
        number = next(self._numbers)
        self._asked[number] = asyncio.get_running_loop().create_future()
        self._post(Ask(number, request, seed, replace(sender, in_flight=nullcontext, on_setback=_unheard)))
        try:
            answer = await self._asked[number]
        finally:
            del self._asked[number]
        if answer is None:
            raise ModelStopped("the experiment has stopped.")
        return answer

    def _post(self, message: Message) -> None:
        if isinstance(message, Reached | parcels.Parcel):
            self._outbox = [one for one in self._outbox if type(one) is not type(message)]
        self._outbox.append(message)
        self._mail.set()


class _Line(Switchboard):
    """The driver, in a switchboard's place. Calls queue here, so that a run that stops leaves few to be paid for."""

    def __init__(self, order: Order, ask: Callable[[Request, int, Sender], Awaitable[Answer]]) -> None:
        self.choice, self.budget, self._ask = order.choice, Budget(Limits(max_fallbacks=order.max_fallbacks)), ask
        self._turnstiles = {one: Turnstile(one.calls_at_once) for one in order.choice.models}

    async def send(self, request: Request, seed: int, sender: Sender) -> Answer:
        async with self._turnstiles[self.choice.for_purpose(request.purpose)].turn(sender.due):
            with sender.in_flight():
                return await self._ask(request, seed, sender)

    async def check(self, progress: Progress) -> None:
        """The driver has."""


class _Reporter(Watcher):
    def __init__(self, post: Callable[[Message], None]) -> None:
        self._post, self._loop = post, asyncio.get_running_loop()
        self._reported = 0.0

    def announce(self, text: str) -> None:
        self._loop.call_soon_threadsafe(self._post, Notice(text))  # downloads are on another thread

    def reach(self, now: datetime, events: list[Event]) -> None:
        if time.monotonic() - self._reported >= _REPORT_EVERY:
            self._reported = time.monotonic()
            self._post(Reached(now))


def _unheard(cause: str) -> None:
    pass


def _failure(error: Exception) -> Failure:
    if kind := next((kind for kind in EXPECTED if isinstance(error, kind)), None):
        return Failure(kind, str(error))
    if isinstance(error, OSError):
        return Failure(DiskFull, f"cannot work in its temporary folder: {error}. Make room there, or set TMPDIR.")
    return Failure(RuntimeError, "".join(traceback.format_exception(error)))


@contextmanager
def _scratch() -> Iterator[Path]:
    """A killed worker leaves its folder behind, unlocked, and the next one on that machine removes it."""
    root = Path(tempfile.gettempdir())
    for left in root.glob(f"{_SCRATCH}*/"):
        with suppress(OSError), _cleared(left):
            pass
    with _cleared(root / f"{_SCRATCH}{uuid.uuid4().hex}") as folder:
        folder.mkdir(mode=0o700)
        yield folder


@contextmanager
def _cleared(folder: Path) -> Iterator[Path]:
    lock = folder.with_suffix(".lock")
    with FileLock(lock, timeout=0):
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)
            with suppress(OSError):
                lock.unlink()
