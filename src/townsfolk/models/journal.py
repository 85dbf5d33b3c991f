"""Where answers and vectors are recorded, so that none is computed twice."""

from dataclasses import dataclass
from typing import Literal, Protocol

from townsfolk.models.request import Reply

Verdict = Literal["used", "reasked", "flawed", "fallback"]
"""`flawed`: used for want of a better one. `fallback`: unusable, with no re-ask left."""


@dataclass(frozen=True, order=True)
class CallId:
    resident: str
    thought: str
    index: int
    reask: int


@dataclass(frozen=True)
class Call:
    id: CallId
    time: int
    """The game time at which its thought began."""
    purpose: str
    model: str
    fingerprint: str
    reply: Reply
    verdict: Verdict
    fault: str
    """What was wrong with the answer, if anything."""
    seconds: float


class Journal(Protocol):
    def find_answer(self, call: CallId, fingerprint: str, model: str) -> str | None: ...

    def find_inherited(self, call: CallId, fingerprint: str, model: str) -> Reply | None:
        """An answer that another run, or an earlier command, has paid for, and that is no call of this one's yet."""

    def save_call(self, call: Call) -> None: ...

    def find_vector(self, encoder: str, text: str) -> bytes | None: ...

    def save_vector(self, encoder: str, text: str, vector: bytes) -> None: ...


class NoJournal:
    """For calls that belong to no run."""

    def find_answer(self, call: CallId, fingerprint: str, model: str) -> str | None:
        return None

    def find_inherited(self, call: CallId, fingerprint: str, model: str) -> Reply | None:
        return None

    def save_call(self, call: Call) -> None:
        pass

    def find_vector(self, encoder: str, text: str) -> bytes | None:
        return None

    def save_vector(self, encoder: str, text: str, vector: bytes) -> None:
        pass
