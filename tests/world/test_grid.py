from itertools import combinations, pairwise

import pytest

from townsfolk.world import Grid, Object, Place, Room, TownMap, UnreachableError
from townsfolk.world.tiles import tiles_in

TERRAIN = (
    "###########..T.",
    "#_____#___#..TT",
    "#_____+___#....",
    "#_____#___#.~~.",
    "#_____#####.~~.",
    "#_____#####....",
    "###+#######....",
    "...:.......:...",
    "...:.......:...",
    "===============",
)
TABLE = Object(
    id="Inn/bar/table",
    name="table",
    room="Inn/bar",
    place="Inn",
    tile=(2, 2),
    spots=((2, 1), (1, 2)),
    uses=("eating",),
    state="clear",
    busy="occupied",
)
BAR = Room(id="Inn/bar", name="bar", place="Inn", rect=(1, 1, 5, 5), objects=(TABLE,))
CELLAR = Room(id="Inn/cellar", name="cellar", place="Inn", rect=(7, 1, 3, 3))
INN = Place(name="Inn", kind="building", rect=(0, 0, 11, 7), entrance=(3, 6), rooms=(BAR, CELLAR))
TOWN = TownMap(terrain=TERRAIN, places=(INN,))


@pytest.fixture
def grid() -> Grid:
    return Grid(TOWN)


def test_a_path_joins_its_ends_in_single_steps_over_walkable_tiles(grid: Grid) -> None:
    path = grid.path((9, 1), (14, 3))
    assert (path[0], path[-1]) == ((9, 1), (14, 3))
    assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(path))
    assert all(map(grid.walkable, path))


def test_a_path_to_where_one_stands_is_that_tile(grid: Grid) -> None:
    assert grid.path((4, 4), (4, 4)) == [(4, 4)]


def test_a_path_goes_round_furniture(grid: Grid) -> None:
    assert grid.path((1, 2), (3, 2)) == [(1, 2), (1, 3), (2, 3), (3, 3), (3, 2)]


def test_a_path_takes_the_street_rather_than_a_short_cut_over_grass(grid: Grid) -> None:
    assert {TERRAIN[y][x] for x, y in grid.path((3, 7), (11, 7))} == {":", "="}


def test_a_path_does_not_depend_on_earlier_questions(grid: Grid) -> None:
    for tile in filter(grid.walkable, tiles_in(INN.rect)):
        grid.path((0, 9), tile)
        grid.path(tile, (0, 9))
    assert grid.path((1, 1), (9, 3)) == Grid(TOWN).path((1, 1), (9, 3))


def test_a_path_leaves_a_building_whose_parts_are_joined_only_outside() -> None:
    rooms = tuple(Room(id=f"Row/{x}", name=str(x), place="Row", rect=(x, 1, 1, 1)) for x in (1, 3))
    row = Place(name="Row", kind="home", rect=(0, 0, 5, 3), entrance=(1, 2), rooms=rooms)
    grid = Grid(TownMap(terrain=("#####", "#_#_#", "#+#+#", "====="), places=(row,)))
    assert (2, 3) in grid.path((1, 1), (3, 1))


def test_an_enclosed_goal_is_reported_with_the_room_one_is_in(grid: Grid) -> None:
    with pytest.raises(UnreachableError, match=r"from \(1, 1\) in Inn/bar to \(14, 0\)"):
        grid.path((1, 1), (14, 0))


@pytest.mark.parametrize("tile", [(0, 0), (2, 2), (13, 0), (12, 3), (-1, 9), (15, 9)])
def test_nobody_walks_to_walls_objects_trees_water_or_off_the_map(grid: Grid, tile: tuple[int, int]) -> None:
    assert not grid.walkable(tile)
    with pytest.raises(UnreachableError, match="nobody can stand"):
        grid.path((0, 9), tile)


def test_sight_ends_at_the_distance_even_within_a_room(grid: Grid) -> None:
    assert grid.sees((1, 1), (4, 5), 5)
    assert not grid.sees((1, 1), (5, 5), 5)


def test_everyone_in_a_room_sees_everyone_else_over_the_furniture(grid: Grid) -> None:
    assert all(grid.sees(a, b, 8) for a, b in combinations(tiles_in(BAR.rect), 2))


def test_walls_and_doors_hide_other_rooms_and_the_street(grid: Grid) -> None:
    hidden = [*tiles_in(CELLAR.rect), *tiles_in((0, 7, 15, 3))]
    assert not any(grid.sees(a, b, 20) for a in tiles_in(BAR.rect) for b in hidden)


def test_someone_in_a_doorway_sees_both_sides(grid: Grid) -> None:
    assert grid.sees((6, 2), (3, 2), 8)
    assert grid.sees((6, 2), (9, 2), 8)


def test_walls_that_touch_at_a_corner_block_sight() -> None:
    assert not Grid(TownMap(terrain=(".#", "#."), places=())).sees((0, 0), (1, 1), 8)


def test_sight_is_mutual(grid: Grid) -> None:
    tiles = list(filter(grid.walkable, tiles_in((0, 0, 15, 10))))
    assert all(grid.sees(a, b, 8) == grid.sees(b, a, 8) for a, b in combinations(tiles, 2))


def test_a_door_belongs_to_its_place_but_to_no_room(grid: Grid) -> None:
    assert (grid.place_at((6, 2)), grid.room_at((6, 2))) == (INN, None)
    assert grid.room_at((7, 2)) == CELLAR
    assert grid.place_at((3, 7)) is None


def test_the_floor_leaves_objects_spots_and_doorways_free(grid: Grid) -> None:
    assert set(tiles_in(BAR.rect)) - set(grid.floor("Inn/bar")) == {(2, 2), (2, 1), (1, 2), (5, 2), (3, 5)}


def test_the_floor_starts_with_a_loose_group_in_the_middle(grid: Grid) -> None:
    assert grid.floor("Inn/bar")[:4] == [(3, 3), (1, 3), (3, 1), (5, 3)]


def test_tiles_beside_someone_are_on_the_same_side_of_a_door(grid: Grid) -> None:
    assert grid.beside((5, 2)) == [(5, 3), (4, 2), (5, 1)]
    assert grid.beside((3, 7)) == [(3, 8), (4, 7), (2, 7)]


def test_a_place_is_near_by_its_entrance(grid: Grid) -> None:
    assert grid.places_near((3, 9), 3) == [INN]
    assert grid.places_near((11, 3), 3) == []
