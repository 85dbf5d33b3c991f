"""The instants of an imported run, gathered in any order and saved in order of time."""

from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.records import Plain, Record
from townsfolk.mind.core.state import dump_record
from townsfolk.store import RunFile
from townsfolk.store.moments import WORLD
from townsfolk.store.rows import DecisionRow, Instant

_GROUNDS = "imported from a run of the original, which keeps neither its prompts nor what was retrieved"


class Timeline:
    def __init__(self, start: Time) -> None:
        self._instants: dict[Time, Instant] = {}
        self.thought = f"{start}-import"
        """What all imported actions and lines are put down to."""

    def at(self, time: Time) -> Instant:
        return self._instants.setdefault(time, Instant(time))

    def put_world(self, time: Time, kind: str, key: str, value: Plain) -> None:
        self.at(time).put(WORLD, kind, key, value.model_dump_json(exclude_defaults=True))

    def put_record(self, time: Time, resident: str, record: Record) -> None:
        kind, value = dump_record(record)
        self.at(time).put(resident, kind, record.key, value)

    def explain(self, time: Time, resident: str, thought: str, subject: str, choice: str) -> None:
        """So that `why?` has a true answer."""
        row = DecisionRow(resident, thought, 0, time, subject, choice, "model", _GROUNDS, "[]", "[]")
        self.at(time).decisions.append(row)

    def save(self, run: RunFile, end: Time) -> None:
        """Call it inside a transaction."""
        for time in sorted(self._instants):
            if time <= end:
                run.add_instant(self._instants[time])
        run.set_meta(clock=end)
