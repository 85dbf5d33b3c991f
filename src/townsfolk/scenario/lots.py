"""Drawing lots by a run's seed, alike on every machine and version of Python."""

import hashlib
from collections.abc import Callable, Iterable
from typing import TypeVar

_T = TypeVar("_T")


def drawn(items: Iterable[_T], seed: int, matter: object, name: Callable[[_T], str] = str) -> list[_T]:
    """In an order that depends only on the seed, the matter and each item's own name."""
    return sorted(items, key=lambda item: hashlib.blake2b(f"{seed}/{matter}/{name(item)}".encode()).digest())
