"""What the page shows of one resident, object, board, mechanism or conversation, as it was at a moment."""

import json
from collections import defaultdict
from dataclasses import asdict

from townsfolk.engine import battery
from townsfolk.engine.bodies import Machine
from townsfolk.engine.setup import Setup
from townsfolk.mechanisms.needs import Levels
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import DAY, Time
from townsfolk.mind.core.entries import Belief, Commitment, Goal, Intention, Relationship
from townsfolk.mind.core.records import DayPlan, KnownPlace, Step, Steps
from townsfolk.mind.core.state import MindState
from townsfolk.mind.planning import agenda
from townsfolk.store import RunFile, needs
from townsfolk.store.rows import MemoryRow, UtteranceRow
from townsfolk.study import mechanism_tables
from townsfolk.web import scenes
from townsfolk.web.scenes import Json

_PAGE = 60
"""Rows in one answer."""
_POSTS = 200
_TASKS = 12
_TIE = ("key", "name", "closeness", "tie", "feeling", "cause", "moved", "talks", "last_talk")


def resident(run: RunFile, setup: Setup, key: str, time: Time, mind: MindState) -> Json:
    """`mind` is their books at that time."""
    day = clock.midnight(time)
    plan = mind.get(DayPlan, agenda.day_key(time))
    blocks = [
        {**_step(block), "start": start, "end": end, "kind": block.kind, "steps": _steps(mind, block.id, start, end)}
        for start, end, block in agenda.stretches(mind, day, day + DAY)
    ]
    ties = sorted(mind.all(Relationship), key=lambda one: -abs(one.closeness))
    return {
        "outline": plan.outline if plan else "",
        "blocks": blocks,
        "appointments": [
            {**one.model_dump(include={"what", "place", "start", "status", "outcome", "excuse"}), "host": _host(one)}
            for one in mind.all(Commitment)
            if not one.is_promise
        ],
        "promises": [
            {**one.model_dump(include={"what", "start", "status", "outcome"}), "other": one.other.name}
            for one in mind.all(Commitment)
            if one.other
        ],
        "beliefs": [
            one.model_dump(include={"claim", "stance", "source", "cause", "time"})
            for one in mind.all(Belief)
            if one.cause
        ],
        "goals": [one.model_dump(include={"text", "state", "progress", "time"}) for one in mind.all(Goal)],
        "intentions": [one.text for one in mind.all(Intention) if one.status == "open"],
        "relationships": [one.model_dump(include={*_TIE}) for one in ties],
        "things": _things(run, setup.names[key], time),
        "places": [
            {"name": one.key, "own": one.own, "objects": sorted({item.name for item in one.objects})}
            for one in mind.all(KnownPlace)
        ],
    }


def _things(run: RunFile, name: str, time: Time) -> list[Json]:
    rows = (row for _, row in mechanism_tables.rows_at(run, "holdings", time))
    return [
        {"thing": row.get("thing"), "count": row.get("count")}
        for row in rows
        if row.get("resident") == name and row.get("count")
    ]


def ties(run: RunFile) -> list[tuple[Time, str, str, int]]:
    """Each change in how close one resident feels to another. A reset takes all of theirs away, with no other."""
    query = """
        SELECT time, owner, iif(kind = 'forgotten', '', key), coalesce(json_extract(value, '$.closeness'), 0) FROM state
        WHERE kind IN ('forgotten', 'relationship') ORDER BY time, kind
    """
    last: dict[str, dict[str, int]] = defaultdict(dict)
    changes = []
    for time, owner, other, closeness in run.db.execute(query):
        if not other or closeness != last[owner].get(other, 0):
            last[owner] = last[owner] | {other: closeness} if other else {}
            changes.append((time, owner, other, closeness))
    return changes


def condition(run: RunFile, setup: Setup, key: str, time: Time) -> Json:
    return {"needs": _feelings(run, setup, key, time), "robot": _robot(run, setup, key, time)}


def _feelings(run: RunFile, setup: Setup, key: str, time: Time) -> Json | None:
    own = needs.latest(run, key, setup.names[key], time)
    return dict(Levels.model_validate_json(own).at(time).shown) if own else None


def _robot(run: RunFile, setup: Setup, key: str, time: Time) -> Json | None:
    """Its latest tasks come first."""
    from townsfolk.study.measures.record import Record
    from townsfolk.study.measures.robots import services

    if key not in setup.robots or time < setup.stays[key][0]:
        return None
    spec, kept = setup.robots[key], scenes.latest(run, "machine", key, time)
    machine = Machine.model_validate(kept) if kept else battery.on_arrival(spec, setup.stays[key][0])
    service = next(one for one in services(Record(run, time)) if one.robot == setup.names[key])
    return {
        "battery": battery.per_cent(spec, machine, time),
        "mode": machine.mode,
        "by": machine.by,
        "can": [one.what for one in spec.can],
        "asked": len(service.tasks),
        "done": sum(one.outcome == "done" for one in service.tasks),
        "tasks": [asdict(one) | {"time": clock.from_datetime(one.time)} for one in service.tasks[::-1][:_TASKS]],
        "satisfaction": service.satisfaction,
    }


def memories(run: RunFile, key: str, after: int) -> list[Json]:
    """Those with a later id."""
    rows = run.db.execute("SELECT * FROM memories WHERE resident = ? AND id > ? ORDER BY id", (key, after))
    return list(map(_memory, map(MemoryRow._make, rows)))


def _memory(row: MemoryRow) -> Json:
    shown = {name: getattr(row, name) for name in ("id", "time", "kind", "text", "importance", "rated_by", "source")}
    return {**shown, "evidence": json.loads(row.evidence)}


def mechanism(run: RunFile, name: str, time: Time) -> list[Json]:
    found = []
    for table, columns in mechanism_tables.declared(run).get(name, {}).items():
        rows = mechanism_tables.rows_at(run, table, time)
        latest = sorted(sorted(range(len(rows)), key=lambda at: rows[at][0])[-_PAGE:])
        cells = [[rows[at][1].get(column) for column in columns] for at in latest]
        found.append({"name": table, "columns": columns, "total": len(rows), "rows": cells})
    return found


def history(run: RunFile, key: str, time: Time) -> list[Json]:
    """An object's latest states, the last first."""
    query = "SELECT time, value FROM state WHERE owner = '' AND kind = 'object' AND key = ? AND time <= ?"
    rows = run.db.execute(f"{query} ORDER BY time DESC LIMIT {_PAGE}", (key, time))
    return [{"time": since, **json.loads(value)} for since, value in rows]


def conversation(run: RunFile, number: int) -> list[Json]:
    rows = map(UtteranceRow._make, run.db.execute("SELECT * FROM utterances WHERE conversation = ?", (number,)))
    return [{**scenes.line(row), "heard_by": json.loads(row.heard_by)} for row in rows]


def board(run: RunFile, setup: Setup, name: str, time: Time) -> Json:
    found = [one for one in scenes.posts(run, setup, setup.scenario.start, time + 1) if one["board"] == name]
    return {"total": len(found), "posts": found[-_POSTS:]}


def _step(step: Step) -> Json:
    return step.model_dump(include={"text", "start", "end", "place", "object", "emoji", "by"})


def _steps(mind: MindState, block: str, start: Time, end: Time) -> list[Json]:
    steps = mind.get(Steps, block)
    return [_step(step) for step in (steps.steps if steps else ()) if step.start < end and step.end > start]


def _host(appointment: Commitment) -> str | None:
    return appointment.host.name if appointment.host else None
