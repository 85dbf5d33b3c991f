"""Our own small tileset: one tile for each terrain."""

from functools import cache

from PIL import Image, ImageDraw

from townsfolk.world import Terrain, TownMap

SIZE = 16

_Box = tuple[str, int, int, int, int]
_GRASS = "#80ba5b"
# A colour for the whole tile, then boxes: colour, left, top, width, height.
_TILES: dict[Terrain, tuple[str, list[_Box]]] = {
    Terrain.GRASS: (_GRASS, [("#76b257", 3, 4, 1, 2), ("#76b257", 11, 10, 1, 2), ("#8bc262", 7, 13, 2, 1)]),
    Terrain.FLOWERS: (_GRASS, [("#f2a0b0", 3, 3, 2, 2), ("#fff3b0", 10, 6, 2, 2), ("#fbf7ee", 5, 11, 2, 2)]),
    Terrain.TREE: (
        _GRASS,
        [("#80503a", 7, 11, 3, 4), ("#33705c", 2, 3, 13, 7), ("#33705c", 4, 1, 9, 11), ("#4c9a5c", 4, 3, 6, 4)],
    ),
    Terrain.WATER: ("#52a4d4", [("#8bd0e4", 2, 4, 5, 1), ("#8bd0e4", 9, 11, 5, 1)]),
    Terrain.STREET: (
        "#c5b6a3",
        [("#b5a594", 0, 7, 16, 1), ("#b5a594", 0, 15, 16, 1), ("#b5a594", 4, 0, 1, 7), ("#b5a594", 12, 8, 1, 7)],
    ),
    Terrain.PATH: ("#e7cf9c", [("#d6ba84", 3, 5, 2, 1), ("#d6ba84", 11, 12, 2, 1)]),
    Terrain.WALL: (
        "#6c5560",
        [("#584450", 0, 7, 16, 1), ("#584450", 0, 15, 16, 1), ("#584450", 4, 0, 1, 7), ("#584450", 12, 8, 1, 7)],
    ),
    Terrain.DOOR: ("#80503a", [("#c98850", 2, 1, 12, 14), ("#f7c948", 11, 7, 2, 2)]),
    Terrain.FLOOR: ("#ecd5b0", [("#e0c69c", 0, 7, 16, 1), ("#e0c69c", 0, 15, 16, 1)]),
    Terrain.OBSTACLE: ("#7d8468", [("#a3a888", 2, 2, 12, 12), ("#7d8468", 2, 7, 12, 2), ("#7d8468", 7, 2, 2, 12)]),
}


@cache
def swatches() -> Image.Image:
    """In one row, in the order of `Terrain`."""
    image = Image.new("RGBA", (SIZE * len(Terrain), SIZE))
    pen = ImageDraw.Draw(image)
    for index, terrain in enumerate(Terrain):
        base, boxes = _TILES[terrain]
        for colour, left, top, width, height in [(base, 0, 0, SIZE, SIZE), *boxes]:
            pen.rectangle((index * SIZE + left, top, index * SIZE + left + width - 1, top + height - 1), colour)
    return image


def swatch_numbers(town: TownMap) -> list[int]:
    """For each tile, row by row, its swatch, counted from 1."""
    numbers = {terrain.value: number for number, terrain in enumerate(Terrain, start=1)}
    return [numbers[sign] for row in town.terrain for sign in row]
