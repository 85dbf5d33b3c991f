"""The gateway of one thought, and the audit log in which its calls are recorded."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from typing import TypeVar

from townsfolk.character.exchange import Route
from townsfolk.character.saves import Save
from townsfolk.mind.core.clock import Time
from townsfolk.models import Call, Caller, Checker, Gateway, Listener, ModelStopped, NoJournal, Request
from townsfolk.models.request import transcribe

T = TypeVar("T")


@dataclass(frozen=True)
class Log(NoJournal):
    save: Save
    commit: Callable[[], None]
    time: Time
    drafting: bool = False
    """The calls only read ahead."""

    def save_call(self, call: Call) -> None:
        note = f"{call.verdict}: {call.fault}" if call.fault else call.verdict
        self._log(call.time, call.purpose, call.reply.text, call.reply.prompt, note)
        self.commit()

    def save_unanswered(self, request: Request, cause: str) -> None:
        prompt = transcribe([asdict(message) for message in request.messages])
        self._log(self.time, request.purpose, "", prompt, f"unanswered: {cause}")

    def _log(self, time: Time, purpose: str, text: str, prompt: str, note: str) -> None:
        if self.drafting:  # the player has not sent it; a server's error may quote it too
            purpose, text, prompt, note = "warm", "", "", note.partition(":")[0]
        self.save.log(time, "model", purpose, text, prompt, note)


class Door(Gateway):
    """A run's gateway stays stopped after a failure. Each thought here has its own, so the next one tries afresh."""

    def __init__(self, route: Route | None, log: Log, seed: int, reasks: int, forgiving: bool) -> None:
        """If it is `forgiving`, a failure of the model is noted in `trouble`, and the thought falls back."""
        if route:
            super().__init__(route, log, seed=seed, reasks=reasks)
        self.trouble = ""
        self._route = route
        self._log = log
        self._forgiving = forgiving

    @property
    def has_model(self) -> bool:
        return self._route is not None and not self.trouble

    @contextmanager
    def streaming(self, purpose: str, listener: Listener) -> Iterator[None]:
        listeners = self._route.listeners if self._route else {}
        listeners[purpose] = listener
        try:
            yield
        finally:
            del listeners[purpose]

    async def check(self, caller: Caller, index: int, request: Request, read: Checker[T]) -> T | None:
        if not self.has_model:
            return None
        try:
            return await super().check(caller, index, request, read)
        except asyncio.CancelledError:
            self._log.save_unanswered(request, "cancelled")
            raise
        except ModelStopped as stop:
            self.trouble = str(stop)
            if not self._forgiving:
                raise
            self._log.save_unanswered(request, self.trouble)
            return None
