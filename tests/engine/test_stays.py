"""Residents who never sleep, are confined, forget each night, arrive and leave."""

import pytest

from tests.towns import doing_at, hour, rows
from townsfolk.engine.errors import BadInput

PARK = """
start: 2024-05-06 21:00
duration: 5h
settings: {sociability: 300%s}
places:
  Square: {kind: outdoors}
  Inn: {rooms: {bar: [counter, table]}}
residents:
  - name: Statue
    sleeps: never
    confined_to: Square
    about: Statue watches the square; Wren is an old friend.
    memories: [I was carved from a single stone.]
  - name: Wren
    sleeps: 1:00-7:00
    routine: [{at: Square, hours: 21:00-22:00}]
    about: Wren is a lamplighter; Statue is an old friend.
    knows: [I am holding a quiz at the Inn tonight at 11 pm and want everyone to come.]
  - name: Tinker
    arrives: 21:30
    leaves: 22:30
    routine: [{at: Square, hours: 21:00-23:00}]
    about: Tinker mends pots.
"""


@pytest.fixture
def park(live):
    return live(PARK % "")


def test_each_kind_of_stay_is_kept(park):
    statue = rows(park, "actions", "Statue")
    assert {row["place"] for row in statue} == {"Square"}
    assert not rows(park, "actions", "Statue", "sleeping")
    assert doing_at(park, "Wren", "2024-05-07T01:30")["text"] == "sleeping"
    assert rows(park, "memories", "Statue", "turned down Wren's quiz")
    assert rows(park, "memories", "Statue", "Statue was carved from a single stone", kind="background")

    tinker = rows(park, "actions", "Tinker")
    assert (hour(tinker[0]), hour(tinker[-1]), tinker[-1]["text"]) == ("21:30", "22:30", "leaving the town")
    seen = [hour(row) for who in ("Statue", "Wren") for row in rows(park, "memories", who, "Tinker is ")]
    assert seen
    assert all("21:30" <= time <= "22:30" for time in seen)
    with pytest.raises(BadInput, match="Tinker"):
        park.whisper("Tinker", "You want a drink.")
    with pytest.raises(BadInput, match="later moment"):
        park.ask("Tinker", "How are you?", at="2024-05-06 21:10")
    assert park.ask("Tinker", "What do you do?").text


def test_a_daily_reset_leaves_only_the_starting_story_and_keeps_the_record(live):
    town = live(PARK % ", daily_reset: true")
    question = "What was said about the quiz?"
    assert any("quiz" in text for text in town.ask("Statue", question, at="2024-05-06 22:50").memories)
    assert not any("quiz" in text for text in town.ask("Statue", question, at="2024-05-07 00:01").memories)
    assert any("stone" in text for text in town.ask("Statue", "What were you carved from?").memories)
    assert rows(town, "memories", "Statue", "turned down Wren's quiz")
    hosted = rows(town, "decisions", "Wren", subject="hosting the quiz")
    assert [row["time"][:10] for row in hosted] == ["2024-05-06", "2024-05-07"]


def test_a_run_that_stops_at_each_coming_going_and_reset_is_the_same_run(live, create):
    scenario = PARK % ", daily_reset: true"
    stopped = create(scenario)
    for time in ("06 21:29", "06 21:30", "06 22:30", "06 23:59", "07 00:00", "07 02:00"):
        stopped.run(until=f"2024-05-{time}")
    assert stopped.info()["digest"] == live(scenario).info()["digest"]
    assert stopped.verify()


def test_a_town_long_before_1970_is_as_alive_as_any(live):
    town = live("""
start: 1257-05-07 09:00
duration: 80m
settings: {needs: true, sociability: 300}
places:
  Inn: {rooms: {bar: [counter, table, notice board]}}
boards:
  wall: {at: Inn/notice board, every: 30m, posts: [{by: Reeve, text: The ford is closed.}]}
residents:
  - name: Pip
    works: {at: Inn, doing: waiting for orders}
    about: Pip is a service robot.
    robot: {can: {bring me an ale: counter}}
  - {name: Wren, about: Wren is a lamplighter; Odo is a friend., routine: [{at: Inn, hours: 9:00-12:00}]}
  - {name: Odo, about: Odo mends pots; Wren is a friend., routine: [{at: Inn, hours: 9:00-12:00}]}
timeline:
  - {at: "10:00", whisper: Odo, text: You want to take a nap.}
""")
    assert {("Wren", "Odo"), ("Odo", "Wren")} <= {(one["resident"], one["to"]) for one in town.table("utterances")}
    assert any("The ford is closed." in one["text"] for one in rows(town, "memories", "Wren"))
    assert any(one["outcome"] == "done" for one in town.table("tasks"))
    assert any("nap" in one["text"] for one in rows(town, "actions", "Odo"))
    assert town.measure()["start"].startswith("1257-05-07")
    assert town.verify()
