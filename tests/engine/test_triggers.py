"""Inputs that wait for the town, and settings for one resident."""

import pytest

from tests.towns import rows
from townsfolk.scenario import ScenarioError, scenario_from_text

TOWN = """
start: 2024-05-06 09:00
duration: 1h
settings: {planning: none}
places: {Green: {rooms: {lawn: [bench]}}, Mill: {}}
track: {rumour: The old lighthouse is going to be torn down}
residents:
  - {name: Noor, about: Pavel is a friend., knows: [The old lighthouse is going to be torn down.], works: Green}
  - {name: Pavel, about: Noor is a friend., routine: [{at: Mill, hours: 9:00-9:20}, {at: Green, hours: 9:20-11:00}]}
  - {name: Ines, about: Ines mills., knows: [The old lighthouse is not going to be torn down.], confined_to: home}
timeline:
  - {when: {knows: rumour, share: 50%}, whisper: everyone, where: {knows: rumour}, text: The rumour was false.}
  - {at: 9:12, whisper: everyone, where: {knows: rumour}, text: It is a fine day.}
  - {when: {knows: rumour, resident: Pavel}, set: Green/bench, state: wet}
  - {when: {knows: rumour, share: 100%}, whisper: Noor, text: Everyone knows.}
"""


def test_an_input_waits_until_enough_have_heard_and_reaches_only_them(live, tmp_path):
    town = live(TOWN)
    inputs = town.table("inputs")
    assert {(row["resident"], row["text"]) for row in inputs} == {
        ("Noor", "It is a fine day."),
        ("Noor", "The rumour was false."),
        ("Pavel", "The rumour was false."),
        (None, "wet"),
    }
    told = rows(town, "utterances", "Noor", "lighthouse")[0]["time"]
    assert (inputs[0]["time"][11:], len(inputs)) == ("09:12:00", 4)
    assert all(0 <= int(row["time"][14:16]) - int(told[14:16]) <= 5 for row in inputs[1:])
    fork = town.fork("2024-05-06 09:14", tmp_path / "fork.run")
    fork.run()
    assert fork.info()["digest"] == town.info()["digest"]
    town.whisper("Ines", "You like the mill.")
    town.run(duration="5m")
    assert town.verify()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("rumour, share: 50%", "rumor, share: 50%", "Did you mean rumour"),
        (", share: 50%", "", "either a `share` or a `resident`"),
        ("at: 9:12, ", "", "`at` is missing"),
        ("works: Green", "settings: {sight: 3}", "`sight` holds for a whole town"),
        ("planning: none", "decay: 2", "Write a number from 0 up to 1"),
    ],
)
def test_a_mistake_is_named(old, new, cause):
    with pytest.raises(ScenarioError, match=cause):
        scenario_from_text("town.yaml", TOWN.replace(old, new))


def test_a_whisper_waits_for_someone_who_has_yet_to_arrive(live):
    waiting = "timeline: [{when: {knows: rumour, resident: Noor}, whisper: Ines, text: It is fine.}]"
    town = live(TOWN.partition("timeline")[0].replace("confined_to", "arrives: 9:20, confined_to") + waiting)
    assert [row["time"][11:16] for row in rows(town, "memories", "Ines", "It is fine")] == ["09:20"]


def test_settings_hold_for_one_resident(live, stand_in):
    own = "{memory: no-reflection, recency_weight: 0, importance_weight: 0, relevance_weight: 0.5}"
    text = TOWN.partition("timeline")[0].replace("planning: none", "reflect_after: 10, temperature: 1.25")
    town = live(text.replace("works: Green", f"works: Green, settings: {own}").replace("1h", "90m"))
    assert {row["resident"] for row in rows(town, "decisions", kind="reflection")} & {"Noor", "Pavel"} == {"Pavel"}
    recalled = [one for row in rows(town, "decisions", "Noor") for one in row["recalled"]]
    assert recalled
    assert all(one["score"] <= 500 for one in recalled)
    assert {body["temperature"] for body in stand_in.requests} == {0, 1.25}
