import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

from tests.towns import HARBOUR, rows
from townsfolk import Watcher
from townsfolk.engine import inbox
from townsfolk.engine.running import run_until
from townsfolk.mind.core import clock
from townsfolk.models import Budget, Limits, ModelChoice, Switchboard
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
    async def go():
        async with Switchboard(ModelChoice(**stand_in.options), Budget(Limits()), Watcher()) as models:
            with RunFile.write(paced.path) as run:
                await run_until(run, end, models, Watcher(), lambda: limit)

    paced = create(HARBOUR)
    held = clock_of(paced) + 1 + clock.HOUR + 7
    limit, end = held, held + 10 * clock.MINUTE
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(asyncio.run, go())
        try:
            wait_for(paced, held)
            visit = inbox.submit(paced.path, "visit", "Bakery", "Sam")
            wait_for(paced, held + 1)
            inbox.submit(paced.path, "say", visit.id, "Good morning!")
            wait_for(paced, held + 2)
            assert (visit.live, clock.from_datetime(visit.time)) == (True, held + 1)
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
