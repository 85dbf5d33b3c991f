"""Build one place: a building with walls and doors, or open ground with paths where the walls would be."""

from itertools import chain, zip_longest

import numpy as np

from townsfolk.scenario.layout.catalogue import place_kind, room_kind
from townsfolk.scenario.layout.chance import pick, speckle
from townsfolk.scenario.layout.landscape import dig_pond
from townsfolk.scenario.layout.lot import SOUTH, Ground, Lot
from townsfolk.scenario.layout.needs import RoomNeeds, room_needs
from townsfolk.scenario.layout.rooms import fit_rooms
from townsfolk.scenario.scenario import PlaceSpec
from townsfolk.world.tiles import grown, window
from townsfolk.world.town_map import Place, Room, Terrain, Tile

_POND_AREA = 56
_LARGE_GROUNDS = 140  # tiles of lawn from which there is a pond too
_VERGE = 2  # tiles of trees and flowers around open ground
_MOST_USES = 6


def build(spec: PlaceSpec) -> Lot:
    """The place at the origin, with its entrance to the south."""
    needs = room_needs(spec)
    lot = _open_ground(spec, needs) if spec.kind == "outdoors" else _building(spec, needs)
    return lot.mirrored() if pick(0, 1, spec.name, "mirrored") else lot


def _building(spec: PlaceSpec, needs: list[RoomNeeds]) -> Lot:
    plan, rooms = fit_rooms(spec.name, needs)
    ground = np.full((plan.height, plan.width), Terrain.WALL.value)
    for index, room in enumerate(rooms):
        ground[window(room.rect)] = Terrain.GRASS if index and room_kind(room.name).lawn else Terrain.FLOOR
    if plan.corridor:
        ground[window(plan.corridor)] = Terrain.FLOOR
    for x, y in filter(None, (*plan.doors, plan.corridor_door)):
        ground[y, x] = Terrain.DOOR
    return Lot(_place(spec, ground, plan.doors[0], rooms), ground)


def _open_ground(spec: PlaceSpec, needs: list[RoomNeeds]) -> Lot:
    kind = place_kind(spec.name)
    has_pond = (
        kind.water
        or any(piece.placement == "shore" for room in needs for piece in room.furniture)
        or (not kind.paved and sum(room.area for room in needs) >= _LARGE_GROUNDS)
    )
    plan, rooms = fit_rooms(spec.name, needs, pond=_POND_AREA if has_pond else 0)
    inner = np.full((plan.height, plan.width), Terrain.PATH.value)
    lawn = np.where(speckle(inner.shape, spec.name) < 7, Terrain.FLOWERS.value, Terrain.GRASS.value)
    for room in rooms:
        if not kind.paved or room_kind(room.name).lawn:
            inner[window(room.rect)] = lawn[window(room.rect)]
    if has_pond:
        inner[window(plan.rooms[-1])] = Terrain.FLOWERS
        dig_pond(inner, plan.rooms[-1])

    ground = np.pad(inner, _VERGE, constant_values=Terrain.GRASS.value)
    _plant_verge(ground, spec.name)
    entrance = (plan.doors[0][0] + _VERGE, ground.shape[0] - 1)
    ground[-_VERGE:, entrance[0] - 1 : entrance[0] + 2] = (Terrain.FLOWERS, Terrain.PATH, Terrain.FLOWERS)
    inset = Lot(_place(spec, inner, plan.doors[0], rooms), inner).sited((_VERGE, _VERGE), SOUTH).place
    return Lot(_place(spec, ground, entrance, inset.rooms), ground)


def _plant_verge(ground: Ground, name: str) -> None:
    """Trees stand only on the outermost tiles, so that they close off nothing."""
    whole = (0, 0, ground.shape[1], ground.shape[0])
    flowers = speckle(ground.shape, name, "verge") < 45
    flowers[window(grown(whole, -_VERGE))] = False
    ground[flowers] = Terrain.FLOWERS
    trees = np.indices(ground.shape).sum(axis=0) % 2 == 0
    trees[window(grown(whole, -1))] = False
    ground[trees] = Terrain.TREE


def _place(spec: PlaceSpec, ground: Ground, entrance: Tile, rooms: tuple[Room, ...]) -> Place:
    return Place(
        name=spec.name,
        kind=spec.kind,
        rect=(0, 0, ground.shape[1], ground.shape[0]),
        entrance=entrance,
        hours=spec.hours,
        uses=spec.uses or usual_uses(spec.name, spec.kind, rooms),
        owners=spec.owners,
        rooms=rooms,
    )


def usual_uses(name: str, kind: str, rooms: tuple[Room, ...]) -> tuple[str, ...]:
    """What people come to a place for, where nothing says."""
    # A home is often named after people, and the Parks do not live in a park.
    if kind != "home" and (known := place_kind(name).uses):
        return known
    # Nobody comes for the bathroom. Taking each object's first use before any second one shows the place's range.
    uses = (item.uses for room in rooms if room_kind(room.name).capacity is None for item in room.objects)
    return tuple(dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*uses)))))[:_MOST_USES]
