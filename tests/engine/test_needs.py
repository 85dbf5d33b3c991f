from types import SimpleNamespace

import pytest

from tests.towns import hour, rows
from townsfolk import Experience
from townsfolk.mechanisms import needs
from townsfolk.mind.core import estimates

SHIFT = """
start: 2024-05-06 07:00
duration: 26h
settings: {needs: true, planning: none, memory: no-reflection}
places: {Bakery: {rooms: {shop: [counter, table]}}}
residents:
  - {name: Noor, about: Noor runs the bakery; Noor is a friend of Pavel, works: {at: Bakery, hours: 7:00-19:00}}
  - {name: Pavel, about: Pavel is a ferryman who is often at the Bakery, routine: [{at: Bakery, hours: 9:00-9:30}]}
timeline:
  - {at: 2024-05-06 08:45, whisper: Pavel, text: Your dog has died and you are heartbroken.}
"""


@pytest.fixture(scope="module")
def town(played):
    return played(SHIFT)


def level(town, resident, need, time):
    return next(row[need] for row in rows(town, "needs", resident) if row["time"] >= time)


def test_a_hungry_worker_breaks_off_to_eat_and_is_then_fed(town):
    (bite, *_), (why, *_) = (
        rows(town, "actions", "Noor", "to eat"),
        rows(town, "decisions", "Noor", subject="being hungry"),
    )
    assert bite["place"] == "Bakery"
    assert "09:00" < hour(bite) < "13:00"
    assert "hunger 75" in why["grounds"]
    assert level(town, "Noor", "hunger", bite["end"]) < 10


def test_energy_falls_by_day_and_comes_back_in_sleep(town):
    assert level(town, "Noor", "energy", "2024-05-06T22") < 40
    assert level(town, "Noor", "energy", "2024-05-07T07") > 90


def test_bad_news_lowers_the_mood_shows_in_speech_and_wears_off(town):
    struck = rows(town, "needs", "Pavel", feeling="miserable")[0]
    assert (hour(struck), struck["cause"]) == ("08:45", "My dog has died and I am heartbroken.")
    assert any("Pavel is miserable." in row["prompt"] for row in rows(town, "calls", "Pavel", purpose="speak"))
    assert level(town, "Pavel", "mood", "2024-05-07T07") >= 42


def test_a_lonely_resident_goes_looking_for_a_friend(town):
    decision = rows(town, "decisions", "Pavel", subject="being lonely")[0]
    assert decision["choice"] == "looking for Noor"
    assert [row for row in rows(town, "actions", "Pavel", "looking for Noor") if row["time"] >= decision["time"]]


def test_a_run_with_needs_repeats(town):
    assert town.verify()


@pytest.mark.parametrize(
    ("words", "sign"), [("I won the lottery!", 1), ("You are such a fool.", -1), ("The bus leaves at noon.", 0)]
)
def test_words_cheer_or_hurt(vectors, words, sign):
    cheer = estimates.cheer(vectors, words)
    assert (cheer > 0) - (cheer < 0) == sign


@pytest.mark.parametrize(
    ("activity", "sort"),
    [
        ("munching an apple", "eating"),
        ("eating breakfast at the cafe", "eating"),
        ("packing a lunch box", "idle"),
        ("running laps of the park", "exerting"),
        ("running the bakery", "idle"),
        ("napping in the hammock", "resting"),
    ],
)
def test_an_activity_tires_or_restores_by_what_it_means(vectors, activity, sort):
    world = SimpleNamespace(likeness=lambda text, examples: max(vectors.likeness_to_examples(text, examples)) / 1000)
    assert needs.sort_of(world, Experience("doing", activity)) == sort
