"""The town at a moment, read from a run file."""

import json
from collections.abc import Collection, Iterator

from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.records import Profile
from townsfolk.mind.core.state import MindState, dump_record, load_record
from townsfolk.mind.core.thought import Decision, Outcome
from townsfolk.mind.memory import Memory, Source
from townsfolk.store import needs, stresses
from townsfolk.store.errors import RunFileError
from townsfolk.store.rows import AccessRow, DecisionRow, InputRow, Instant, MemoryRow, StateRow, ThoughtRow
from townsfolk.store.run_file import RunFile
from townsfolk.store.visitors import is_visitor, visitors_of

WORLD = ""
"""The owner of the state that is in no mind."""


def state_at(run: RunFile, owner: str, time: Time) -> Iterator[StateRow]:
    """The version that was current at `time` of each of an owner's records."""
    query = "SELECT owner, kind, key, max(time), value FROM state WHERE owner = ? AND time <= ? GROUP BY kind, key"
    rows = map(StateRow._make, run.db.execute(query, (owner, time)))
    return (row._replace(value=stresses.as_acts(row.kind, row.value)) for row in rows) if owner == WORLD else rows


def books_at(run: RunFile, resident: str, time: Time) -> MindState:
    """A mind without its memories."""
    own = (row for row in state_at(run, resident, time) if row.kind != needs.IN_A_MIND)
    rows = sorted(own, key=lambda row: row.kind != "forgotten")
    since = rows[0].time if rows and rows[0].kind == "forgotten" else None
    return MindState(load_record(row.kind, row.value) for row in rows if since is None or row.time >= since)


def mind_at(run: RunFile, resident: str, time: Time) -> MindState:
    if is_visitor(resident):
        name = visitors_of(run).get(resident, resident)
        raise RunFileError(f"{name} is a visitor, and has no mind in this run. Name a resident.")
    mind = books_at(run, resident, time)
    rows = run.db.execute("SELECT * FROM memories WHERE resident = ? AND time <= ? ORDER BY id", (resident, time))
    for row in map(MemoryRow._make, rows):
        if row.id != len(mind.stream) + 1 or mind.get(Profile) is None:
            raise RunFileError(f"{run.path} is damaged: part of the mind of {resident} is missing.")
        source = Source(row.source, row.source_id, tuple(json.loads(row.evidence)))  # type: ignore[arg-type]
        origin = source, row.rated_by, row.speaker, row.act
        mind.stream.add(Memory(row.id, row.time, row.kind, row.text, row.importance, *origin))  # type: ignore[arg-type]
    query = "SELECT time, memories FROM accesses WHERE resident = ? AND time <= ? ORDER BY time"
    for accessed, ids in run.db.execute(query, (resident, time)):
        mind.stream.touch(json.loads(ids), accessed)
    return mind


def thoughts_pending(run: RunFile, time: Time) -> list[ThoughtRow]:
    rows = map(ThoughtRow._make, run.db.execute("SELECT * FROM thoughts WHERE due > ?1 AND start <= ?1", (time,)))
    return [row._replace(arguments=stresses.as_acts(row.kind, row.arguments)) for row in rows]


def inputs_after(run: RunFile, time: Time) -> list[InputRow]:
    query = "SELECT id, time, kind, target, text, origin FROM inputs WHERE time > ? ORDER BY time, id"
    return list(map(InputRow._make, run.db.execute(query, (time,))))


def add_outcome(instant: Instant, resident: str, thought: str, outcome: Outcome, memories: list[Memory]) -> None:
    """The rows from which `mind_at` gets back what a thought changed."""
    for record in outcome.records.values():
        kind, value = dump_record(record)
        instant.put(resident, kind, record.key, value)
    for memory in memories:
        source = memory.source
        about = (memory.id, memory.time, memory.kind, memory.text, memory.importance, memory.rated_by)
        origin = (source.kind, source.ref, json.dumps(source.evidence), memory.speaker, memory.act)
        instant.memories.append(MemoryRow(resident, *about, *origin))
    if outcome.accessed:
        instant.accesses.append(AccessRow(resident, instant.time, thought, json.dumps(sorted(outcome.accessed))))
    for number, decision in enumerate(outcome.decisions):
        about_it = (decision.subject, decision.choice, decision.by, decision.grounds)
        drew_on = (_recalled(decision), json.dumps(decision.calls))
        menu = (decision.kind, _listed(decision.options), _listed(decision.options.values()))
        instant.decisions.append(DecisionRow(resident, thought, number, instant.time, *about_it, *drew_on, *menu))


def _listed(values: Collection[object]) -> str:
    """Most decisions have no options, and many models give no odds."""
    given = any(one is not None for one in values)
    return json.dumps(list(values), ensure_ascii=False, separators=(",", ":")) if given else ""


def _recalled(decision: Decision) -> str:
    rows = [(one.memory.id, one.score, one.recency, one.importance, one.relevance) for one in decision.recalled]
    return json.dumps(rows, separators=(",", ":"))
