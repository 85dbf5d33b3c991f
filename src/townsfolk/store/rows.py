"""The rows that an instant adds to a run, each with its table's columns in order."""

import json
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

TRIGGERED = "when"
"""The origin of an input that waited for the town. It is saved with its instant."""


class StateRow(NamedTuple):
    owner: str
    kind: str
    key: str
    time: int
    value: str


class MemoryRow(NamedTuple):
    resident: str
    id: int
    time: int
    kind: str
    text: str
    importance: int
    rated_by: str
    source: str
    source_id: str
    evidence: str
    speaker: str = ""
    act: str = ""


class AccessRow(NamedTuple):
    resident: str
    time: int
    thought: str
    memories: str


class ActionRow(NamedTuple):
    resident: str
    time: int
    until: int
    text: str
    place: str | None
    object: str | None
    emoji: str
    decided_by: str
    thought: str


class UtteranceRow(NamedTuple):
    conversation: int
    turn: int
    time: int
    resident: str
    addressee: str
    text: str
    heard_by: str
    place: str | None
    thought: str
    act: str = ""


class DecisionRow(NamedTuple):
    resident: str
    thought: str
    number: int
    time: int
    subject: str
    choice: str
    decided_by: str
    grounds: str
    recalled: str
    calls: str
    kind: str = ""
    options: str = ""
    odds: str = ""
    """Each is a JSON list, or empty. The odds are in thousandths, in the order of the options."""

    @property
    def menu(self) -> list[tuple[str, int | None]]:
        """Each option, with its odds if the model gave them."""
        return list(zip_longest(json.loads(self.options or "[]"), json.loads(self.odds or "[]")))


class ThoughtRow(NamedTuple):
    due: int
    resident: str
    id: str
    kind: str
    subject: str
    start: int
    arguments: str


class InputRow(NamedTuple):
    id: int
    time: int
    kind: str
    target: str
    text: str
    origin: str


@dataclass
class Instant:
    """All that happened at one game time. It is saved whole or not at all."""

    time: int
    state: dict[tuple[str, str, str], StateRow] = field(default_factory=dict)
    actions: dict[str, ActionRow] = field(default_factory=dict)
    """By resident: of two actions begun in one instant, only the last took any time."""
    memories: list[MemoryRow] = field(default_factory=list)
    accesses: list[AccessRow] = field(default_factory=list)
    utterances: list[UtteranceRow] = field(default_factory=list)
    decisions: list[DecisionRow] = field(default_factory=list)
    thoughts: list[ThoughtRow] = field(default_factory=list)
    inputs: list[InputRow] = field(default_factory=list)
    """Those that took effect. They were saved when they were submitted, unless they were triggered."""

    def put(self, owner: str, kind: str, key: str, value: str) -> None:
        self.state[owner, kind, key] = StateRow(owner, kind, key, self.time, value)
