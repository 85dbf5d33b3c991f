"""Doing a request once, however often it is sent. Its receipt is written in the same transaction as its changes."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter

from townsfolk.character.life import Life
from townsfolk.engine.errors import BadInput

T = TypeVar("T")


class KeyReused(BadInput):
    def __init__(self, key: str) -> None:
        super().__init__(f"the key {key} was used for another request. Give each request a key of its own.")


@dataclass(frozen=True)
class Receipt:
    key: str
    request: str
    """A digest of what was asked."""
    form: TypeAdapter[Any]
    """Of the result."""

    def earlier(self, life: Life) -> tuple[Any] | None:
        """The result, if the request was finished before."""
        life.commit()  # one that failed to be written is still waiting
        request, result = life.save.receipt(self.key) or (self.request, None)
        if request != self.request:
            raise KeyReused(self.key)
        return None if result is None else (self.form.validate_json(result),)

    def begun_before(self, life: Life) -> bool:
        """For a request that is saved in two parts. From now on it has been begun."""
        if life.save.receipt(self.key):
            return True
        life.save.put_receipt(self.key, self.request, None)
        return False

    def finish(self, life: Life, result: object) -> None:
        life.save.put_receipt(self.key, self.request, self.form.dump_json(result).decode())


_current: ContextVar[Receipt | None] = ContextVar("receipt", default=None)
current = _current.get


@contextmanager
def under(receipt: Receipt | None) -> Iterator[None]:
    """For the one request that is made of a mind within it."""
    token = _current.set(receipt)
    try:
        yield
    finally:
        _current.reset(token)


def once(life: Life, work: Callable[[], Awaitable[T]]) -> Callable[[], Awaitable[T]]:
    """For work that is done in one turn."""
    if (receipt := current()) is None:
        return work

    async def run() -> T:
        if earlier := receipt.earlier(life):
            return cast(T, earlier[0])
        result = await work()
        receipt.finish(life, result)
        return result

    return run
