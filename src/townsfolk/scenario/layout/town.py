"""Put places, streets and greenery together on one map."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from townsfolk.scenario.layout.blocks import MAIN_STREET, choose_sites
from townsfolk.scenario.layout.landscape import landscape
from townsfolk.scenario.layout.lot import Ground
from townsfolk.scenario.layout.premises import build
from townsfolk.scenario.layout.quarters import Trip, quarters
from townsfolk.scenario.layout.streets import side_streets
from townsfolk.scenario.scenario import PlaceSpec
from townsfolk.world.tiles import window
from townsfolk.world.town_map import Rect, Terrain, Tile, TownMap

_BORDER = 6  # tiles of green around everything that is built


def lay_out(places: Sequence[PlaceSpec], trips: Iterable[Trip] = ()) -> TownMap:
    """A town with these places, in this order. The same names, kinds, rooms, objects and trips give the same map."""
    _check(places)
    lots = [build(place) for place in places]
    sites = choose_sites(lots, quarters([place.name for place in places], trips))
    streets = side_streets(sites)

    built = [(0, 0, 1, MAIN_STREET), *streets, *(site.rect for site in sites)]
    # Sites are measured from the crossroads, and the map from its top left corner.
    x0, y0 = _BORDER - min(rect[0] for rect in built), _BORDER - min(rect[1] for rect in built)
    width = x0 + max(rect[0] + rect[2] for rect in built) + _BORDER
    height = y0 + max(rect[1] + rect[3] for rect in built) + _BORDER

    ground = np.full((height, width), Terrain.GRASS.value)
    _pave(ground, streets, crossroads=(x0, y0))

    sited = []
    for lot, site in zip(lots, sites, strict=True):
        lot = lot.sited((x0 + site.rect[0], y0 + site.rect[1]), site.facing)
        ground[window(lot.place.rect)] = lot.ground
        x, y = lot.place.entrance
        for step in range(1, site.setback + 1):
            ground[y + step * site.facing[1], x + step * site.facing[0]] = Terrain.PATH
        sited.append(lot.place)

    landscape(ground, sited, crossroads=(x0, y0))
    return TownMap(terrain=tuple("".join(row) for row in ground.tolist()), places=tuple(sited))


def _pave(ground: Ground, streets: list[Rect], crossroads: Tile) -> None:
    x0, y0 = crossroads
    for left, top, width, height in streets:
        ground[window((x0 + left, y0 + top, width, height))] = Terrain.STREET
    ground[y0 + 1 : y0 + MAIN_STREET - 1] = Terrain.STREET
    # A pavement breaks only where a side street leaves on its side.
    for pavement, beyond in ((y0, y0 - 1), (y0 + MAIN_STREET - 1, y0 + MAIN_STREET)):
        ground[pavement] = np.where(ground[beyond] == Terrain.STREET, Terrain.STREET.value, Terrain.PATH.value)


def _check(places: Sequence[PlaceSpec]) -> None:
    if not places:
        raise ValueError("A town needs at least one place.")
    names = Counter(place.name for place in places)
    names.update(f"{place.name}/{room.name}" for place in places for room in place.rooms)
    for name, count in names.items():
        if count > 1:
            raise ValueError(f"{count} places or rooms are called {name!r}. Give each a name of its own.")
