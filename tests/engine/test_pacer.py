import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

from tests.towns import HARBOUR, rows
from townsfolk import Watcher
from townsfolk.engine import inbox
from townsfolk.engine.running import run_until
from townsfolk.mind import clock
from townsfolk.models import ModelChoice
from townsfolk.store import RunFile


def clock_of(town):
    with RunFile.read(town.path) as run:
        return run.clock


def wait_for(town, moment):
    deadline = time.monotonic() + 60
    while clock_of(town) < moment and time.monotonic() < deadline:
        time.sleep(0.02)
    time.sleep(0.3)
    assert clock_of(town) == moment


def test_a_pacer_holds_the_clock_lets_inputs_through_and_changes_no_outcome(create, stand_in):
    class Idler(Watcher):
        def idle(self, now):
            idled.append(clock.from_datetime(now))

    def go():
        with RunFile.write(paced.path) as run:
            model = ModelChoice(stand_in.options["model"], stand_in.options["base_url"], None)
            asyncio.run(run_until(run, end, model, None, Idler(), lambda: limit))

    paced, idled = create(HARBOUR), []
    held = clock_of(paced) + 1 + clock.HOUR + 7
    limit, end = held, held + 10 * clock.MINUTE
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(go)
        try:
            wait_for(paced, held)
            visit = inbox.submit(paced.path, "visit", "Bakery", "Sam")
            wait_for(paced, held + 1)
            inbox.submit(paced.path, "say", visit.id, "Good morning!")
            wait_for(paced, held + 2)
            assert (visit.live, clock.from_datetime(visit.time), idled[-1]) == (True, held + 1, held)
            limit = end - 1
            wait_for(paced, end - 1)
            assert not running.done()
        finally:
            limit = None
        running.result()

    assert rows(paced, "utterances", "Sam")

    plain = create(HARBOUR)
    plain.run(until=clock.to_datetime(held))
    inbox.submit(plain.path, "visit", "Bakery", "Sam")
    plain.run(duration="1s")
    inbox.submit(plain.path, "say", "Sam", "Good morning!")
    plain.run(until=clock.to_datetime(end))
    assert paced.info()["digest"] == plain.info()["digest"]
