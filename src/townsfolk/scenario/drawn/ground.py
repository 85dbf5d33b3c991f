"""What each tile is and whether it blocks, from the layers and the properties of tiles."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from townsfolk.scenario.drawn.cells import NUMBER
from townsfolk.scenario.drawn.guessing import BLOCKED, OPEN, PASSABLE, index_of
from townsfolk.scenario.drawn.marks import sort_of
from townsfolk.scenario.drawn.shapes import Tracer
from townsfolk.scenario.drawn.sheet import Leaf, Sheet, paste
from townsfolk.scenario.drawn.tilesets import Stamp
from townsfolk.scenario.drawn.vocabulary import TERRAINS, blocks, is_above, is_collision, meaning
from townsfolk.world import Terrain
from townsfolk.world.grid import WALKABLE

_CLEARED = "c"  # for a tile that is said to be walkable, such as a plank over water


@dataclass(frozen=True)
class Ground:
    terrain: tuple[str, ...]
    """In `Terrain`'s characters, with `OPEN` and `BLOCKED` where no more than that is known."""
    has_collisions: bool
    """Whether the map says what blocks in so many words, and so decides that for objects too."""


def read_ground(sheet: Sheet, tracer: Tracer) -> Ground:
    """Each layer covers those below it, and what a collision layer blocks stays blocked."""
    terrain = np.full((sheet.height, sheet.width), OPEN)
    collisions = np.zeros(terrain.shape, dtype=np.bool_)
    for leaf in sheet.leaves:
        collisions |= _collisions(sheet, leaf, tracer)
    stated = bool(collisions.any())
    for leaf in sheet.leaves:
        for signs, guessed in _signs(sheet, leaf, tracer):
            # Art for walls and trees spills over where people walk. A collision layer that covers most of it decides.
            if guessed.any() and collisions[guessed].mean() >= 0.5:
                signs[guessed & ~collisions] = ""
            stated |= bool((signs == BLOCKED).any())
            passable = np.isin(terrain, PASSABLE)
            signs[((signs == BLOCKED) & ~passable) | ((signs == _CLEARED) & passable)] = ""
            signs[signs == _CLEARED] = Terrain.PATH
            terrain = np.where(signs == "", terrain, signs)
    terrain[collisions & np.isin(terrain, PASSABLE)] = BLOCKED
    return Ground(tuple("".join(row) for row in terrain.tolist()), stated)


def _numbers(sheet: Sheet, leaf: Leaf) -> NDArray[np.uint32]:
    """Without flips, and moved by the nearest whole number of tiles to the layer's offset."""
    moved = np.zeros((sheet.height, sheet.width), dtype=np.uint32)
    if leaf.cells is not None:
        across, down = leaf.layer.offsetx / sheet.map.tilewidth, leaf.layer.offsety / sheet.map.tileheight
        paste(leaf.cells & np.uint32(NUMBER), moved, round(across), round(down))
    return moved


def _collisions(sheet: Sheet, leaf: Leaf, tracer: Tracer) -> NDArray[np.bool_]:
    whole_layer = is_collision(*leaf.names)
    found = np.zeros((sheet.height, sheet.width), dtype=np.bool_)
    if leaf.cells is not None and (whole_layer or blocks(leaf.layer.properties)):
        found |= _numbers(sheet, leaf) > 0
    for figure, stamp in leaf.figures:
        stated = blocks(leaf.layer.properties | figure.properties)
        blocking = (whole_layer or is_collision(figure.sort)) if stated is None else stated
        if blocking and figure.text is None and not sort_of(leaf, figure, stamp):
            found[index_of(tracer.tiles(leaf, figure, stamp))] = True
    return found


def _signs(sheet: Sheet, leaf: Leaf, tracer: Tracer) -> Iterator[tuple[NDArray[np.str_], NDArray[np.bool_]]]:
    """What a layer puts on each tile, and where it blocks on no more evidence than its name."""
    layer = leaf.layer
    by_layer = _stated(layer.properties)
    by_name = "" if is_above(leaf) else meaning(leaf.names, TERRAINS) or ""
    if blocks(layer.properties) is False and by_name not in WALKABLE:
        by_name = ""
    general = by_layer or by_name
    if leaf.cells is not None:
        numbers, which = np.unique(_numbers(sheet, leaf), return_inverse=True)
        signs, guessed = np.full(numbers.shape, "", dtype="<U1"), np.zeros(numbers.shape, dtype=np.bool_)
        for index, number in enumerate(numbers.tolist()):
            # The tiles of a collision layer are often from a tileset that nobody thinks to keep.
            stamp = sheet.tilesets.stamp(number) if number and not is_collision(*leaf.names) else None
            # What is hidden is not in the picture, so it is not in the way, unless it is there just for that.
            if stamp and (layer.visible or stamp.ours or by_layer):
                own = _of_tile(stamp)
                signs[index] = general if own == BLOCKED and general and general not in WALKABLE else own or general
                guessed[index] = not own and not by_layer and bool(by_name) and by_name not in WALKABLE
            elif number and not stamp and general not in WALKABLE:
                signs[index] = general
        yield signs[which].reshape(leaf.cells.shape), guessed[which].reshape(leaf.cells.shape)
    elif leaf.figures:
        signs = np.full((sheet.height, sheet.width), "", dtype="<U1")
        for figure, stamp in leaf.figures:
            if figure.text is None and not sort_of(leaf, figure, stamp):
                own = _stated(figure.properties) or TERRAINS.get(figure.sort.casefold(), "")
                sign = own or (_of_tile(stamp) if stamp else "") or general
                tiles = tracer.tiles(leaf, figure, stamp) if sign else frozenset()
                # A tree or a lamp post stands on its lowest row.
                foot = max((y for _, y in tiles), default=0) if stamp else 0
                signs[index_of([(x, y) for x, y in tiles if y >= foot])] = sign
        yield signs, np.zeros(signs.shape, dtype=np.bool_)


def _of_tile(stamp: Stamp) -> str:
    entry = stamp.entry
    sign = _stated(stamp.properties) or TERRAINS.get(entry.sort.casefold(), "")
    blocking = blocks(stamp.properties)
    shaped = entry.objectgroup and entry.objectgroup.objects
    if blocking is None and not sign and (shaped or is_collision(entry.sort)):
        blocking = True
    if blocking is None or (sign and blocking != (sign in WALKABLE)):
        return sign
    return BLOCKED if blocking else _CLEARED


def _stated(properties: Mapping[str, str]) -> str:
    return meaning([properties.get("terrain", "")], TERRAINS) or ""
