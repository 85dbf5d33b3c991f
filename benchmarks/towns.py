"""Towns run against the stand-in, and what they cost. Each function wants a fresh process, with cold caches."""

import resource
import statistics
import sys
import time
from collections import defaultdict
from datetime import datetime
from pathlib import Path

from benchmarks.crowds import crowd
from benchmarks.serving import Server
from townsfolk import Town, Watcher

LATENCY = 1.0
"""The mean, in seconds, when a day is timed."""
IN_FLIGHT, BUSY_HOURS, BUSY_LATENCY = 32, range(10, 12), 2.0


def _smallville(folder: Path, name: str, sociability: int, **options: object) -> Town:
    scenario = folder / f"{name}-{sociability}.yaml"
    scenario.write_text(f"extends: smallville\nsettings: {{sociability: {sociability}}}", encoding="utf-8")
    return Town.create(scenario, scenario.with_suffix(".run"), **options)


def two_days(folder: Path, detail: str, sociability: int) -> dict[str, float]:
    with Server() as server:
        town = _smallville(folder, detail, sociability, detail=detail, **server.options)
        began = time.process_time()
        town.run()
        return _costs(town, time.process_time() - began, days=2)


def timed_day(folder: Path, sociability: int) -> dict[str, float]:
    with Server(LATENCY) as server:
        town = _smallville(folder, "timed", sociability, detail="full", concurrency=1000, **server.options)
        began = time.monotonic()
        town.run(duration="1d")
        latencies = (time.monotonic() - began) / LATENCY
    return _costs(town, 0, days=1) | {"latencies": latencies}


class _Traffic(Watcher):
    """Slows the server down for the busy hours, and counts the calls in flight meanwhile."""

    def __init__(self, server: Server) -> None:
        self._server, self._marks = server, []

    def reach(self, now: datetime, events: object) -> None:
        if len(self._marks) < 2 and (busy := now.hour in BUSY_HOURS) != bool(self._marks):
            self._server.latency.value = BUSY_LATENCY * busy
            self._marks.append((time.monotonic(), self._server.call_seconds()))

    def share(self) -> float:
        (began, before), (ended, after) = self._marks
        return (after - before) / (ended - began) / IN_FLIGHT


def _crowd(folder: Path, name: str, residents: int, server: Server, thronged: bool = False) -> Town:
    scenario = folder / f"{name}-{residents}.yaml"
    scenario.write_text(crowd(residents, thronged), encoding="utf-8")
    return Town.create(scenario, scenario.with_suffix(".run"), detail="full", concurrency=IN_FLIGHT, **server.options)


def busy_hours(folder: Path, residents: int) -> float:
    with Server() as server:
        traffic = _Traffic(server)
        _crowd(folder, "busy", residents, server).run(until=f"{BUSY_HOURS.stop}:01", watcher=traffic)
    return traffic.share()


def crowded_day(folder: Path, residents: int) -> dict[str, float]:
    with Server() as server:
        began = time.process_time()
        town = _crowd(folder, "crowd", residents, server)
        town.run(duration="1d")
        seconds, peak = time.process_time() - began, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return _costs(town, seconds, days=1) | {"gigabytes": peak / (1e9 if sys.platform == "darwin" else 1e6)}


def thronged_morning(folder: Path, residents: int) -> dict[str, int]:
    with Server() as server:
        town = _crowd(folder, "throng", residents, server, thronged=True)
        expected = town.estimate().calls
        town.run()
    return {"calls": town.info()["calls"], "estimate": expected}


class _Days(Watcher):
    def __init__(self) -> None:
        self.began = {}

    def reach(self, now: datetime, events: object) -> None:
        self.began.setdefault(now.date().isoformat(), time.process_time())


def month(folder: Path) -> dict[str, list[float]]:
    """For each of 30 days in `cafe`, the CPU seconds and the mean length of a prompt."""
    with Server() as server:
        town, days = Town.create("cafe", folder / "month.run", detail="full", **server.options), _Days()
        town.run(duration="30d", watcher=days)
    prompts, marks = defaultdict(list), list(days.began.values())
    for call in town.table("calls"):
        prompts[call["time"][:10]].append(call["tokens_in"])
    return {
        "cpu": [marks[day + 1] - marks[day] for day in range(30)],
        "prompt": [statistics.mean(prompts[day]) for day in list(days.began)[:30]],
    }


def _costs(town: Town, seconds: float, days: int) -> dict[str, float]:
    info = town.info()
    lived = info["residents"] * days
    turns = info["utterances"] / info["conversations"]
    own = {"cpu": seconds / lived, "kilobytes": town.path.stat().st_size / 1e3 / lived, "turns": turns}
    return info["per_resident_day"] | own
