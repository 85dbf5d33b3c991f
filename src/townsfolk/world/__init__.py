"""Places, the grid they stand on, paths, and who sees what."""

from townsfolk.world.grid import Grid, UnreachableError
from townsfolk.world.town_map import Hours, Object, Place, Rect, Room, Terrain, Tile, TownMap

__all__ = ["Grid", "Hours", "Object", "Place", "Rect", "Room", "Terrain", "Tile", "TownMap", "UnreachableError"]
