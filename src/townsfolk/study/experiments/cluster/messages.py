"""What passes between the driver and a worker. Only the driver can call, so a worker's messages wait to be fetched."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, Protocol

from townsfolk.engine.errors import BadInput
from townsfolk.mechanism import Mechanism
from townsfolk.mind.core.templates import BadTemplate
from townsfolk.models import BadModel, ModelChoice, ModelStopped, Request, Sender
from townsfolk.store import DiskFull, RunFileError
from townsfolk.study.experiments.cluster.parcels import Parcel
from townsfolk.study.experiments.tasks import Task

EXPECTED = (ModelStopped, DiskFull, BadInput, BadModel, BadTemplate, RunFileError)
"""Errors whose message says it all."""


@dataclass(frozen=True)
class Order:
    task: Task
    run: Parcel
    choice: ModelChoice
    """With nothing secret in its addresses."""
    max_fallbacks: int
    copy_every: float
    """Seconds, at the least, between the copies of the run that are sent back."""
    mechanisms: tuple[type[Mechanism], ...] = ()
    """The code of the run's, which the node need not have installed."""


@dataclass(frozen=True)
class Ask:
    number: int
    request: Request
    seed: int
    sender: Sender


@dataclass(frozen=True)
class Reached:
    now: datetime


@dataclass(frozen=True)
class Notice:
    text: str


@dataclass(frozen=True)
class Failure:
    """An error, in a form that can travel whatever its class."""

    kind: type[Exception]
    text: str


@dataclass(frozen=True)
class Ended:
    failure: Failure | None


Message = Ask | Reached | Notice | Parcel | Ended


class WorkerLost(Exception):
    """Its process or its node is gone."""


class Remote(Protocol):
    """A `Worker`, wherever it is."""

    node: str

    async def ready(self) -> None:
        """Waits until the cluster has room for it. Raises if it has another Townsfolk."""

    async def call(self, method: Literal["begin", "hear", "tell", "compute"], *arguments: object) -> Any:
        """Raises `WorkerLost`."""

    def dismiss(self) -> None: ...


class Cluster(Protocol):
    def size(self) -> tuple[int, int]:
        """Its nodes that have a CPU, and their CPUs."""

    def hire(self, alone: bool) -> Remote:
        """With `alone`, no other such worker is put on its node."""
