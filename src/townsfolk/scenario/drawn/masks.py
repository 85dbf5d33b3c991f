"""Which layers are art, and which are masks: those that only mark what blocks."""

import numpy as np

from townsfolk.scenario.drawn.cells import NUMBER
from townsfolk.scenario.drawn.images import Images
from townsfolk.scenario.drawn.sheet import Leaf, Sheet
from townsfolk.scenario.drawn.tiled import BadMap
from townsfolk.scenario.drawn.vocabulary import flag, is_collision, words_of


def shown_leaves(sheet: Sheet) -> list[Leaf]:
    visible = [leaf for leaf in sheet.leaves if leaf.layer.visible and flag(leaf.layer.properties, "show") is not False]
    unsure = [leaf for leaf in visible if is_collision(*leaf.names) and "show" not in leaf.layer.properties]
    art, images = [leaf for leaf in visible if leaf not in unsure], Images(sheet.files)
    return [leaf for leaf in visible if leaf in art or not _is_mask(leaf, art, sheet, images)]


def _is_mask(leaf: Leaf, art: list[Leaf], sheet: Sheet, images: Images) -> bool:
    numbers = {one.gid for one, _ in leaf.figures} if leaf.cells is None else set(np.unique(leaf.cells).tolist())
    numbers = {number & NUMBER for number in numbers} - {0}
    if leaf.layer.opacity < 1 or (len(numbers) == 1 and len(words_of(" ".join(leaf.names))) == 1):
        return True
    if leaf.cells is not None:
        # A mask lies on the art of what it marks: on a painted backdrop, or on tiles that are seldom used elsewhere.
        covered = leaf.cells > 0
        marked = np.zeros(covered.shape, dtype=np.bool_)
        for cells in (other.cells for other in art if other.cells is not None):
            _, which, uses = np.unique(cells.ravel(), return_inverse=True, return_counts=True)
            under = np.bincount(which, covered.ravel())
            marked |= (cells > 0) & (under > 0.8 * uses)[which].reshape(covered.shape)
        if any(other.layer.image for other in art) or 2 * (marked & covered).sum() >= covered.sum():
            return True
    try:
        tiles = [images.tile(sheet.tilesets.stamp(number), 0) for number in numbers]
    except BadMap:  # a mask's tileset is often not kept
        return True
    return not all(tiles) or not any(np.asarray(tile)[..., 3].max() == 255 for tile in tiles)
