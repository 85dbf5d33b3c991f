"""A map as its author drew it."""

from pydantic import BaseModel, Field

from townsfolk.scenario.drawn.art import Art
from townsfolk.world import TownMap


class Drawing(BaseModel, frozen=True):
    map: TownMap
    notes: tuple[str, ...] = ()
    """What its author should know, though the town can run."""
    art: Art | None = Field(None, exclude=True, repr=False)
    """A run keeps it apart from the scenario, which is parsed often."""
