"""Drawing lots by a run's seed, alike on every machine and version of Python."""

import hashlib
from collections.abc import Callable, Iterable
from typing import TypeVar

_T = TypeVar("_T")


def drawn(items: Iterable[_T], seed: int, matter: object, name: Callable[[_T], str] = str) -> list[_T]:
    """In an order that depends only on the seed, the matter and each item's own name."""
    return sorted(items, key=lambda item: _digest(seed, f"{matter}/{name(item)}"))


def lot(seed: int, matter: str) -> float:
    """From 0 up to 1."""
    return int.from_bytes(_digest(seed, matter)[:6]) / 2**48


def _digest(seed: int, matter: str) -> bytes:
    return hashlib.blake2b(f"{seed}/{matter}".encode()).digest()
