"""Lets a limited number of calls through at a time, the earliest due first."""

import asyncio
import heapq
import itertools
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class Turnstile:
    def __init__(self, places: int) -> None:
        self.places = places
        """It may be changed at any time, and holds from the next call that comes or goes."""
        self._inside = 0
        self._waiting: list[tuple[int, int, asyncio.Future[None]]] = []
        self._arrivals = itertools.count()

    @property
    def inside(self) -> int:
        return self._inside

    @asynccontextmanager
    async def turn(self, due: int) -> AsyncIterator[None]:
        ticket: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (due, next(self._arrivals), ticket))
        # Admitting on the loop's next pass lets calls that were made together be sorted first.
        ticket.get_loop().call_soon(self._admit)
        try:
            await ticket
            yield
        finally:
            if ticket.done() and not ticket.cancelled():
                self._inside -= 1
                ticket.get_loop().call_soon(self._admit)

    def _admit(self) -> None:
        while self._waiting and self._inside < self.places:
            ticket = heapq.heappop(self._waiting)[2]
            if not ticket.cancelled():
                self._inside += 1
                ticket.set_result(None)
