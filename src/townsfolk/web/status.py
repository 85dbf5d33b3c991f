"""How a run is going, for a page to ask about at any time."""

from datetime import datetime
from time import monotonic
from typing import Literal

from townsfolk.engine.running import Watcher
from townsfolk.engine.story import Event
from townsfolk.models import Spent

Phase = Literal["preparing", "running", "stopped", "failed"]


class Status(Watcher):
    """It passes on all that it hears. One thread writes it, and any may read."""

    def __init__(self, phase: Phase) -> None:
        self.phase = phase
        self.also = Watcher()
        self.error = ""
        self.note = ""
        self.progress: tuple[str, int, int] | None = None
        self.thinking: tuple[str, str] | None = None
        """The name of the resident whose call was sent last, and its purpose."""
        self._asked: float | None = None

    @property
    def waited(self) -> int:
        """Seconds since the model was asked something, if it has answered nothing since."""
        return 0 if (asked := self._asked) is None else int(monotonic() - asked)

    def stop_waiting(self) -> None:
        self._asked = None

    def enter(self, phase: Phase, error: str = "") -> None:
        self.phase, self.error = phase, error
        self.thinking, self.progress, self.note, self._asked = None, None, "", None

    def announce(self, text: str) -> None:
        self.note = text
        self.also.announce(text)

    def advance(self, task: str, done: int, total: int) -> None:
        self.progress = task, done, total
        self.also.advance(task, done, total)

    def begin(self, now: datetime, until: datetime) -> None:
        self.enter("running")
        self.also.begin(now, until)

    def reach(self, now: datetime, events: list[Event]) -> None:
        self.also.reach(now, events)

    def think(self, resident: str, purpose: str) -> None:
        self.thinking, self._asked = (resident, purpose), self._asked or monotonic()
        self.also.think(resident, purpose)

    def set_back(self, cause: str) -> None:
        self.note = cause
        self.also.set_back(cause)

    def warn(self, text: str) -> None:
        self.also.warn(text)

    def spend(self, spent: Spent) -> None:
        self.thinking, self.note, self._asked = None, "", None
        self.also.spend(spent)
