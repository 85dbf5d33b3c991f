"""The one door to a run's language model: it queues, retries, re-asks, caps and records."""

import asyncio
import hashlib
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from townsfolk.models.journal import Call, CallId, Journal, Verdict
from townsfolk.models.request import Backend, ModelStopped, Reply, Request, TryLater
from townsfolk.models.turnstile import Turnstile

T = TypeVar("T")

PAUSES = (0.5, 1.0, 2.0, 4.0, 8.0, 16.0)
"""Seconds to wait after each passing failure of one call. One more failure stops the run."""
LONGEST_PAUSE = 120.0


class BadAnswer(Exception):
    """Raised by a reader to have the question asked again."""


@dataclass(frozen=True)
class Flawed(Generic[T]):
    """Returned by a reader for an answer that is worth asking again for, but is better than none."""

    value: T
    fault: str
    severity: int = 1
    """Of several flawed answers, the least severe is used."""


Reader = Callable[[str], T | Flawed[T]]


@dataclass(frozen=True)
class Caller:
    """The thought on whose behalf calls are made."""

    resident: str
    thought: str
    start: int
    due: int


class Gateway:
    def __init__(
        self,
        backend: Backend,
        journal: Journal,
        *,
        seed: int,
        reasks: int,
        max_calls: int | None = None,
        on_send: Callable[[CallId, str], None] = lambda call, purpose: None,
        on_call: Callable[[Call], None] = lambda call: None,
    ) -> None:
        self._backend = backend
        self._journal = journal
        self._seed = seed
        self._reasks = reasks
        self._max_calls = max_calls
        self._on_send = on_send
        self._on_call = on_call
        self._turnstile = Turnstile(backend.concurrency)
        self._reserved = 0
        self._stopped: ModelStopped | None = None
        self._in_flight = 0

    async def ask(self, caller: Caller, index: int, request: Request, read: Reader[T]) -> T | None:
        """The answer as `read` understands it, or None if the caller must fall back."""
        best: Flawed[T] | None = None
        for reask in range(self._reasks + 1):
            if request.last_try and reask == self._reasks > 0:
                request = request.last_try
            fingerprint = request.fingerprint()
            call = CallId(caller.resident, caller.thought, index, reask)
            reply, seconds = None, 0.0
            text = self._journal.find_answer(call, fingerprint, self._backend.name)
            if text is None:
                reply, seconds = await self._fetch(call, caller.due, request)
                text = reply.text
            reading = _attempt(read, text)
            if isinstance(reading, Flawed) and (best is None or reading.severity <= best.severity):
                best = reading
            verdict: Verdict = "used"
            fault = ""
            if isinstance(reading, Flawed | BadAnswer):
                fault = reading.fault if isinstance(reading, Flawed) else str(reading)
                verdict = "reasked" if reask < self._reasks else "flawed" if best else "fallback"
            if reply is not None:
                name = self._backend.name
                record = Call(call, caller.start, request.purpose, name, fingerprint, reply, verdict, fault, seconds)
                self._journal.save_call(record)
                self._on_call(record)
            if not isinstance(reading, Flawed | BadAnswer):
                return reading
        return best.value if best else None

    async def drain(self) -> None:
        """Start no more calls, and wait for those in flight, so that what is paid for is saved."""
        self._stopped = self._stopped or ModelStopped("the run has stopped")
        while self._in_flight:
            await asyncio.sleep(0.01)

    async def _fetch(self, call: CallId, due: int, request: Request) -> tuple[Reply, float]:
        async with self._turnstile.turn(due):
            if self._reserved == self._max_calls:
                raise ModelStopped(f"the limit of {self._max_calls} calls (--max-calls) is reached")
            self._reserved += 1
            self._in_flight += 1
            self._on_send(call, request.purpose)
            began = time.monotonic()
            try:
                reply = await self._persist(request, self._seed_for(call))
            except ModelStopped as stop:
                self._stopped = stop
                raise
            finally:
                self._in_flight -= 1
            # A lone surrogate, which JSON allows, could not be saved.
            return replace(reply, text=reply.text.encode(errors="replace").decode()), time.monotonic() - began

    async def _persist(self, request: Request, seed: int) -> Reply:
        pauses = iter(PAUSES)
        while not self._stopped:
            try:
                return await self._backend.complete(request, seed)
            except TryLater as failure:
                pause = next(pauses, None)
                if pause is None:
                    raise ModelStopped(f"{failure} (tried {len(PAUSES) + 1} times)") from failure
                await asyncio.sleep(min(pause if failure.after is None else failure.after, LONGEST_PAUSE))
        raise self._stopped

    def _seed_for(self, call: CallId) -> int:
        key = f"{self._seed}/{call.resident}/{call.thought}/{call.index}/{call.reask}"
        return int.from_bytes(hashlib.blake2b(key.encode(), digest_size=4).digest()) >> 1


def _attempt(read: Reader[T], text: str) -> T | Flawed[T] | BadAnswer:
    try:
        return read(text)
    except BadAnswer as bad:
        return bad
