"""The Tiled map that the original's front end draws. A town runs without it; it only says how things look."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from townsfolk.scenario.drawn.art import Art
from townsfolk.scenario.drawn.guessing import BLOCKED, OPEN, index_of
from townsfolk.scenario.drawn.masks import shown_leaves
from townsfolk.scenario.drawn.painting import paint
from townsfolk.scenario.drawn.sheet import Sheet, open_sheet
from townsfolk.scenario.drawn.tiled import BadMap
from townsfolk.scenario.mistakes import quoted
from townsfolk.world import Terrain, Tile, TownMap
from townsfolk.world.names import words


class Visuals:
    def __init__(self, folder: Path, shape: tuple[int, int], notes: list[str]) -> None:
        self._notes = notes
        self._sheet: Sheet | None = None
        # Where there are several, the later versions have the longer names.
        for path in sorted([*folder.glob("visuals/*.json"), *folder.glob("visuals/*.tmj")], reverse=True):
            try:
                if self._sheet:
                    raise BadMap("A later version is used.")
                sheet = open_sheet(path, folder)
                if (sheet.height, sheet.width) != shape:
                    raise BadMap("It is not of the matrix's size.")
                self._sheet = sheet
            except BadMap as error:
                notes.append(f"{path} is passed over: {error}")

    def terrain(self, blocked: NDArray[np.bool_], objects: Sequence[Tile]) -> list[str]:
        """With walls and paths where the layers show them. Where one can walk is for the matrix alone to say."""
        layers = {leaf.layer.name.strip(): leaf.cells for leaf in self._sheet.leaves} if self._sheet else {}

        def covered(name: str) -> NDArray[np.bool_]:
            cells = layers.get(name)
            return np.zeros(blocked.shape, dtype=np.bool_) if cells is None else cells > 0

        seeds = np.zeros(blocked.shape, dtype=np.bool_)
        seeds[index_of(objects)] = True
        # Only those parts of a wall that someone could walk up to were made to block.
        out_of_reach = ~ndimage.binary_propagation(seeds & ~blocked, mask=~blocked) if objects else blocked
        terrain = np.where(blocked, BLOCKED, OPEN)
        terrain[~blocked & covered("Exterior Ground") & ~covered("Interior Ground")] = Terrain.PATH
        terrain[out_of_reach & covered("Wall")] = Terrain.WALL
        return ["".join(row) for row in terrain.tolist()]

    def paint(self, town: TownMap) -> Art | None:
        """None unless all its images are there."""
        art = None
        remarks: list[str] = []
        if self._sheet:
            # The layers of blocks are what the matrix was exported from.
            leaves = [leaf for leaf in self._sheet.leaves if "blocks" not in words(leaf.layer.name)]
            sheet = replace(self._sheet, leaves=leaves)
            try:
                art, shown = paint(sheet, {}, remarks), shown_leaves(sheet)
            except BadMap as error:
                self._notes.append(f"The map's images are passed over: {error}")
                return None
            if unseen := ", ".join(quoted(leaf.layer.name) for leaf in self._sheet.leaves if leaf not in shown):
                self._notes.append(f"These layers are hidden or only mark blocks, and are left out: {unseen}.")
        if art is None or not art.whole:
            self._notes.append("No whole picture of the map was found, so Townsfolk's own art draws it.")
            return None
        self._notes += [
            "The map's images are copied into the result. Check their licence before you share it.",
            *remarks,
        ]
        return art.model_copy(update={"pictured": tuple(town.object)})
