"""What every plain call from a command or a notebook needs: times as people write them, and no event loop."""

import asyncio
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from typing import Any, TypeVar

from townsfolk.engine.errors import BadInput
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import Time
from townsfolk.scenario import parse_time

T = TypeVar("T")


def game_time(moment: str | datetime, near: Time) -> Time:
    try:
        return parse_time(moment, near) if isinstance(moment, str) else clock.from_datetime(moment)
    except ValueError as error:
        raise BadInput(str(error)) from error


def wait(work: Coroutine[Any, Any, T]) -> T:
    if not _loop_is_running():
        return asyncio.run(work)
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, work).result()


def _loop_is_running() -> bool:
    """In a notebook, one is."""
    try:
        return asyncio.get_running_loop().is_running()
    except RuntimeError:
        return False
