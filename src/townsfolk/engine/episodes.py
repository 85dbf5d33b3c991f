"""A run that an outside policy steps through, giving a robot its orders."""

from contextlib import AsyncExitStack
from pathlib import Path

from townsfolk.engine import running
from townsfolk.engine.stage import Stage
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.intents import Order
from townsfolk.models import Budget, ModelChoice, Reply, Request, Switchboard
from townsfolk.models.channel import Sender
from townsfolk.store import RunFile


class LateSwitchboard(Switchboard):
    """It loads its models at the first call, and so never if nobody plans or talks."""

    def __init__(self, choice: ModelChoice, budget: Budget) -> None:
        self.choice, self.budget, self._pools = choice, budget, {}

    async def send(self, request: Request, seed: int, sender: Sender) -> tuple[Reply, float]:
        if not self._pools:
            super().__init__(self.choice, self.budget, running.Watcher())
        return await super().send(request, seed, sender)


class Episode:
    """Every method belongs to one event loop."""

    def __init__(self, path: Path, robot: str, until: Time) -> None:
        self._path, self._robot, self.until = path, robot, until
        self._stack = AsyncExitStack()
        self.opinions: dict[str, int] = {}

    async def begin(self, models: Switchboard) -> None:
        self._run = self._stack.enter_context(RunFile.write(self._path))
        self.engine, *_ = await running.begin(self._run, self.until, models, running.Watcher())
        self._stack.push_async_callback(self.engine.close)
        await self.step(Order(kind="wait"), 1)

    @property
    def stage(self) -> Stage:
        return self.engine.stage

    async def step(self, order: Order | None, seconds: int) -> None:
        """An order is an input like any other, so the run can be viewed, verified and resumed."""
        self.now: Time = self._run.clock
        if order:
            text = f"{order.kind} {order.asker}".strip()
            self.engine.take(self._run.add_input("order", self._robot, text, f"order-{self.now}"))
        await self.engine.reach(min(self.until, self.now + seconds), lambda instant: None)
        self.now = self._run.clock

    async def close(self) -> None:
        await self._stack.aclose()
