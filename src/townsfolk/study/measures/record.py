"""What the measures read of a run, up to one moment. Each part is read once, and only if it is wanted."""

import json
from bisect import bisect_right
from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from townsfolk.engine.bodies import Pinned
from townsfolk.engine.setup import Setup
from townsfolk.mind import arrival
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.entries import Commitment
from townsfolk.models import Progress, Referee, SentenceEncoder, Vectors
from townsfolk.store import RunFile, RunJournal
from townsfolk.study.interviews import moment_of
from townsfolk.study.measures.cast import Cast
from townsfolk.study.measures.whereabouts import Whereabouts


class Line(NamedTuple):
    conversation: int
    turn: int
    time: Time
    speaker: str
    listener: str
    text: str
    heard_by: tuple[str, ...]

    @property
    def ref(self) -> str:
        return f"{self.conversation}/{self.turn}"


class Trace(NamedTuple):
    """A memory, or in an imported run something known without one, which has no `id`."""

    resident: str
    id: int | None
    time: Time
    kind: str
    text: str
    source: str
    ref: str
    evidence: str = "[]"


def actions_between(run: RunFile, resident: str, start: Time, end: Time) -> list[tuple[Time, Time, str, str | None]]:
    """The start, end, text and place of each, cut to that span."""
    first = "coalesce((SELECT max(time) FROM actions WHERE resident = ?1 AND time <= ?2), ?2)"
    query = f"SELECT time, text, place FROM actions WHERE resident = ?1 AND time >= {first} AND time < ?3 ORDER BY time"
    rows = run.db.execute(query, (resident, start, end)).fetchall()
    ends = [*(row[0] for row in rows[1:]), end]
    return [(max(time, start), until, text, place) for (time, text, place), until in zip(rows, ends, strict=False)]


class Record:
    def __init__(self, run: RunFile, at: Time | None = None, progress: Progress | None = None) -> None:
        self.run, self.setup, self._progress = run, Setup.of(run), progress or Progress()
        self.start = self.setup.scenario.start
        self.at = max(run.clock, self.start) if at is None else moment_of(run, self.setup, at)
        self.residents = [key for key, (arrives, _) in self.setup.stays.items() if arrives <= self.at]
        """All who have arrived, whether or not they have left again."""

    def name(self, body: str) -> str:
        return self.setup.names.get(body, body)

    @cached_property
    def cast(self) -> Cast:
        people = {key: one.name for key, one in self.setup.people.items()} | self.setup.visitors
        # `Ann's home` names Ann, and is too loose a phrase to be taken for a place.
        return Cast(people, [place.name for place in self.setup.map.places if place.kind != "home"])

    @cached_property
    def vectors(self) -> Vectors:
        """The run's own. The journal is never flushed, so those that it lacks are computed and not saved."""
        encoder = SentenceEncoder(self.setup.scenario.language)
        encoder.prepare(self._progress)
        return Vectors(encoder, RunJournal(self.run))

    @cached_property
    def referee(self) -> Referee:
        return Referee(self.setup.scenario.language, self._progress)

    @cached_property
    def lines(self) -> dict[str, Line]:
        """In order of time, by the reference that memories have to them."""
        columns = "conversation, turn, time, resident, addressee, text, heard_by"
        rows = self.run.db.execute(f"SELECT {columns} FROM utterances WHERE time <= ? ORDER BY 3, 1, 2", (self.at,))
        lines = (Line._make((*row[:-1], tuple(json.loads(row[-1])))) for row in rows)
        return {line.ref: line for line in lines}

    @cached_property
    def posts(self) -> dict[str, tuple[Time, Pinned]]:
        """In order, by the reference that memories have to them."""
        query = "SELECT key, time, value FROM state WHERE owner = '' AND kind = 'post' AND time <= ? ORDER BY key + 0"
        rows = self.run.db.execute(query, (self.at,))
        return {key: (time, Pinned.model_validate_json(value)) for key, time, value in rows}

    def before(self, line: Line, hearer: str, turns: int = 2) -> list[Line]:
        """What they had just heard of the same conversation."""
        earlier = (self.lines.get(f"{line.conversation}/{turn}") for turn in range(line.turn - turns, line.turn))
        return [one for one in earlier if one and hearer in (one.speaker, *one.heard_by)]

    def traces(self, resident: str) -> list[Trace]:
        """In order of time. What was dismissed is never recalled, so it is left out."""
        columns = "resident, id, time, kind, text, source, source_id, evidence"
        query = f"SELECT {columns} FROM memories WHERE resident = ? AND time <= ? AND kind != 'dismissed' ORDER BY id"
        found = list(map(Trace._make, self.run.db.execute(query, (resident, self.at))))
        heard = self._unremembered.get(resident)
        return sorted([*heard, *found], key=lambda trace: trace.time) if heard else found

    @cached_property
    def _unremembered(self) -> dict[str, list[Trace]]:
        """The original keeps a resident's story, and the lines that they heard, outside their memories."""
        heard: dict[str, list[Trace]] = defaultdict(list)
        imported = self.run.meta("imported")
        for one in self.setup.scenario.residents if imported else ():
            story = (*arrival.clauses(one.about, one.name), *one.knows)
            heard[one.id] += [Trace(one.id, None, self.start, "background", text, "seed", "") for text in story]
        for line in self.lines.values() if imported else ():
            for who in (line.speaker, *line.heard_by) if line.time <= imported["until"] else ():
                heard[who].append(Trace(who, None, line.time, "speech", line.text, "utterance", line.ref))
        return heard

    @cached_property
    def resets(self) -> dict[str, list[Time]]:
        """When each resident forgot all but their starting story."""
        found: dict[str, list[Time]] = {}
        for time, owner, _, _ in self.versions("forgotten"):
            found.setdefault(owner, []).append(time)
        return found

    def next_reset(self, resident: str, after: Time) -> Time | None:
        times = self.resets.get(resident, [])
        return next(iter(times[bisect_right(times, after) :]), None)

    def versions(self, kind: str) -> list[tuple[Time, str, str, str]]:
        """The time, owner, key and JSON of each version of the residents' records of a kind."""
        query = "SELECT time, owner, key, value FROM state WHERE owner = ? AND kind = ? AND time <= ?"
        return sorted(row for one in self.residents for row in self.run.db.execute(query, (one, kind, self.at)))

    @cached_property
    def appointments(self) -> dict[str, list[tuple[Time, Commitment]]]:
        """Every version, by resident."""
        found: dict[str, list[tuple[Time, Commitment]]] = {}
        for time, owner, _, value in self.versions("appointment"):
            if not (one := Commitment.model_validate_json(value)).is_promise:
                found.setdefault(owner, []).append((time, one))
        return found

    @cached_property
    def whereabouts(self) -> Whereabouts:
        return Whereabouts(self.run, self.setup.map, self.at)
