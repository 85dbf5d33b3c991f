import tomllib
from collections import Counter
from importlib.resources import files

import pytest

from townsfolk.scenario.layout.catalogue import Furniture, furniture, place_kind, room_kind
from townsfolk.scenario.scenario import ObjectSpec


def look_up(name: str, room: str = "") -> Furniture:
    return furniture(ObjectSpec(name=name), room)


@pytest.mark.parametrize(
    ("name", "entry"),
    [
        ("Cafe Counter", "counter"),
        ("benches", "bench"),
        ("tall shelves", "shelf"),
        ("pantries", "pantry"),
        ("table 2", "table"),
        ("table by the stove", "table"),
        ("fridge", "refrigerator"),
    ],
)
def test_an_object_is_known_by_its_last_words(name: str, entry: str) -> None:
    assert look_up(name).kind == look_up(entry).kind != ""
    assert set(look_up(name).uses) >= set(look_up(entry).uses)


def test_people_sleep_in_a_bunk_bed_but_not_in_a_flower_bed() -> None:
    assert look_up("bunk bed").uses[0] == "sleeping"
    assert "sleeping" not in look_up("flower bed").uses


def test_the_room_tells_one_sink_from_another() -> None:
    assert "brushing teeth" in look_up("sink", "bathroom").uses
    assert "washing the dishes" in look_up("sink", "kitchen").uses


def test_an_unknown_object_can_still_be_used() -> None:
    assert look_up("theremin").uses == ("using the theremin",)
    assert look_up("42", "garden").uses == ("using the 42",)


def test_the_scenario_overrides_the_catalogue() -> None:
    stove = furniture(ObjectSpec(name="stove", uses=("making jam",), capacity=3, state="broken"))
    assert (stove.uses, stove.capacity, stove.state, stove.busy) == (("making jam",), 3, "broken", "on")


def test_the_last_kind_in_a_name_decides_what_a_place_is() -> None:
    assert place_kind("Harbour Café") == place_kind("Cafe Luna") == place_kind("cafe")
    assert place_kind("Number Nine").uses == ()


def test_a_bathroom_holds_one() -> None:
    assert room_kind("Ada's Bathroom").capacity == room_kind("toilets").capacity == 1
    assert room_kind("kitchen").capacity is None


@pytest.mark.parametrize("file", ["furniture.toml", "places.toml", "rooms.toml"])
def test_no_name_is_in_a_catalogue_twice(file: str) -> None:
    entries = tomllib.loads((files("townsfolk.scenario.layout") / file).read_text(encoding="utf-8"))
    names = Counter(name for key, entry in entries.items() for name in (key, *entry.get("also", ())))
    assert [name for name, count in names.items() if count > 1] == []
