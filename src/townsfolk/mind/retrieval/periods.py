"""The stretch of the past that a question names: `on May 3`, `in March 2023`, `this morning`, `last week`."""

import re
from contextlib import suppress
from datetime import datetime

from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import DAY, HOUR, Time
from townsfolk.mind.text import languages, times

Period = tuple[Time, Time]

_MONTHS = [month[:3].lower() for month in clock.MONTHS]
_MONTH = f"(?:{times.MONTH})"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = re.compile(rf"\b(?:{_MONTH}\.? (?:the )?{_DAY}|{_DAY} (?:of )?{_MONTH}|\d{{4}}-\d\d-\d\d)\b(?:,? (\d{{4}})\b)?")
# Alone, "May" and "June" may be people, and "march" a walk.
_WHOLE_MONTH = re.compile(
    rf"\b(?:(?:in|during|last|early|late|en) |(?={_MONTH},? \d{{4}}))({_MONTH})\b(?!['’])(?:,? (\d{{4}})\b)?"
)
_AGO = re.compile(rf"\b(?:(\d{{1,3}}|a|{'|'.join(times.NUMBERS)}) (day|week|month)s? ago|last (week|month))\b")
_DAYS_IN = {"day": 1, "week": 7, "month": 30}
_PARTS = {"morning": (0, 12), "afternoon": (12, 18), "evening": (18, 24), "night": (18, 30)}
"""From hour to hour. A night runs into the next day."""
_PART = "|".join(_PARTS)
_NEAR = re.compile(rf"\b(?:(day before yesterday)|(yesterday|last(?= night))|today|to(?=night)|this(?= (?:{_PART})))")
_WEEKDAY = re.compile(rf"\b(last |next )?({'|'.join(clock.WEEKDAYS).lower()})\b")
_PART_BEFORE, _PART_AFTER = re.compile(rf"({_PART}) of (?:the )?$"), re.compile(rf" ?(?:in the |at )?({_PART})\b")
_LONG_PAST = 300 * DAY
_ANY = re.compile(rf"day|ago|night|last |this |-\d|{'|'.join(_MONTHS)}")


def named_in(query: str, now: Time) -> Period | None:
    """A weekday, or a date with no year, is the latest one, unless the date is soon to come."""
    text = languages.current().gloss(query.casefold())
    if _ANY.search(text):  # most queries name none, and this is quicker than the rest
        with suppress(ValueError, OverflowError):  # no calendar has it
            return _by_calendar(text, now) or _from_now(text, clock.midnight(now))
    return None


def _by_calendar(text: str, now: Time) -> Period | None:
    if date := _DATE.search(text):
        since = clock.from_datetime(datetime(int(date[1]), 1, 1)) if date[1] else now - 364 * DAY
        day = times.find_day(date[0], since)
        to_come = day is not None and not date[1] and day < now - _LONG_PAST
        return None if day is None or to_come else _part_of(day, date)
    if named := _WHOLE_MONTH.search(text):
        month, today = _MONTHS.index(named[1][:3]) + 1, clock.to_datetime(now)
        year = int(named[2] or today.year - (month > today.month))
        start, end = datetime(year, month, 1), datetime(year + month // 12, month % 12 + 1, 1)
        return clock.from_datetime(start), clock.from_datetime(end)
    return None


def _from_now(text: str, today: Time) -> Period | None:
    if near := _NEAR.search(text):
        return _part_of(today - (2 if near[1] else 1 if near[2] else 0) * DAY, near)
    if ago := _AGO.search(text):
        count = ago[1] or "a"
        units = int(count) if count.isdigit() else 1 if count == "a" else times.NUMBERS.index(count) + 1
        days = _DAYS_IN[ago[2] or ago[3]]
        # Nobody means "two weeks ago" to the day.
        day, slack = today - units * days * DAY, days * 2 // 3 * DAY
        return day - slack, day + slack + DAY
    if (weekday := _WEEKDAY.search(text)) and weekday[1] != "next ":
        since = (clock.to_datetime(today).weekday() - clock.WEEKDAYS.index(weekday[2].title())) % 7
        return _part_of(today - (since or 7 * bool(weekday[1])) * DAY, weekday)
    return None


def _part_of(day: Time, named: re.Match[str]) -> Period:
    """The whole day, unless a part of it stands right beside the words that name it."""
    part = _PART_AFTER.match(named.string, named.end()) or _PART_BEFORE.search(named.string, 0, named.start())
    start, end = _PARTS[part[1]] if part else (0, 24)
    return day + start * HOUR, day + end * HOUR
