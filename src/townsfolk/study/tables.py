"""A run as tables. Every row has `time` and `resident`."""

import heapq
import json
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Any

from rapidfuzz import process

from townsfolk.engine.errors import BadInput
from townsfolk.engine.setup import Setup
from townsfolk.mechanisms.needs import Levels
from townsfolk.mind.core import clock
from townsfolk.mind.core.entries import Belief, Commitment, Goal, Relationship
from townsfolk.mind.core.records import Step
from townsfolk.mind.core.state import load_record
from townsfolk.store import RunFile, needs
from townsfolk.store.interviews import read_interviews
from townsfolk.store.rows import DecisionRow
from townsfolk.study import mechanism_tables
from townsfolk.study.measures import tidy

Row = dict[str, Any]
_Values = Iterator[tuple[Any, ...]]


def export(run: RunFile, table: str, news: Sequence[str] = ()) -> tuple[list[str], Iterator[Row]]:
    """A table's columns and rows. Residents' `attributes` join every table that has no column of that name.

    `news` is followed in `knowledge`, beside what the scenario tracks.
    """
    setup, kept = Setup.of(run), mechanism_tables.exported(run)
    name = table_named(table, kept)
    if news and name != "knowledge":
        raise BadInput(f"--news adds to the table knowledge, and not to {name}. Leave it out.")
    found: Iterable[tuple[Any, ...]]
    if name in TABLES:
        own_columns, read = TABLES[name]
        found = ((clock.iso(time), setup.names.get(who), *rest) for time, who, *rest in read(run, setup))
    elif name in tidy.TABLES:
        own_columns, found = tidy.TABLES[name][0], tidy.rows(run, name, news)
    else:
        (saved, fields), own_columns = kept[name], " ".join(kept[name][1])
        versions = mechanism_tables.versions(run, saved)
        found = ((clock.iso(time), row.get("resident"), *map(row.get, fields)) for time, row in versions)
    columns = ["time", "resident", *own_columns.split()]
    attributes = {setup.names[resident.id]: resident.attributes for resident in setup.scenario.residents}
    extra = list(dict.fromkeys(key for own in attributes.values() for key in own if key not in columns))

    def rows() -> Iterator[Row]:
        for cells in found:
            own = attributes.get(cells[1], {})
            yield dict(zip([*columns, *extra], (*cells, *(own.get(key) for key in extra)), strict=True))

    return [*columns, *extra], rows()


def table_named(table: str, more: Collection[str] = ()) -> str:
    name, names = table.strip().casefold(), [*TABLES, *tidy.TABLES, *(one for one in more if "." not in one)]
    if name not in (*names, *more):
        near = process.extractOne(name, names, score_cutoff=70)
        suggestion = f" Did you mean {near[0]}?" if near else ""
        raise BadInput(f"there is no table {table!r}.{suggestion} The tables are {', '.join(names)}.")
    return name


def _memories(run: RunFile, setup: Setup) -> _Values:
    columns = "time, resident, id, kind, text, importance, source, source_id, rated_by, evidence"
    for *values, evidence in run.db.execute(f"SELECT {columns} FROM memories ORDER BY time, resident, id"):
        yield *values, json.loads(evidence)


def _actions(run: RunFile, setup: Setup) -> _Values:
    end = "coalesce(lead(time) OVER (PARTITION BY resident ORDER BY time), max(until, ?))"
    query = f"SELECT time, resident, {end}, text, place, object, emoji, decided_by, thought FROM actions ORDER BY 1, 2"
    for time, resident, until, *values in run.db.execute(query, (run.clock,)):
        yield time, resident, clock.iso(until), *values


def _utterances(run: RunFile, setup: Setup) -> _Values:
    columns = "time, resident, conversation, turn, text, place, thought, addressee, heard_by, act"
    for *values, to, heard_by, act in run.db.execute(f"SELECT {columns} FROM utterances ORDER BY time, conversation"):
        yield *values, setup.names[to], [setup.names[hearer] for hearer in json.loads(heard_by)], act or None


def _calls(run: RunFile, setup: Setup) -> _Values:
    columns = (
        "answer, verdict, fault, model, tokens_in, tokens_cached, tokens_out, cost, seconds, thought, number, reask"
    )
    query = f"SELECT time, resident, purpose, prompt, {columns} FROM calls ORDER BY rowid"
    for time, resident, purpose, prompt, *values in run.db.execute(query):
        yield time, resident, purpose, run.packer.unpack(prompt), *values


def _decisions(run: RunFile, setup: Setup) -> _Values:
    parts = ("memory", "score", "recency", "importance", "relevance")
    query = "SELECT * FROM decisions ORDER BY time, resident, thought, number"
    for row in map(DecisionRow._make, run.db.execute(query)):
        about = row.time, row.resident, row.subject, row.choice, row.decided_by, row.grounds, row.thought
        recalled = [dict(zip(parts, one, strict=True)) for one in json.loads(row.recalled)]
        menu = (json.loads(listed or "[]") for listed in (row.options, row.odds))
        yield *about, json.loads(row.calls), recalled, row.kind or None, *menu


def _versions(run: RunFile, *kinds: str) -> Iterator[tuple[int, str, str, Any]]:
    """Each version of the minds' records of these kinds: its time, owner, kind and self."""
    marks = ", ".join("?" * len(kinds))
    query = f"SELECT time, owner, kind, value FROM state WHERE kind IN ({marks}) ORDER BY 1, 2, 3, key"
    for time, owner, kind, value in run.db.execute(query, kinds):
        yield time, owner, kind, load_record(kind, value)


def _plans(run: RunFile, setup: Setup) -> _Values:
    def part(step: Step) -> tuple[Any, ...]:
        return clock.iso(step.start), clock.iso(step.end), step.text, step.place, step.object, step.emoji, step.by

    final = {(owner, plan.key) for _, owner, _, plan in _versions(run, "day_plan") if not plan.provisional}
    for time, owner, kind, plan in _versions(run, "day_plan", "steps", "revision"):
        if kind == "day_plan":
            if plan.provisional and (owner, plan.key) in final:
                continue
            span = clock.iso(plan.blocks[0].start), clock.iso(plan.blocks[-1].end)
            yield time, owner, "day", *span, plan.outline, None, None, None, None, None
            yield from ((time, owner, "block", *part(block), None) for block in plan.blocks)
        elif kind == "steps":
            yield from ((time, owner, "step", *part(step), None) for step in plan.steps)
        else:
            yield time, owner, "withdrawn" if plan.cancelled else "revision", *part(plan.block), plan.reason


def _changes(run: RunFile, kind: str, cells: Callable[[Any], tuple[Any, ...] | None]) -> _Values:
    """The versions of each record in which any of its `cells` has changed. One with none is left out."""
    last: dict[tuple[str, str], tuple[Any, ...]] = {}
    for time, owner, _, record in _versions(run, kind):
        if (values := cells(record)) and last.get((owner, record.key)) != values:
            last[owner, record.key] = values
            yield time, owner, *values


def _relationships(run: RunFile, setup: Setup) -> _Values:
    def cells(known: Relationship) -> tuple[Any, ...]:
        other = setup.names.get(known.key, known.name)
        return other, known.closeness, known.talks, known.tie, known.feeling, known.cause

    return _changes(run, "relationship", cells)


def _appointments(run: RunFile, setup: Setup) -> _Values:
    def cells(one: Commitment) -> tuple[Any, ...] | None:
        if one.is_promise:
            return None
        span = clock.iso(one.start), clock.iso(one.end)
        people = (person and setup.names.get(person.id, person.name) for person in (one.host, one.inviter))
        return one.what, one.place, *span, one.status, *people, one.helping, one.reason, one.outcome, one.excuse

    return _changes(run, "appointment", cells)


def _commitments(run: RunFile, setup: Setup) -> _Values:
    """Those that the resident has made, or is owed."""

    def cells(one: Commitment) -> tuple[Any, ...] | None:
        if not (one.is_promise or one.status in ("accepted", "hosting")):
            return None
        other, absent = one.to and setup.names.get(one.to.id, one.to.name), [setup.names[key] for key in one.absent]
        return one.status, other, one.what, clock.iso(one.start), one.outcome, one.place or None, one.excuse, absent

    for time, owner, status, other, what, *rest in _changes(run, "appointment", cells):
        by, to = (other, setup.names[owner]) if status == "owed" else (setup.names[owner], other)
        yield time, owner, what, by, to, *rest


def _beliefs(run: RunFile, setup: Setup) -> _Values:
    def cells(one: Belief) -> tuple[Any, ...] | None:
        return (one.claim, one.stance, one.source, one.cause) if one.cause else None

    return _changes(run, "belief", cells)


def _goals(run: RunFile, setup: Setup) -> _Values:
    def cells(one: Goal) -> tuple[Any, ...]:
        return one.text, one.origin, one.state, one.progress, one.cause, list(one.backers), list(one.refusers)

    return _changes(run, "goal", cells)


def _needs(run: RunFile, setup: Setup) -> _Values:
    """At each change, on each hour, and at the end."""
    versions: dict[str, dict[int, Levels]] = {}
    for row in needs.versions(run, setup.names, run.clock):
        versions.setdefault(row.key, {})[row.time] = Levels.model_validate_json(row.value)
    rows = []
    for owner, own in ((key, versions[name]) for key, name in setup.names.items() if name in versions):
        state, end = own[min(own)], min(run.clock, setup.stays[owner][1])
        for time in sorted({*own, end, *range(-(-min(own) // clock.HOUR) * clock.HOUR, end, clock.HOUR)}):
            rows.append((time, owner, *(state := own.get(time, state)).at(time).shown.values()))
    yield from sorted(rows)


def _inputs(run: RunFile, setup: Setup) -> _Values:
    query = "SELECT time, target, id, kind, text, origin, time <= ? FROM inputs ORDER BY time, id"
    for time, target, number, kind, text, origin, applied in run.db.execute(query, (run.clock,)):
        resident, item = (None, target) if kind in ("set", "visit") else (target, None)
        yield time, resident, number, kind, item, text, origin, bool(applied)


def _objects(run: RunFile, setup: Setup) -> _Values:
    def where(key: str) -> tuple[str, ...]:
        item = setup.map.object[key]
        return key, item.name, item.place, setup.map.room[item.room].name

    for key, item in setup.map.object.items():
        yield setup.scenario.start, None, *where(key), item.state, None
    for time, key, value in run.db.execute("SELECT time, key, value FROM state WHERE kind = 'object' ORDER BY 1, 2"):
        state = json.loads(value)
        yield time, state.get("resident"), *where(key), state["state"], state.get("input")


def _residents(run: RunFile, setup: Setup) -> _Values:
    for one in setup.scenario.residents:
        yield setup.scenario.start, one.id, one.id, one.age, one.traits, one.home, one.works and one.works.at, one.about


def _interviews(run: RunFile, setup: Setup) -> _Values:
    """Of those beside the run, the ones with no answer were cut short."""
    (within,) = run.db.execute("SELECT count(*) FROM interviews").fetchone()
    for number, one in enumerate(read_interviews(run)):
        if number < within or one["answer"] is not None:
            yield tuple(one[name] for name in ("time", "resident", "role", "question", "answer", "model"))


def _audit(run: RunFile, setup: Setup) -> _Values:
    """By game time. Within an instant an input comes before the calls that it causes, and interviews come last."""

    def inputs() -> _Values:
        query = "SELECT time, target, kind, text, origin FROM inputs WHERE origin IN ('user', 'timeline', 'when')"
        for time, target, kind, text, origin in run.db.execute(f"{query} ORDER BY time, id"):
            resident, other = (target, None) if target in setup.names else (None, target)
            yield time, resident, "person" if origin == "user" else origin, kind, text, None, other, None

    def calls() -> _Values:
        query = "SELECT time, resident, purpose, answer, prompt FROM calls ORDER BY time, rowid"
        for time, resident, purpose, answer, prompt in run.db.execute(query):
            yield time, resident, "model", purpose, answer, run.packer.unpack(prompt), None, None

    def interviews() -> _Values:
        for one in sorted(read_interviews(run), key=lambda one: one["time"]):
            head = one["time"], one["resident"]
            yield *head, "person", "question", one["question"], None, None, one["role"]
            for call in one["calls"]:
                yield *head, "model", "interview", call["answer"], call["prompt"], None, one["role"]

    yield from heapq.merge(inputs(), calls(), interviews(), key=lambda row: row[0])


TABLES: dict[str, tuple[str, Callable[[RunFile, Setup], _Values]]] = {
    "memories": ("id kind text importance source source_id rated_by evidence", _memories),
    "actions": ("end text place object emoji decided_by thought", _actions),
    "utterances": ("conversation turn text place thought to heard_by act", _utterances),
    "calls": (
        "purpose prompt answer verdict fault model tokens_in tokens_cached tokens_out cost seconds thought call reask",
        _calls,
    ),
    "decisions": ("subject choice decided_by grounds thought calls recalled kind options odds", _decisions),
    "plans": ("level start end text place object emoji decided_by reason", _plans),
    "relationships": ("other closeness talks tie feeling cause", _relationships),
    "beliefs": ("claim stance source cause", _beliefs),
    "commitments": ("what by to due outcome place excuse absent", _commitments),
    "goals": ("goal origin state progress cause backers refusers", _goals),
    "appointments": ("what place start end status host inviter helping reason outcome excuse", _appointments),
    "needs": ("energy hunger company mood feeling cause", _needs),
    "inputs": ("id kind object text origin applied", _inputs),
    "objects": ("object name place room state input", _objects),
    "residents": ("id age traits home works about", _residents),
    "interviews": ("role question answer model", _interviews),
    "audit": ("who kind text prompt target role", _audit),
}
"""By name: the columns after `time` and `resident`, and what reads them."""
