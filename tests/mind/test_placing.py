import pytest

from townsfolk.mind.core import clock
from townsfolk.mind.core.records import KnownObject, KnownPlace
from townsfolk.mind.planning import placing
from townsfolk.mind.planning.pastimes import pastime
from townsfolk.mind.planning.slots import Slot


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
        ("playing a round of golf", None),
    ],
)
def test_an_activity_gets_a_place_that_suits_and_is_open_or_none(think, activity, place):
    thought = think(*PLACES)
    found = placing.place_for(thought, activity, thought.now, thought.now + clock.HOUR)
    assert (found and found.key) == place


def test_the_verb_counts_for_more_than_the_topic(vectors):
    tree, desk = item("apple tree", "picking apples"), item("desk", "writing notes")
    assert placing.object_for(vectors, "researching apple varieties", [tree, desk]) == desk
    assert placing.object_for(vectors, "eating an apple pie", [tree, STOVE]) is None


def test_free_hours_without_an_idea_get_a_pastime_that_is_on_offer(think):
    thought = think(*PLACES, KnownPlace(key="Quay", uses=("mending nets", "selling fish")))
    slot, taken = Slot(thought.now, thought.now + clock.HOUR, place="Quay"), []
    assert (pastime(thought, slot, taken).text, pastime(thought, slot, taken).by) == ("mending nets", "encoder")
    assert pastime(thought, slot, ["mending nets"]).by == "fallback"


def test_no_object_is_better_than_an_odd_one(vectors):
    assert placing.object_for(vectors, "cooking a pot of beans", [SHOWER, STOVE]) == STOVE
    assert placing.object_for(vectors, "getting some fresh air", [SHOWER, STOVE]) is None


@pytest.mark.parametrize(
    ("step", "astray"), [("taking a shower", True), ("heading to the shop", True), ("feeding the pigeons", False)]
)
def test_a_step_that_belongs_elsewhere_is_noticed(think, step, astray):
    assert placing.is_out_of_place(think(*PLACES), step, PLACES[4]) == astray


def test_a_models_picture_of_the_setting_guides_a_wish(think):
    thought = think(*PLACES)
    setting = placing.Setting("concert hall", "piano")
    place = placing.place_for(thought, "rehearsing a sonata", thought.now, thought.now + clock.HOUR, setting=setting)
    assert placing.object_for(thought.vectors, "rehearsing a sonata", place.objects, setting).name == "piano"
