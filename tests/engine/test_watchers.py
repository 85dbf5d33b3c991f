from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from townsfolk import Watcher

TOWN = """
start: 2024-05-06 08:00
duration: 10m
settings: {sociability: 1000}
places: {Cafe: {rooms: {shop: [urn, table]}}}
residents:
  - {name: Tom, about: Tom is a friend of Eve., routine: [{at: Cafe, hours: 8:00-12:00, doing: having coffee}]}
  - {name: Eve, about: Eve is a friend of Tom., routine: [{at: Cafe, hours: 8:00-12:00, doing: having coffee}]}
"""


def once(callback, work):
    """A watcher that does the work the first time that it is called so, and the list of what came of it."""
    done = []

    def hear(self, *arguments):
        if not done:
            done.append((arguments, work()))

    return type("Prompter", (Watcher,), {callback: hear})(), done


@pytest.mark.parametrize("callback", ["begin", "reach", "think", "spend"])
def test_a_watcher_can_step_in_itself_or_wait_for_a_thread_that_does(create, callback):
    town = create(TOWN)

    def step_in():
        with ThreadPoolExecutor(1) as thread:
            receipts = town.whisper("Tom", "You won a prize."), thread.submit(town.set, "urn", "broken").result()
        assert [row["text"] for row in town.table("inputs")] == ["You won a prize.", "broken"]
        return receipts

    watcher, done = once(callback, step_in)
    town.run(watcher=watcher)
    ((arguments, (whisper, state)),) = done
    assert whisper.live
    assert state.time == whisper.time
    assert callback != "reach" or whisper.time == arguments[0] + timedelta(seconds=1)
    (memory,) = (row for row in town.table("memories") if row["source"] == "input")
    assert memory["time"] == whisper.time.isoformat()
    assert town.verify()


def test_a_whisper_outlasts_a_watcher_that_stops_the_run(create):
    town = create(TOWN)

    def whisper_and_stop():
        town.whisper("Tom", "You won a prize.")
        raise InterruptedError

    with pytest.raises(InterruptedError):
        town.run(watcher=once("reach", whisper_and_stop)[0])
    town.run()
    assert sum(row["source"] == "input" for row in town.table("memories")) == 1
