import pytest

from townsfolk.mind.books import ties
from townsfolk.mind.conversation import tastes, weighing
from townsfolk.mind.core.records import Person

BO, CY = Person(id="bo", name="Bo Vik"), Person(id="cy", name="Cy Roe")


@pytest.mark.parametrize(
    ("clause", "suggestion", "yes"),
    [
        ("Ann hates dancing.", "Shall we go dancing?", False),
        ("Ann is a vegetarian.", "Fancy a steak?", False),
        ("Ann gets seasick.", "Want to come sailing?", False),
        ("Ann thinks that gambling is wrong.", "How about a game of poker?", False),
        ("Ann never says no to chess.", "How about a game of chess?", True),
        ("Ann loves live music.", "Want to come to a jazz concert?", True),
    ],
)
def test_a_taste_decides_a_suggestion_and_is_given_as_the_reason(think, clause, suggestion, yes):
    answer = weighing.weigh_suggestion(think(memories=["Ann keeps hens.", clause]), BO, suggestion)
    assert (answer.yes, answer.telling) == (yes, True)
    assert answer.reason.startswith("you ")
    assert answer.reason.endswith(clause.split()[-1].rstrip("."))


def test_a_taste_has_no_say_in_what_it_is_not_about(think):
    assert tastes.bearing_on(think(memories=["Ann hates dancing."]), "Fancy a slice of pie?") is None


@pytest.mark.parametrize(
    ("clause", "shuns"),
    [
        ("Ann keeps to herself.", True),
        ("Ann panics in a crowd.", True),
        ("Ann dislikes people who drop litter.", False),
        ("Ann loves parties.", False),
        ("Ann worries about her hearing.", False),
    ],
)
def test_a_story_can_be_against_gatherings_as_such(think, clause, shuns):
    assert bool(tastes.against_company(think(memories=[clause]))) == shuns


@pytest.mark.parametrize(
    ("clause", "lowest", "highest"),
    [
        ("Ann has never forgiven Cy.", -100, -1),
        ("Ann thinks Cy is a crook and a liar.", -100, -1),
        ("Ann buys her eggs from Cy.", 1, 44),
        ("Ann is engaged to Cy.", 70, 100),
    ],
)
def test_a_tie_is_read_however_it_is_put(think, clause, lowest, highest):
    thought = think()
    ties.read_ties(thought, clause, [CY])
    assert lowest <= ties.of(thought, CY).closeness <= highest
