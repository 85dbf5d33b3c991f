"""The workers of one command: hired as runs need them, and handed to the earliest run that waits."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Self

from townsfolk.models import ModelStopped, Progress
from townsfolk.study.experiments.cluster.messages import Cluster, Remote, WorkerLost

_MOST_FALSE_STARTS = 3
"""In a row, for each worker that is wanted."""
_QUIET = 30.0
"""Seconds without any worker, after which the user is told."""


class Crew:
    """A worker is asked for whether or not there is room, so nodes that join are used, and an autoscaler sees need."""

    def __init__(self, cluster: Cluster, alone: bool, progress: Progress) -> None:
        self._cluster, self._alone, self._progress = cluster, alone, progress
        self._starting: dict[Remote, asyncio.Task[None]] = {}
        self._idle: list[Remote] = []
        self._busy: set[Remote] = set()
        self._waiting: dict[int, asyncio.Future[Remote | Exception]] = {}
        self._false_starts = 0
        self._closed: Exception | None = None

    async def __aenter__(self) -> Self:
        self._watching = asyncio.create_task(self._watch())
        return self

    async def __aexit__(self, *error: object) -> None:
        self._watching.cancel()
        self.close()
        for worker in (*self._idle, *self._busy):
            worker.dismiss()

    def close(self) -> None:
        """No further run gets a worker."""
        self._closed = self._closed or ModelStopped("the experiment has stopped.")
        self._match()

    @asynccontextmanager
    async def worker(self, rank: int) -> AsyncIterator[Remote]:
        """One that is left by an error may be in the middle of a run, and is not used again."""
        self._waiting[rank] = turn = asyncio.get_running_loop().create_future()
        self._match()
        if isinstance(worker := await turn, Exception):
            raise worker
        try:
            yield worker
        except BaseException:
            # Its node may be gone, and the run would then lose the idle ones there one after another.
            suspects = [one for one in self._idle if one.node == worker.node]
            self._idle = [one for one in self._idle if one not in suspects]
            for one in (worker, *suspects):
                one.dismiss()
            raise
        else:
            self._idle.append(worker)
        finally:
            self._busy.remove(worker)
            # Later, so that a run which has lost its worker, or a fork which has waited for this run, keeps its place.
            asyncio.get_running_loop().call_later(0.01, self._match)

    def _match(self) -> None:
        for rank in sorted(self._waiting):
            if self._waiting[rank].done():
                del self._waiting[rank]
            elif self._closed:
                self._waiting.pop(rank).set_result(self._closed)
            elif self._idle:
                self._busy.add(worker := self._idle.pop())
                self._waiting.pop(rank).set_result(worker)
        while len(self._starting) < len(self._waiting):
            worker = self._cluster.hire(self._alone)
            self._starting[worker] = asyncio.create_task(self._start(worker))
        while len(self._starting) > len(self._waiting):
            worker, starting = self._starting.popitem()
            starting.cancel()
            worker.dismiss()

    async def _start(self, worker: Remote) -> None:
        try:
            await worker.ready()
        except WorkerLost as lost:
            worker.dismiss()
            self._false_starts += 1
            if self._false_starts >= _MOST_FALSE_STARTS * len(self._starting):
                self._closed = self._closed or ModelStopped(f"the cluster's workers end as soon as they start: {lost}")
        except Exception as error:
            worker.dismiss()
            self._closed = self._closed or error
        else:
            self._false_starts = 0
            self._idle.append(worker)
        del self._starting[worker]
        self._match()

    async def _watch(self) -> None:
        stuck = 0
        while True:
            await asyncio.sleep(_QUIET / 10)
            stuck = stuck + 1 if self._waiting and not self._busy else 0
            if stuck == 10:
                self._progress.announce("Waiting for the cluster to have room for a worker. `ray status` shows why.")
