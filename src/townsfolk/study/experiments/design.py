"""An experiment after it has been read and checked. It is saved with the runs, and so needs no other file."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer

from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.settings import Detail
from townsfolk.mind.core.templates import Templates
from townsfolk.models.addresses import host_of, safe_address, split_model
from townsfolk.scenario import Scenario
from townsfolk.study.surveys import Survey

NAME = r"^\w[\w .-]{0,59}$"
"""A condition's, which begins the names of its files."""
SHARED = "shared"
"""Stands for a condition's name in the files of the part that forks share."""
START, END = "start", "end"
MOST_SEEDS, MOST_CONDITIONS, MOST_MOMENTS = 1_000, 100, 200

_Model = Annotated[str | None, PlainSerializer(lambda model: model and shown_model(model))]
"""MODEL or MODEL@URL, on the file's word alone. It is saved without its secrets."""


class Part(BaseModel):
    model_config = ConfigDict(frozen=True)


class Poll(Part):
    """One survey at one moment."""

    time: Time
    moment: str
    """`start`, `end` or the time. Conditions are compared by it, since they may not end together."""
    survey: Survey
    residents: tuple[str, ...]


class Interview(Part):
    pairs: int | None = 50
    """None for all."""


class Grouping(Part):
    by: str
    banded: bool
    groups: dict[str, tuple[str, ...]]
    """Residents' ids."""


class Condition(Part):
    name: Annotated[str, Field(pattern=NAME)]
    scenario: Scenario
    model: _Model = None
    detail: Detail | None = None
    prompts: Templates = ()
    shared_until: Time | None = None
    """For a fork, the last moment that it shares."""
    polls: tuple[Poll, ...] = ()
    groupings: tuple[Grouping, ...] = ()

    @property
    def end(self) -> Time:
        return self.scenario.start + self.scenario.duration

    def shares(self, time: Time) -> bool:
        return self.shared_until is not None and time <= self.shared_until


class Design(Part):
    name: str
    scenario: Scenario
    seeds: Annotated[tuple[int, ...], Field(min_length=1, max_length=MOST_SEEDS)]
    conditions: Annotated[tuple[Condition, ...], Field(min_length=1, max_length=MOST_CONDITIONS)]
    model: _Model = None
    detail: Detail | None = None
    interview: Interview | None = None
    draws: dict[int, "Design"] = {}
    """For each further seed, where the residents are drawn from it."""

    def of(self, seed: int) -> "Design":
        return self.draws.get(seed, self)

    def condition(self, name: str, seed: int) -> Condition:
        return next(one for one in self.of(seed).conditions if one.name == name)

    @property
    def every_condition(self) -> list[Condition]:
        """With each town that is drawn for it."""
        return [one for design in (self, *self.draws.values()) for one in design.conditions]


def shown_model(text: str) -> str:
    model, url = split_model(text)
    return f"{model}@{safe_address(url)}" if url and host_of(url) else model
