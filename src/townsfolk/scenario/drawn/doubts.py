"""What has no effect, though its author may think so. Maps hold much that is not for us, so these are only notes."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from townsfolk.scenario.drawn.ground import Ground
from townsfolk.scenario.drawn.guessing import PASSABLE
from townsfolk.scenario.drawn.marks import Mark, sort_of
from townsfolk.scenario.drawn.sheet import Sheet
from townsfolk.scenario.drawn.tiled import Element
from townsfolk.scenario.drawn.tilesets import Stamp
from townsfolk.scenario.drawn.vocabulary import SORTS, TERRAINS, blocks, is_collision, meaning
from townsfolk.scenario.mistakes import quoted, suggest
from townsfolk.world import Terrain
from townsfolk.world.names import listed

_PROPERTIES = {
    "place": ("kind", "hours", "uses", "owners"),
    "room": ("capacity", "owners", "first"),
    "object": ("kind", "uses", "capacity", "state", "busy", "spots", "solid", "draw"),
    "entrance": (),
}


def doubts(sheet: Sheet, ground: Ground, marks: Sequence[Mark]) -> Iterator[str]:
    if set().union(*ground.terrain) <= set(PASSABLE):
        yield "No tile of the map blocks, so residents walk through its walls. Mark them on a layer called Collisions."
    figures = [figure for leaf in sheet.leaves for figure, _ in leaf.figures]
    layers, stamps = [leaf.layer for leaf in sheet.leaves], sheet.tilesets.used.values()
    holders: list[Element | Stamp] = [*layers, *figures, *stamps]
    for name in sorted({one.properties.get("terrain", "") for one in holders}):
        if name and not meaning([name], TERRAINS):
            cure = suggest(name[:40], [terrain.name.casefold() for terrain in Terrain])
            yield f"The `terrain` {quoted(name)} is not known, and is passed over. {cure}"
    classes = {figure.sort for figure in figures if figure.name} | {layer.sort for layer in layers}
    classes |= {stamp.entry.sort for stamp in stamps}
    unknown = [quoted(name) for name in sorted(classes) if name and name.casefold() not in (*SORTS, *TERRAINS)]
    if unknown and not sheet.files.classes:
        cure = "If it gives them properties, put the .tiled-project file beside the map."
        yield f"No readable Tiled project defines the classes {listed(unknown, 'and')}. {cure}"
    yield from _misspelt(marks)
    yield from _unmarked(sheet)


def _unmarked(sheet: Sheet) -> Iterator[str]:
    for leaf in sheet.leaves:
        if meaning(leaf.names, TERRAINS) or is_collision(*leaf.names) or blocks(leaf.layer.properties):
            continue
        for figure, stamp in leaf.figures:
            plain = figure.text is None and not figure.sort and not blocks(figure.properties)
            if figure.name and plain and "terrain" not in figure.properties and not sort_of(leaf, figure, stamp):
                cause = f"{quoted(figure.name)} on the layer {quoted(leaf.layer.name)} is no part of the town."
                yield f"{cause} To make it one, call the layer Places, Rooms or Objects."
                break


def _misspelt(marks: Sequence[Mark]) -> Iterator[str]:
    examples = {(mark.sort, key): mark for mark in reversed(marks) for key in mark.properties}
    for (sort, key), mark in examples.items():
        near = get_close_matches(key[:40].replace("opening", "").strip(" _"), _PROPERTIES[sort], 1, 0.85)
        if near and near[0] not in mark.properties:
            yield f"{mark} has the property {quoted(key)}, which does nothing. Did you mean `{near[0]}`?"
