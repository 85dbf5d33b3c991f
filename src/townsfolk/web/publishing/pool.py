"""The answers of a route over time, with each part that they share written once. `page/shelf.js` reads them back."""

from collections.abc import Iterable
from typing import Any

from pydantic_core import to_jsonable_python

from townsfolk.mind.core.clock import Time
from townsfolk.web.scenes import Json


def pooled(versions: Iterable[tuple[Time, object]]) -> Json:
    """A list or an object in `pool` holds the numbers of its parts. A version that changes nothing is left out."""
    pool: list[Any] = []
    numbers: dict[object, int] = {}

    def number(value: Any) -> int:
        key: object = type(value), value
        if isinstance(value, dict):
            value = {name: number(part) for name, part in value.items()}
            key = dict, *value.items()
        elif isinstance(value, list):
            value = list(map(number, value))
            key = list, *value
        if key not in numbers:
            numbers[key] = len(pool)
            pool.append(value)
        return numbers[key]

    kept: list[tuple[Time, int]] = []
    for time, value in versions:
        if (found := number(to_jsonable_python(value))) != (kept and kept[-1][1]) or not kept:
            kept.append((time, found))
    return {"pool": pool, "versions": kept}
