"""Holding the clock to a person's pace while they are in the town. It changes no outcome."""

import time as wall

from townsfolk.mind.core.clock import Time
from townsfolk.store import RunFile
from townsfolk.web import scenes

_RATE = 15
"""Game seconds to a real one, at which a walk looks like a walk."""
_ABANDONED = 90.0
"""Real seconds without a page, after which the town goes on by itself. A hidden tab may ask only once a minute."""
_LEAD = 2 * _RATE
"""While the model is slow, no more than this is saved up to be rushed through afterwards."""


class Pacer:
    def __init__(self) -> None:
        self.body: str | None = None
        """The one that a person controls."""
        self.arriving = False
        """A person has asked for a body, and the input has not been saved yet."""
        self._watched = self._polled = wall.monotonic()
        self._time = 0.0

    def watch(self) -> None:
        self._watched = wall.monotonic()

    def limit(self, run: RunFile) -> Time | None:
        now = wall.monotonic()
        passed, self._polled = now - self._polled, now
        if not (self.body or self.arriving) or now - self._watched > _ABANDONED:
            return None
        clock = run.clock
        if self.body and scenes.has_the_turn(run, self.body, clock):
            return clock
        self._time = min(max(self._time, clock) + passed * _RATE, clock + _LEAD)
        return int(self._time)
