"""Who knows a piece of news, since when, and from whom."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby

from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import HOUR, Time
from townsfolk.mind.text import prose, times
from townsfolk.scenario import Tracked
from townsfolk.study.measures import bookings
from townsfolk.study.measures.judge import Belief, Judge
from townsfolk.study.measures.record import Record, Trace
from townsfolk.study.measures.sources import How, line_of, source_of, words_of
from townsfolk.study.measures.stances import Stance, stance_of

_HOUR = re.compile(r"(?i)\b\d\d?(?:[:.]\d\d| ?[ap]\.?m\b| ?h\b)")


@dataclass(frozen=True)
class Knower:
    resident: str
    since: datetime
    how: How
    source: str | None
    """The resident, visitor or writer of a post from whom they have it."""
    hands: int
    """0 for one who had it from nobody, 1 for those whom that one told, and so on."""
    memory: int | None
    words: str
    garbled: bool
    """The words gave a gathering another day, hour or place."""
    stance: Stance
    forgot: datetime | None
    """When a reset took it away."""


@dataclass(frozen=True)
class Spread:
    name: str
    news: str
    residents: int
    """All who have been in the town."""
    learnings: tuple[Knower, ...]
    """In order of time. With resets, a resident may learn it more than once."""

    @property
    def knowers(self) -> tuple[Knower, ...]:
        return tuple(one for one in self.learnings if one.forgot is None)

    @property
    def curve(self) -> list[tuple[datetime, int]]:
        """How many knew it after each change."""
        changes = [(one.since, 1) for one in self.learnings]
        changes += [(one.forgot, -1) for one in self.learnings if one.forgot]
        points: list[tuple[datetime, int]] = []
        for time, same in groupby(sorted(changes), key=lambda change: change[0]):
            points.append((time, sum(step for _, step in same) + (points[-1][1] if points else 0)))
        return points


class Tracer:
    """Follows one piece of news through the memories of a run."""

    def __init__(self, record: Record, tracked: Tracked) -> None:
        self.record, self.tracked = record, tracked
        self.judge = Judge(tracked.news, record.cast, record.vectors, record.referee)

    def reads(self, trace: Trace) -> Belief | None:
        # A town has thousands of such memories. Code worded them, so they are no paraphrase.
        literal = trace.source in ("action", "object") or trace.kind == "plan"
        literal |= trace.source == "import" and trace.kind == "observation"
        if literal and not self.judge.shares_a_word(trace.text):
            return None
        return self.judge.reads(*words_of(self.record, trace))

    def spread(self, name: str) -> Spread:
        record = self.record
        found = [first for resident in record.residents for first in self._firsts(resident)]
        hands: dict[str | None, int] = {}
        learnings = []
        # Within an instant, whoever has it from nobody comes before those who have it from them.
        for trace, later in sorted(found, key=lambda one: (one[0].time, source_of(record, one[0])[1] is not None)):
            (how, source), forgot = source_of(record, trace), record.next_reset(trace.resident, trace.time)
            hands[trace.resident] = 0 if source is None else hands.get(source, 0) + 1
            text = words_of(record, trace)[0].text
            learnings.append(
                Knower(
                    resident=record.name(trace.resident),
                    since=clock.to_datetime(trace.time),
                    how=how,
                    source=source and record.name(source),
                    hands=hands[trace.resident],
                    memory=trace.id,
                    words=text,
                    garbled=source is not None and self._is_garbled(text, trace.time),
                    stance=stance_of(record, self.tracked, self.judge, self.reads, [trace, *later]),
                    forgot=None if forgot is None else clock.to_datetime(forgot),
                )
            )
        return Spread(name, self.tracked.news, len(record.residents), tuple(learnings))

    def _firsts(self, resident: str) -> Iterator[tuple[Trace, list[Trace]]]:
        """Between one reset and the next: the memory that brought the news, and all that follow it."""
        record = self.record
        # One who has the gathering in their books knows of it, in whatever words they were told.
        booked = {one.memory for _, one in bookings.versions(record, resident, self.tracked)}
        for _, stretch in groupby(record.traces(resident), key=lambda one: record.next_reset(resident, one.time)):
            life = list(stretch)
            at = next((n for n, one in enumerate(life) if one.id in booked or self.reads(one)), None)
            if at is not None:
                at = self._origin(life, at)
                yield life[at], life[at + 1 :]

    def _origin(self, life: list[Trace], at: int) -> int:
        trace = life[at]
        if trace.source == "import" and trace.kind != "background":
            # The original notes what a conversation is about as it begins, before the line is said.
            soon = (n for n in range(at + 1, len(life)) if life[n].time <= trace.time + HOUR // 2)
            return next((n for n in soon if line_of(self.record, life[n]) and self.reads(life[n])), at)
        if trace.source == "inference" and len(evidence := json.loads(trace.evidence)) == 1:
            return next((n for n, one in enumerate(life[:at]) if one.id == evidence[0]), at)
        return at

    def _is_garbled(self, text: str, said: Time) -> bool:
        start, right = self.tracked.start, self.judge.places | {self.tracked.at}
        if start is None or said > start:
            return False

        def is_misdated(sentence: str) -> bool:
            hours = {number % 12 for number in times.numbers_in(sentence)}
            day = times.find_day(sentence, said)
            return clock.to_datetime(start).hour % 12 not in hours or day not in (None, clock.midnight(start))

        timed = list(filter(_HOUR.search, prose.sentences(text)))
        places = {name for one in self.record.cast.places_in(text) for name in one.who}
        return bool(timed and all(map(is_misdated, timed))) or bool(places and not places & right)
