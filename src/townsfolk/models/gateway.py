"""The one door to a run's language models: it finds saved answers, asks again after bad ones, and records."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from townsfolk.models.channel import Sender
from townsfolk.models.fallbacks import FallbackWatch
from townsfolk.models.form import Filled, Form
from townsfolk.models.journal import Call, CallId, Journal, Verdict
from townsfolk.models.request import ModelStopped, Reply, Request
from townsfolk.models.switchboard import Source

T = TypeVar("T")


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
Checker = Callable[[str], Awaitable[T | Flawed[T]]]
"""A reader that may itself ask a model."""
FormReader = Callable[[Filled], Awaitable[T | Flawed[T]]]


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
        source: Source,
        journal: Journal,
        *,
        seed: int,
        reasks: int,
        max_fallbacks: int = 100,
        on_send: Callable[[CallId, str], None] = lambda call, purpose: None,
        on_setback: Callable[[str], None] = lambda text: None,
        on_call: Callable[[Call], None] = lambda call: None,
    ) -> None:
        self._source = source
        self._journal = journal
        self._seed = seed
        self._reasks = reasks
        self._on_send = on_send
        self._on_setback = on_setback
        self._on_call = on_call
        self._fallbacks = FallbackWatch(max_fallbacks)
        self._stopped: Exception | None = None
        self._in_flight = 0

    async def ask(self, caller: Caller, index: int, request: Request, read: Reader[T]) -> T | None:
        """The answer as `read` understands it, or None if the caller must fall back."""

        async def check(text: str) -> T | Flawed[T]:
            return read(text)

        return await self.check(caller, index, request, check)

    async def check(self, caller: Caller, index: int, request: Request, read: Checker[T]) -> T | None:
        best: Flawed[T] | None = None
        model = self._source.model_for(request.purpose)
        for reask in range(self._reasks + 1):
            if request.last_try and reask == self._reasks > 0:
                request = request.last_try
            fingerprint = request.fingerprint()
            call = CallId(caller.resident, caller.thought, index, reask)
            reply, seconds = None, 0.0
            text = self._journal.find_answer(call, fingerprint, model)
            if text is None:
                reply = self._journal.find_inherited(call, fingerprint, model)
                if reply is None:
                    reply, seconds = await self._fetch(call, caller.due, request)
                text = reply.text
            verdict: Verdict = "used"
            fault = ""
            try:
                reading = await _attempt(read, text)
                if isinstance(reading, Flawed) and (best is None or reading.severity <= best.severity):
                    best = reading
                if isinstance(reading, Flawed | BadAnswer):
                    fault = reading.fault if isinstance(reading, Flawed) else str(reading)
                    verdict = "reasked" if reask < self._reasks else "flawed" if best else "fallback"
            finally:  # it is paid for, even if the run stops while it is being checked
                if reply is not None:
                    about = (caller.start, request.purpose, model, fingerprint)
                    self._save(Call(call, *about, reply, verdict, reply.excuse or fault, seconds))
            if not isinstance(reading, Flawed | BadAnswer):
                return reading
        return best.value if best else None

    async def fill(
        self, caller: Caller, index: int, form: Form, read: FormReader[T], last_try: Form | None = None
    ) -> T | None:
        """What `read` makes of the form's answers, or None if the caller must fall back."""

        async def read_form(text: str) -> T | Flawed[T]:
            try:
                filled = form.read(text)
            except ValueError as error:
                raise BadAnswer(str(error)) from error
            return await read(filled)

        request = replace(Request.of(form), last_try=Request.of(last_try) if last_try else None)
        return await self.check(caller, index, request, read_form)

    async def drain(self) -> None:
        """Start no more calls, and wait for those in flight, so that what is paid for is saved."""
        self._stopped = self._stopped or ModelStopped("the run has stopped")
        while self._in_flight:
            await asyncio.sleep(0.01)

    def finish(self) -> None:
        """Raise if the answers were mostly fallbacks, even in a run too short to be stopped for it."""
        if stop := self._fallbacks.stop(at_the_end=True):
            raise stop

    async def _fetch(self, call: CallId, due: int, request: Request) -> tuple[Reply, float]:
        @contextmanager
        def in_flight() -> Iterator[None]:
            if self._stopped:
                raise self._stopped
            self._on_send(call, request.purpose)
            self._in_flight += 1
            try:
                yield
            finally:
                self._in_flight -= 1

        sender = Sender(due, in_flight, self._on_setback, resident=call.resident)
        try:
            return await self._source.send(request, self._seed_for(call), sender)
        except ModelStopped as stop:
            self._stopped = self._stopped or stop
            raise

    def _save(self, call: Call) -> None:
        try:
            self._journal.save_call(call)
        except Exception as error:
            self._stopped = self._stopped or error  # no more is paid for that cannot be kept
            raise
        self._on_call(call)
        self._fallbacks.note(call)
        self._stopped = self._stopped or self._fallbacks.stop()

    def _seed_for(self, call: CallId) -> int:
        key = f"{self._seed}/{call.resident}/{call.thought}/{call.index}/{call.reask}"
        return int.from_bytes(hashlib.blake2b(key.encode(), digest_size=4).digest()) >> 1


async def _attempt(read: Checker[T], text: str) -> T | Flawed[T] | BadAnswer:
    try:
        return await read(text)
    except BadAnswer as bad:
        return bad
