"""From a list of places to a town: floor plans, furniture, streets and greenery."""

from townsfolk.scenario.layout.town import lay_out

__all__ = ["lay_out"]
