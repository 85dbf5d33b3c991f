from itertools import pairwise

import pytest

from benchmarks.crowds import crowd
from townsfolk.scenario import scenario_from_text
from townsfolk.scenario.maps import map_of
from townsfolk.world import Grid
from townsfolk.world.tiles import squared_distance


@pytest.fixture(scope="module")
def city():
    scenario = scenario_from_text("a city", crowd(200))
    return scenario, Grid(map_of(scenario))


def test_people_live_near_where_they_go(city):
    scenario, grid = city
    door = {place.name: place.entrance for place in grid.map.places}
    daily = [(one.home, habit.at) for one in scenario.residents for habit in one.routine if habit.at != one.home]
    lengths = sorted(len(grid.path(door[home], door[place])) for home, place in daily[::7])
    assert grid.width > 300
    assert lengths[len(lengths) // 2] < 100


def test_a_walk_across_the_city_is_whole_and_passes_what_is_near(city):
    _, grid = city
    doors = sorted(place.entrance for place in grid.map.places)
    path = grid.path(doors[0], doors[-1])
    assert (path[0], path[-1]) == (doors[0], doors[-1])
    assert all(squared_distance(*step) == 1 and grid.walkable(step[1]) for step in pairwise(path))
    for tile in path:
        assert grid.places_near(tile, 9) == [
            one for one in grid.map.places if squared_distance(one.entrance, tile) <= 81
        ]
