"""A map as its author drew it."""

from pydantic import BaseModel

from townsfolk.world import TownMap


class Drawing(BaseModel, frozen=True):
    map: TownMap
