"""The thread on which runs go on and residents are interviewed, with one copy of each model for them all."""

import asyncio
import threading
from collections.abc import Coroutine
from concurrent.futures import Future
from contextlib import AsyncExitStack, suppress
from typing import Any, TypeVar

from townsfolk.models import Budget, ModelChoice, Progress, Switchboard

T = TypeVar("T")

_PATIENCE = 10.0
"""Seconds to wait for the thread at the end."""


class Desk:
    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self._models: dict[ModelChoice, Switchboard] = {}
        self._loading = False
        self._stack = AsyncExitStack()
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, name="desk", daemon=True).start()

    def start(self, work: Coroutine[Any, Any, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    async def models(self, choice: ModelChoice, progress: Progress) -> Switchboard:
        """They are loaded, and downloaded, only when something needs them."""
        if choice not in self._models:
            self._loading = True
            try:
                self._models[choice] = await self._stack.enter_async_context(Switchboard(choice, self.budget, progress))
            finally:
                self._loading = False
        return self._models[choice]

    def finish(self, work: Coroutine[Any, Any, None]) -> None:
        """Wait for `work`, unless a download holds the thread. That cannot be interrupted, and ends with us."""
        done = self.start(work)
        if not self._loading:
            with suppress(TimeoutError):
                done.result(_PATIENCE)

    def close(self) -> None:
        """Every run is left as a stop leaves it."""
        self.finish(self._cancel_all())
        self._loop.call_soon_threadsafe(self._loop.stop)

    async def _cancel_all(self) -> None:
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)
        await self._stack.aclose()
