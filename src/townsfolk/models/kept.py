"""One model for many short runs, so that it is loaded once and has one limit on calls."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Self

from townsfolk.models.choice import ModelChoice
from townsfolk.models.hub import Progress
from townsfolk.models.request import Backend, ModelStopped, Reply, Request


class KeptModel:
    """It stands where a `ModelChoice` would, and is its own backend."""

    def __init__(self, choice: ModelChoice, progress: Progress, max_calls: int | None) -> None:
        self.model = self.name = choice.model
        self.address = choice.address
        self.calls = 0
        self._connection = choice.connected(progress)
        self._max_calls = max_calls
        self._stack = AsyncExitStack()

    async def __aenter__(self) -> Self:
        self._backend = await self._stack.enter_async_context(self._connection)
        self.concurrency = self._backend.concurrency
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.close()

    @asynccontextmanager
    async def connected(self, progress: Progress) -> AsyncIterator[Backend]:
        yield self

    async def complete(self, request: Request, seed: int) -> Reply:
        if self.calls == self._max_calls:
            raise ModelStopped(f"the limit of {self._max_calls} calls (--max-calls) is reached")
        self.calls += 1
        return await self._backend.complete(request, seed)

    async def close(self) -> None:
        await self._stack.aclose()
