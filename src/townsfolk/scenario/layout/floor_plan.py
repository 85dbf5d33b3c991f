"""Fit rooms into a rectangle: a front row with the entrance, a back row, and a corridor between them if need be.

Every room but the first has one door, to the first room or to the corridor, so each of them is a dead end.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations, product
from math import isqrt

from townsfolk.world.town_map import Rect, Tile

_FIRST_ROOM_LIMIT = (11, 8)
"""Width and height within which the people in a room see each other. Only its furniture makes a first room larger."""

FIRST_ROOM_AREA = _FIRST_ROOM_LIMIT[0] * _FIRST_ROOM_LIMIT[1]
_CORRIDOR = 2  # wide enough for two to pass
_MOST_WITHOUT_CORRIDOR = 6  # the first room, one on either side and three behind

Row = Sequence[int]
"""Indices of rooms, from left to right."""


@dataclass(frozen=True)
class FloorPlan:
    """The entrance is in the bottom wall."""

    width: int
    height: int
    rooms: tuple[Rect, ...]
    doors: tuple[Tile, ...]
    """The way into each room. The first is the entrance."""
    corridor: Rect | None
    corridor_door: Tile | None
    """From the first room to the corridor."""


@lru_cache(maxsize=1024)
def plan_floor(areas: tuple[int, ...]) -> FloorPlan:
    """The most compact plan that gives each room at least its area."""
    plans = (
        _arrange(areas, front, back, front_depth, back_depth, corridor)
        for front, back, corridor in _rows(areas)
        for front_depth, back_depth in product(_depths(areas, front), _depths(areas, back))
    )
    return min((plan for plan in plans if plan is not None), key=lambda plan: _awkwardness(plan, areas))


def _rows(areas: tuple[int, ...]) -> Iterator[tuple[Row, Row, bool]]:
    others = sorted(range(1, len(areas)), key=lambda room: -areas[room])
    if len(areas) <= _MOST_WITHOUT_CORRIDOR:
        for count in range(3):
            for sides in permutations(others, count):
                # With the largest at the ends, more of the back rooms touch the first.
                behind = _around([room for room in reversed(others) if room not in sides])
                yield _around([0, *sides]), behind, False
    for count in range(len(others)):
        yield _around([0, *others[:count]]), sorted(others[count:]), True


def _around(rooms: list[int]) -> list[int]:
    """The first in the middle, and the others to its right and left in turn."""
    return rooms[2::2][::-1] + rooms[:1] + rooms[1::2]


def _depths(areas: tuple[int, ...], row: Row) -> range:
    if not row:
        return range(1)
    side = isqrt(max(areas[room] for room in row))
    if 0 in row and _is_limited(areas):
        return range(max(4, min(side, _FIRST_ROOM_LIMIT[1]) - 1), min(side + 1, _FIRST_ROOM_LIMIT[1]) + 1)
    return range(max(3, side - 1), side + 2)


def _is_limited(areas: tuple[int, ...]) -> bool:
    return areas[0] <= FIRST_ROOM_AREA


def _arrange(
    areas: tuple[int, ...], front: Row, back: Row, front_depth: int, back_depth: int, corridor: bool
) -> FloorPlan | None:
    rows = [(front, front_depth), (back, back_depth)] if back else [(front, front_depth)]
    # A room two tiles wide will do for a bathroom, and for nothing larger.
    widths = {room: max(2 if areas[room] <= 10 else 3, -(-areas[room] // depth)) for row, depth in rows for room in row}
    width = max(sum(widths[room] + 1 for room in row) for row, _ in rows) + 1
    for row, _ in rows:
        for _ in range(width - 1 - sum(widths[room] + 1 for room in row)):
            tightest = min(
                row,
                key=lambda room: (room == 0 and widths[0] >= _FIRST_ROOM_LIMIT[0], _ease(widths[room], areas[room])),
            )
            widths[tightest] += 1
    if _is_limited(areas) and widths[0] > _FIRST_ROOM_LIMIT[0]:
        return None

    front_top = 1 + (back_depth + 1 if back else 0) + (_CORRIDOR + 1 if corridor else 0)
    rects = _line_up(front, widths, front_top, front_depth) | _line_up(back, widths, 1, back_depth)
    first = rects[0]
    doors = {0: (first[0] + first[2] // 2, front_top + front_depth)}
    for room, (left, _, room_width, _) in rects.items():
        if room == 0:
            continue
        if corridor:
            doors[room] = (left + room_width // 2, back_depth + 1 if room in back else front_top - 1)
        elif room in front:
            doors[room] = (left - 1 if left > first[0] else left + room_width, front_top + front_depth // 2)
        elif shared := range(max(left, first[0]), min(left + room_width, first[0] + first[2])):
            doors[room] = (shared[len(shared) // 2], front_top - 1)
        else:
            return None
    return FloorPlan(
        width=width,
        height=front_top + front_depth + 1,
        rooms=tuple(rects[room] for room in range(len(areas))),
        doors=tuple(doors[room] for room in range(len(areas))),
        corridor=(1, back_depth + 2, width - 2, _CORRIDOR) if corridor else None,
        corridor_door=(doors[0][0], front_top - 1) if corridor else None,
    )


def _ease(width: int, area: int) -> int:
    """How generous one more column would be, comparable among rooms of one depth."""
    return 1000 * (width + 1) // area


def _line_up(row: Row, widths: dict[int, int], top: int, depth: int) -> dict[int, Rect]:
    rects, left = {}, 1
    for room in row:
        rects[room] = (left, top, widths[room], depth)
        left += widths[room] + 1
    return rects


def _awkwardness(plan: FloorPlan, areas: tuple[int, ...]) -> int:
    """The footprint in tiles, with surcharges for oblong shapes and for rooms far larger than they need to be."""
    oblong = sum((width - height) ** 2 for _, _, width, height in plan.rooms)
    oversized = sum(20 * width * height // area for (_, _, width, height), area in zip(plan.rooms, areas, strict=True))
    return plan.width * plan.height + oblong + oversized + 4 * abs(plan.width - plan.height - 3)
