"""The driver that stands in for a town: it holds one mind, runs its thoughts, lands them and saves them.

Everything here happens on the background thread. What needs no model is done in the order in which it was asked for.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import datetime
from typing import Any, TypeVar

from townsfolk.character import background
from townsfolk.character.card import Card
from townsfolk.character.doors import Door, Log
from townsfolk.character.exchange import Exchange, Route
from townsfolk.character.saves import BadSave, Save
from townsfolk.character.traffic import Rank
from townsfolk.engine.errors import BadInput
from townsfolk.mind import arrival
from townsfolk.mind.core import clock, kinds
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.entries import Secret
from townsfolk.mind.core.intents import Think
from townsfolk.mind.core.records import Summary
from townsfolk.mind.core.settings import Detail, settings_for
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Faculties, Outcome, Thought
from townsfolk.mind.memory import Memory
from townsfolk.mind.text import prose
from townsfolk.models import Caller, ModelStopped, SentenceEncoder, Vectors

T = TypeVar("T")

RETRY = 5.0
"""Seconds before an unprompted thought that the model failed is tried again."""
_HEAD = {"lean": 400, "full": 1500}
"""Characters of the description that head each prompt. The rest is retrieved like any memory."""


class Life:
    vectors: Vectors

    def __init__(self, card: Card, save: Save, exchange: Exchange, detail: Detail) -> None:
        self.card = card
        self.save = save
        self.exchange = exchange
        self.entailer = exchange.entailer(card.language)
        self.detail = detail
        # Steps are a town's: they move a body among furniture, which a game does for itself.
        self.settings = settings_for(detail, {"retrieval": card.retrieval, "planning": "blocks"})
        self.mind = MindState()
        self.fault = ""
        self.talking = asyncio.Lock()
        self.under_way: dict[object, asyncio.Task[Any]] = {}
        """What waits for the model, and is given up when the mind is closed."""
        self._turn = asyncio.Lock()
        self._saved = save.card or card
        self._encoder = SentenceEncoder(card.language).name
        self._opened = self._closed = False
        self._retry_at = 0.0
        self._reading: asyncio.Task[tuple[MindState, dict[str, bytes]]] | None = None

    @property
    def now(self) -> Time:
        return clock.from_datetime(datetime.now()) if self.card.time is None else self.card.time

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """For a change that needs no model. It is saved when this ends."""
        async with self._turn:
            if self._closed:
                raise BadInput(f"the mind of {self.card.name} has been closed.")
            if not self._opened:
                await self._open()
            with self.card.speaking():
                yield
            self._seal()
            if self.save.is_behind:
                await background.aside(self._write, background.disk)

    async def encode(self, *texts: str) -> None:
        """Have their vectors ready. The encoder is most of a request's cost, and would hold up every other mind."""
        if texts:
            await background.aside(lambda: [self.vectors.of(text) for text in texts])

    def name_for(self, kind: str) -> str:
        self.card = self.card.but(count=self.card.count + 1)
        return f"{self.card.count}-{kind}"

    def door(self, rank: Rank | None, forgiving: bool = False, drafting: bool = False) -> Door:
        """With no rank there is no model either, and each question gets its fallback."""
        route = None if rank is None else Route(self.exchange, rank)
        log = Log(self.save, self.commit, self.now, drafting)
        return Door(route, log, self.card.seed, 0 if drafting else self.settings.reasks, forgiving)

    def faculties(self, door: Door) -> Faculties:
        return Faculties(door, self.vectors, self.entailer, self.settings, self.card.seed)

    def caller(self, kind: str, at: Time | None = None) -> Caller:
        now = self.now if at is None else at
        return Caller(self.mind.profile.id, self.name_for(kind), now, now)

    def thought(self, kind: str, at: Time | None = None, door: Door | None = None) -> Thought:
        """With no `door`, it has no model."""
        return Thought(self.mind, self.faculties(door or self.door(None)), self.caller(kind, at))

    async def think(self, think: Think, door: Door, at: Time | None = None) -> Outcome:
        with self.card.speaking():
            caller = self.caller(think.kind, at)
            outcome = await kinds.think(think.kind, self.mind, think.arguments, self.faculties(door), caller)
        return self.as_far_as_read(outcome, door)

    async def think_through(self, think: Think, door: Door, at: Time | None = None) -> Outcome:
        """For a thought that lands at once in a town. If the mind changes meanwhile, it is begun again."""
        while True:
            before = self.mind.snapshot()
            outcome = await self.think(think, door, at)
            # Only those that need no model refer to their new memories by number.
            renumbered = not door.has_model and len(self.mind.stream) != len(before.stream)
            if not renumbered and all(self.mind.get(*key) == before.get(*key) for key in outcome.records):
                return outcome

    def as_far_as_read(self, outcome: Outcome, door: Door) -> Outcome:
        """With no model to judge it, a text is taken for no secret, which must not be kept as a verdict."""
        if not door.has_model:
            outcome.records = {key: one for key, one in outcome.records.items() if not isinstance(one, Secret)}
        return outcome

    def head_prompts(self) -> None:
        """A character lives in whatever world their description implies, so it stands in place of a summary."""
        name, longest = self.card.name, _HEAD[self.detail]
        told = " ".join(arrival.as_memory(one, name) for one in arrival.clauses(self.card.about[: 2 * longest], name))
        summary = self.mind.get(Summary) or Summary(character="")
        if summary.character != (head := prose.clip(told, longest)):
            self.mind.put(summary := summary.but(character=head))
            self.save.put_record(summary)

    def land(self, outcome: Outcome, at: Time | None = None) -> list[Memory]:
        now = self.now if at is None else at
        landed = outcome.land(self.mind, now)
        for memory in landed:
            self.keep(memory)
        for memory_id in outcome.accessed:
            self.save.touch(memory_id, now)
        for record in outcome.records.values():
            self.save.put_record(record)
        if (Summary, "") in outcome.records:
            self.head_prompts()
        for one in outcome.decisions:
            self.save.log(now, "mind", "decision", f"{one.subject}: {one.choice}", note=f"{one.by}: {one.grounds}")
        return landed

    def keep(self, memory: Memory) -> None:
        self.save.put_memory(memory, self._encoder, self.vectors.of(memory.text).tobytes())

    def commit(self, with_clock: bool = False) -> None:
        if not self._closed:
            self._seal(with_clock)
            self._write()

    def _seal(self, with_clock: bool = False) -> None:
        # A game may move the clock in every frame, which alone is not worth a write.
        if self.card is not self._saved and (
            with_clock or self.save.is_behind or self.card.but(time=self._saved.time) != self._saved
        ):
            self.save.put_card(self.card)
            self._saved = self.card
        self.save.seal()

    def _write(self) -> None:
        try:
            self.save.write()
        except BadSave as error:
            self.fault = str(error)
            raise
        self.fault = ""

    async def with_model(self, work: Callable[[], Awaitable[T]]) -> T:
        task = asyncio.current_task()
        assert task
        self.under_way[task] = task
        try:
            return await work()
        finally:
            self.under_way.pop(task, None)

    def in_background(self, key: object, work: Callable[[], Awaitable[object]]) -> None:
        """Unless the same is under way. If the model fails it, whoever finds it still due will start it again."""

        async def run() -> None:
            try:
                await work()
                self.commit()
            except (ModelStopped, BadSave):
                self._retry_at = time.monotonic() + RETRY  # the status has the cause
            except Exception:
                self._retry_at = time.monotonic() + RETRY
                logging.getLogger("townsfolk").exception("A thought of %s failed.", self.card.name)

        if key not in self.under_way and time.monotonic() >= self._retry_at:
            task = self.under_way[key] = background.spawn(run)
            task.add_done_callback(lambda _: self.under_way.get(key) is task and self.under_way.pop(key))

    def drop_background(self) -> None:
        """They began from a mind that is no more."""
        for key in [key for key in self.under_way if isinstance(key, tuple)]:
            self.under_way.pop(key).cancel()

    async def shut(self) -> None:
        async with self._turn:
            tasks = list(self.under_way.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        async with self._turn:
            for task in self.under_way.values():
                task.cancel()
            try:
                if self._opened:
                    self.commit(with_clock=True)
            finally:
                self._closed = True
                self.save.close()

    async def _open(self) -> None:
        try:
            # Another request must not find the file half read, so this goes on even if its own is cancelled.
            self._reading = self._reading or background.spawn(self._read)
            self.mind, known = await asyncio.shield(self._reading)
        except BadSave as error:
            self.fault = str(error)
            raise
        self.vectors = await self.exchange.vectors(self.card.language)
        for text, vector in known.items():
            self.vectors.learn(text, vector)
        if self.mind.get(Summary):
            with self.card.speaking():
                self.head_prompts()
        self._opened = True

    async def _read(self) -> tuple[MindState, dict[str, bytes]]:
        return await background.in_thread(lambda: self.save.read(self.card, self._encoder))
