"""Plant the ground that is left between and around the places: gardens, woods, meadows and a lake."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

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
    return np.asarray(ndimage.distance_transform_cdt(~mask), dtype=np.int64)


def _from_edge(ground: Ground) -> NDArray[np.int64]:
    rows, columns = np.indices(ground.shape)
    return np.asarray(np.minimum.reduce([rows, columns, rows[::-1], columns[:, ::-1]]), dtype=np.int64)


def _dig_lake(ground: Ground, clearance: NDArray[np.int64]) -> None:
    """In the widest open space, if that is wide enough. Overlapping ellipses give it an uneven shore."""
    space = np.minimum(clearance, _from_edge(ground))
    y, x = divmod(int(space.argmax()), ground.shape[1])
    radius = min(int(space[y, x]) - 2, _LAKE_RADII[1])
    if radius >= _LAKE_RADII[0]:
        dig_pond(ground, (x - radius, y - radius * 2 // 3, radius * 3 // 2, radius + 1))
        dig_pond(ground, (x - radius // 2, y - radius // 3, radius * 3 // 2, radius + 1))


def _plant_wilds(ground: Ground, free: NDArray[np.bool_], clearance: NDArray[np.int64]) -> None:
    """Trees thicken away from the houses and towards the edge of the map, and flowers grow in drifts."""
    meadow = speckle(ground.shape, "flowers") < 2 * (patches(ground.shape, 5, "meadows") - 66)
    ground[free & meadow] = Terrain.FLOWERS
    woods = np.clip(patches(ground.shape, 9, "woods") - 55 + 3 * np.minimum(clearance, 10), 3, 45)
    border = 95 - 22 * _from_edge(ground) + patches(ground.shape, 6, "border") // 2
    ground[(clearance > 1) & (speckle(ground.shape, "trees") < np.maximum(woods, border))] = Terrain.TREE


def _plant_avenues(ground: Ground, free: NDArray[np.bool_], places: Sequence[Place]) -> None:
    """Evenly spaced trees along the streets, wherever they hide no wall and crowd no path."""
    crowded = _distance_to(ground == Terrain.PATH) == 1
    for place in places:
        crowded[window(grown(place.rect, 1))] = True
    spaced = np.indices(ground.shape).sum(axis=0) % _AVENUE_SPACING == 0
    ground[free & spaced & ~crowded & (_distance_to(ground == Terrain.STREET) == 1)] = Terrain.TREE


def _plant_garden(ground: Ground, free: NDArray[np.bool_], place: Place) -> None:
    """Flower beds either side of the entrance, and a larger one behind some homes."""
    beds = [grown((*place.entrance, 1, 1), pick(2, 5, place.name, "flowers"))]
    around = np.zeros_like(free)
    around[window(grown(place.rect, 1))] = True
    ground[window(beds[0])][(free & around)[window(beds[0])]] = Terrain.FLOWERS
    if place.kind == "home":
        left, top, width, height = place.rect
        x, y = 2 * left + width - 1 - place.entrance[0], 2 * top + height - 1 - place.entrance[1]
        behind = (
            (x - 2, y + (2 if y > top else -3), 5, 2)
            if y in (top, top + height - 1)
            else (x + (2 if x > left else -3), y - 2, 2, 5)
        )
        if free[window(grown(behind, 1))].all():
            ground[window(grown(behind, 1))] = Terrain.GRASS
            ground[window(behind)] = Terrain.FLOWERS


def _fill_pockets(ground: Ground, crossroads: Tile) -> None:
    """Grass that trees have closed off becomes wood too, so that every tile one can stand on can be reached."""
    regions, _ = ndimage.label(~np.isin(ground, [Terrain.TREE, Terrain.WATER, Terrain.WALL]))
    ground[(regions != 0) & (regions != regions[crossroads[1], crossroads[0]])] = Terrain.TREE
