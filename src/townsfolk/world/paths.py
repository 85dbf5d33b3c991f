"""Cheapest walks over a rectangle of tiles."""

from functools import lru_cache

import numpy as np
import scipy
from numpy.typing import NDArray

from townsfolk.world.tiles import STEPS, window
from townsfolk.world.town_map import Rect, Tile

_UNREACHED = -1
_CACHED_TILES = 1_000_000  # 4 MB of distances at most, however large the rectangle
_CACHED_GOALS = 256


class Paths:
    """Walks that stay within one rectangle. `costs` is the price of stepping on each tile, and 0 where nobody can."""

    def __init__(self, costs: NDArray[np.int32], rect: Rect) -> None:
        self._left, self._top, self._width, self._height = rect
        self._costs = costs[window(rect)]
        self._graph = _backward_graph(self._costs)
        goals = max(1, min(_CACHED_GOALS, _CACHED_TILES // self._costs.size))
        self._distances_to = lru_cache(maxsize=goals)(self._measure)

    def find(self, start: Tile, goal: Tile) -> list[Tile] | None:
        """The cheapest walk with both its ends, or None if there is none."""
        distances = self._distances_to(goal)
        x, y = start[0] - self._left, start[1] - self._top
        if distances[y, x] == _UNREACHED:
            return None
        path = [start]
        heading = STEPS[0]
        while distances[y, x] > 0:
            # Keeping the heading turns a staircase of equal cost into a straight line and one corner.
            heading = next(step for step in (heading, *STEPS) if self._descends(distances, x, y, step))
            x, y = x + heading[0], y + heading[1]
            path.append((x + self._left, y + self._top))
        return path

    def _descends(self, distances: NDArray[np.int32], x: int, y: int, step: Tile) -> bool:
        to_x, to_y = x + step[0], y + step[1]
        if not (0 <= to_x < self._width and 0 <= to_y < self._height) or distances[to_y, to_x] == _UNREACHED:
            return False
        return bool(distances[to_y, to_x] + self._costs[to_y, to_x] == distances[y, x])

    def _measure(self, goal: Tile) -> NDArray[np.int32]:
        # Only distances are taken from scipy: they are unique, while its choice among equal paths may change.
        index = (goal[1] - self._top) * self._width + goal[0] - self._left
        distances = scipy.sparse.csgraph.dijkstra(self._graph, indices=[index])
        return np.where(np.isinf(distances), _UNREACHED, distances).astype(np.int32).reshape(self._costs.shape)


def _backward_graph(costs: NDArray[np.int32]) -> "scipy.sparse.csr_array[np.float64]":
    """Edges lead from the tile stepped on to the tile left, so one search from a goal serves every start."""
    index = np.arange(costs.size, dtype=np.int32).reshape(costs.shape)
    first = np.concatenate([index[:, :-1].ravel(), index[:-1].ravel()])
    second = np.concatenate([index[:, 1:].ravel(), index[1:].ravel()])
    flat = costs.ravel()
    passable = (flat[first] > 0) & (flat[second] > 0)
    entered = np.concatenate([first[passable], second[passable]])
    left = np.concatenate([second[passable], first[passable]])
    return scipy.sparse.csr_array((flat[entered].astype(np.float64), (entered, left)), shape=(costs.size, costs.size))
