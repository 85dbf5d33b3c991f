"""Each resident's days: where they were bound, what they mostly did there, and when they talked."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime

from townsfolk.engine.setup import Setup
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import DAY, HOUR, Time
from townsfolk.mind.text import languages
from townsfolk.store import RunFile
from townsfolk.study.measures.record import actions_between
from townsfolk.study.totals import TAKING_PART

_RESIDENTS, _DAYS, _COLOURS = 40, 7, 8
_PLAIN = {"home": "at home", "asleep": "asleep", "other": "elsewhere"}


@dataclass
class Stretch:
    start: Time
    end: Time
    place: str | None
    kind: str
    """`asleep`, `home` or `out`."""
    doings: Counter[str] = field(default_factory=Counter)

    @property
    def hours(self) -> str:
        return f"{clock.to_datetime(self.start):%H:%M}\u2013{clock.to_datetime(self.end):%H:%M}"

    @property
    def mostly(self) -> str:
        longest = dict(self.doings.most_common(4))
        return "; ".join(text for text in self.doings if text in longest)


@dataclass(frozen=True)
class Row:
    name: str
    stretches: list[Stretch]
    talks: list[Time]


@dataclass(frozen=True)
class Day:
    start: Time
    end: Time
    rows: list[Row]

    @property
    def date(self) -> datetime:
        return clock.to_datetime(self.start)

    def at(self, time: Time) -> float:
        """In per cent of its width."""
        return round(100 * (time - self.start) / (self.end - self.start), 2)

    @property
    def ticks(self) -> list[tuple[float, str]]:
        step = next(hours * HOUR for hours in (0.25, 0.5, 1, 2, 4) if self.end - self.start <= 6 * hours * HOUR)
        times = range(self.start + -self.start % int(step), self.end, int(step))
        return [(self.at(time), f"{clock.to_datetime(time):%H:%M}") for time in times if self.at(time) < 90]


@dataclass(frozen=True)
class Days:
    days: list[Day]
    colours: dict[str, str]
    """The class of each place at which most time was spent."""
    days_left_out: int
    residents_left_out: int

    def colour(self, stretch: Stretch) -> str:
        return self.colours.get(stretch.place or "", "other") if stretch.kind == "out" else stretch.kind

    @property
    def legend(self) -> dict[str, str]:
        used = {self.colour(one) for day in self.days for row in day.rows for one in row.stretches}
        every = {colour: place for place, colour in self.colours.items()} | _PLAIN
        return {colour: label for colour, label in every.items() if colour in used}


def days(run: RunFile, setup: Setup, now: Time) -> Days:
    """The latest days, of those who spoke most."""
    start = setup.scenario.start
    spoken = dict(run.db.execute("SELECT resident, count(*) FROM utterances WHERE time <= ? GROUP BY 1", (now,)))
    arrived = [key for key, (arrives, _) in setup.stays.items() if arrives <= now]
    chosen = set(sorted(arrived, key=lambda key: -spoken.get(key, 0))[:_RESIDENTS])
    midnights = range(clock.midnight(start), now if now > start else clock.midnight(start), DAY)
    found = []
    for midnight in midnights[-_DAYS:]:
        span = max(start, midnight), min(now, midnight + DAY)
        talks = _talks(run, span[0], min(now + 1, midnight + DAY))
        rows = [
            Row(setup.names[key], _stretches(run, setup, key, *span), talks.get(key, []))
            for key in arrived
            if key in chosen
        ]
        found.append(Day(*span, [row for row in rows if row.stretches]))
    # A run often ends with a night.
    found = [day for day in found if any(one.kind != "asleep" for row in day.rows for one in row.stretches)]
    spent: Counter[str] = Counter()
    for one in (one for day in found for row in day.rows for one in row.stretches):
        if one.kind == "out" and one.place:
            spent[one.place] += one.end - one.start
    colours = {place: f"place{n}" for n, (place, _) in enumerate(spent.most_common(_COLOURS))}
    return Days(found, colours, max(0, len(midnights) - _DAYS), len(arrived) - len(chosen))


def _talks(run: RunFile, start: Time, end: Time) -> dict[str, list[Time]]:
    query = f"SELECT resident, time FROM ({TAKING_PART}) WHERE time >= ? AND time < ? ORDER BY 2"
    found: dict[str, list[Time]] = {}
    for resident, time in run.db.execute(query, (start, end)):
        found.setdefault(resident, []).append(time)
    return found


def _stretches(run: RunFile, setup: Setup, key: str, start: Time, end: Time) -> list[Stretch]:
    end = min(end, setup.stays[key][1])
    sleeping = languages.named(setup.scenario.language).activity("sleeping")
    home = next(one.home for one in setup.scenario.residents if one.id == key)
    found: list[Stretch] = []
    for since, until, text, place in actions_between(run, key, start, end) if end > start else ():
        # A talk in the street is a part of the walk that it broke into.
        place = place or (found[-1].place if found else None)
        kind = "asleep" if text == sleeping else "home" if place == home else "out"
        if not found or (found[-1].place, found[-1].kind) != (place, kind):
            found.append(Stretch(since, until, place, kind))
        found[-1].end = until
        found[-1].doings[text] += until - since
    return found
