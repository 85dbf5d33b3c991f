import pytest

from townsfolk.scenario import ScenarioError
from townsfolk.scenario.generating import read_background


@pytest.mark.parametrize(
    ("description", "setting", "matters", "residents"),
    [
        ("a fishing village with a feud, 12 people", "a fishing village", ("a feud",), 12),
        ("a quiet suburb", "a quiet suburb", (), 8),
        ("a dozen people in a ski resort", "a ski resort", (), 12),
        ("a town of twenty-five residents with a strike and a wedding", "a town", ("a strike", "a wedding"), 25),
        ("a port where two people have vanished, 6 people", "a port", ("where two people have vanished",), 6),
        ("a valley where two farmers feud", "a valley", ("where two farmers feud",), 8),
        ("a mining camp in 1849 (5 people)", "a mining camp in 1849", (), 5),
        ("an island torn by a feud, population 10", "an island", ("a feud",), 10),
        ("a farm - 10-12 people", "a farm", (), 12),
        ("favela in Rio de Janeiro", "favela in Rio de Janeiro", (), 8),
        ("a town with a feud between the inn and the mill", "a town", ("a feud between the inn and the mill",), 8),
        ("6 monks in an abbey", "monks in an abbey", (), 6),
        ("a farm\n\x1bwith a drought,\t3 people.", "a farm", ("a drought",), 3),
    ],
)
def test_a_description_gives_a_setting_its_matters_and_a_head_count(description, setting, matters, residents):
    background = read_background(description)
    assert (background.setting, background.matters, background.residents) == (setting, matters, residents)


@pytest.mark.parametrize("description", ["a farm", "a cave, 12 goblins", "a farm, 2.5 people"])
def test_a_head_count_that_cannot_be_read_is_noted_and_not_guessed(description):
    background = read_background(description)
    assert (background.residents, background.counted, background.matters) == (8, False, ())


def test_the_option_overrides_the_head_count():
    assert read_background("a city of 5,000 people", 10).residents == 10


@pytest.mark.parametrize(
    ("description", "message"),
    [
        ("", "names no setting"),
        ("12 people", "names no setting"),
        ("a hut, 1 person", "from 2 to 40"),
        ("a city of two thousand people", "not 2,000"),
        ("a city, 2 million people", "not 2,000,000"),
        ("a farm, -5 people", "not -5"),
        ("un village de pêcheurs avec une querelle, 12 personnes", "generated in English"),
        ("Ein Dorf, 12 Personen", "generated in English"),
        ("一个有世仇的渔村，12个人", "generated in English"),
        ("a town " * 100, "the limit is 600"),
    ],
)
def test_a_description_that_cannot_be_met_is_refused(description, message):
    with pytest.raises(ScenarioError, match=message):
        read_background(description)
