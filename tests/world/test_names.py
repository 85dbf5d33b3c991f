import pytest

from townsfolk.world.names import NameNotFound, find_name, find_object

NAMES = {
    "lin": "John Lin",
    "hailey": "Hailey Johnson",
    "mei": "Mei Lin",
    "zoe": "Zoë O'Brien-李",
    "ann": "Ann",
    "lee": "Ann Lee",
    "soren": "Søren",
}
OBJECTS = [
    "Bakery/shop/table",
    "Bakery/shop/table 2",
    "Bakery/shop/counter",
    "Bakery/kitchen/oven",
    "Bakery/kitchen/stove",
    "Isabella's Flat/kitchen/stove",
    "Shop/main room/counter",
    "Pub/bar/pool table",
]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("JOHN", "lin"),
        ("johns", "hailey"),
        ("Ann", "ann"),
        ("lin mei", "mei"),
        ("Zoe", "zoe"),
        ("obrien", "zoe"),
        ("o’brien", "zoe"),
        ("李", "zoe"),
        ("Soren", "soren"),
    ],
)
def test_any_unambiguous_part_finds_a_name_and_the_closest_fit_wins(query: str, found: str) -> None:
    assert find_name(query, NAMES, "resident") == found


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("Lin", "more than one resident: John Lin and Mei Lin"),
        ("Haily", r"Did you mean Hailey Johnson\?"),
        ("Xerxes", "Choose from John Lin, "),
        ("", "No resident"),
    ],
)
def test_a_name_that_is_not_found_lists_candidates(query: str, message: str) -> None:
    with pytest.raises(NameNotFound, match=message):
        find_name(query, NAMES, "resident")


def test_namesakes_are_told_apart_by_id() -> None:
    johns = {"john": "John", "john-2": "John"}
    with pytest.raises(NameNotFound, match=r"John \(john\) and John \(john-2\)"):
        find_name("John", johns, "resident")
    assert find_name("john-2", johns, "resident") == "john-2"


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("oven", "Bakery/kitchen/oven"),
        ("Bakery/stove", "Bakery/kitchen/stove"),
        ("bak/kit/OVEN", "Bakery/kitchen/oven"),
        ("kitchen/oven", "Bakery/kitchen/oven"),
        ("isabella/stove", "Isabella's Flat/kitchen/stove"),
        ("table", "Bakery/shop/table"),
        ("bakery/tab", "Bakery/shop/table"),
        ("table 2", "Bakery/shop/table 2"),
        ("shop/counter", "Shop/main room/counter"),
    ],
)
def test_an_object_may_be_qualified_by_place_and_room(query: str, found: str) -> None:
    assert find_object(query, iter(OBJECTS)) == found


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("stove", "Bakery/kitchen/stove and Isabella's Flat/kitchen/stove"),
        ("ovn", r"Did you mean Bakery/kitchen/oven\?"),
        ("isabela/stove", "Did you mean Isabella's Flat/kitchen/stove"),
        ("/", "No object"),
        ("a/b/c/d", "No object"),
    ],
)
def test_an_object_that_is_not_found_lists_candidates(query: str, message: str) -> None:
    with pytest.raises(NameNotFound, match=message):
        find_object(query, OBJECTS)
