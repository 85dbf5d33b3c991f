"""One seed: a clean run, a troubled run, and what they must have in common."""

import asyncio
import json
import random
from collections import Counter
from datetime import timedelta
from itertools import zip_longest
from unittest.mock import patch

from tests.simulation import provider, rules
from tests.simulation.inputs import draw_inputs
from tests.simulation.towns import draw_town, with_extras
from tests.standin import StandIn
from townsfolk import ModelStopped, Town, Watcher
from townsfolk.engine import inbox
from townsfolk.engine.setup import Setup
from townsfolk.mind.core import clock
from townsfolk.store import RunFile

SECOND = timedelta(seconds=1)
TROUBLES = ("until", "max_calls", "final fault", "interruption", "fork")
MOST_RESUMES = 30
"""A passing fault may stop a run, but not this often on the way to one moment."""


def short_waits():
    return patch("townsfolk.models.channel.PAUSES", (0.001,) * 6)


def try_seed(seed, folder):
    """Raises if anything is amiss, or else counts what was covered. The scenario and the runs stay in `folder`."""
    try:
        with short_waits():
            return _compare(seed, folder)
    except Exception as error:
        error.add_note(f"Seed {seed} failed. Repeat it with: python -m tests.simulation {seed} {seed} --keep FOLDER")
        raise


def _compare(seed, folder):
    # Each part has a stream of its own, so that a change to the troubles leaves a seed's story as it was.
    scenario, start, end = draw_town(random.Random(f"{seed}/town"))
    scenario = with_extras(random.Random(f"{seed}/extras"), scenario)
    file = folder / "town.yaml"
    file.write_text(json.dumps(scenario, indent=1, ensure_ascii=False), encoding="utf-8")

    with StandIn(interfere=provider.sometimes_unusable) as model:
        clean = Town.create(file, folder / "clean.run", seed=seed, concurrency=1, **model.options)
        with RunFile.read(clean.path) as run:
            inputs = draw_inputs(random.Random(f"{seed}/inputs"), Setup.of(run), start, end)
        for given in inputs:
            if given.after > _now(clean):
                clean.run(until=given.after)
            inbox.submit(clean.path, given.kind, given.target, given.text)
        clean.run(until=end)
    _check(clean)

    unreliable = provider.Unreliable(seed)
    with StandIn(latency=0.005, interfere=unreliable) as model:
        town = Town.create(file, folder / "troubled.run", seed=seed, **model.options)
        ordeal = Ordeal(random.Random(f"{seed}/troubles"), town, model, start)
        for given in inputs:
            ordeal.reach(given.after)
            inbox.submit(ordeal.town.path, given.kind, given.target, given.text)
        ordeal.reach(end)
    troubled = ordeal.town

    assert troubled.info()["digest"] == clean.info()["digest"], _first_difference(clean, troubled)
    verification = troubled.verify()
    assert verification, verification

    return (
        _story(clean)
        + Counter({f"towns/{scenario['detail']}": 1, "towns/past midnight": start.date() < end.date()})
        + Counter(f"inputs/{given.kind}" for given in inputs)
        + Counter(f"stops/{stop}" for stop in ordeal.stops)
        + Counter(f"faults/{fault}" for fault in unreliable.faults.elements())
        + Counter({"requests/troubled": len(model.requests)})
    )


class Ordeal:
    """Takes a run from moment to moment by the worst road. Each stretch opens it afresh, at another concurrency."""

    def __init__(self, chance, town, model, start):
        self.town = town
        self.stops = []
        self._chance = chance
        self._model = model
        self._start = start

    def reach(self, target):
        chance, first = self._chance, max(self._start, _now(self.town) + SECOND)
        if target < first:
            return
        # More can go wrong on a long way.
        troubles = chance.choices(TROUBLES, k=chance.randint(0, 1 + min(3, (target - first) // timedelta(minutes=20))))
        for trouble in troubles:
            moment = first + chance.randint(0, (target - first) // SECOND) * SECOND
            count, final = chance.choice([1, 2, 3, 5, 8, 13]), chance.choice(provider.FINAL)
            match trouble:
                case "until":
                    self._finish(moment)
                    self.stops.append(trouble)
                case "max_calls":
                    self._stretch(target, max_calls=count)
                case "final fault":
                    self._model.interfere.fail_for_good(count, final)
                    self._stretch(target)
                    self._model.interfere.recover()
                case "interruption":
                    self._stretch(target, watcher=Interrupter(count))
                case "fork":
                    # The parent goes too far, and nothing of its future may show in the fork.
                    at = chance.choice([moment, target])
                    self._finish(at + count * timedelta(minutes=1))
                    self.stops.append(trouble)
                    self.town = self.town.fork(at, self.town.path.with_name(f"fork-{len(self.stops)}.run"))
        self._finish(target)

    def _finish(self, target):
        for _ in range(MOST_RESUMES):
            if self._stretch(target):
                return
        raise AssertionError(f"the run is stuck at {_now(self.town)}")

    def _stretch(self, target, **options):
        """Whether it got there."""
        if _now(self.town) >= target:
            return True
        faults = self._model.interfere.faults
        before = faults.copy()
        concurrency = random.Random(f"{target}/{len(self.stops)}").choice([1, 2, 3, 8, 32])
        self.town = Town.open(self.town.path, concurrency=concurrency, **self._model.options)
        try:
            self.town.run(until=target, **options)
        except asyncio.CancelledError:
            assert "watcher" in options, "the run was cancelled, and nobody had interrupted it"
            self.stops.append("interruption")
        except ModelStopped as stop:
            if "max_calls" in options and "--max-calls" in str(stop):
                self.stops.append("max_calls")
            elif met := faults - before:
                self.stops.append("final fault" if "final" in met else "passing fault")
            else:
                raise
        else:
            assert _now(self.town) == target
        return _now(self.town) == target


class Interrupter(Watcher):
    """Cancels the run, as Ctrl-C does, once it has heard of so many instants, calls and answers."""

    def __init__(self, count):
        self._left = count * 3

    def begin(self, now, until):
        self._task = asyncio.current_task()

    def _hear(self, *news):
        self._left -= 1
        if self._left == 0:
            self._task.cancel()

    reach = think = spend = _hear


def _now(town):
    with RunFile.read(town.path) as run:
        return clock.to_datetime(run.clock)


def _check(town):
    """The digest covers all that these read, so they hold for any run that has the same one."""
    with RunFile.read(town.path) as run:
        rules.check_bodies(run)
        rules.check_sources(run)


def _story(town):
    info = town.info()
    story = Counter(
        {f"story/{name}": info[name] for name in ("conversations", "memories", "calls", "reasks", "fallbacks")}
    )
    with RunFile.read(town.path) as run:
        for name, rows in {
            "lines": "utterances",
            "waits for a full room": "state WHERE kind = 'body' AND value LIKE '%waits_for%'",
            "dropped thoughts": "decisions WHERE choice = 'dropped'",
        }.items():
            (story[f"story/{name}"],) = run.db.execute(f"SELECT count(*) FROM {rows}").fetchone()
    return story


def _first_difference(clean, troubled):
    found = []
    with RunFile.read(clean.path) as one, RunFile.read(troubled.path) as other:
        for table in ("state", "memories", "accesses", "actions", "utterances", "decisions"):
            query = f"SELECT time, * FROM {table} ORDER BY time, 2, 3, 4"
            for pair in zip_longest(one.db.execute(query).fetchall(), other.db.execute(query).fetchall()):
                if pair[0] != pair[1]:
                    found.append((min(row[0] for row in pair if row), table, *pair))
                    break
    if not found:
        return "the inputs differ"
    time, table, expected, got = min(found)
    return f"{table} differs at {clock.iso(time)}\n  {clean.path.name}: {expected}\n  {troubled.path.name}: {got}"
