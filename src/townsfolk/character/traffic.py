"""Who gets the model first. A player's answer goes ahead of all else, and interrupts it if there is one place only."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from enum import IntEnum
from typing import Any, TypeVar

from townsfolk.models.turnstile import Turnstile

T = TypeVar("T")


class Rank(IntEnum):
    REPLY = 0
    ASKED_FOR = 1
    UNPROMPTED = 2


class Traffic:
    def __init__(self) -> None:
        self.replies = 0
        self._alone = True
        self._others = Turnstile(1)
        self._quiet = asyncio.Event()
        self._quiet.set()
        self._running: set[asyncio.Future[Any]] = set()
        self._draft: asyncio.Task[None] | None = None

    def make_room(self, places: int) -> None:
        """How many calls the model takes at once is known when it has connected, and before any is sent."""
        self._alone = places == 1
        # On a server one place is kept for replies, since a call that is given up may still be billed.
        self._others.places = max(1, places - 1)

    async def read_draft(self, reading: asyncio.Task[None]) -> None:
        """It ends early, and without fault, when a newer draft or a reply needs the model."""
        self.drop_draft()
        self._draft = reading
        try:
            await asyncio.wait([reading])
        finally:
            reading.cancel()
        if not reading.cancelled():
            reading.result()

    def drop_draft(self) -> None:
        if self._draft:
            self._draft.cancel()

    @contextmanager
    def replying(self) -> Iterator[None]:
        """For the whole of a reply, so that nothing slips in between its calls."""
        self.replies += 1
        self._quiet.clear()
        if self._alone:
            for call in self._running:
                call.cancel()
        try:
            yield
        finally:
            self.replies -= 1
            if not self.replies:
                self._quiet.set()

    async def send(self, rank: Rank, call: Callable[[], Awaitable[T]]) -> T:
        """A call that is interrupted is made again, and finds what it had read of its prompt in the cache."""
        if rank == Rank.REPLY:
            return await call()
        while True:
            async with self._others.turn(rank):
                while self._alone and not self._quiet.is_set():
                    await self._quiet.wait()
                running = asyncio.ensure_future(call())
                self._running.add(running)
                try:
                    await asyncio.wait([running])
                finally:
                    self._running.discard(running)
                    running.cancel()
                if not running.cancelled():
                    return running.result()
