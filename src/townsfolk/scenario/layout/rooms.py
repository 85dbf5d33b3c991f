"""Plan and furnish the rooms of a place, enlarging any that turns out too small."""

from collections.abc import Sequence

from townsfolk.scenario.layout.floor_plan import FIRST_ROOM_AREA, FloorPlan, plan_floor
from townsfolk.scenario.layout.furnishing import Position, furnish
from townsfolk.scenario.layout.needs import RoomNeeds
from townsfolk.world.names import numbered
from townsfolk.world.tiles import centre
from townsfolk.world.town_map import Object, Rect, Room


def fit_rooms(place: str, needs: Sequence[RoomNeeds], pond: int = 0) -> tuple[FloorPlan, tuple[Room, ...]]:
    """A pond, given by its area, is planned like one more room after the real ones."""
    areas = [room.area for room in needs]
    while True:
        plan = plan_floor((*areas, pond) if pond else tuple(areas))
        doors = [*plan.doors, *([plan.corridor_door] if plan.corridor_door else [])]
        water = centre(plan.rooms[-1]) if pond else None
        rooms = []
        for index, (room, rect) in enumerate(zip(needs, plan.rooms, strict=False)):
            positions = furnish(rect, [plan.doors[index], *doors], room.furniture, room.standing, water)
            if positions is None:
                areas[index] = _enlarged(rect)
            else:
                rooms.append(_room(place, room, rect, positions))
        if len(rooms) == len(needs):
            return plan, tuple(rooms)


def _enlarged(rect: Rect) -> int:
    area = rect[2] * rect[3]
    larger = area + area // 10 + 1
    return min(larger, FIRST_ROOM_AREA) if area < FIRST_ROOM_AREA else larger


def _room(place: str, needs: RoomNeeds, rect: Rect, positions: list[Position]) -> Room:
    spec = needs.spec
    room_id = f"{place}/{spec.name}"
    names = [item.name for item in spec.objects]
    objects = tuple(
        Object(
            id=f"{room_id}/{label}",
            name=name,
            room=room_id,
            place=place,
            tile=position.tile,
            spots=position.spots,
            uses=piece.uses,
            state=piece.state,
            kind=piece.kind,
            busy=piece.busy,
        )
        for name, label, piece, position in zip(names, numbered(names), needs.furniture, positions, strict=True)
    )
    return Room(
        id=room_id, name=spec.name, place=place, rect=rect, capacity=spec.capacity, owners=spec.owners, objects=objects
    )
