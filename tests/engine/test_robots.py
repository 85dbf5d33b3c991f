import json
import runpy
from contextlib import closing
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from tests.standin.forms import asked_in
from tests.towns import rows
from townsfolk import Town
from townsfolk.mind.mechanisms import requests
from townsfolk.scenario import ScenarioError, scenario_from_text

DINER = """
start: 2024-05-06 09:00
duration: 70m
settings: {planning: none, memory: no-reflection, sociability: 0}
places: {Diner: {rooms: {hall: [counter, table, table, charging dock]}}}
residents:
  - name: Pip
    about: Pip waits on tables
    works: Diner
    robot: {can: {bring me a coffee: counter}, battery: 12m, charges_in: 5m, dock: dock}
  - {name: Noor, about: Noor bakes, routine: [{at: Diner, hours: 9:00-11:00, doing: reading}]}
  - {name: Pavel, about: Pavel rows, traits: impatient, routine: [{at: Diner, hours: 9:00-11:00, doing: reading}]}
"""
POLICIES = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "robot_policies.py"))


@pytest.fixture
def diner(tmp_path):
    """Makes the environment."""
    made = []

    def diner(text=DINER, **options):
        (tmp_path / "diner.yaml").write_text(text)
        made.append(gymnasium.make("townsfolk.gym:Robot-v0", scenario=tmp_path / "diner.yaml", **options))
        return made[-1]

    yield diner
    for env in made:
        env.close()


def episode(env, policy, seed=0, **options):
    steps, chance = [env.reset(seed=seed, options=options)], np.random.default_rng(0)
    while len(steps) == 1 or not steps[-1][3]:
        steps.append(env.step(policy(steps[-1][0], steps[-1][-1], chance)))
    return steps


def test_its_own_mind_serves_charges_and_is_remembered(live, detail):
    town = live(DINER, detail)
    done = rows(town, "tasks", "Noor", outcome="done")
    assert done
    assert rows(town, "actions", "Pip", "coming to bring Noor a coffee")
    assert rows(town, "actions", "Pip", "charging", object="Diner/hall/charging dock")
    assert not rows(town, "actions", "Pip", "flat")
    assert [row["resident"] for row in rows(town, "utterances", conversation=1)][1] == "Pip"
    assert rows(town, "memories", "Noor", "Pip is a robot")
    assert len(rows(town, "memories", "Noor", "Noor asked Pip to bring Noor a coffee, and it did")) == len(done)
    assert "service" in town.ask("Noor", "What do you think of Pip?").grounds
    assert town.verify()


def test_an_answer_that_begins_with_the_request_is_read_from_the_robots_own_line(create, stand_in):
    def prefilled(body):
        asked = asked_in(body)
        if asked.purpose == "remark" and "Pip" in asked.leads["say"]:
            return json.dumps({"say": f'{asked.lines[0]}\nPip (keen): "Coming up."'})
        return None

    stand_in.interfere, town = prefilled, create(DINER)
    town.run(duration="16m")
    assert {row["text"] for row in rows(town, "utterances", "Pip")} == {"Coming up."}


def test_it_does_what_the_model_chooses(create, stand_in, detail):
    def surly(body):
        asked = asked_in(body)
        return json.dumps({"answer": asked.options["answer"][-1]}) if asked and asked.purpose == "serve" else None

    stand_in.interfere, town = surly, create(DINER, detail)
    town.run(duration="18m")
    assert {row["outcome"] for row in town.table("tasks")} == {"declined"}
    assert {row["decided_by"] for row in rows(town, "decisions", "Pip", choice="turn Noor down")} == {"model"}


def test_a_request_that_does_not_say_what_is_wanted_is_asked_for_again(create, stand_in):
    def vague(body):
        case = asked_in(body).case
        return '{"say": "Lovely weather today."}' if "asks this of" in case and "word for word" not in case else None

    stand_in.interfere, town = vague, create(DINER)
    town.run(duration="14m")
    assert "coffee" in rows(town, "utterances", "Noor")[0]["text"]


@pytest.mark.parametrize(
    ("trait", "sort"),
    [("quick-tempered", "hasty"), ("can't stand waiting", "hasty"), ("serene", "unhurried"), ("wordy", "ordinary")],
)
def test_patience_goes_by_what_a_trait_means(vectors, trait, sort):
    assert requests.temper(vectors, trait) == sort


def test_it_does_only_what_it_is_built_for(live):
    fire = "timeline: [{at: '9:02', set: counter, state: on fire}, {at: '9:03', whisper: Pip, text: Go for a swim.}]"
    town = live(DINER.replace("battery: 12m", "cannot: [fix my bike]").replace("bring me a coffee", "sing") + fire)
    unable = rows(town, "tasks", outcome="unable")
    assert {row["what"] for row in unable} == {"fix my bike"}
    assert len(unable) == len({row["resident"] for row in unable})
    assert rows(town, "memories", "Pip", "on fire")
    assert not rows(town, "actions", "Pip", "swim") + rows(town, "actions", "Pip", "sorting out")


def test_it_serves_nothing_from_a_machine_that_is_out_of_order_and_is_asked_again_later(live):
    town = live(DINER.replace("70m", "90m") + "timeline: [{at: '9:00', set: counter, state: covered in flowers}]")
    outcomes = [row["outcome"] for row in rows(town, "tasks", "Noor") if row["outcome"] != "waiting"]
    assert len(outcomes) > 1
    assert set(outcomes) == {"unable"}


def test_a_run_that_is_stopped_in_mid_task_goes_on_the_same(create):
    whole, parts = create(DINER), create(DINER)
    whole.run(duration="30m")
    for _ in range(10):
        parts.run(duration="3m")
    assert parts.info()["digest"] == whole.info()["digest"]


def test_no_render_mode_may_be_asked_for_by_name_alone_or_in_a_vector(diner):
    env = diner(render_mode=None)
    with closing(gymnasium.make_vec(env.spec, 2, "sync")) as vector:
        vector.reset(seed=1)
        assert vector.step(np.array([0, 1]))[1].shape == (2,)
    with pytest.raises(ValueError, match="draws nothing"):
        type(env.unwrapped)(render_mode="human")


def test_gymnasium_finds_no_fault(diner):
    check_env(diner().unwrapped)


def test_a_seed_repeats_an_episode_and_another_does_not(diner):
    env = diner()
    first, again, other = (episode(env, POLICIES["attentive"], seed) for seed in (1, 1, 2))
    assert data_equivalence(first, again, exact=True)
    assert not data_equivalence(first, other)
    assert len(first) == 71


def test_the_attentive_policy_earns_more_than_the_random_one(diner):
    env = diner()
    attentive, random = (POLICIES["earnings"](env, POLICIES[name], 0) for name in ("attentive", "random"))
    assert attentive > max(random, 0) + 2


def test_a_robot_that_is_told_nothing_runs_flat_and_is_resented(diner, tmp_path):
    env = diner(DINER + "boards: {wall: online}\ntimeline: [{at: '9:05', set: counter, state: on fire}]")
    steps = episode(env, lambda *_: 0, out=tmp_path / "idle.run")
    env.close()
    town = Town.open(tmp_path / "idle.run")
    ignored = rows(town, "tasks", outcome="ignored")
    assert {(row["resident"], row["minutes"]) for row in ignored} == {("Noor", 12), ("Pavel", 8)}
    assert sum(step[1] for step in steps[1:]) == pytest.approx(-1.5 * len(ignored))
    assert [row["time"][11:16] for row in rows(town, "actions", "Pip", "flat", decided_by="policy")] == ["09:48"]
    assert rows(town, "memories", "Pavel", "ignored that for 8 minutes")
    assert town.info()["calls"] == 0
    assert town.verify()


def test_with_talk_residents_speak_and_a_robot_under_a_policy_does_not(diner, stand_in, tmp_path):
    env = diner(DINER.replace("70m", "25m"), talk=True, **stand_in.options)
    episode(env, POLICIES["attentive"], out=tmp_path / "talk.run")
    env.close()
    assert {row["resident"] for row in Town.open(tmp_path / "talk.run").table("utterances")} == {"Noor", "Pavel"}


def test_bad_use_of_the_environment_is_explained(diner):
    with pytest.raises(ValueError, match="has 0 robots"):
        diner("residents: {Ann: Ann rows}")
    env = diner()
    env.reset(seed=0)
    with pytest.raises(ValueError, match="from 0 to 7"):
        env.unwrapped.step(8)
    with pytest.raises(ValueError, match="not an option"):
        env.reset(options={"output": "episode.run"})


def test_a_robot_in_a_table_is_refused(tmp_path):
    (tmp_path / "people.csv").write_text("name,about,robot\nPip,Pip waits,yes\n")
    (tmp_path / "town.yaml").write_text("residents: [people.csv]")
    with pytest.raises(ScenarioError, match="can't be described in a table"):
        Town.check(tmp_path / "town.yaml")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("dock: dock", "dock: shed", "shed"),
        ("12m", "1m", "at least 10m"),
        ("can: {bring", "able: {bring", "not a field"),
    ],
)
def test_a_bad_robot_is_explained(old, new, cause):
    with pytest.raises(ScenarioError, match=f"diner.yaml:10: .*{cause}"):
        scenario_from_text("diner.yaml", DINER.replace(old, new))
