"""The way to one server: calls queue by when they are due, slow down when it is crowded, and wait out its failures."""

import asyncio
import random
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace

from townsfolk.models.budget import Budget
from townsfolk.models.request import Backend, Listener, ModelStopped, Reply, Request, TryLater
from townsfolk.models.turnstile import Turnstile

PAUSES = (0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 30.0, 30.0)
"""Seconds to wait after each failure of one call, unless the server names its own."""
_LONGEST_PAUSE = 300.0
"""A server that asks for more stops the run."""
_TRIES = {"crowded": 9, "failed": 7, "unreachable": 7, "slow": 3}
"""So many in a row, with no answer to any call in between, stop the run. A rate limit needs a minute to lift."""
_FIRST_TRIES = 3
"""A server that has never answered is more likely absent than down."""
_MOST_TRIES = 30
_TRIES_WITH_A_SPARE = {"crowded": 5, "failed": 3, "unreachable": 1, "slow": 1}
"""Where another server can take over, there is less reason to wait."""


class Lost(ModelStopped):
    """The server itself is at fault, and not a cap or the sender."""


@dataclass(frozen=True)
class Sender:
    """Whoever waits for a call."""

    due: int
    in_flight: Callable[[], AbstractContextManager[None]]
    """Entered for each try. It raises if the call is no longer wanted."""
    on_setback: Callable[[str], None]
    listener: Listener | None = None
    resident: str = ""
    """Calls for the same one go to the same server. Those for nobody go to each in turn."""


class Channel:
    def __init__(
        self, backend: Backend, concurrency: int, budget: Budget, has_spare: Callable[[], bool] = lambda: False
    ) -> None:
        self.answers = 0
        self._has_spare = has_spare
        self._backend = backend
        self._budget = budget
        self._concurrency = concurrency
        self._turnstile = Turnstile(concurrency)
        self._window = float(concurrency)
        self._narrowed = 0.0
        self._quiet_until = 0.0

    async def send(self, request: Request, seed: int, sender: Sender) -> tuple[Reply, float]:
        """The reply, and the seconds that it took. A call that waits to try again gives up its place meanwhile."""
        tries = in_a_row = 0
        answers = self.answers
        while True:
            async with self._turnstile.turn(sender.due):
                while (quiet := self._quiet_until - time.monotonic()) > 0:
                    await asyncio.sleep(quiet)
                began, before = time.monotonic(), self.answers
                try:
                    reply = await self._try(request, seed, sender)
                except TryLater as setback:
                    failure = setback
                    self._back_off(failure, began)
                else:
                    self.answers += 1
                    self._resize(self._window + 1 / self._window**0.5)
                    return reply, time.monotonic() - began
            if failure.setback != "adjusted":
                tries, in_a_row, answers = tries + 1, in_a_row * (answers == self.answers) + 1, self.answers
                spare = self._has_spare()
                if spare and before == self.answers and in_a_row >= _TRIES_WITH_A_SPARE[failure.setback]:
                    raise Lost(str(failure)) from failure
                pause = self._pause(failure, tries, in_a_row)
                if not spare or failure.setback == "crowded":
                    sender.on_setback(f"{str(failure).splitlines()[0]} Trying again in {max(1, round(pause))} s.")
                await asyncio.sleep(pause)

    async def close(self) -> None:
        await self._backend.close()

    async def _try(self, request: Request, seed: int, sender: Sender) -> Reply:
        held = await self._budget.hold(lambda: self._backend.most_cost(request))
        reply, given_up = None, False
        try:
            with sender.in_flight():
                try:
                    reply = await self._backend.complete(request, seed, sender.listener)
                except ModelStopped as stop:
                    raise Lost(str(stop)) from stop
        except (TryLater, asyncio.CancelledError) as failure:
            given_up = not isinstance(failure, TryLater) or failure.setback == "slow"
            raise
        finally:
            self._budget.settle(held, reply, given_up)
        # A lone surrogate, which JSON allows, could not be saved.
        return replace(reply, text=reply.text.encode(errors="replace").decode())

    def _back_off(self, failure: TryLater, began: float) -> None:
        if failure.setback not in ("crowded", "slow"):
            return
        now = time.monotonic()
        if failure.after and failure.after <= _LONGEST_PAUSE:
            self._quiet_until = max(self._quiet_until, now + failure.after)
        # Calls that were sent together fail together, and count once.
        if began >= self._narrowed:
            self._narrowed = now
            self._resize(min(self._window, self._turnstile.inside + 1) / 2)

    def _resize(self, window: float) -> None:
        self._window = min(max(window, 1.0), self._concurrency)
        self._turnstile.places = int(self._window)

    def _pause(self, failure: TryLater, tries: int, in_a_row: int) -> float:
        absent = failure.setback == "unreachable" and not self.answers
        if in_a_row >= (_FIRST_TRIES if absent else _TRIES[failure.setback]) or tries >= _MOST_TRIES:
            raise Lost(str(failure) if absent else f"{failure} (tried {tries} times)") from failure
        if failure.after is None:
            return PAUSES[min(in_a_row, len(PAUSES)) - 1] * random.uniform(0.8, 1.2)
        if failure.after > _LONGEST_PAUSE:
            raise Lost(f"{failure}\nIt asks for a wait of {failure.after / 60:,.0f} minutes.") from failure
        return failure.after
