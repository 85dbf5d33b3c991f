"""An experiment on a real Ray cluster of two nodes on loopback, against the same in one process.

    python benchmarks/cluster.py [TRIAL ...]

Each node has one CPU and a temporary folder of its own. Every trial gives the real command, on the stand-in, and must
end with the digests and the table of one process. It takes some minutes, and the status is 1 if a trial fails.
"""

import csv
import json
import os
import pickle
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.standin import StandIn
from townsfolk.study.experiments.cluster.joining import on_this_machine

TOWN = """
name: Cove
start: 2024-05-06 08:00
duration: 3h
detail: full
places: {Bakery: {rooms: {shop: [counter, table]}}, Library: {rooms: {hall: [desk, bookshelf]}}}
residents:
  - {name: Noor Haddad, age: 58, works: Bakery, about: Noor runs the bakery.}
  - {name: Pavel Novak, age: 24, routine: [{at: Bakery, hours: 9:00-10:00}], about: Noor is Pavel's oldest friend.}
  - {name: Ines Costa, age: 41, works: Library, routine: [{at: Bakery, hours: 8:00-9:30}], about: Ines lends books.}
"""
EXPERIMENT = """
scenario: town.yaml
seeds: 1-2
conditions:
  control: {}
  told: {fork: 09:10, timeline: [{at: 09:10, whisper: Pavel, text: The ferry is closing.}]}
surveys: [{at: [start, end], questions: [{id: mood, ask: "How happy are you?", scale: 1-5}]}]
"""
RUNS = 4
KEY, PASSWORD = (f"secret-{secrets.token_hex(8)}" for _ in range(2))


class Nodes:
    def __init__(self, root):
        from ray.cluster_utils import Cluster

        self.root, self.cluster, self.added = root, Cluster(), 0
        self.head = self.add(include_dashboard=False, no_monitor=True, temp_dir=str(root / "ray"))
        self.other = self.add()

    def add(self, environment=(), **options):
        self.added += 1
        (own := self.root / f"node-{self.added}").mkdir()
        with on_this_machine(), patch.dict(os.environ, environment, TMPDIR=str(own)):
            return self.cluster.add_node(num_cpus=1, node_ip_address="127.0.0.1", **options)

    def processes(self, node):
        import psutil  # Ray brings it

        raylet = psutil.Process(node.all_processes["raylet"][0].process.pid)
        return [raylet, *raylet.children(recursive=True)]

    def worker(self, node):
        """The process, once it is in the middle of a run."""
        for process in self.processes(node):
            with suppress(Exception):
                if any(file.path.endswith(".run-wal") for file in process.open_files()):
                    return process
        return None

    def kill_other(self):
        for process in self.processes(self.other):
            with suppress(Exception):
                process.kill()


class Trial:
    def __init__(self, root, name, nodes, model):
        self.root, self.name, self.nodes, self.model = root, name, nodes, model
        self.said, self.began = "", time.monotonic()
        model.requests.clear()

    def start(self, *words, cluster=True, counting=False):
        """With `counting`, the driver is this file, which counts what passes and then gives the same command."""
        words += ("--cluster", self.nodes.cluster.address) if cluster else ()
        program = (__file__, "--count") if counting else ("-m", "townsfolk")
        line = [sys.executable, *program, "experiment", "x.yaml", "--out", self.name, "--model", "openai:stand-in"]
        line += ["--base-url", f"{self.model.url}?token={PASSWORD}", "--price", "1,2", *map(str, words)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        self.driver = subprocess.Popen(line, cwd=self.root, env={**os.environ, "OPENAI_API_KEY": KEY}, **pipes)

    def end(self, status=0):
        try:
            self.said += self.driver.communicate(timeout=300)[0]
        finally:
            self.driver.kill()
        assert self.driver.returncode == status and "Traceback" not in self.said, self.said

    def run(self, *words, status=0, **options):
        self.start(*words, **options)
        self.end(status)

    def when(self, found):
        while not (thing := found()):
            assert self.driver.poll() is None, f"it ended too soon: {self.driver.stdout.read()}"
            time.sleep(0.02)
        return thing

    def mid_run(self):
        """The worker on the second node, with answers paid for that only it has used."""
        self.when(lambda: self.nodes.worker(self.nodes.other))
        before = len(self.model.requests)
        return self.when(lambda: len(self.model.requests) > before + 20 and self.nodes.worker(self.nodes.other))

    def result(self):
        with (self.root / self.name / "runs.csv").open(encoding="utf-8") as file:
            digests = [row["digest"] for row in csv.DictReader(file)]
        assert len(digests) == RUNS and all(digests)
        return digests, (self.root / self.name / "results.csv").read_bytes()


def whole(trial):
    trial.run(counting=True)
    return trial.said.splitlines()[-1]


def worker_killed(trial):
    trial.start()
    trial.mid_run().kill()
    trial.end()
    assert "lost its worker" in trial.said


def node_killed(trial):
    trial.start()
    trial.mid_run()
    trial.nodes.kill_other()
    trial.end()
    trial.nodes.other = trial.nodes.add()
    assert "lost its worker" in trial.said


def driver_killed(trial):
    trial.start()
    trial.mid_run()
    trial.driver.kill()
    trial.end(-signal.SIGKILL)
    trial.run()


def interrupted(trial):
    trial.start()
    trial.mid_run()
    trial.driver.send_signal(signal.SIGINT)
    trial.end(130)
    trial.run(cluster=False)


def capped(trial):
    trial.run("--max-cost", 0.02, status=3)
    lines = (trial.root / trial.name / "spending.jsonl").read_text(encoding="utf-8").splitlines()
    spent, calls = sum(json.loads(line).get("charged", 0) for line in lines), len(trial.model.requests)
    assert 0 < spent <= 0.02
    trial.run("--max-cost", 5, "--max-calls", calls + 10, status=3)
    assert len(trial.model.requests) == calls + 10
    trial.run()
    return f"${spent:.4f} of $0.02, then {calls + 10} calls of {calls + 10}"


def other_version(trial):
    import townsfolk

    copy = shutil.copytree(Path(townsfolk.__file__).parent, trial.root / "other" / "townsfolk")
    with (copy / "mind" / "prompts" / "parts.j2").open("a", encoding="utf-8") as prompt:
        prompt.write("{# edited #}")
    nodes, paths = trial.nodes, os.pathsep.join([str(copy.parent), os.environ.get("PYTHONPATH", "")])
    nodes.cluster.remove_node(nodes.other)
    odd = nodes.add({"PYTHONPATH": paths})
    trial.run(status=2)
    assert "Install the same on every node" in " ".join(trial.said.split())
    nodes.cluster.remove_node(odd)
    nodes.other = nodes.add()
    trial.run()


TRIALS = {
    one.__name__: one for one in (whole, worker_killed, node_killed, driver_killed, interrupted, capped, other_version)
}


def count_and_drive():
    from townsfolk import cli
    from townsfolk.study.experiments.cluster import actors, joining, parcels

    moved, seconds = Counter(), {}

    def timed(name, since):
        seconds.setdefault(name, []).append(time.monotonic() - since)

    async def call(self, method, *arguments, plain=actors._Hired.call):
        began = time.monotonic()
        result = await plain(self, method, *arguments)
        timed(method, began)
        for part in (arguments, *(result or ())):
            files = method == "begin" or type(part).__name__ == "Parcel"
            moved["files" if files else "calls"] += len(pickle.dumps(part))
        return result

    async def ready(self, plain=actors._Hired.ready):
        began = time.monotonic()
        await plain(self)
        timed("ready", began)

    def timing(name, plain):
        def timed_one(*arguments):
            began = time.monotonic()
            result = plain(*arguments)
            timed(name, began)
            return result

        return timed_one

    actors._Hired.call, actors._Hired.ready, joining._connect = call, ready, timing("join", joining._connect)
    parcels.pack, parcels.take_in = timing("pack", parcels.pack), timing("take in", parcels.take_in)
    try:
        cli.main()
    finally:
        middle = {name: sorted(times)[len(times) // 2] for name, times in seconds.items()}
        print(
            f"joining {middle['join']:.1f} s, a worker's start {middle['ready']:.1f} s, "
            f"sending a run {(middle['pack'] + middle['begin']) * 1e3:.0f} ms, "
            f"taking it in {middle['take in'] * 1e3:.0f} ms, handing over an answer {middle['tell'] * 1e3:.1f} ms; "
            f"{moved['files'] / RUNS / 1e3:.0f} KB of files a run, "
            f"{moved['calls'] / len(seconds['tell']):,.0f} B a call"
        )


def compare(root, nodes, model, names):
    alone = Trial(root, "alone", nodes, model)
    alone.run(cluster=False)
    calls, passed = len(model.requests), True
    size = sum(file.stat().st_size for file in (root / "alone").glob("*.run")) / RUNS
    print(f"one process: {time.monotonic() - alone.began:.0f} s, {calls} calls, {size / 1e3:.0f} KB a run", flush=True)
    for name in names:
        trial = Trial(root, name, nodes, model)
        note = TRIALS[name](trial)
        same, again = trial.result() == alone.result(), len(model.requests) - calls
        passed &= same and (again == 0 or name == "driver_killed") and KEY not in trial.said
        figures = f"{time.monotonic() - trial.began:.0f} s, {'same' if same else 'DIFFERENT'}, {again} calls more"
        print(f"{name}: {figures}{f'; {note}' if note else ''}", flush=True)
    files = [file for file in root.rglob("*") if file.is_file()]
    leaks = [file for file in files if any(secret.encode() in file.read_bytes() for secret in (KEY, PASSWORD))]
    print(f"secrets are in {len(leaks)} of {len(files)} files, Ray's logs among them", *leaks)
    return passed and not leaks


def main(names):
    with tempfile.TemporaryDirectory() as folder, StandIn(latency=0.1) as model:
        root = Path(folder)
        (root / "town.yaml").write_text(TOWN, encoding="utf-8")
        (root / "x.yaml").write_text(EXPERIMENT, encoding="utf-8")
        os.environ |= {"RAY_AUTH_TOKEN": secrets.token_hex(), "RAY_TMPDIR": folder}
        os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"  # the drivers stay on loopback too
        nodes = Nodes(root)
        try:
            return compare(root, nodes, model, names)
        finally:
            nodes.cluster.shutdown()


if __name__ == "__main__":
    if sys.argv[1:2] == ["--count"]:
        del sys.argv[1]
        count_and_drive()
    elif unknown := set(sys.argv[1:]) - TRIALS.keys():
        sys.exit(f"there is no trial {min(unknown)}. They are {', '.join(TRIALS)}.")
    else:
        sys.exit(not main(sys.argv[1:] or TRIALS))
