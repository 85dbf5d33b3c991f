"""One strand of a run, and the moments that make it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.state import load_record
from townsfolk.study.measures.record import Record

Kind = Literal["news", "gathering", "quarrel", "promise", "goal", "secret", "dealings", "input"]
PASSING, NOTABLE, TURNING = 1, 2, 3
"""How much a moment matters."""


@dataclass(frozen=True)
class Cause:
    """Where to find the decision behind a moment."""

    resident: str
    time: Time
    about: str = ""
    """Its kind or subject, since much may be decided at once."""


@dataclass(frozen=True)
class Moment:
    time: Time
    text: str
    residents: tuple[str, ...]
    """Their ids. The first is the one to watch."""
    weight: int = PASSING
    label: str = ""
    """A few words, for a turning point."""
    cause: Cause | None = None


@dataclass(frozen=True)
class Thread:
    kind: Kind
    title: str
    outcome: str
    moments: tuple[Moment, ...]


def versions(record: Record, kind: str) -> Iterator[tuple[Time, str, Any]]:
    """Each version of the residents' records of a kind, in order of time, with its owner."""
    return ((time, owner, load_record(kind, value)) for time, owner, _, value in record.versions(kind))
