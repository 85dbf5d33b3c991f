"""Hours of the day and days of the week: reading them, and fitting sleep around them."""

import re
from collections.abc import Iterable

from townsfolk.mind.core.clock import WEEKDAYS
from townsfolk.scenario.mistakes import quoted, suggest
from townsfolk.scenario.times import plain_spelling
from townsfolk.world.town_map import Hours

_DAY = 24 * 60
_HALF_DAY = 12 * 60
_DAWN = 6 * 60

_BEDTIME = 23 * 60
FULL_SLEEP = 8 * 60
LONGEST_SLEEP = 15 * 60
_LEAST_SLEEP = 4 * 60
_GETTING_READY = 60

_TO = r" ?(?:-+|\bto\b|\buntil\b|\btill\b|\bthrough\b) ?"
_CLOCK = r"(\d\d?)(?:[:.h]?([0-5]\d)(?::00)?)? ?(am|pm|h)?"
_ALL_DAY = ("always", "all day", "24h", "24 hours", "24/7")
_DAY_GROUPS = {"daily": range(7), "every day": range(7), "weekdays": range(5), "weekends": range(5, 7)}


def parse_hours(text: str, asleep: bool = False) -> Hours:
    """Read `7:00-15:00`, `7am-3pm` or `7 to 15`. `9-5` ends in the afternoon, and `11-7` asleep starts at night."""
    spelling = plain_spelling(text).removeprefix("from ")
    if spelling in _ALL_DAY:
        return (0, 0)
    spelling = re.sub(r"(?:12 ?)?midnight", "12am", re.sub(r"(?:12 ?)?(?:noon|midday)", "12pm", spelling))
    found = re.fullmatch(_CLOCK + _TO + _CLOCK, spelling)
    start, end = (_minute(*found.groups()[:3]), _minute(*found.groups()[3:])) if found else (None, None)
    if not found or start is None or end is None:
        raise ValueError(f"{quoted(text)} is not a span of hours. Write it like 7:00-15:00 or 7am-3pm.")
    loose_start, loose_end = _either_half(found[1], found[3]), _either_half(found[4], found[6])
    if loose_start and found[6] in ("am", "pm"):
        start = end - ((end - start) % _HALF_DAY or _HALF_DAY)
    elif loose_end and found[3] in ("am", "pm"):
        end = start + ((end - start) % _HALF_DAY or _HALF_DAY)
    elif loose_start and loose_end:
        # With minutes it may be the 24-hour clock, as in 11:00-2:00. Without, 2-4 is unlikely to be.
        unclear = end <= start if found[2] or found[5] else not asleep and start < _DAWN and start < end < _HALF_DAY
        if unclear:
            cure = "Add am and pm, or use the 24-hour clock with two digits, like 09:00-17:00."
            raise ValueError(f"{quoted(text)} could be morning or evening at either end. {cure}")
        if end <= start:
            start, end = (start + _HALF_DAY, end) if asleep else (start, end + _HALF_DAY)
    return (start % _DAY, end % _DAY)


def parse_days(text: str) -> tuple[int, ...]:
    """Read `Mon-Fri`, `weekends` or `Tuesday, Thursday`. Monday is 0."""
    days: set[int] = set()
    for part in filter(None, re.split(r" ?(?:[,;/&]|\band\b) ?", plain_spelling(text))):
        if group := _DAY_GROUPS.get(part) or _DAY_GROUPS.get(f"{part}s"):
            days.update(group)
        elif len(ends := re.split(_TO, part)) == 2:
            first, last = map(_weekday, ends)
            days.update((first + step) % 7 for step in range((last - first) % 7 + 1))
        else:
            days.update(map(_weekday, part.split()))
    if not days:
        raise ValueError("No day is named. Write it like Mon-Fri or [Saturday, Sunday].")
    return tuple(sorted(days))


def say_hours(hours: Hours) -> str:
    return "-".join(f"{minute // 60:02}:{minute % 60:02}" for minute in hours)


def length(hours: Hours) -> int:
    return (hours[1] - hours[0]) % _DAY or _DAY


def overlap(one: Hours, other: Hours) -> bool:
    return (other[0] - one[0]) % _DAY < length(one) or (one[0] - other[0]) % _DAY < length(other)


def within(inner: Hours, outer: Hours) -> bool:
    return (inner[0] - outer[0]) % _DAY + length(inner) <= length(outer)


def sleep_around(busy: Iterable[Hours]) -> Hours | None:
    """The longest sleep, nearest the usual bedtime, that leaves time to get ready. None if the day is too full."""
    spans = list(busy)
    for minutes in range(FULL_SLEEP, _LEAST_SLEEP - 1, -30):
        needed = minutes + _GETTING_READY
        # The best bedtime is the usual one, or else is pressed against something.
        bedtimes = {_BEDTIME, *(end for _, end in spans), *((start - needed) % _DAY for start, _ in spans)}
        for bedtime in sorted(bedtimes, key=lambda at: (min((at - _BEDTIME) % _DAY, (_BEDTIME - at) % _DAY), at)):
            if not any(overlap((bedtime, (bedtime + needed) % _DAY), span) for span in spans):
                return (bedtime, (bedtime + minutes) % _DAY)
    return None


def _minute(hours: str, minutes: str | None, half: str | None) -> int | None:
    hour = int(hours)
    if half in ("am", "pm") and 1 <= hour <= 12:
        hour = hour % 12 + (12 if half == "pm" else 0)
    elif half == "am" and hour > 12:
        return None
    minute = hour * 60 + int(minutes or 0)
    return minute if minute <= _DAY else None


def _either_half(hours: str, half: str | None) -> bool:
    return half is None and not hours.startswith("0") and int(hours) <= 12


def _weekday(word: str) -> int:
    stem = word.rstrip(".").removesuffix("s")
    for day, name in enumerate(WEEKDAYS):
        if len(stem) >= 2 and name.casefold().startswith(stem):
            return day
    raise ValueError(f"{quoted(word)} is not a day of the week. {suggest(word, (*WEEKDAYS, *_DAY_GROUPS))}")
