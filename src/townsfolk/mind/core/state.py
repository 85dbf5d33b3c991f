"""One resident's mind as data: a memory stream and records."""

from collections.abc import Iterable
from typing import Any, TypeVar, cast

from townsfolk.mind.core import entries, offers, records
from townsfolk.mind.core.clock import DAY, LONG_AGO, Time
from townsfolk.mind.core.records import Forgotten, Profile, Record, Revision
from townsfolk.mind.memory import Stream

R = TypeVar("R", bound=Record)

RECORD_TYPES: dict[str, type[Record]] = {
    "profile": records.Profile,
    "forgotten": records.Forgotten,
    "summary": records.Summary,
    "place": records.KnownPlace,
    "sighting": records.Sighting,
    "day_plan": records.DayPlan,
    "steps": records.Steps,
    "revision": records.Revision,
    "know_how": records.KnowHow,
    "relationship": entries.Relationship,
    "glimpse": records.Glimpse,
    "appointment": entries.Commitment,
    "intention": entries.Intention,
    "news": entries.News,
    "thread": entries.Thread,
    "opening": entries.Opening,
    "unread": records.Unread,
    "secret": entries.Secret,
    "belief": entries.Belief,
    "impression": entries.Impression,
    "goal": entries.Goal,
    "offers": offers.Offers,
    "conditions": offers.Conditions,
    "weighed": offers.Weighed,
    "upshot": offers.Upshot,
    "judged": records.Judged,
    "reflected": records.Reflected,
    "talks": records.Talks,
    "dealing": records.Dealing,
    "board": records.KnownBoard,
    "posted": records.Posted,
    "riddle": records.Riddle,
}
"""By the name under which each is stored."""
_NAMES = {kind: name for name, kind in RECORD_TYPES.items()}


class MindState:
    def __init__(self, records: Iterable[Record] = ()) -> None:
        self.stream = Stream()
        self._records: dict[type[Record], dict[str, Record]] = {}
        self._unfinished: tuple[Time, list[Revision]] | None = None
        for record in records:
            self.put(record)

    @property
    def profile(self) -> Profile:
        return cast(Profile, self._records[Profile][""])

    def get(self, kind: type[R], key: str = "") -> R | None:
        return cast("R | None", self._records.get(kind, {}).get(key))

    def all(self, kind: type[R]) -> list[R]:
        """In order of key, so that a mind that was loaded behaves like one that was never saved."""
        return cast("list[R]", list(self._records.get(kind, {}).values()))

    def revisions_from(self, time: Time) -> list[Revision]:
        """Those in force, less most that ended before `time`. A month's are too many to go through at each step."""
        day = time // DAY * DAY
        if self._unfinished is None or not self._unfinished[0] <= day <= self._unfinished[0] + DAY:
            self._unfinished = day, [one for one in self.all(Revision) if one.block.end > day and not one.cancelled]
        return self._unfinished[1]

    @property
    def since(self) -> Time:
        """When it was last reset."""
        forgotten = self.get(Forgotten)
        return forgotten.time if forgotten else LONG_AGO

    def put(self, record: Record) -> None:
        if isinstance(record, Forgotten):
            self._records = {}
            self.stream.forget(record.memories)
        if isinstance(record, (Revision, Forgotten)):
            self._unfinished = None
        old = self._records.get(type(record), {})
        new = {**old, record.key: record}  # a copy, since snapshots share the old one
        self._records[type(record)] = new if record.key in old else dict(sorted(new.items()))

    def snapshot(self) -> "MindState":
        """The mind as it is now, unaffected by what happens to it later. It is cheap at any size."""
        frozen = MindState()
        frozen.stream = self.stream.snapshot()
        frozen._records = dict(self._records)
        frozen._unfinished = self._unfinished
        return frozen


def dump_record(record: Record) -> tuple[str, str]:
    """Its type's name, and its JSON."""
    return _NAMES[type(record)], record.model_dump_json(exclude_defaults=True)


def load_record(name: str, value: str) -> Any:
    return RECORD_TYPES[name].model_validate_json(value)
