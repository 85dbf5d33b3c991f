import asyncio
import json
import os
import pickle
import secrets
import socket
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import pytest
from huggingface_hub import constants

from tests.standin import StandIn
from townsfolk import Town
from townsfolk.mind.core import templates
from townsfolk.models import Reply, hub
from townsfolk.models.choice import EmbeddedBackend
from townsfolk.models.embedded import weights
from townsfolk.store import RunFile, save_interview
from townsfolk.store.interviews import read_interviews
from townsfolk.study.experiments import conducting, run_experiment
from townsfolk.study.experiments.cluster import driver, joining, parcels
from townsfolk.study.experiments.cluster.messages import WorkerLost
from townsfolk.study.experiments.cluster.worker import Worker
from townsfolk.study.experiments.receipts import Receipts

pytestmark = pytest.mark.usefixtures("no_plot")

ONE = "conditions: {a: {}}"
FORKED = """
seeds: 1-2
conditions: {control: {}, told: {fork: 09:02, timeline: [{at: 09:02, whisper: Pavel, text: The ferry is closing.}]}}
surveys: [{at: end, residents: Noor, questions: ["=What is new?"]}]
"""


class Nearby:
    """A real worker in this process. All that passes is pickled, and it dies when `cluster.fatal` says so."""

    node = "nearby"

    def __init__(self, cluster):
        self.cluster, self.worker, self.dead, self.told = cluster, Worker(), False, 0

    async def ready(self):
        await self.cluster.room.acquire()
        self.cluster.started.append(self)

    async def call(self, method, *arguments):
        if self.dead:
            raise WorkerLost("it was killed.")
        self.cluster.sent.append(pickle.dumps(arguments))
        result = await getattr(self.worker, method)(*pickle.loads(self.cluster.sent[-1]))
        if self.dead:
            raise WorkerLost("it was killed.")
        self.told += method == "tell"
        if self.cluster.fatal(self):
            self.dismiss()
        return pickle.loads(pickle.dumps(result))

    def dismiss(self):
        if not self.dead and self in self.cluster.started:
            self.cluster.room.release()
            if self.worker._playing:
                self.worker._playing.cancel()
        self.dead = True


class NearbyCluster:
    def __init__(self):
        self.started, self.sent, self.alone, self.fatal = [], [], set(), lambda worker: False

    def size(self):
        self.room = asyncio.Semaphore(2)
        return 2, 2

    def hire(self, alone):
        self.alone.add(alone)
        return Nearby(self)


@pytest.fixture
def cluster(monkeypatch, tmp_path):
    cluster = NearbyCluster()
    monkeypatch.setattr(conducting, "joined", lambda address: nullcontext(cluster))
    (tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "scratch"))
    return cluster


def digests(outcome):
    return [run["digest"] for run in outcome.runs]


def asked(model):
    found = Counter(json.dumps(body) for body in model.requests)
    model.requests.clear()
    return found


def test_lost_workers_and_a_cap_change_no_run_and_no_call(write, stand_in, cluster, monkeypatch):
    monkeypatch.setattr(driver, "COPY_EVERY", 0.01)
    alone = run_experiment(write(FORKED), "alone", **stand_in.options)
    calls = asked(stand_in)
    Path("scratch/townsfolk-worker-killed").mkdir()

    cluster.fatal = lambda worker: worker in cluster.started[:3] and worker.told == 2
    cap = calls.total() - 3
    stopped = run_experiment("x.yaml", "out", cluster="auto", max_calls=cap, **stand_in.options)
    assert stopped.stopped.startswith(f"the limit of {cap} calls") and len(stand_in.requests) == cap
    spread = run_experiment("x.yaml", "out", cluster="auto", verify=True, **stand_in.options)
    assert sum(worker.told == 2 for worker in cluster.started[:3]) > 1 and all(
        worker.dead for worker in cluster.started
    )
    assert digests(spread) == digests(alone) and spread.results == alone.results and all(spread.verified.values())
    assert asked(stand_in) == calls and spread.spent.calls == alone.spent.calls
    out, plain, scratch = ({file.name for file in Path(name).iterdir()} for name in ("out", "alone", "scratch"))
    assert out - {"methods.before.txt"} == plain and not scratch


def test_a_run_that_kills_every_worker_stops_and_its_answers_serve_without_a_cluster(write, stand_in, cluster):
    cluster.fatal = lambda worker: worker.told == 1
    outcome = run_experiment(write(ONE), "out", cluster="auto", **stand_in.options)
    assert "a-1 lost 3 workers in a row" in outcome.stopped and stand_in.requests
    with RunFile.read(Path("out/a-1.run")) as run:
        assert run.clock < run.meta("scenario")["start"], "no copy came back"
    assert run_experiment("x.yaml", "out", **stand_in.options).stopped is None
    assert set(asked(stand_in).values()) == {1}


def test_interviews_before_and_while_a_worker_has_the_run_are_kept_beside_its_own(
    write, stand_in, cluster, monkeypatch
):
    monkeypatch.setattr(driver, "COPY_EVERY", 0.01)
    path, by_hand = Path("out/a-1.run"), []

    def interview(worker=None):
        for finished in (True, False):
            by_hand.append(f"Question {len(by_hand)}?")
            save_interview(path, 0, "noor-haddad", None, by_hand[-1], "Yes.", [], finished)

    write(f'{ONE}\nsurveys: [{{at: end, residents: Noor, questions: ["What is new?"]}}]')
    assert run_experiment("x.yaml", "out", max_calls=1, **stand_in.options).stopped
    interview()
    cluster.fatal = interview
    assert run_experiment("x.yaml", "out", cluster="auto", **stand_in.options).stopped is None
    with RunFile.read(path) as run:
        assert sorted(one["question"] for one in read_interviews(run)) == sorted([*by_hand, "What is new?"])
    assert len(by_hand) > 4


def test_copies_add_a_workers_interviews_once_and_leave_a_users_own_table(tmp_path):
    here, there = tmp_path / "here.run", tmp_path / "there.run"
    RunFile.create(here, {"clock": 0}, [])
    parcels.unpack(parcels.pack(here), there)
    for path, finished in [(here, True), (here, False), *[(there, True), (there, False)] * 2]:
        save_interview(path, 0, "noor", None, path.stem, "Yes.", [], finished)
    with RunFile.write(here) as run:
        run.db.execute("CREATE TABLE notes AS SELECT 'mine'")
        for _ in range(2):
            parcels.take_in(parcels.pack(there), run)
        assert [one["question"] for one in read_interviews(run)] == ["here", "there", "there"] * 2
        assert run.db.execute("SELECT * FROM notes").fetchall() == [("mine",)]


def test_own_prompts_reach_the_workers_and_secrets_do_not(write, stand_in, cluster, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-not-for-workers")
    shanty = templates.built_in()["approach.j2"] + '{% set task = task ~ " Put it in a sea shanty." %}'
    templates.write_out({"approach.j2": shanty}, Path("prompts"))
    url = f"{stand_in.url}?token=not-for-workers"
    Town.experiment(write(ONE), "out", cluster="auto", model="openai:stand-in", base_url=url, prompts="prompts")
    assert "sea shanty" in json.dumps(stand_in.requests) and set(stand_in.keys) == {"Bearer sk-not-for-workers"}
    assert b"not-for-workers" not in b"".join([*cluster.sent, *(file.read_bytes() for file in Path("out").iterdir())])


def test_an_embedded_model_runs_on_the_worker_under_the_drivers_cap(write, cluster, monkeypatch):
    computed = []

    async def complete(self, request, seed, listener=None):
        computed.append(request)
        return Reply("Good morning.", "", cost=0.0)

    monkeypatch.setattr(weights, "locate", lambda *arguments: None)
    monkeypatch.setattr(EmbeddedBackend, "__init__", lambda *arguments: None)
    monkeypatch.setattr(EmbeddedBackend, "complete", complete)
    outcome = run_experiment(write(ONE), "out", cluster="auto", max_calls=2)
    assert "--max-calls" in outcome.stopped and outcome.spent.calls == outcome.runs[0]["calls"] == len(computed) == 2
    assert cluster.alone == {True} and cluster.started[0].worker._embedded


def test_a_receipt_that_was_cut_short_costs_only_itself(tmp_path):
    run, answer = tmp_path / "a.run", (Reply("Yes,\tit is.\n", "Is it \ud800?", 3, 0, 2, 0.5), 0.25)
    for key in "ab":
        Receipts(run).add(key, answer)
    file = tmp_path / "a.run.answers"
    file.write_bytes(file.read_bytes()[:-9])
    Receipts(run).add("c", answer)
    assert [Receipts(run).find(key) for key in "abc"] == [answer, None, answer]


def test_a_cluster_that_cannot_be_used_is_refused_and_leaves_no_folder(write, stand_in, experiment, monkeypatch):
    def refusal(address):
        return " ".join(experiment(write(ONE), "--out", "out", "--cluster", address, *stand_in.flags, status=2).split())

    assert "must be HOST:PORT" in refusal("127.0.0.1") and "takes no URL" in refusal("ray://127.0.0.1:1")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert "no Ray cluster answers at 127.0.0.1" in refusal(f"127.0.0.1:{deaf.getsockname()[1]}")
    assert "something else has that port" in refusal(stand_in.url.split("/")[2])
    monkeypatch.setitem(sys.modules, "ray", None)
    assert 'pip install "townsfolk[ray]"' in refusal("local")
    assert not Path("out").exists() and not stand_in.requests


def test_a_process_that_is_started_for_a_local_cluster_can_make_no_web_request(stand_in, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "*")
    asking = [sys.executable, "-c", f"import requests; requests.get({stand_in.url!r})"]  # as Ray asks
    assert subprocess.run(asking).returncode == 0
    with joining.on_this_machine():
        assert b"InvalidProxyURL" in subprocess.run(asking, capture_output=True).stderr


def test_a_ray_that_was_imported_to_listen_on_the_network_is_not_started_for_local(write, stand_in, monkeypatch):
    monkeypatch.delenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", raising=False)
    monkeypatch.setitem(sys.modules, "ray", SimpleNamespace(is_initialized=lambda: False, __spec__="imported"))
    with pytest.raises(ValueError, match="Set RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER=0"):
        run_experiment(write(ONE), "out", cluster="local", **stand_in.options)


@pytest.fixture
def for_ray(tmp_path):
    """The environment of a process that starts Ray."""
    # A head that finds this file has no question for the clouds, so these tests do not rest on the guard against one.
    (tmp_path / "ray_bootstrap_config.yaml").write_text("{}", encoding="utf-8")
    home = dict.fromkeys(("HOME", "USERPROFILE"), str(tmp_path))
    caches = {"HF_HUB_CACHE": constants.HF_HUB_CACHE, "TOWNSFOLK_CACHE": str(hub.own_cache())}
    with tempfile.TemporaryDirectory() as short:  # the paths of Ray's sockets must be short
        yield {**os.environ, **home, **caches, "RAY_TMPDIR": short, "RAY_AUTH_TOKEN": secrets.token_hex()}


ROLL = """
from __future__ import annotations
from datetime import datetime
from townsfolk import Mechanism, Row

class Entry(Row):
    when: datetime

class Roll(Mechanism):
    tables = {"roll": Entry}

    def brief(self, world, resident):
        world.table(Entry).add(Entry(when=world.now))
"""


def test_ray_on_this_machine_plays_the_same_run_with_a_mechanism_that_it_is_sent(write, townsfolk, for_ray):
    Path("roll.py").write_text(ROLL)
    with StandIn() as model:
        alone = run_experiment(write(ONE), "alone", mechanisms=["roll.py"], **model.options)
        assert len(Town(Path("alone/a-1.run")).table("roll")) == 2
        flags = ("--out", "out", "--cluster", "local", "--mechanism", "roll.py", "--json", *model.flags)
        said = townsfolk("experiment", "x.yaml", *flags, env=for_ray)
    assert [run["digest"] for run in json.loads(said)["runs"]] == digests(alone)


ON_RAY = """
import asyncio, json, os, sys
from townsfolk.study.experiments.cluster import joined

async def main(cluster):
    import psutil, ray
    first, second = cluster.hire(alone=True), cluster.hire(alone=True)
    await first.ready()
    waiting = asyncio.create_task(second.ready())
    await asyncio.wait([waiting], timeout=2)
    shared = len(cluster.taken)
    first.dismiss()
    await waiting
    processes = psutil.Process().children(recursive=True)
    return {
        "on the one node": shared,
        "listening": sorted({one.laddr.ip.removeprefix("::ffff:") for process in processes if process.is_running()
                             for one in process.net_connections() if one.status == "LISTEN"}),
        "command": [job["Entrypoint"].strip('" ') for job in ray._private.state.jobs()],
        "head's proxy": list({process.environ().get("http_proxy") for process in psutil.Process().children()}),
        "worker's proxy": await second._actor.__ray_call__.remote(lambda self: os.environ.get("https_proxy")),
    }

with joined("local") as cluster:
    print(json.dumps(asyncio.run(main(cluster))))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads other processes' sockets")
def test_ray_stays_on_loopback_keeps_no_command_line_and_gives_a_lone_worker_its_node(for_ray):
    own = for_ray | {"https_proxy": "http://127.0.0.1:1"}
    said = subprocess.check_output([sys.executable, "-c", ON_RAY, "--password"], env=own, timeout=300)
    assert json.loads(said.splitlines()[-1]) == {
        "on the one node": 1,
        "listening": ["127.0.0.1"],
        "command": ["townsfolk experiment"],
        "head's proxy": ["http://"],
        "worker's proxy": "http://127.0.0.1:1",
    }


def test_under_a_cap_forks_that_wait_for_their_parent_leave_no_worker_idle(write, stand_in, cluster, monkeypatch):
    begun, plain = [], driver.Schedule.play

    async def play(self, wave):
        begun.append([task.path.stem for task in wave])
        await plain(self, wave)

    monkeypatch.setattr(driver.Schedule, "play", play)
    run_experiment(write(FORKED.replace("1-2", "1-3")), "out", cluster="auto", max_calls=1000, **stand_in.options)
    assert begun == [["control-1", "told-1", "control-2", "told-2"], ["control-3", "told-3"]]
