"""Workers as Ray actors. Only this and `joining` know of Ray."""

from typing import Any

import ray
from ray._raylet import IMPLICIT_RESOURCE_PREFIX
from ray.exceptions import RayError, RayTaskError

from townsfolk.engine.inputs import BadInput
from townsfolk.study.experiments.cluster.edition import edition
from townsfolk.study.experiments.cluster.messages import WorkerLost

_ONE_TO_A_NODE = {f"{IMPLICIT_RESOURCE_PREFIX}townsfolk": 1}
"""Every node has one of any resource with this prefix."""
_CALLS_AT_ONCE = 64


class RayCluster:
    def __init__(self) -> None:
        self._actor: Any = ray.remote(_actor_class())

    def size(self) -> tuple[int, int]:
        cpus = [int(node["Resources"].get("CPU", 0)) for node in ray.nodes() if node["Alive"]]
        return sum(map(bool, cpus)), sum(cpus)

    def hire(self, alone: bool) -> "_Hired":
        needs = {"num_cpus": 1, "resources": _ONE_TO_A_NODE if alone else None, "scheduling_strategy": "SPREAD"}
        # Ray would keep a record of each of the many small calls.
        return _Hired(self._actor.options(**needs, max_concurrency=_CALLS_AT_ONCE, enable_task_events=False).remote())


class _Hired:
    def __init__(self, actor: Any) -> None:
        self.node = "a node"
        self._actor = actor

    async def ready(self) -> None:
        self.node, found = await _result(self._actor.greet.remote())
        if found != edition():
            raise BadInput(
                f"the cluster's node {self.node} has {found}, and this machine has {edition()}. Their runs could "
                "differ. Install the same on every node, for the Python that starts Ray, then give the command again."
            )

    async def call(self, method: str, *arguments: object) -> Any:
        return await _result(self._actor.call.remote(method, *arguments))

    def dismiss(self) -> None:
        ray.kill(self._actor)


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
        async def greet(self) -> tuple[str, str]:
            import socket

            try:
                from townsfolk.study.experiments.cluster import edition, worker

                self._worker = worker.Worker()
                return socket.gethostname(), edition.edition()
            except Exception as error:  # another version may fail in any way
                return socket.gethostname(), f"no Townsfolk that can be a worker ({error})"

        async def call(self, method: str, *arguments: object) -> Any:
            return await getattr(self._worker, method)(*arguments)

    return Townsfolk
