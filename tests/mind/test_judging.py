import pytest

from townsfolk.mind import judging


def test_routine_ranks_below_what_is_notable(vectors):
    routine = ("folding the towels", "making a sandwich", "Lovely to see you again.")
    notable = ("My sister is having twins.", "The school is shutting for good.", "The barn burned down.")
    highest = max(judging.importance(vectors, text) for text in routine)
    assert highest < min(judging.importance(vectors, text) for text in notable)


@pytest.mark.parametrize(
    ("state", "trouble"), [("dripping", "fault"), ("filthy", "neglect"), ("freshly polished", "harmless")]
)
def test_the_trouble_with_an_object_is_told_from_its_state(vectors, state, trouble):
    assert judging.trouble(vectors, state) == trouble


def test_an_activity_gets_a_fitting_emoji(vectors):
    assert [judging.emoji(vectors, text) for text in ("sipping an espresso", "sketching a tree")] == ["☕", "🎨"]
