"""A map file, opened: its groups undone, its templates filled in, and its layers on one grid."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import numpy as np

from townsfolk.scenario.drawn import limits
from townsfolk.scenario.drawn.cells import Cells, unpack
from townsfolk.scenario.drawn.files import Files
from townsfolk.scenario.drawn.tiled import BadMap, Chunk, Figure, Layer, Map, Template, colour_of, limit
from townsfolk.scenario.drawn.tilesets import Stamp, Tilesets
from townsfolk.scenario.mistakes import quoted
from townsfolk.world import Rect, Tile


@dataclass(eq=False)
class Leaf:
    """A layer that is no group, with the offset, opacity, tint and properties that its groups give it."""

    layer: Layer
    names: tuple[str, ...]
    """Its class and name, then those of its groups."""
    cells: Cells | None = None
    figures: list[tuple[Figure, Stamp | None]] = field(default_factory=list)


@dataclass(frozen=True)
class Sheet:
    map: Map
    folder: Path
    files: Files
    tilesets: Tilesets
    leaves: list[Leaf]
    """From the bottom up."""
    origin: Tile
    """Tiled's position of our top left tile. An infinite map has its own."""
    width: int
    height: int


def open_sheet(path: Path, folder: Path) -> Sheet:
    """Raises BadMap. No file outside `folder` is read."""
    files = Files(folder)
    files.read_project(path.parent)
    drawn = files.parse(path, Map)
    if drawn.orientation != "orthogonal":
        cure = "Draw it on a map whose Orientation is Orthogonal."
        raise BadMap(f"Its orientation is {quoted(drawn.orientation)}, and towns have square tiles. {cure}")
    leaves = list(_leaves(Layer(layers=drawn.layers, properties=files.properties(drawn)), (), files))
    chunks = [_chunks(leaf.layer, drawn) for leaf in leaves]
    if not drawn.infinite:
        _check_size(drawn.width, drawn.height)
    limit("tiles in all layers", sum(one.width * one.height for some in chunks for one in some), limits.CELLS)
    pieces = [[(one, unpack(leaf.layer, one)) for one in some] for leaf, some in zip(leaves, chunks, strict=True)]
    left, top, width, height = _painted(pieces) if drawn.infinite else (0, 0, drawn.width, drawn.height)
    _check_size(width, height)
    limit("tiles in all layers", width * height * sum(map(bool, pieces)), limits.CELLS)

    tilesets = Tilesets(drawn.tilesets, path.parent, files)
    template = cache(lambda name: _template(files.find(name, path.parent), files))

    def filled_in(figure: Figure) -> tuple[Figure, Stamp | None]:
        """With what it takes from its template and class, and its tile if it has one."""
        stamp = tilesets.stamp(figure.gid) if figure.gid else None
        if figure.template:
            model, its_stamp = template(figure.template)
            stated = {name: getattr(figure, name) for name in figure.model_fields_set}
            figure = model.model_copy(update={**stated, "properties": model.properties | figure.properties})
            stamp = stamp or its_stamp
        if usual := files.classes.get(figure.sort):
            figure.properties = usual | (stamp.entry.properties if stamp else {}) | figure.properties
        return figure, stamp

    for leaf, some in zip(leaves, pieces, strict=True):
        if some:
            leaf.cells = np.zeros((height, width), dtype=np.uint32)
            for chunk, cells in some:
                paste(cells, leaf.cells, chunk.x - left, chunk.y - top)
        leaf.figures = list(map(filled_in, leaf.layer.objects))
    corners = sum(len(one.polygon) + len(one.polyline) for leaf in leaves for one, _ in leaf.figures)
    limit("corners of polygons", corners, limits.CORNERS)
    return Sheet(drawn, path.parent, files, tilesets, leaves, (left, top), width, height)


def paste(cells: Cells, onto: Cells, left: int, top: int) -> None:
    """What falls off the edge is dropped."""
    rows, columns = np.nonzero(cells)
    kept = (rows >= -top) & (rows < onto.shape[0] - top) & (columns >= -left) & (columns < onto.shape[1] - left)
    onto[rows[kept] + top, columns[kept] + left] = cells[rows[kept], columns[kept]]


def _leaves(group: Layer, names: tuple[str, ...], files: Files) -> Iterator[Leaf]:
    if len(names) > 2 * limits.DEPTH:
        raise BadMap(f"Its groups are nested deeper than the limit of {limits.DEPTH}. Ungroup some.")
    for own in group.layers:
        inherited = {
            "visible": own.visible and group.visible,
            "mode": group.mode if own.mode == "normal" else own.mode,
            "opacity": own.opacity * group.opacity,
            "offsetx": own.offsetx + group.offsetx,
            "offsety": own.offsety + group.offsety,
            "tintcolor": _mixed(own.tintcolor, group.tintcolor),
            "properties": group.properties | files.properties(own),
        }
        layer, called = own.model_copy(update=inherited), (own.sort, own.name, *names)
        yield from _leaves(layer, called, files) if own.type == "group" else [Leaf(layer, called)]


def _chunks(layer: Layer, drawn: Map) -> list[Chunk]:
    if layer.type != "tilelayer":
        return []
    if layer.chunks or drawn.infinite:
        return layer.chunks
    return [Chunk(width=layer.width or drawn.width, height=layer.height or drawn.height, data=layer.data)]


def _painted(pieces: list[list[tuple[Chunk, Cells]]]) -> Rect:
    """An infinite map ends where its tiles do."""
    xs: list[int] = []
    ys: list[int] = []
    for chunk, cells in (piece for some in pieces for piece in some if piece[1].any()):
        rows, columns = np.nonzero(cells)
        xs += [chunk.x + int(columns.min()), chunk.x + int(columns.max())]
        ys += [chunk.y + int(rows.min()), chunk.y + int(rows.max())]
    return (min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1) if xs else (0, 0, 0, 0)


def _check_size(width: int, height: int) -> None:
    if not width or not height:
        raise BadMap("It has no tiles. Give it a size, or paint some ground.")
    if max(width, height) > limits.SIDE:
        raise BadMap(f"It is {width:,} by {height:,} tiles, and the limit is {limits.SIDE:,} each way. Crop it.")


def _mixed(tint: str, other: str) -> str:
    red, green, blue, alpha = (a * b // 255 for a, b in zip(colour_of(tint), colour_of(other), strict=True))
    return bytes((alpha, red, green, blue)).hex()


def _template(path: Path, files: Files) -> tuple[Figure, Stamp | None]:
    template = files.parse(path, Template)
    own = Tilesets([template.tileset] if template.tileset else [], path.parent, files)
    return template.object, own.stamp(template.object.gid) if template.object.gid else None
