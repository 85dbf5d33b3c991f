"""Plant the ground that is left between and around the places: gardens, woods, meadows and a lake."""

from collections.abc import Sequence

import numpy as np
import scipy
from numpy.typing import NDArray

from townsfolk.scenario.layout.chance import patches, pick, speckle
from townsfolk.scenario.layout.lot import Ground
from townsfolk.world.tiles import grown, window
from townsfolk.world.town_map import Place, Rect, Terrain, Tile

_AVENUE_SPACING = 5
_LAKE_RADII = (5, 9)


def landscape(ground: Ground, places: Sequence[Place], crossroads: Tile) -> None:
    """Changes only grass outside the places' footprints."""
    free = ground == Terrain.GRASS
    for place in places:
        free[window(place.rect)] = False
    clearance = _distance_to(~free)
    _dig_lake(ground, clearance)
    free &= _distance_to(ground == Terrain.WATER) != 0
    _plant_wilds(ground, free, np.where(free, _distance_to(~free), 0))
    _plant_avenues(ground, free & (clearance > 0), places)
    for place in places:
        if place.kind != "outdoors":
            _plant_garden(ground, free, place)
    _fill_pockets(ground, crossroads)


def dig_pond(ground: Ground, rect: Rect) -> None:
    """Fill the ellipse within the rectangle with water."""
    _, _, width, height = rect
    rows, columns = np.indices((height, width))
    inside = ((2 * columns + 1 - width) * height) ** 2 + ((2 * rows + 1 - height) * width) ** 2 <= (width * height) ** 2
    ground[window(rect)][inside] = Terrain.WATER


def _distance_to(mask: NDArray[np.bool_]) -> NDArray[np.int64]:
    """In king's moves, and -1 everywhere if the mask is empty."""
    return np.asarray(scipy.ndimage.distance_transform_cdt(~mask), dtype=np.int64)


def _from_edge(ground: Ground) -> NDArray[np.int64]:
    height, width = ground.shape
    rows, columns = np.indices((height, width))
    return np.asarray(np.minimum.reduce([rows, columns, height - 1 - rows, width - 1 - columns]), dtype=np.int64)


def _dig_lake(ground: Ground, clearance: NDArray[np.int64]) -> None:
    """In the widest open space, if that is wide enough. Overlapping ellipses give it an uneven shore."""
    space = np.minimum(clearance, _from_edge(ground))
    y, x = divmod(int(space.argmax()), ground.shape[1])
    radius = min(int(space[y, x]) - 3, _LAKE_RADII[1])
    if radius >= _LAKE_RADII[0]:
        dig_pond(ground, (x - radius, y - radius * 2 // 3, radius * 3 // 2, radius + 1))
        dig_pond(ground, (x - radius // 2, y - radius // 3, radius * 3 // 2, radius + 1))


def _plant_wilds(ground: Ground, free: NDArray[np.bool_], clearance: NDArray[np.int64]) -> None:
    """Trees thicken away from the houses and towards the edge of the map, and flowers grow in drifts."""
    meadow = speckle(ground.shape, "flowers") < 2 * (patches(ground.shape, 5, "meadows") - 60)
    ground[free & meadow] = Terrain.FLOWERS
    woods = np.clip(patches(ground.shape, 9, "woods") - 55 + 3 * np.minimum(clearance, 10), 3, 45)
    border = 65 - 16 * _from_edge(ground) + patches(ground.shape, 6, "border") // 2
    ground[(clearance > 1) & (speckle(ground.shape, "trees") < np.maximum(woods, border))] = Terrain.TREE


def _plant_avenues(ground: Ground, free: NDArray[np.bool_], places: Sequence[Place]) -> None:
    """Evenly spaced trees along the streets, wherever they hide no wall and crowd no path."""
    crowded = _distance_to(ground == Terrain.PATH) == 1
    for place in places:
        crowded[window(grown(place.rect, 1))] = True
    spaced = np.indices(ground.shape).sum(axis=0) % _AVENUE_SPACING == 0
    ground[free & spaced & ~crowded & (_distance_to(ground == Terrain.STREET) == 1)] = Terrain.TREE


def _plant_garden(ground: Ground, free: NDArray[np.bool_], place: Place) -> None:
    """Flowers along the front wall, and behind a home, if there is room, a flower bed or a few fruit trees."""
    front = window(grown((*place.entrance, 1, 1), pick(2, 5, place.name, "flowers")))
    by_the_wall = np.zeros_like(free)
    by_the_wall[window(grown(place.rect, 1))] = True
    ground[front][free[front] & by_the_wall[front]] = Terrain.FLOWERS

    garden = _behind(place)
    if place.kind == "home" and free[window(grown(garden, 1))].all():
        ground[window(grown(garden, 1))] = Terrain.GRASS
        if pick(0, 2, place.name, "garden"):
            ground[window(garden)] = Terrain.FLOWERS
        else:
            ground[window(garden)][::2, ::2] = Terrain.TREE


def _behind(place: Place) -> Rect:
    """A strip of five tiles by two, one tile from the wall opposite the entrance."""
    left, top, width, height = place.rect
    x, y = place.entrance
    if y in (top, top + height - 1):
        return x - 2, top + height + 1 if y == top else top - 3, 5, 2
    return left + width + 1 if x == left else left - 3, y - 2, 2, 5


def _fill_pockets(ground: Ground, crossroads: Tile) -> None:
    """Grass that trees have closed off becomes wood too, so that every tile one can stand on can be reached."""
    regions, _ = scipy.ndimage.label(~np.isin(ground, [Terrain.TREE, Terrain.WATER, Terrain.WALL]))
    ground[(regions != 0) & (regions != regions[crossroads[1], crossroads[0]])] = Terrain.TREE
