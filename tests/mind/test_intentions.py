import pytest

from townsfolk.mind.books import goals
from townsfolk.mind.core.records import Intention, Person

BO = Person(id="bo", name="Bo Vik")


def heeded(think, text):
    thought = think()
    goals.heed(thought, text, 1, [BO])
    (intention,) = thought.mind.all(Intention)
    return intention, intention.when - thought.now


@pytest.mark.parametrize(
    "text",
    [
        "I want to take Bo out for a ride.",
        "Treat Bo to an ice cream.",
        "Challenge Bo to a game of pool tomorrow at 7 pm.",
        "See if Bo is up for a round of golf tomorrow.",
    ],
)
def test_what_is_to_be_done_with_someone_is_put_to_them_at_once(think, text):
    intention, wait = heeded(think, text)
    assert (intention.aim, intention.person, wait) == ("talk", BO, 0)


def test_what_is_for_tonight_is_fetched_now_and_what_is_tonight_waits(think):
    assert heeded(think, "Pick up some fish for dinner tonight.")[1] == 0
    assert heeded(think, "Cook some fish tonight.")[1] > 0
