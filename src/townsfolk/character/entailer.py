"""The entailment model, fetched and run away from the thread that all minds share."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial

from townsfolk.character import background
from townsfolk.models import Entailer, Entailment, Filled, Form, ModelStopped


class AsideEntailer(Entailer):
    """Where the network cannot be had, as in a folder that was shipped without it, the language model judges."""

    def __init__(self, language: str, load: Callable[[Entailer], Awaitable[None]]) -> None:
        super().__init__(language)
        self._load = load

    async def ready(self) -> None:
        try:
            if self.files:
                await self._load(self)
        except ModelStopped as stop:
            logging.getLogger("townsfolk").info("The language model judges entailment, since %s", stop)
            self.files = ()

    async def entails(self, memory: str, claim: str, fill: Callable[[Form], Awaitable[Filled | None]]) -> Entailment:
        await self.ready()
        if self.files:
            return await background.aside(partial(self.in_english, memory, claim))
        return await super().entails(memory, claim, fill)
