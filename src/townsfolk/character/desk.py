"""How a request reaches a mind: on the background thread, in its turn, at the game's time, and into the audit log."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import TypeVar, cast

from townsfolk.character import background, persona, receipts
from townsfolk.character.life import Life
from townsfolk.character.pending import Pending
from townsfolk.character.results import Intent
from townsfolk.engine.errors import BadInput
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import Time

T = TypeVar("T")


@dataclass(frozen=True)
class Input:
    kind: str
    text: str = ""
    at: datetime | None = None
    speaker: str = ""
    """For a person's words."""
    sentences: tuple[str, ...] = ()
    """What the encoder will be asked for."""


@dataclass
class _Glance:
    time: Time | None = None
    pending: Pending[Intent] = field(default_factory=Pending)


class Desk:
    def __init__(self, life: Life) -> None:
        self._life = life
        self._glance: _Glance | None = None

    def in_turn(self, work: Callable[[], Awaitable[T]]) -> Pending[T]:
        async def run() -> T:
            async with self._life.turn():
                return await work()

        self._glance = None
        return background.submit(run)

    def dated(self, work: Callable[[Time], Awaitable[T]], text: str, at: datetime | None) -> Pending[T]:
        """For work on a text at a time of its own, which leaves the clock alone."""
        time = _time(at)

        async def run() -> T:
            now = self._life.now if time is None else time
            await self._life.encode(text)
            await persona.begin(self._life, now)
            return await work(now)

        return self.in_turn(receipts.once(self._life, run))

    def put_in(self, given: Input, work: Callable[[], Awaitable[None]] | None = None) -> Pending[None]:
        """For an input that needs no model."""
        time = _time(given.at)

        async def run() -> None:
            await self._take(given, time)
            if work:
                await work()

        return self.in_turn(receipts.once(self._life, run))

    def ask(self, given: Input, work: Callable[[], Awaitable[T]], pending: Pending[T] | None = None) -> Pending[T]:
        """For one that waits for the model, which holds up no other."""
        life, time, receipt = self._life, _time(given.at), receipts.current()

        async def run() -> T:
            async with life.turn():
                if receipt and (earlier := receipt.earlier(life)):
                    return cast(T, earlier[0])
                await self._take(given, time)
            result = await life.with_model(work)
            if receipt:
                receipt.finish(life, result)
            life.commit()
            return result

        self._glance = None
        return background.submit(run, pending)

    def glance(self, work: Callable[[], Awaitable[Intent]], at: datetime | None) -> Pending[Intent]:
        """Those that pile up, with nothing else between them, are answered together and for the latest time."""
        time, glance = _time(at), self._glance
        if glance and not glance.pending.done():
            glance.time = glance.time if time is None else time
            if self._glance is glance:
                return glance.pending
        mine = self._glance = _Glance(time)

        async def run() -> Intent:
            async with self._life.turn():
                if self._glance is mine:
                    self._glance = None
                await self._set_clock(mine.time)
                return await work()

        return background.submit(run, mine.pending)

    async def _take(self, given: Input, time: Time | None) -> None:
        await self._life.encode(*given.sentences)
        await self._set_clock(time)
        self._life.save.log(
            self._life.now, "person" if given.speaker else "game", given.kind, given.text, note=given.speaker
        )

    async def _set_clock(self, time: Time | None) -> None:
        life = self._life
        if time not in (None, life.card.time):
            life.card = life.card.but(time=time)
        await persona.begin(life, life.now)


def _time(at: datetime | None) -> Time | None:
    if not isinstance(at, datetime | None):
        raise BadInput(f"at must be a datetime, not {at!r}.")
    if at and not 1 < at.year < 9999:
        raise BadInput(f"at must be in the years 2 to 9998, since a mind looks back and ahead, not in {at.year}.")
    return None if at is None else clock.from_datetime(at)
