"""What a mind hands to a game. Each is plain data: `dataclasses.asdict` leaves only JSON's types and datetimes."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from townsfolk.mechanism import Deed
from townsfolk.mind.core import clock
from townsfolk.mind.core.records import Decider
from townsfolk.mind.memory import Memory


@dataclass(frozen=True)
class Recollection:
    """A memory."""

    text: str
    time: datetime
    importance: int
    """From 1 to 10."""


@dataclass(frozen=True)
class Reply:
    """A line of speech."""

    speaker: str
    text: str
    """Empty if the model gave no words that could be used."""
    action: Deed | None
    decided_by: Decider
    grounds: str
    memories: tuple[Recollection, ...] = ()
    """Those that the model was shown."""
    trouble: str = ""
    """Why the model could not be asked, if it could not. It is for the developer, and no part of the story."""
    act: str = ""
    """What the line does, such as `answer`, `accept` or `refuse`. Empty if there are no words."""


@dataclass(frozen=True)
class Intent:
    """What a character means to do now."""

    text: str
    """It completes `Ann is …`."""
    action: Deed | None
    """The allowed action that it comes to, if any does."""
    place: str | None
    """An allowed place, or None for wherever the character is."""
    object: str | None
    emoji: str
    until: datetime
    asleep: bool
    decided_by: Decider
    grounds: str
    memories: tuple[Recollection, ...] = ()


@dataclass(frozen=True)
class Tie:
    """How a character stands towards someone."""

    other: str
    closeness: int
    """From -100, an enemy, through 0, a stranger, to 100."""
    feeling: str
    cause: str
    """What last moved it."""


@dataclass(frozen=True)
class Belief:
    """How a character holds something that they have been told, or know."""

    claim: str
    stance: Literal["believes", "doubts", "rejects"]
    source: str
    """Who first told them. It is their own name if nobody did."""
    cause: str


@dataclass(frozen=True)
class Goal:
    """Something that a character pursues over days."""

    text: str
    state: Literal["new", "advancing", "stalled", "finished", "dropped"]
    progress: str
    """Their latest account of it."""


@dataclass(frozen=True)
class Status:
    """How things stand with the models, and what they have been used for."""

    state: Literal["idle", "loading", "ready", "down", "capped", "closed", "failed"] = "idle"
    """`failed` is a mind's alone: its file cannot be read or written."""
    cause: str = ""
    """What is being loaded, or what is wrong and how to cure it."""
    progress: float | None = None
    """From 0 to 1, during a download."""
    calls: int = 0
    tokens: int = 0
    cost: float | None = 0.0
    """In US dollars, or None if a price is unknown."""


def recollection(memory: Memory) -> Recollection:
    return Recollection(memory.text, clock.to_datetime(memory.time), memory.importance)
