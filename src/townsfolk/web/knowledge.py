"""Who knows each piece of tracked news. Tracing it takes seconds in a large town, so it is kept."""

import threading
from time import monotonic

from townsfolk.store import RunFile
from townsfolk.study.measures.record import Record
from townsfolk.study.story import Tracing, traced

_REST = 5
"""A live run is traced again after this many times as long as the last tracing took, to leave the engine its core."""


class Knowledge:
    """Of one run. Any thread may ask."""

    def __init__(self, is_demo: bool) -> None:
        self._is_demo = is_demo
        self._lock = threading.Lock()
        self._kept: Tracing | None = None
        self._rested = 0.0

    def of(self, run: RunFile) -> Tracing:
        """It holds up to its `until`, which may lag behind a live run."""
        with self._lock:
            if self._kept is None or (self._kept.until < run.clock and monotonic() >= self._rested):
                began, first = monotonic(), self._kept is None
                self._kept = traced(Record(run), self._is_demo)
                # The first time is mostly that of loading the models.
                self._rested = monotonic() + (0 if first else _REST * (monotonic() - began))
            return self._kept
