import pytest

from townsfolk.mind.core import estimates


def test_routine_ranks_below_what_is_notable(vectors):
    routine = ("folding the towels", "making a sandwich", "Lovely to see you again.")
    notable = ("My sister is having twins.", "The school is shutting for good.", "The barn burned down.")
    highest = max(estimates.importance(vectors, text) for text in routine)
    assert highest < min(estimates.importance(vectors, text) for text in notable)


@pytest.mark.parametrize(
    ("state", "trouble"), [("dripping", "fault"), ("filthy", "neglect"), ("freshly polished", "harmless")]
)
def test_the_trouble_with_an_object_is_told_from_its_state(vectors, state, trouble):
    assert estimates.trouble(vectors, state) == trouble


def test_an_activity_gets_a_fitting_emoji(vectors):
    assert [estimates.emoji(vectors, text) for text in ("sipping an espresso", "sketching a tree")] == ["☕", "🎨"]
