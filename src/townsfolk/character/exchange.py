"""The models behind any number of minds: loaded when first needed, and watched, so that a game can be told of them."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from townsfolk.character import background
from townsfolk.character.entailer import AsideEntailer
from townsfolk.character.results import Status
from townsfolk.character.traffic import Rank, Traffic
from townsfolk.mind import concerns
from townsfolk.mind.core import estimates
from townsfolk.models import (
    BadModel,
    Budget,
    Entailer,
    Limits,
    Listener,
    ModelChoice,
    ModelStopped,
    Progress,
    Reply,
    Request,
    Reranker,
    Sender,
    SentenceEncoder,
    Switchboard,
    Vectors,
    hub,
    shipped_folder,
)
from townsfolk.models.budget import CapReached

_SETBACKS = 2
"""A call is given up after so many. A run would wait for minutes, and a player will not."""
_once: dict[object, asyncio.Task[Any]] = {}


class Exchange(Progress):
    def __init__(self, choice: ModelChoice, limits: Limits, folder: Path | None, patience: float) -> None:
        limits.require_prices(choice)
        self.choice = choice
        self.traffic = Traffic()
        self.in_python = True
        """Whether a cure should name an argument of `Models`, and not an option of the command line."""
        self._budget = Budget(limits)
        self._folder = folder
        self._patience = patience
        self._status = Status()
        self._board: Switchboard | None = None
        self._entailers: dict[str, AsideEntailer] = {}

    @property
    def status(self) -> Status:
        spent = self._budget.spent
        return replace(self._status, calls=spent.calls, tokens=spent.tokens, cost=spent.cost)

    def announce(self, text: str) -> None:
        self._note(Status("loading", text))

    def advance(self, task: str, done: int, total: int) -> None:
        self._note(Status("loading", task, done / total))

    async def vectors(self, language: str) -> Vectors:
        encoder = SentenceEncoder(language)
        vectors = _vectors(language == "en")

        def fetch() -> None:
            if self._folder:
                shipped_folder.require_encoder(self._folder, encoder)
            encoder.prepare(self)
            if self._status.state != "ready" and not self.status.calls:
                self._note(Status())

        with self._watched():
            await _do_once((encoder.name, self._folder), fetch, abandon=True)
            await _do_once(vectors, lambda: estimates.importance(vectors, "a first text"))
        return vectors

    def entailer(self, language: str) -> AsideEntailer:
        return self._entailers.setdefault(language, AsideEntailer(language, self._load_entailer))

    async def _load_entailer(self, entailer: Entailer) -> None:
        def fetch() -> None:
            if self._folder:
                shipped_folder.require_entailer(self._folder, entailer)
            before = self._status
            try:
                entailer.prepare(self)
            finally:
                if self._status.state == "loading":
                    self._note(before)

        await _do_once((Entailer, self._folder), fetch, abandon=True)
        await _do_once(Entailer, lambda: entailer.in_english("A first text.", "A first claim."))

    async def reranker(self, language: str) -> Reranker:
        reranker, before = Reranker(language), self._status

        def fetch() -> None:
            if self._folder:
                shipped_folder.require_reranker(self._folder)
            for file in reranker.files:
                hub.fetch(file, self)
            if self._status.state == "loading":
                self._note(before)

        with self._watched():
            await _do_once((Reranker, self._folder), fetch, abandon=True)
            await _do_once(Reranker, lambda: reranker.prepare(self))
        return reranker

    async def learn_care(self, language: str) -> None:
        """It takes seconds, which must not hold up the thread that all minds share."""
        vectors = await self.vectors(language)
        await _do_once((vectors, "care"), lambda: concerns.raised_by(vectors, "a first line"))

    async def learn_emoji(self, language: str) -> None:
        vectors = await self.vectors(language)
        await _do_once((vectors, "emoji"), lambda: estimates.emoji(vectors, "a first activity"))

    async def send(self, request: Request, seed: int, sender: Sender, rank: Rank) -> tuple[Reply, float]:
        setbacks = 0

        def set_back(cause: str) -> None:
            nonlocal setbacks
            cause, setbacks = cause.rpartition(" Trying again")[0], setbacks + 1
            self._note(Status("down", cause))
            if setbacks >= _SETBACKS:
                raise ModelStopped(cause)

        async def call() -> tuple[Reply, float]:
            try:
                # Only a player is kept waiting by a slow answer.
                async with asyncio.timeout(self._patience * (1 if rank == Rank.REPLY else 10)):
                    return await board.send(request, seed, replace(sender, due=rank, on_setback=set_back))
            except TimeoutError:
                raise ModelStopped(f"{self.choice.model} is too slow: a call outlasted its patience.") from None

        with self._watched():
            board = await self._connect()
            answer = await self.traffic.send(rank, call)
        self._note(Status("ready"))
        return answer

    async def shut(self) -> None:
        self._status = Status("closed", "these models have been closed.")
        background.open_models.discard(self)
        _once.pop(self, None)
        if board := self._board:
            self._board = None
            await board.__aexit__()

    async def _connect(self) -> Switchboard:
        def load() -> tuple[Switchboard, int]:
            self._note(Status("loading", f"Loading {self.choice.model}."))
            if self._folder and self.choice.embedded:
                shipped_folder.require_model(self._folder, self.choice.model)
            return Switchboard(self.choice, self._budget, self), self.choice.calls_at_once

        if self._status.state != "closed" and self._board is None:
            self._board, places = await _do_once(self, load, abandon=True)
            self.traffic.make_room(places)
            background.open_models.add(self)
        if self._status.state == "closed" or self._board is None:
            raise ModelStopped(self._status.cause)
        return self._board

    @contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            yield
        except (ModelStopped, BadModel) as stop:
            cause = _in_python(str(stop)) if self.in_python else str(stop)
            self._note(Status("capped" if isinstance(stop, CapReached) else "down", cause))
            raise ModelStopped(cause) from stop

    def _note(self, status: Status) -> None:
        if self._status.state != "closed":
            self._status = status


@dataclass
class Route:
    """One thought's way to the models."""

    exchange: Exchange
    rank: Rank
    listeners: dict[str, Listener] = field(default_factory=dict)
    """By purpose."""

    def model_for(self, purpose: str) -> str:
        return self.exchange.choice.model

    async def send(self, request: Request, seed: int, sender: Sender) -> tuple[Reply, float]:
        sender = replace(sender, listener=self.listeners.get(request.purpose))
        return await self.exchange.send(request, seed, sender, self.rank)


@cache
def _vectors(english: bool) -> Vectors:
    return Vectors(SentenceEncoder("en" if english else "fr"))


async def _do_once(key: object, work: Callable[[], Any], abandon: bool = False) -> Any:
    """All who ask share the one result. After a failure, the next to ask tries again."""
    task = _once.get(key)
    if task is None or (task.done() and task.exception()):
        task = _once[key] = background.spawn(lambda: background.in_thread(work, abandon))
    return task.result() if task.done() else await asyncio.shield(task)


def _in_python(cause: str) -> str:
    """The cures name options of the command line."""
    for option in ("base-url", "max-calls", "max-cost"):
        cause = cause.replace(f"--{option}", option.replace("-", "_"))
    return cause
