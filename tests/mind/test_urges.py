import pytest

from townsfolk.mind.planning import urges


@pytest.mark.parametrize(
    ("thought", "activity"),
    [
        ("I should buy milk and eggs.", "buying milk and eggs"),
        ("I am itching to swim.", "swimming"),
        ("Go to the library and study for my exam.", "studying for their exam"),
        ("My eyes keep closing; lie down.", "lying down"),
        ("Now buy some smoked salmon.", "buying some smoked salmon"),
        ("Why not go ice skating?", "ice skating"),
        ("Sit down and write a letter right now.", "sitting down and writing a letter"),
        ("Nip down to the shop for some lemons.", "buying some lemons"),
        ("Don't smoke. Go buy gum instead.", "buying gum"),
        ("Wouldn't it be nice to go sailing?", "sailing"),
        ("We are out of candles, and I need to buy more.", None),
        ("Smoothie time!", None),
        ("That toilet needs a good scrubbing.", None),
        ("I am craving a strong coffee.", None),
        ("A cup of tea would be nice.", None),
        ("My boots need mending, so see to it now.", None),
    ],
)
def test_an_urge_is_recognised_and_its_own_words_name_the_activity_where_they_can(thought, activity):
    assert urges.is_urge(thought)
    assert urges.activity_in(thought) == activity


@pytest.mark.parametrize(
    "thought",
    [
        "I am running for mayor.",
        "I won the lottery.",
        "I love gardening.",
        "The mill is going to close.",
        "I feel sad.",
        "Tom won the lottery.",
        "Bob loves Carol.",
    ],
)
def test_news_and_beliefs_urge_nothing(thought):
    assert not urges.is_urge(thought)
