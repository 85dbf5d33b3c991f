"""Workers as Ray actors. Only this and `joining` know of Ray."""

import asyncio
import sys
from collections.abc import Mapping
from typing import Any

import ray
from ray.exceptions import RayError, RayTaskError

from townsfolk.engine.errors import BadInput
from townsfolk.mechanism import DEFINED
from townsfolk.study.experiments.cluster.edition import edition
from townsfolk.study.experiments.cluster.messages import WorkerLost

_OPTIONS = {"num_cpus": 1, "scheduling_strategy": "SPREAD", "max_concurrency": 64, "enable_task_events": False}
"""Ray would keep a record of each of the many small calls."""


class RayCluster:
    def __init__(self, environment: Mapping[str, str | None]) -> None:
        """Each worker sets the variables in `environment`, and unsets those that are None."""
        self.actor: Any = ray.remote(_actor_class())
        self.environment = environment
        for kind in DEFINED.values():
            for part in (kind, getattr(kind, "function", kind)):
                if (module := sys.modules.get(part.__module__)) and not module.__name__.startswith("townsfolk."):
                    ray.cloudpickle.register_pickle_by_value(module)
        self.taken: dict[_Hired, str] = {}
        """The nodes of the workers that have one to themselves."""
        self.placing = asyncio.Lock()

    def size(self) -> tuple[int, int]:
        cpus = [int(node["Resources"].get("CPU", 0)) for node in ray.nodes() if node["Alive"]]
        return sum(map(bool, cpus)), sum(cpus)

    def hire(self, alone: bool) -> "_Hired":
        return _Hired(self, alone)


class _Hired:
    def __init__(self, cluster: RayCluster, alone: bool) -> None:
        self.node = "a node"
        self._cluster, self._alone = cluster, alone
        self._actor: Any = None

    async def ready(self) -> None:
        if self._alone:
            async with self._cluster.placing:
                await self._find_free_node()
        else:
            self._actor = self._cluster.actor.options(**_OPTIONS).remote()
        self.node, found = await _result(self._actor.greet.remote(self._cluster.environment))
        if found != edition():
            raise BadInput(
                f"the cluster's node {self.node} has {found}, and this machine has {edition()}. Their runs could "
                "differ. Install the same on every node, for the Python that starts Ray, then give the command again."
            )

    async def call(self, method: str, *arguments: object) -> Any:
        return await _result(self._actor.call.remote(method, *arguments))

    def dismiss(self) -> None:
        self._cluster.taken.pop(self, None)
        if self._actor:
            ray.kill(self._actor)

    async def _find_free_node(self) -> None:
        taken = self._cluster.taken
        while self not in taken:
            self.dismiss()
            avoided = sorted(taken.values())
            selector = {"ray.io/node-id": f"!in({','.join(avoided)})"} if avoided else None
            self._actor = self._cluster.actor.options(**_OPTIONS, label_selector=selector).remote()
            where = self._actor.where.remote()
            # A request cannot be changed, so it is made anew if a node comes free while it waits.
            while avoided == sorted(taken.values()):
                if ray.wait([where], timeout=0)[0]:
                    taken[self] = await _result(where)
                else:
                    await asyncio.sleep(0.1)


async def _result(reference: Any) -> Any:
    try:
        return await reference
    except RayTaskError:
        raise
    except RayError as error:
        lines = str(error).strip().splitlines() or [type(error).__name__]
        raise WorkerLost(lines[-1].strip()[:300]) from None


def _actor_class() -> type:
    """A class that is made in a function travels whole, so it can say what is wrong where Townsfolk is missing."""

    class Townsfolk:
        async def where(self) -> str:
            return str(ray.get_runtime_context().get_node_id())

        async def greet(self, environment: Mapping[str, str | None]) -> tuple[str, str]:
            import os
            import socket

            for name, value in environment.items():
                os.environ.pop(name, None)
                os.environ.update({} if value is None else {name: value})
            try:
                from townsfolk.study.experiments.cluster import edition, worker

                self._worker = worker.Worker()
                return socket.gethostname(), edition.edition()
            except Exception as error:  # another version may fail in any way
                return socket.gethostname(), f"no Townsfolk that can be a worker ({error})"

        async def call(self, method: str, *arguments: object) -> Any:
            return await getattr(self._worker, method)(*arguments)

    return Townsfolk
