"""A scenario's map, drawn or laid out."""

from townsfolk.scenario.layout import lay_out
from townsfolk.scenario.scenario import PlaceSpec, Scenario
from townsfolk.world import Place, TownMap


def map_of(scenario: Scenario) -> TownMap:
    if scenario.drawing is None:
        trips = ((one.home, habit.at) for one in scenario.residents for habit in (one.works, *one.routine) if habit)
        return lay_out(scenario.places, trips)
    drawn, specs = scenario.drawing.map, {spec.name: spec for spec in scenario.places}
    return TownMap(terrain=drawn.terrain, places=tuple(_as_stated(one, specs[one.name]) for one in drawn.places))


def _as_stated(place: Place, spec: PlaceSpec) -> Place:
    owners = {room.name: room.owners for room in spec.rooms}
    rooms = tuple(room.model_copy(update={"owners": owners.get(room.name, ())}) for room in place.rooms)
    stated = {"kind": spec.kind, "hours": spec.hours, "uses": spec.uses or place.uses, "owners": spec.owners}
    return place.model_copy(update={**stated, "rooms": rooms})
