"""Who knows each piece of tracked news. Tracing it takes seconds in a large town, so it is kept."""

import threading
from time import monotonic

from townsfolk.engine.setup import Setup
from townsfolk.mind.core import clock
from townsfolk.store import RunFile
from townsfolk.web.scenes import Json

_REST = 5
"""A live run is traced again after this many times as long as the last tracing took, to leave the engine its core."""


class Knowledge:
    """Of one run. Any thread may ask."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._kept: Json | None = None
        self._rested = 0.0

    def of(self, run: RunFile, setup: Setup) -> Json:
        """It holds up to its `until`, which may lag behind a live run."""
        with self._lock:
            if self._kept is None or (self._kept["until"] < run.clock and monotonic() >= self._rested):
                began, first = monotonic(), self._kept is None
                self._kept = _trace(run, setup)
                # The first time is mostly that of loading the encoder.
                self._rested = monotonic() + (0 if first else _REST * (monotonic() - began))
            return self._kept


def _trace(run: RunFile, setup: Setup) -> Json:
    from townsfolk.study import measures
    from townsfolk.study.report import wording

    until, ids = run.clock, {name: key for key, name in setup.names.items()}
    news = {
        spread.name: [
            {
                "resident": ids[one.resident],
                "since": clock.from_datetime(one.since),
                "forgot": one.forgot and clock.from_datetime(one.forgot),
                "how": wording.how(one),
                "words": one.words,
            }
            for one in spread.learnings
        ]
        for spread in measures.knowledge(run, until)
    }
    return {"until": until, "news": news}
