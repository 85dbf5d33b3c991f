"""A stretch of a run as the terminal tells it, for the page's feed, and all its words, for the page's search."""

from operator import itemgetter
from typing import Any

from townsfolk.engine.setup import Setup
from townsfolk.engine.stage import SHOWN
from townsfolk.engine.story import Narrator
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import HOUR, Time
from townsfolk.store import RunFile
from townsfolk.store.rows import ActionRow, DecisionRow, InputRow, Instant, MemoryRow, StateRow, UtteranceRow
from townsfolk.web import scenes
from townsfolk.web.scenes import Json


def hour(run: RunFile, setup: Setup, start: Time) -> Json:
    end = min(start + HOUR, run.clock + 1)
    events = _events(run, setup, start, end)
    events += [{**one, "kind": "post", "emoji": "📌"} for one in scenes.posts(run, setup, start, end)]
    return {"start": start, "end": end, "events": sorted(events, key=itemgetter("time"))}


def words(run: RunFile, setup: Setup) -> list[tuple[Time, str, str | None, str]]:
    """What the page searches: each text's time, kind and resident. A memory that recurs is given at its first time."""
    query = f"""
        SELECT time, 'speech', resident, text FROM utterances
        UNION ALL SELECT min(time), 'memory', resident, text FROM memories WHERE kind != 'speech' GROUP BY text
        UNION ALL SELECT time, 'event', nullif(target, ''), text FROM inputs
        WHERE kind IN ('whisper', 'set') AND time <= ?
        UNION ALL SELECT time, 'event', json_extract(value, '$.resident'), json_extract(value, '$.text') FROM state
        WHERE owner = '' AND kind = '{SHOWN}'
    """
    found = [
        (time, kind, who, text) if who in setup.names or not who else (time, kind, None, f"{who}: {text}")
        for time, kind, who, text in run.db.execute(query, (run.clock,))
    ]
    posts = scenes.posts(run, setup, setup.scenario.start, run.clock + 1)
    return sorted(
        [*found, *((one["time"], "speech", one["resident"], one["text"]) for one in posts)], key=itemgetter(0)
    )


def _events(run: RunFile, setup: Setup, start: Time, end: Time) -> list[Json]:
    instants: dict[Time, Instant] = {}

    def read(query: str, since: Time = start) -> Any:
        return run.db.execute(f"{query} time >= ? AND time < ?", (since, end))

    def at(time: Time) -> Instant:
        return instants.get(time) or instants.setdefault(time, Instant(time))

    for given in map(InputRow._make, read("SELECT id, time, kind, target, text, origin FROM inputs WHERE")):
        at(given.time).inputs.append(given)
    for said in map(UtteranceRow._make, read("SELECT * FROM utterances WHERE")):
        at(said.time).utterances.append(said)
    for decision in map(DecisionRow._make, read("SELECT * FROM decisions WHERE")):
        at(decision.time).decisions.append(decision)
    for memory in map(MemoryRow._make, read("SELECT * FROM memories WHERE kind = 'reflection' AND")):
        at(memory.time).memories.append(memory)
    for row in map(StateRow._make, read(f"SELECT * FROM state WHERE owner = '' AND kind = '{SHOWN}' AND")):
        at(row.time).put(row.owner, row.kind, row.key, row.value)
    # Those of the hour before too, so that none is told as new again.
    for action in map(ActionRow._make, read("SELECT * FROM actions WHERE", start - HOUR)):
        at(action.time).actions[action.resident] = action
    narrator, ids = Narrator(setup), {name: key for key, name in setup.names.items()}
    told = [event for time in sorted(instants) for event in narrator.tell(instants[time])]
    return [
        {"time": time, "kind": one.kind, "resident": ids.get(one.resident or ""), "text": one.text, "emoji": one.emoji}
        | ({"about": one.about} if one.about else {})
        for one in told
        if (time := clock.from_datetime(one.time)) >= start
    ]
