import json

import pytest

from tests.towns import HARBOUR, PAIR, or_long, rows
from townsfolk import Town
from townsfolk.store import RunFile


@or_long("detail", "lean", "full")
def test_a_fork_run_on_has_its_parents_story_and_pays_for_nothing_twice(create, stand_in, tmp_path, detail):
    parent = create(HARBOUR, detail)
    parent.run(until="08:00")
    parent.whisper("Oto", "You want to bake a cake.")
    parent.run(until="12:10")
    fork = parent.fork("2024-05-06 09:07", tmp_path / "fork.run")
    begun = fork.info()
    assert begun["now"] == "2024-05-06T09:07:00"
    assert begun["calls"] == sum(row["time"] <= begun["now"] for row in parent.table("calls"))
    stand_in.requests.clear()
    fork.run()
    assert fork.info()["digest"] == parent.info()["digest"]
    assert fork.info()["calls"] == parent.info()["calls"]
    assert not stand_in.requests


def test_a_fork_with_a_whisper_differs_only_from_that_moment_on(live, stand_in, tmp_path):
    parent = live(PAIR)
    fork = parent.fork("09:20", tmp_path / "fork.run")
    fork.whisper("Pavel", "You want to repaint your boat.")
    fork.run()
    assert fork.info()["digest"] != parent.info()["digest"]
    for table in ("memories", "utterances", "decisions", "plans", "relationships"):
        before = [[row for row in one.table(table) if row["time"] <= "2024-05-06T09:20:00"] for one in (parent, fork)]
        assert before[0] == before[1] != []
    back = [one.fork("09:20", tmp_path / f"back-{one.path.name}").info()["digest"] for one in (parent, fork)]
    assert back[0] == back[1]
    assert rows(fork, "actions", "Pavel", "boat")
    assert fork.verify()


def test_a_fork_carries_no_word_that_its_parent_was_told_later(create, tmp_path):
    parent = create(PAIR)
    parent.run(until="09:10")
    parent.whisper("Pavel", "You want to polish your telescope.")
    parent.run()
    with RunFile.read(parent.fork("09:00", tmp_path / "fork.run").path) as run:
        kept = [
            run.packer.unpack(prompt) + answer
            for prompt, answer in run.db.execute("SELECT prompt, answer FROM inherited")
        ]
    assert kept
    assert "telescope" not in "".join(kept)


@pytest.mark.parametrize("change", [{"seed": 7}, {"model": "openai:other"}])
def test_a_fork_with_another_seed_or_model_asks_anew_and_records_both(live, stand_in, tmp_path, change):
    parent = live(PAIR)
    stand_in.requests.clear()
    parent.fork("09:01", tmp_path / "fork.run", **change)
    fork = Town.open(tmp_path / "fork.run")
    fork.run()
    assert {body["model"] for body in stand_in.requests} == {"other" if "model" in change else "stand-in"}
    first, second = fork.info()["history"]
    assert second == {**first, **change, "after": "2024-05-06T09:01:00"}
    assert fork.verify()


def test_a_fork_of_a_live_run_leaves_later_inputs_and_interviews_behind(create, tmp_path):
    parent = create(HARBOUR)
    parent.run(until="07:00")
    parent.ask("Noor", "How are you?")
    parent.whisper("Oto", "You want to bake a cake.")
    with RunFile.write(parent.path):
        fork = parent.fork("07:00", tmp_path / "fork.run")
    assert fork.info()["digest"] == parent.info()["digest"]
    assert [row["origin"] for row in rows(fork, "inputs")] == ["timeline", "timeline"]
    assert not fork.table("interviews")


def test_a_fork_needs_a_moment_of_the_run_and_a_free_name(create, tmp_path):
    parent = create(HARBOUR)
    with pytest.raises(ValueError, match="has not begun"):
        parent.fork("06:30", tmp_path / "fork.run")
    parent.run(until="07:00")
    with pytest.raises(ValueError, match="goes from 2024-05-06 06:30 to 2024-05-06 07:00"):
        parent.fork("07:01", tmp_path / "fork.run")
    with pytest.raises(ValueError, match="already exists"):
        parent.fork("06:45", parent.path)
    assert not list(tmp_path.glob("fork*"))


def test_the_command_forks_a_read_only_run(create, townsfolk):
    parent = create(HARBOUR)
    parent.run(until="07:00")
    parent.path.chmod(0o444)
    assert "resume a.run" in townsfolk("fork", parent.path, "--at", "06:45", "--out", "a.run")
    told = json.loads(townsfolk("fork", parent.path, "--at", "06:45", "--out", "b.run", "--json"))
    assert told == {"run": "b.run", "forked_from": parent.path.name, "forked_at": "2024-05-06T06:45:00"}
