"""What is due when, so that finding the next event takes no longer in a city than in a village."""

import heapq
from collections.abc import Hashable
from typing import Generic, TypeVar

from townsfolk.mind.core.clock import Time

K = TypeVar("K", bound=Hashable)


class Timetable(Generic[K]):
    def __init__(self) -> None:
        self._times: dict[K, Time] = {}
        self._due: dict[Time, dict[K, None]] = {}
        self._order: list[Time] = []

    def put(self, key: K, time: Time | None) -> None:
        """In place of any time that it had. None takes it off."""
        if (old := self._times.pop(key, None)) is not None:
            del self._due[old][key]
        if time is not None:
            if time not in self._due:
                self._due[time] = {}
                heapq.heappush(self._order, time)
            self._times[key], self._due[time][key] = time, None

    def first(self) -> Time | None:
        while self._order and not self._due[self._order[0]]:
            del self._due[heapq.heappop(self._order)]
        return self._order[0] if self._order else None

    def at(self, time: Time) -> list[K]:
        return list(self._due.get(time, ()))
