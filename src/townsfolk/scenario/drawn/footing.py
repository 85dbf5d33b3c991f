"""Where people can stand on a drawn map, and what they can get to."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np
import scipy

from townsfolk.scenario.drawn.guessing import PASSABLE, index_of
from townsfolk.scenario.drawn.marks import Mark
from townsfolk.world import Terrain, Tile
from townsfolk.world.tiles import neighbours


class Footing:
    def __init__(self, terrain: Sequence[str], places: Sequence[Mark], solid: Iterable[Mark]) -> None:
        self.terrain = terrain
        passable = np.isin([list(row) for row in terrain], PASSABLE)
        passable[index_of([tile for item in solid for tile in item.tiles])] = False
        islands, _ = scipy.ndimage.label(passable)
        # The town is the ground that joins the most places. The largest stretch may be the wilds beyond its fence.
        marks = [*places, *(part for place in places for part in place.parts)]
        joined = Counter(number for mark in marks for number in {int(islands[y, x]) for x, y in mark.tiles})
        served = Counter(number for mark in places for number in {int(islands[y, x]) for x, y in mark.tiles})
        sizes = np.bincount(islands.ravel())
        outside = islands.copy()
        outside[index_of([tile for place in places for tile in place.tiles])] = 0
        streets = set(np.unique(outside).tolist())
        town = max(
            filter(None, joined),
            key=lambda number: (served[number], number in streets, joined[number], sizes[number], -number),
            default=-1,
        )
        self.reached = islands == town

    def reaches(self, tile: Tile) -> bool:
        x, y = tile
        return 0 <= y < len(self.terrain) and 0 <= x < len(self.terrain[0]) and bool(self.reached[y, x])

    def is_door(self, tile: Tile) -> bool:
        return self.terrain[tile[1]][tile[0]] == Terrain.DOOR

    def can_stay(self, tile: Tile) -> bool:
        return self.reaches(tile) and not self.is_door(tile)

    def spread(self, starts: Iterable[Tile], allowed: Callable[[Tile], bool]) -> Iterator[tuple[Tile, int]]:
        """Reachable tiles and the steps to each from the nearest start, nearest first."""
        ring, steps = list(dict.fromkeys(starts)), 0
        seen = set(ring)
        while ring:
            yield from ((tile, steps) for tile in ring if self.reaches(tile))
            around = dict.fromkeys(other for tile in ring for other in neighbours(tile) if other not in seen)
            seen.update(around)
            ring, steps = [tile for tile in around if self.reaches(tile) and allowed(tile)], steps + 1
