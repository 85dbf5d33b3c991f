"""Runs that the release made open whole, and go on."""

import json
from datetime import datetime, timedelta

import pytest

from tests.released.expectations import SMOLLM2, assert_past_is_kept, assert_same, assert_whole
from townsfolk import Town

RUNS = ["lean", "full", "fork", "killed", "imported", "board", "puzzle", "robot", "local_run"]


def go_on(expected, model, minutes):
    """Gives the town, and a reader of the rows that are new in a table."""
    town, stop = Town.open("town.run", **model.options), expected["info"]["now"]
    town.run(duration=f"{minutes}m")
    assert datetime.fromisoformat(town.info()["now"]) == datetime.fromisoformat(stop) + timedelta(minutes=minutes)
    assert_past_is_kept("town.run", expected)
    return town, lambda table: [row for row in town.table(table) if row["time"] > stop]


@pytest.mark.parametrize("name", RUNS)
def test_a_run_opens_whole(unpack, name):
    assert_whole("town.run", unpack(name))


def test_a_run_that_was_stopped_in_a_conversation_goes_on(unpack, stand_in, detail):
    expected = unpack(detail)
    town, new = go_on(expected, stand_in, 90)
    lines = [row for row in town.table("utterances") if row["conversation"] == expected["conversation"]]
    assert [row["turn"] - lines[0]["turn"] for row in lines] == list(range(len(lines)))
    assert {row["resident"] for row in lines} <= {row["resident"] for row in new("actions")}, "nobody is left waiting"
    assert any(row["resident"] == "Oto Maki" and "ferry is late" in row["text"] for row in town.table("memories"))
    assert stand_in.requests and new("calls")


def test_a_resident_is_asked_about_a_moment_that_the_release_recorded(unpack, stand_in, command, detail):
    expected = unpack(detail)
    question = ("Ines", "What will become of the old lighthouse?", "--at", "2024-05-06 11:45")
    answer = json.loads(command("ask", "town.run", *question, "--json", *stand_in.flags))
    assert answer["text"] and "torn down" in json.dumps(answer["memories"])
    assert Town.open("town.run").info()["digest"] == expected["info"]["digest"]
    assert_past_is_kept("town.run", expected)


def test_a_run_is_forked_at_a_moment_that_the_release_recorded(unpack, stand_in):
    expected, at = unpack("full"), "2024-05-06T11:00:00"
    fork = Town.open("town.run", **stand_in.options).fork(datetime.fromisoformat(at), "fork.run")
    assert_same(fork.table("utterances"), [row for row in expected["tables"]["utterances"] if row["time"] <= at])
    fork.run(duration="1h")
    assert any(row["time"] > at for row in fork.table("actions"))


def test_a_run_is_measured_and_reported(unpack):
    unpack("lean")
    town = Town.open("town.run")
    assert town.measure()["headlines"]["lighthouse.know"] >= 1
    assert "Ines Costa" in town.report().read_text(encoding="utf-8")


@pytest.mark.parametrize(("name", "minutes"), [("fork", 150), ("killed", 90), ("imported", 120), ("local_run", 60)])
def test_a_run_goes_on(unpack, stand_in, name, minutes):
    _, new = go_on(unpack(name), stand_in, minutes)
    assert new("actions") and new("memories") and stand_in.requests


def test_needs_go_on_from_the_levels_that_the_release_kept_in_each_mind(unpack, stand_in):
    expected = unpack("killed")
    town, _ = go_on(expected, stand_in, 1)
    before, after = (
        {row["resident"]: row["hunger"] for row in rows} for rows in (expected["tables"]["needs"], town.table("needs"))
    )
    assert after.keys() == before.keys()
    assert all(abs(after[name] - before[name]) <= 3 for name in before)
    town.run(duration="4h")
    assert any(row["subject"] == "being hungry" for row in town.table("decisions"))


def test_a_killed_run_is_resumed_from_the_command_line(unpack, stand_in, command):
    expected = unpack("killed")
    command("resume", "town.run", "--for", "10m", "--no-viewer", *stand_in.flags)
    assert json.loads(command("info", "town.run", "--json"))["now"] > expected["info"]["now"]
    assert_past_is_kept("town.run", expected)


@pytest.mark.parametrize(
    ("name", "minutes", "table"), [("board", 90, "posts"), ("puzzle", 60, "utterances"), ("robot", 30, "tasks")]
)
def test_a_board_a_puzzle_and_a_robot_go_on(unpack, stand_in, name, minutes, table):
    _, new = go_on(unpack(name), stand_in, minutes)
    assert new(table)


def test_a_run_on_the_default_model_still_names_that_model(unpack):
    assert_whole("mixed.run", unpack("local_run")["mixed"])
    assert Town.open("town.run").info()["model"] == SMOLLM2
    assert set(Town.open("mixed.run").info()["by_model"]) == {SMOLLM2, "local:small"}
