"""The thoughts that residents have under way. Each runs on a snapshot, in any order, and lands when it is due."""

import asyncio
import json
from collections import Counter
from dataclasses import dataclass
from typing import Any, cast, get_args

from townsfolk.engine.timetable import Timetable
from townsfolk.mind.core import kinds
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.intents import Think, ThoughtKind
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Faculties, Outcome
from townsfolk.models import Caller
from townsfolk.store.rows import ThoughtRow

_ORDER = {kind: rank for rank, kind in enumerate(get_args(ThoughtKind))}


@dataclass
class Pending:
    kind: ThoughtKind
    subject: str
    caller: Caller
    arguments: dict[str, Any]
    basis: object
    task: "asyncio.Task[Outcome] | None"
    """None if it is due after the run will stop. It stays a row, and is thought when the run is resumed."""

    def row(self) -> ThoughtRow:
        caller, arguments = self.caller, json.dumps(self.arguments)
        return ThoughtRow(caller.due, caller.resident, caller.thought, self.kind, self.subject, caller.start, arguments)


class Thoughts:
    def __init__(self, faculties: Faculties, horizon: Time) -> None:
        self._faculties = faculties
        self._horizon = horizon
        self._pending: dict[tuple[str, str, str], Pending] = {}
        self._timetable: Timetable[tuple[str, str, str]] = Timetable()
        self._dropped: list[asyncio.Task[Outcome]] = []
        self._counted_at: Time | None = None
        self._counts: Counter[tuple[str, str]] = Counter()

    def is_pending(self, resident: str, think: Think) -> bool:
        return (resident, think.kind, think.subject) in self._pending

    def start(self, resident: str, think: Think, mind: MindState, now: Time) -> Pending:
        if self._counted_at != now:
            self._counted_at, self._counts = now, Counter()
        self._counts[resident, think.kind] += 1
        name = f"{now}-{think.kind}-{self._counts[resident, think.kind]}"
        caller = Caller(resident, name, now, now + kinds.lead(think, self._faculties.settings))
        return self._launch(think.kind, think.subject, caller, think.arguments, mind)

    def restart(self, row: ThoughtRow, mind_at_start: MindState) -> None:
        caller = Caller(row.resident, row.id, row.start, row.due)
        self._launch(cast(ThoughtKind, row.kind), row.subject, caller, json.loads(row.arguments), mind_at_start)

    def next_due(self) -> Time | None:
        return self._timetable.first()

    def unfinished(self, time: Time) -> "list[asyncio.Task[Outcome]]":
        """Those that hold up the clock at `time`. Raises if one of them has failed."""
        tasks = [task for key in self._timetable.at(time) if (task := self._pending[key].task)]
        for task in tasks:
            if task.done():
                task.result()
        return [task for task in tasks if not task.done()]

    def take_due(self, time: Time) -> list[tuple[Pending, Outcome]]:
        """In the order in which they land: by kind, resident and id. They must be finished."""
        due = sorted(
            map(self._take, self._timetable.at(time)),
            key=lambda one: (_ORDER[one.kind], one.caller.resident, one.caller.thought),
        )
        return [(one, one.task.result()) for one in due if one.task]

    def drop(self, resident: str) -> None:
        """Their thoughts will never land."""
        for key in [key for key in self._pending if key[0] == resident]:
            if task := self._take(key).task:
                task.cancel()
                self._dropped.append(task)

    async def abandon(self) -> None:
        tasks = [*self._dropped, *(one.task for one in self._pending.values() if one.task)]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _take(self, key: tuple[str, str, str]) -> Pending:
        self._timetable.put(key, None)
        return self._pending.pop(key)

    def _launch(
        self, kind: ThoughtKind, subject: str, caller: Caller, arguments: dict[str, Any], mind: MindState
    ) -> Pending:
        task = None
        if caller.due <= self._horizon:
            task = asyncio.create_task(kinds.think(kind, mind.snapshot(), arguments, self._faculties, caller))
        pending = Pending(kind, subject, caller, arguments, kinds.basis(kind, mind, arguments), task)
        self._pending[caller.resident, kind, subject] = pending
        self._timetable.put((caller.resident, kind, subject), caller.due)
        return pending
