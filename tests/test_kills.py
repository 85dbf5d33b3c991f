"""The real command line is killed without warning, and resumed.

`python -m tests.test_kills COUNT [FIRST_SEED]` goes on, a run for each seed, until that many kills have struck.
"""

import argparse
import itertools
import json
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import pytest

from tests.standin import StandIn
from tests.towns import HARBOUR
from townsfolk import Town

MOMENTS = {"starting": 1, "creating": 3, "opening": 2, "working": 14, "closing": 3}
"""In the order in which they come, each with its weight in the draw."""
UNTIL = "2024-05-06 11:00"
"""It is short of the scenario's end, so a resumed run must remember where it was heading."""
PATIENCE = 600
"""Seconds. It only keeps a process that hangs from hanging the tests."""
GLANCE = 0.0003
"""Seconds between looks for a moment that is over within milliseconds."""


def asked(model):
    """The calls that reached a server, without the check that it answers at all."""
    return [json.dumps(body) for body in model.requests if body["messages"][-1]["content"] != "Say OK."]


def written(path):
    return path.stat().st_mtime_ns if path.exists() else None


class Life:
    """One process, from `run` or `resume` to its end or its death."""

    def __init__(self, arguments, path, model, missing):
        self._path, self._model, self._missing = path, model, missing
        self._files = set(path.parent.iterdir())
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        line = [sys.executable, "-m", "townsfolk", *map(str, arguments), "--no-viewer", *model.flags]
        self._process = subprocess.Popen(line, stdout=self._log, stderr=self._log)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._process.kill()
        self._process.wait()
        self._log.close()

    def kill_while(self, moment, chance):
        """False if the process had finished by then."""
        folder, share = self._path.parent, chance.random()
        match moment:
            case "starting":
                time.sleep(share)
            case "creating":
                self._wait(lambda: set(folder.iterdir()) - self._files, GLANCE)
                time.sleep(share**3 / 100)
            case "opening":
                self._wait(lambda: set(folder.iterdir()) - self._files or self._model.requests)
                time.sleep(share / 2)
            case "working":
                self._wait(lambda: len(self._model.requests) > share * len(self._missing) * 0.7)
                time.sleep(chance.random() / 20)
            case "closing":
                # After the last call, the file itself changes only when its log is folded into it.
                self._wait(lambda: len(self._model.requests) >= len(self._missing))
                before = written(self._path)
                self._wait(lambda: written(self._path) != before, GLANCE)
                time.sleep(share**3 / 100)
        alive = self._process.poll() is None
        if alive:
            self._process.kill()
            self._process.wait()
        else:
            self.finish()
        return alive

    def finish(self):
        status = self._process.wait(PATIENCE)
        self._log.seek(0)
        assert status == 0, self._log.read().decode(errors="replace")

    def _wait(self, happened, pause=0.002):
        deadline = time.monotonic() + PATIENCE
        while not happened() and self._process.poll() is None:
            assert time.monotonic() < deadline, "the process hangs"
            time.sleep(pause)


def survive(seed, moments, folder):
    """Kill one run at each of these moments. Counts the kills that struck, and the calls that were repeated."""
    chance = random.Random(seed)
    detail, concurrency = chance.choice(["lean", "full"]), chance.choice([1, 2, 4, 8])
    scenario, path = folder / "harbour.yaml", folder / "killed" / "harbour.run"
    scenario.write_text(HARBOUR, encoding="utf-8")
    path.parent.mkdir()
    with StandIn() as model:
        unbroken = Town.create(scenario, folder / "unbroken.run", seed=seed, detail=detail, **model.options)
        unbroken.run(until=UNTIL)
    calls, lives, counts = asked(model), [], Counter()

    run = ("run", scenario, "--out", path, "--seed", seed, "--detail", detail, "--until", UNTIL)
    for moment in (*moments, None):
        missing = set(calls).difference(*lives)
        # With every call made it may have arrived, and a plain `resume` would take it on to the scenario's end.
        resume = ("resume", path) if missing else ("resume", path, "--until", UNTIL)
        command = (*(resume if path.exists() else run), "--concurrency", concurrency)
        # A server for each process, so that a request which outlives its sender is not put down to the next.
        with StandIn(latency=0.02) as model, Life(command, path, model, missing) as life:
            if moment is None:
                life.finish()
            elif life.kill_while(moment, chance):
                counts[moment] += 1
        lives.append(asked(model))

    resumed, expected = Town.open(path).info(), unbroken.info()
    for name in ("now", "digest", "calls"):
        assert resumed[name] == expected[name], f"{name} is {resumed[name]}, and should be {expected[name]}"
    assert set().union(*lives) == set(calls)
    repeats = 0
    for number, sent in enumerate(lives):
        assert len(sent) == len(set(sent)), "one process made the same call twice"
        lost = set(sent) & set().union(*lives[number + 1 :])
        assert len(lost) <= concurrency, f"{len(lost)} calls were repeated after kill {number + 1}"
        repeats += len(lost)
    return counts, repeats


@pytest.mark.skipif(sys.platform == "win32", reason="a launcher stands between the test and the process to be killed")
def test_a_run_that_is_killed_again_and_again_ends_as_an_unbroken_one_and_repeats_only_calls_in_flight(tmp_path):
    kills, _ = survive(1, ["opening", "working", "closing"], tmp_path)
    assert kills["working"]


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.test_kills")
    parser.add_argument("count", type=int, help="of kills")
    parser.add_argument("first_seed", type=int, nargs="?", default=1)
    arguments, kills, repeats = parser.parse_args(), Counter(), 0
    for seed in itertools.count(arguments.first_seed):
        if kills.total() >= arguments.count:
            break
        chance = random.Random(f"{seed}/moments")
        drawn = chance.choices(list(MOMENTS), list(MOMENTS.values()), k=chance.randint(1, 5))
        moments = sorted(drawn[: arguments.count - kills.total()], key=list(MOMENTS).index)
        print(f"seed {seed}: {', '.join(moments)}", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            try:
                struck, repeated = survive(seed, moments, Path(folder))
            except Exception as error:
                error.add_note(
                    f"Seed {seed} failed. Try it again with: python -m tests.test_kills {len(moments)} {seed}"
                )
                raise
        kills, repeats = kills + struck, repeats + repeated
    told = ", ".join(f"{kills[moment]} while {moment}" for moment in MOMENTS)
    print(f"{kills.total()} kills survived ({told}). {repeats} calls were repeated.")


if __name__ == "__main__":
    main()
