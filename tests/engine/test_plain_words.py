import pytest

from tests.towns import HARBOUR
from townsfolk import Town
from townsfolk.engine.plain_words import understood
from townsfolk.engine.setup import Setup
from townsfolk.store import RunFile


@pytest.fixture(scope="module")
def cafe(tmp_path_factory):
    with RunFile.read(Town.create("cafe", tmp_path_factory.mktemp("cafe") / "cafe.run").path) as run:
        return Setup.of(run)


@pytest.mark.parametrize(
    ("sentence", "item", "state"),
    [
        ("Isabella's shower is leaking", "Isabella's Flat/bathroom/shower", "leaking"),
        ("the stove at Hobbs Cafe has caught fire", "Hobbs Cafe/kitchen/stove", "on fire"),
        ("The cafe’s piano is broken.", "Hobbs Cafe/cafe/piano", "broken"),
        ("KLAUS'S BED IS on fire", "Oak Hill Dorm/Klaus's room/bed", "on fire"),
        ("marias shower has sprung a leak", "Oak Hill Dorm/bathroom/shower", "leaking"),
        ("Isabella's stove isn't working", "Isabella's Flat/living room/stove", "not working"),
        ("Isabella's coffee machine has stopped working", "Hobbs Cafe/cafe/coffee machine", "no longer working"),
        ("the fridge in the dorm is empty", "Oak Hill Dorm/kitchen/refrigerator", "empty"),
        ("the stove is on fire at Hobbs Cafe", "Hobbs Cafe/kitchen/stove", "on fire"),
        ("the cafe tables are covered in flowers", "Hobbs Cafe/cafe/table", "covered in flowers"),
        ("the pool table has been overturned", "The Rose and Crown/pub/pool table", "overturned"),
        ("Arthur's radio broke", "Arthur's Flat/living room/record player", "broken"),
    ],
)
def test_a_sentence_names_an_object_and_its_state(cafe, sentence, item, state):
    meant = understood(cafe, sentence)
    assert (meant.kind, meant.target, meant.text) == ("set", item, state)


def test_what_is_fixed_goes_back_to_its_usual_state(cafe):
    meant = understood(cafe, "Isabella's shower has been fixed")
    assert meant.text == cafe.map.object[meant.target].state


@pytest.mark.parametrize(
    ("sentence", "message"),
    [
        ("the piano is broken", "more than one object: Hobbs Cafe/cafe/piano, Oak Hill College"),
        ("Isabella's showr is leaking", "Did you mean Isabella's Flat/bathroom/shower"),
        ("Klaus's piano is broken", "No object fits.*Hobbs Cafe/cafe/piano"),
        ("the cafe's zeppelin is late", "Choose from Hobbs Cafe/cafe/counter"),
        ("piano", "cannot tell an object and its state"),
        ("the piano is", "cannot tell an object and its state"),
    ],
)
def test_a_sentence_that_is_not_clear_is_refused_with_the_candidates(cafe, sentence, message):
    with pytest.raises(ValueError, match=message):
        understood(cafe, sentence)


def test_the_command_takes_a_sentence(create, townsfolk):
    said = townsfolk("set", create(HARBOUR).path, "Noor's oven has caught fire")
    assert "Bakery/kitchen/oven is on fire." in said
