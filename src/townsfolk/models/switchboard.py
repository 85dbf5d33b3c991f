"""The models of a command, each loaded once, under one budget. Any number of runs and interviews may share them."""

from typing import Protocol, Self

from townsfolk.models.budget import Budget
from townsfolk.models.channel import Sender
from townsfolk.models.choice import ModelChoice
from townsfolk.models.hub import Progress
from townsfolk.models.pool import Pool
from townsfolk.models.request import BadModel, Reply, Request


class Source(Protocol):
    """Where a gateway's answers come from."""

    def model_for(self, purpose: str) -> str: ...

    async def send(self, request: Request, seed: int, sender: Sender) -> tuple[Reply, float]: ...


class Switchboard:
    """Making one downloads what is missing. Use it in an `async with` statement."""

    def __init__(self, choice: ModelChoice, budget: Budget, progress: Progress) -> None:
        self.choice = choice
        self.budget = budget
        if choice.refusal:
            raise BadModel(choice.refusal)
        budget.limits.require_prices(choice)
        # Servers first: a missing key should not be found after a download.
        models = sorted(choice.models, key=lambda one: one.embedded)
        self._pools = {one: Pool(one.connect(progress), one.calls_to_each, budget, progress) for one in models}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        for pool in self._pools.values():
            await pool.close()

    def model_for(self, purpose: str) -> str:
        return self.choice.for_purpose(purpose).model

    async def send(self, request: Request, seed: int, sender: Sender) -> tuple[Reply, float]:
        return await self._pools[self.choice.for_purpose(request.purpose)].send(request, seed, sender)

    async def check(self, progress: Progress) -> None:
        """Find a wrong address, key or name now."""
        for model, pool in self._pools.items():
            if not model.embedded:
                await pool.check(progress)
