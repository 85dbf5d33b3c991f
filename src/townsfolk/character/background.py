"""The one thread on which all of a process's minds think, and how it ends when the process does."""

import asyncio
import atexit
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, InvalidStateError, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Protocol, TypeVar
from weakref import WeakSet

from townsfolk.character.pending import Pending, future_of

T = TypeVar("T")

_LAST_WRITES = 60.0
"""Seconds that an ending process waits for what is still to be saved."""


class _Closing(Protocol):
    async def shut(self) -> None: ...


_starting = threading.Lock()
_loops: list[asyncio.AbstractEventLoop] = []
_tasks: set[asyncio.Task[Any]] = set()
_threads: WeakSet[threading.Thread] = WeakSet()
_aside = ThreadPoolExecutor(2, "townsfolk encoding")
disk = ThreadPoolExecutor(8, "townsfolk saving")
open_minds: WeakSet[_Closing] = WeakSet()
open_models: set[_Closing] = set()


def submit(work: Callable[[], Awaitable[T]], pending: Pending[T] | None = None) -> Pending[T]:
    """Work begins in the order in which it is submitted."""
    pending = pending or Pending()
    future, loop = future_of(pending), _loop()

    def settle(task: asyncio.Task[T]) -> None:
        error = None if task.cancelled() else task.exception()
        with suppress(InvalidStateError):  # it was cancelled meanwhile
            if task.cancelled():
                future.cancel()
            elif error:
                future.set_exception(error)
            else:
                future.set_result(task.result())

    def begin() -> None:
        if not future.cancelled():
            task = spawn(work)
            task.add_done_callback(settle)
            future.add_done_callback(lambda _: future.cancelled() and loop.call_soon_threadsafe(task.cancel))

    loop.call_soon_threadsafe(begin)
    return pending


def spawn(work: Callable[[], Awaitable[T]]) -> asyncio.Task[T]:
    async def run() -> T:
        return await work()

    task = asyncio.create_task(run())
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
    return task


async def in_thread(work: Callable[[], T], abandon: bool = False) -> T:
    """An ending process waits for it, since native code may crash if left. A download it may `abandon`."""
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    thread = threading.Thread(target=run, name="townsfolk loading", daemon=True)
    if not abandon:
        _threads.add(thread)
    thread.start()
    return await asyncio.wrap_future(future)


async def aside(work: Callable[[], T], threads: ThreadPoolExecutor = _aside) -> T:
    """For some milliseconds of native code, during which other minds may go on."""
    try:
        future = threads.submit(work)
    except RuntimeError:  # the process is ending, and its last requests are being finished
        return work()
    return await asyncio.wrap_future(future)


def _loop() -> asyncio.AbstractEventLoop:
    with _starting:
        if not _loops:
            _loops.append(asyncio.new_event_loop())
            threading.Thread(target=_loops[0].run_forever, name="townsfolk", daemon=True).start()
            atexit.register(_end)
        return _loops[0]


def _end() -> None:
    async def shut() -> None:
        for group in (open_minds, open_models):
            await asyncio.gather(*(one.shut() for one in list(group)), return_exceptions=True)

    with suppress(TimeoutError):
        submit(shut).result(_LAST_WRITES)
    for thread in list(_threads):
        thread.join(_LAST_WRITES)
