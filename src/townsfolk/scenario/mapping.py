"""A scenario's map, drawn or laid out."""

from townsfolk.scenario.layout import lay_out
from townsfolk.scenario.scenario import Scenario
from townsfolk.world import TownMap


def map_of(scenario: Scenario) -> TownMap:
    return lay_out(scenario.places)
