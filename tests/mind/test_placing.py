import pytest

from townsfolk.mind.core import clock
from townsfolk.mind.core.records import KnownObject, KnownPlace
from townsfolk.mind.planning import placing


def item(name, *uses):
    return KnownObject(id=name, name=name, room="room", uses=uses, kind=name)


SHOWER, STOVE = item("shower", "taking a shower"), item("stove", "cooking a meal", "frying eggs")
PLACES = (
    KnownPlace(key="Hut", private=True, own=True, objects=(SHOWER, STOVE)),
    KnownPlace(key="Gull Cafe", uses=("eating lunch", "having coffee"), objects=(STOVE,)),
    KnownPlace(key="The Anchor", uses=("having a drink", "eating a pub dinner")),
    KnownPlace(key="Hall", objects=(item("piano", "playing the piano"),)),
    KnownPlace(key="Green", outdoors=True, objects=(item("bench", "sitting on a bench"),)),
    KnownPlace(key="Grocer", hours=(14 * 60, 18 * 60), uses=("shopping for groceries",)),
)


@pytest.mark.parametrize(
    ("activity", "place"),
    [
        ("eating lunch", "Gull Cafe"),
        ("frying some eggs", "Hut"),
        ("knitting a scarf", "Hut"),
        ("playing the piano", "Hall"),
        ("watching the birds", "Green"),
        ("shopping for vegetables", None),
    ],
)
def test_an_activity_gets_a_place_that_suits_and_is_open_or_none(think, activity, place):
    thought = think(*PLACES)
    found = placing.place_for(thought, activity, thought.now, thought.now + clock.HOUR)
    assert (found and found.key) == place


def test_the_verb_counts_for_more_than_the_topic(vectors):
    tree, desk = item("apple tree", "picking apples"), item("desk", "writing notes", "researching")
    assert placing.object_for(vectors, "researching apple varieties", [tree, desk]) == desk
    assert placing.object_for(vectors, "eating an apple pie", [tree, STOVE]) is None


def test_no_object_is_better_than_an_odd_one(vectors):
    assert placing.object_for(vectors, "cooking a pot of beans", [SHOWER, STOVE]) == STOVE
    assert placing.object_for(vectors, "getting some fresh air", [SHOWER, STOVE]) is None
