"""The gateway of one thought, and the audit log in which its calls are recorded."""

import asyncio
from collections.abc import Callable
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

    def save_call(self, call: Call) -> None:
        note = f"{call.verdict}: {call.fault}" if call.fault else call.verdict
        self._log(call.time, call.purpose, call.reply.text, call.reply.prompt, note)
        self.commit()

    def save_unanswered(self, request: Request, cause: str) -> None:
        prompt = transcribe([asdict(message) for message in request.messages])
        self._log(self.time, request.purpose, "", prompt, f"unanswered: {cause}")

    def _log(self, time: Time, purpose: str, text: str, prompt: str, note: str) -> None:
        if purpose == "warm":  # it may be of a draft, which the player has not sent; a server's error may quote it too
            text, prompt, note = "", "", note.partition(":")[0]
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

    def stream_to(self, listener: Listener) -> None:
        if self._route:
            self._route.listener = listener

    async def check(self, caller: Caller, index: int, request: Request, read: Checker[T]) -> T | None:
        if self._route is None or self.trouble:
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
