import json
import sqlite3
from contextlib import closing

import pytest

from tests.towns import HARBOUR, MORNING, or_long, rows
from townsfolk import ModelStopped, Town


def asked(stand_in):
    return [json.dumps(request) for request in stand_in.requests]


@or_long("detail", "full", "lean")
def test_the_digest_is_the_same_at_any_concurrency_and_order_of_answers(live, stand_in, detail):
    one_at_a_time = live(MORNING, detail, concurrency=1).info()
    assert stand_in.most_at_once == 1
    stand_in.latency = 0.03
    shuffled = live(MORNING, detail, concurrency=64).info()
    assert stand_in.most_at_once > 2
    assert one_at_a_time["conversations"] > 2
    assert shuffled["digest"] == one_at_a_time["digest"]


@or_long("detail", "lean", "full")
def test_stopping_at_any_time_and_resuming_changes_nothing_and_repeats_no_call(live, create, stand_in, detail):
    unbroken = live(HARBOUR, detail).info()
    calls = sorted(asked(stand_in))
    stand_in.requests.clear()
    town = create(HARBOUR, detail)
    # An odd length lands in the middle of walks, turns of speech and pending thoughts.
    for _ in range(31):
        Town.open(town.path).run(duration="37m 13s")
    town.run()
    assert town.info()["digest"] == unbroken["digest"]
    assert sorted(asked(stand_in)) == calls


@or_long("detail", "lean", "full")
def test_a_cap_on_calls_stops_resumably_and_loses_no_answer(live, create, stand_in, detail):
    unbroken = live(MORNING, detail).info()
    stand_in.requests.clear()
    town = create(MORNING, detail)
    for stretch in range(1, 4):
        with pytest.raises(ModelStopped, match="limit of 13 calls"):
            town.run(max_calls=13)
        assert town.info()["calls"] == len(stand_in.requests) == 13 * stretch
    town.run()
    assert town.info()["digest"] == unbroken["digest"]
    assert len(stand_in.requests) == unbroken["calls"]


def test_another_seed_gives_another_story(live):
    first, second = (live(MORNING, seed=seed) for seed in (1, 2))
    assert [row["text"] for row in rows(first, "utterances")] != [row["text"] for row in rows(second, "utterances")]


def test_going_on_never_changes_what_was_saved(create):
    def saved():
        with closing(sqlite3.connect(town.path)) as db:
            return {row for table in ("state", "memories", "actions") for row in db.execute(f"SELECT * FROM {table}")}

    town = create(MORNING)
    town.run(until="10:00")
    before = saved()
    town.run(until="12:00")
    assert before < saved()


def test_an_interview_leaves_no_trace(live, create):
    town = create(MORNING)
    town.run(until="11:00")
    before = town.info()
    answer = town.ask("Pavel", "What have you heard about the bread tasting?")
    assert town.info() == before | {"interviews": {"calls": len(answer.calls), "cost": None}}
    town.run()
    assert town.info()["digest"] == live(MORNING).info()["digest"]
