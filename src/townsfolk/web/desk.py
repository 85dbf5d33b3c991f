"""The thread on which runs go on and residents are interviewed, with one copy of each model for them all."""

import asyncio
import threading
from collections.abc import Coroutine
from concurrent.futures import Future
from contextlib import AsyncExitStack, suppress
from typing import Any, TypeVar

from townsfolk.models import KeptModel, ModelChoice, Progress

T = TypeVar("T")

_PATIENCE = 10.0
"""Seconds to wait for the thread at the end. A download cannot be interrupted, and ends with the process."""


class Desk:
    def __init__(self, max_calls: int | None) -> None:
        self._max_calls = max_calls
        self._models: dict[ModelChoice, KeptModel] = {}
        self._stack = AsyncExitStack()
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, name="desk", daemon=True).start()

    def start(self, work: Coroutine[Any, Any, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    async def model(self, choice: ModelChoice, progress: Progress) -> KeptModel:
        """It is loaded, and downloaded, only when something needs it."""
        if choice not in self._models:
            self._models[choice] = await self._stack.enter_async_context(KeptModel(choice, progress, self._max_calls))
        return self._models[choice]

    def close(self) -> None:
        """Every run is left as a stop leaves it."""
        with suppress(TimeoutError):
            self.start(self._finish()).result(_PATIENCE)
        self._loop.call_soon_threadsafe(self._loop.stop)

    async def _finish(self) -> None:
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)
        await self._stack.aclose()
