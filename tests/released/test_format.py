"""What format 5 adds to a run of the release, and how it takes what the release's mind left in one."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.released.expectations import assert_whole
from townsfolk import Town
from townsfolk.mind.core import clock
from townsfolk.store import RunFile, formats, moments
from townsfolk.store.schema import FORMAT, SCRIPTS


def speech(path):
    with RunFile.read(Path(path)) as run:
        return run.db.execute("SELECT speaker, text FROM memories WHERE kind = 'speech'").fetchall()


@pytest.mark.parametrize("version", [3, 4])
def test_a_run_that_is_migrated_in_place_keeps_its_digest_and_its_rows(unpack, version):
    expected = unpack("robot")
    if version == 4:
        with closing(sqlite3.connect("town.run")) as db:
            db.executescript(f"{SCRIPTS[4]} PRAGMA user_version = 4")
    with RunFile.write(Path("town.run")) as run:
        assert formats.format_of(run.db) == FORMAT
    assert_whole("town.run", expected)


@pytest.mark.parametrize("name", ["lean", "board"])
def test_each_memory_of_a_line_or_a_post_gains_its_speaker(unpack, name):
    unpack(name)
    known = {row["resident"] for row in Town.open("town.run").table("residents")}
    heard = [(speaker, text) for speaker, text in speech("town.run") if text.startswith(tuple(known))]
    assert len(heard) > 20
    assert all(speaker in known and text.startswith(speaker) for speaker, text in heard)


def test_a_visitor_is_the_speaker_of_what_they_said(unpack):
    unpack("puzzle")
    with closing(sqlite3.connect("town.run")) as db, db:
        db.execute("INSERT INTO inputs VALUES (NULL, 0, 'visit', '', 'Zoë Visitor', 'user', NULL)")
        db.execute("UPDATE utterances SET resident = 'visitor_zoë-visitor' WHERE turn = 1")
        db.execute("UPDATE memories SET text = 'Zoë Visitor said to Rafael: \"Hello.\"' WHERE source_id = '1/1'")
    assert {speaker for speaker, text in speech("town.run") if "Zoë" in text} == {"Zoë Visitor"}


def test_the_demo_knows_who_said_each_line():
    heard = speech("demo")
    assert heard and all(speaker and text.startswith(speaker) for speaker, text in heard)


@pytest.mark.parametrize("kind", ["approach", "speak", "look_back"])
def test_a_thought_that_was_under_way_lands(unpack, stand_in, kind):
    unpack("full")
    with RunFile.read(Path("town.run")) as run:
        query = "SELECT id, resident, start, due FROM thoughts WHERE kind = ? AND due > start ORDER BY due"
        thought, resident, start, due = run.db.execute(query, (kind,)).fetchone()
    fork = Town.open("town.run", **stand_in.options).fork(clock.to_datetime(start), "fork.run")
    fork.run(until=clock.to_datetime(due))
    with RunFile.read(fork.path) as run:
        query = "SELECT kind FROM decisions WHERE thought = ? AND resident = ?"
        landed = {row[0] for row in run.db.execute(query, (thought, resident))}
    assert {"approach": "approach", "speak": "line", "look_back": "tie"}[kind] in landed


def test_a_response_to_a_concern_stays_out_of_the_story(unpack, stand_in):
    unpack("lean")
    care = {"text": "Please talk to a helpline.", "stress": {"kind": "care", "text": ""}}
    with RunFile.write(Path("town.run")) as run:
        thought = run.db.execute("SELECT id, subject, arguments FROM thoughts WHERE due > ?", (run.clock,)).fetchone()
        query = "SELECT max(time), value FROM state WHERE kind = 'conversation' AND key = ?"
        time, value = run.db.execute(query, (thought[1],)).fetchone()
        arguments, conversation = json.loads(thought[2]), json.loads(value)
        arguments["lines"][-1] |= care
        conversation["turns"][-1] |= care
        run.db.execute("UPDATE main.thoughts SET arguments = ? WHERE id = ?", (json.dumps(arguments), thought[0]))
        change = "UPDATE main.state SET value = ? WHERE kind = 'conversation' AND key = ? AND time = ?"
        run.db.execute(change, (json.dumps(conversation), thought[1], time))
    town = Town.open("town.run", **stand_in.options)
    town.run(duration="5m")
    assert sum(row["conversation"] == int(thought[1]) for row in town.table("utterances")) > 3
    assert "helpline" not in json.dumps(stand_in.requests)


def test_a_residents_post_has_an_act_unless_its_time_and_place_have_to_be_read(unpack):
    unpack("board")
    with RunFile.read(Path("town.run")) as run:
        rows = moments.state_at(run, moments.WORLD, run.clock)
        posts = [json.loads(row.value) for row in rows if row.kind == "post"]
    acts = {(one["post"].get("stress", {}).get("kind"), one["post"].get("act", {}).get("kind")) for one in posts}
    assert {(None, "remark"), ("mention", None)} <= acts
    assert acts <= {(None, "remark"), ("news", "tell"), ("mention", None), ("hosting", None)}
