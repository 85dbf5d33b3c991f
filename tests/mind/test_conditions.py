"""The paper's memory conditions, for a whole run."""

import pytest

from tests.towns import PAIR, rows
from townsfolk.engine.setup import Setup
from townsfolk.store import RunFile

TASTING = PAIR.replace("duration: 40m", "duration: 80m").replace(
    "The old lighthouse is going to be torn down.", "I am holding a tasting at the Bakery today at 10 am."
)


def town_with(live, memory):
    return live(TASTING.replace("{sociability: 300}", f"{{memory: {memory}, reflect_after: 15}}"))


@pytest.mark.parametrize(
    ("memory", "kinds", "attends"),
    [
        ("full", {"background", "observation", "speech", "plan", "reflection"}, True),
        ("no-reflection", {"background", "observation", "speech", "plan"}, True),
        ("no-reflection-or-plans", {"background", "observation", "speech"}, False),
        ("no-memory", {"background"}, False),
    ],
)
def test_a_run_goes_without_what_its_condition_leaves_out(live, memory, kinds, attends):
    town = town_with(live, memory)
    assert rows(town, "utterances", "Noor", "tasting")
    assert {row["kind"] for row in town.table("memories")} == kinds
    assert bool(rows(town, "actions", "Pavel", "attending")) == attends
    assert bool(rows(town, "appointments", "Pavel")) == (memory != "no-memory")
    assert ("insights" in town.info()["by_purpose"]) == (memory == "full")


def test_residents_who_cannot_talk_keep_even_their_own_news(live):
    assert not live(PAIR.replace("sociability: 300", "talk: false, planning: none")).table("utterances")


def test_a_run_that_lacks_a_setting_takes_it_from_its_detail(create, detail):
    with RunFile.write(create(PAIR, detail).path) as run:
        stored = run.meta("settings") | {"questions": 4}
        del stored["daily_summary"]
        run.set_meta(settings=stored)
        settings = Setup.of(run).settings
    assert (settings.daily_summary, settings.questions) == (detail == "full", 4)
