"""Resolve what a robot can do, and where it charges."""

from collections.abc import Mapping

from townsfolk.mind.core.clock import MINUTE
from townsfolk.scenario.mistakes import Mistakes
from townsfolk.scenario.places import find_thing, object_ids
from townsfolk.scenario.scenario import Ability, PlaceSpec, Robot
from townsfolk.scenario.schema import RobotEntry

_LEAST_BATTERY = 10 * MINUTE


def build_robot(entry: RobotEntry, place: str, places: Mapping[str, PlaceSpec], mistakes: Mistakes) -> Robot:
    """Its objects are those of the place where it works."""
    objects = object_ids([places[place]] if place in places else ())
    can = tuple(
        Ability(
            what=_request(one.name),
            object=find_thing(one.at, objects, one.line_of("at"), mistakes) if one.at else None,
            takes=max(1, one.takes),
        )
        for one in entry.can
    )
    if "can" in entry.given and not can:
        mistakes.add(entry.line_of("can"), f"`can`: A robot needs something to do, like `{entry.example}`.")
    if entry.battery < _LEAST_BATTERY:
        mistakes.add(entry.line_of("battery"), "`battery`: It must last at least 10m.")
    dock = find_thing(entry.dock, objects, entry.line_of("dock"), mistakes) if entry.dock else None
    cannot = tuple(map(_request, entry.cannot))
    return Robot(can=can, cannot=cannot, battery=entry.battery, charges_in=max(1, entry.charges_in), dock=dock)


def _request(text: str) -> str:
    return text[:1].lower() + text[1:].rstrip(".!?")
