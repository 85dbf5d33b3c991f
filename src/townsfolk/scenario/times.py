"""Moments and durations, as people write them."""

import re
import unicodedata
from datetime import datetime

from dateutil import parser

from townsfolk.mind.core.clock import DAY, HOUR, MINUTE, MONTHS, WEEKDAYS, Time, from_datetime, midnight, to_datetime
from townsfolk.scenario.mistakes import quoted

_TIME_CURE = "Write it like 2024-05-06 17:00."
_DURATION_CURE = "Write it like 90m, 6h, 1h30m or 2d."

# A part that the text leaves out shows as a difference between its readings against these two.
_PROBES = (datetime(2000, 1, 1, 0), datetime(2004, 3, 15, 1))

_UNITS = {
    **dict.fromkeys(("s", "sec", "secs", "second", "seconds"), 1),
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), MINUTE),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), HOUR),
    **dict.fromkeys(("d", "day", "days"), DAY),
    **dict.fromkeys(("w", "week", "weeks"), 7 * DAY),
}
_AMOUNT = r"(\d{1,9}(?:\.\d+)?|\.\d+) ?([a-z]+)"


def parse_time(text: str, near: Time | None = None) -> Time:
    """Read a date and time, ignoring any time zone.

    Without `near` the date must be complete, and a date alone means its midnight. With it, a missing year,
    date or time of day is that of `near`.
    """
    spelling = _respelled(text)
    if near is not None:
        spelling = _with_century(spelling, to_datetime(near).year)
    _refuse_unclear_order(spelling, text)
    spelling, end_of_day = re.subn(r"(?<![\d:])24:00(?::00)?\b", "00:00", spelling)
    try:
        one, other = (parser.parse(spelling, default=probe, ignoretz=True) for probe in _PROBES)
        base = to_datetime(midnight(near or 0))
        moment = parser.parse(spelling, default=base, ignoretz=True)
    except (ValueError, ArithmeticError):
        raise ValueError(f"{quoted(text)} is not a date and time. {_TIME_CURE}") from None
    year, month, day, hour = (getattr(one, part) == getattr(other, part) for part in ("year", "month", "day", "hour"))
    if year and not (f"{moment.year}" in spelling and 1000 <= moment.year <= 9000):
        raise ValueError(f"{quoted(text)} needs a year of four digits, from 1000 to 9000. {_TIME_CURE}")
    enough = (month and day) or (hour and not (year or month or day))
    if not (year and month and day) and (near is None or not enough):
        raise ValueError(f"{quoted(text)} lacks {'the year' if month and day else 'a full date'}. {_TIME_CURE}")
    weekday = next((name for name in WEEKDAYS if re.search(rf"\b{name[:3].upper()}", spelling)), None)
    if weekday not in (None, actual := WEEKDAYS[moment.weekday()]):
        raise ValueError(f"{quoted(text)} is a {actual} in {moment.year}, not a {weekday}. Change the day or the date.")
    time_of_day = 0 if hour or near is None else near % DAY
    return from_datetime(moment) + time_of_day + end_of_day * DAY


def parse_duration(text: str) -> int:
    """Seconds in `90m`, `1h30m` or `2 days`."""
    spelling = " ".join(re.sub(r",(?!\d+\D)|(?<=[a-z]),|\band\b", " ", plain_spelling(text)).split())
    if re.fullmatch(r"\d+(\.\d+)?", spelling):
        raise ValueError(f"{quoted(text)} has no unit. {_DURATION_CURE}")
    amounts = re.findall(_AMOUNT, spelling)
    if not amounts or re.sub(_AMOUNT, "", spelling).strip() or any(unit not in _UNITS for _, unit in amounts):
        raise ValueError(f"{quoted(text)} is not a duration. {_DURATION_CURE}")
    seconds = round(sum(float(amount) * _UNITS[unit] for amount, unit in amounts))
    if seconds < 1:
        raise ValueError(f"{quoted(text)} is no time at all. {_DURATION_CURE}")
    return seconds


def plain_spelling(text: str) -> str:
    """Lower case, with the dashes, spaces, digits and `a.m.` of word processors made plain."""
    plain = re.sub("[\u2010-\u2015\u2212]", "-", unicodedata.normalize("NFKC", text).casefold())
    return " ".join(re.sub(r"(?<![a-z])([ap])\. ?m\b\.?", r"\1m", plain).split())


def _respelled(text: str) -> str:
    spelling = re.sub(r"\b(?:12 ?)?(?:noon|midday)\b", "12:00", plain_spelling(text))
    if "midnight" in spelling:
        raise ValueError(f"{quoted(text)} could be either end of the day. Write 00:00 or 24:00.")
    spelling = re.sub(r"(\d{4}) ?年 ?(\d\d?) ?月 ?(\d\d?) ?日", r"\1-\2-\3 ", spelling).strip()
    # dateutil would read `5.30pm` as five o'clock. Alone, `9.05` may be a date, and `17.30` can't be.
    spelling = re.sub(r"(?<![\d.:])(\d\d?)\.(\d\d)(?= ?[ap]m\b)", r"\1:\2", spelling)
    spelling = re.sub(r"(?<= )(\d\d?)\.(\d\d)$", r"\1:\2", spelling)
    spelling = re.sub(r"^(\d\d?(?=\.00)|1[3-9]|2[0-3])\.(00|1[3-9]|[2-5]\d)$", r"\1:\2", spelling)
    # dateutil knows `T`, `Z` and the names of zones only in capitals.
    return spelling.upper()


def _with_century(spelling: str, year: int) -> str:
    """Excel saves `5/13/24`. Two last digits are the year if they are `year` or the next, and the first two aren't."""
    years = {f"{one % 100:02}": one for one in (year, year + 1)}
    found = re.match(r"(\d\d?)([-/.])(?:\d\d?|[A-Z]{3})\2(\d\d)(?![\d:])", spelling)
    if not found or found[3] not in years or (found[1] in years and found[1] != found[3]):
        return spelling
    return f"{spelling[: found.start(3)]}{years[found[3]]}{spelling[found.end(3) :]}"


def _refuse_unclear_order(spelling: str, text: str) -> None:
    """dateutil would pick an order for the day and the month without a word."""
    if (iso := re.search(r"\b\d{4}[-/. ](\d\d?)[-/. ]\d", spelling)) and int(iso[1]) > 12:
        raise ValueError(f"{quoted(text)} has no month {iso[1]}: the order is year, month, day. {_TIME_CURE}")
    found = re.search(r"(?<![\d:/.+-])(\d\d?)(?:[-/.] ?(\d\d?)(?![\d:])| (\d\d?)(?= \d{4}))", spelling)
    if not found or re.search(r"\b\d{4}[-/.]", spelling) or any(month[:3].upper() in spelling for month in MONTHS):
        return
    first, second = int(found[1]), int(found[2] or found[3])
    if first != second and 1 <= first <= 12 and 1 <= second <= 12:
        readings = f"{MONTHS[first - 1]} {second} or {MONTHS[second - 1]} {first}"
        raise ValueError(f"{quoted(text)} could be {readings}. Put the year first, then the month. {_TIME_CURE}")
