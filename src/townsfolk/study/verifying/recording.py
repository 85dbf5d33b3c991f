"""A run's recorded answers, vectors and entailments, standing where its models and its encoder stood."""

from typing import NoReturn

from townsfolk.models import CallId, Entailer, ModelStopped, Request, Sender, SentenceEncoder
from townsfolk.store import RunFile, RunJournal
from townsfolk.store.history import Leg


class Unrecorded(ModelStopped):
    """The replay needs something that the run never got."""

    def __init__(self, what: str, replayed: str, call: CallId | None = None) -> None:
        super().__init__(what)
        self.replayed = replayed
        self.call = call


class Recording(RunJournal):
    """It writes nothing."""

    def __init__(self, run: RunFile, leg: Leg, language: str) -> None:
        super().__init__(run)
        self.name = SentenceEncoder(language).name
        self.found = 0
        self._leg = leg
        self._sought: CallId | None = None

    def model_for(self, purpose: str) -> str:
        return self._leg.model_for.get(purpose, self._leg.model)

    def find_answer(self, call: CallId, fingerprint: str, model: str) -> str | None:
        answer = super().find_answer(call, fingerprint, model)
        self._sought, self.found = call, self.found + (answer is not None)
        return answer

    def find_inherited(self, call: CallId, fingerprint: str, model: str) -> None:
        return None

    async def send(self, request: Request, seed: int, sender: Sender) -> NoReturn:
        prompt = "\n".join(f"[{part.role}] {part.content}" for part in request.messages)
        raise Unrecorded(f"no answer is recorded for a call that is made ({request.purpose})", prompt, self._sought)

    def expect(self, text: str) -> None:
        pass

    def encode(self, text: str) -> NoReturn:
        raise Unrecorded("no vector is recorded for a text that comes up", text)


class RecordedEntailer(Entailer):
    def compute(self, memory: str, claim: str) -> NoReturn:
        raise Unrecorded("no entailment is recorded for a claim that comes up", f"{memory} → {claim}")
