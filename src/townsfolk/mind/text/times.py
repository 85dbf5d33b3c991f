"""The calendar's syntax: dates, the names of days, and figures. Which time someone means is for the reader."""

import re
from contextlib import suppress
from datetime import datetime

from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import DAY, Time
from townsfolk.mind.text import languages

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
MONTH = "|".join(f"{month[:3]}(?:{month[3:]})?" for month in clock.MONTHS).lower() + "|sept"
WEEKDAY = re.compile(rf"\b({'|'.join(clock.WEEKDAYS).lower()})\b")

_ISO_DATE = re.compile(r"\b\d{4}-\d\d-\d\d\b")
_DATES = (
    re.compile(rf"\b(?P<month>{MONTH})\.? (?:the )?(?P<day>\d{{1,2}})(?:st|nd|rd|th)?\b(?! ?[ap]\.?m|:)"),
    re.compile(rf"(?<!at )\b(?P<day>\d{{1,2}})(?:st|nd|rd|th)? (?:of )?(?P<month>{MONTH})\b"),
    re.compile(r"\bthe (?P<day>\d{1,2})(?:st|nd|rd|th)\b(?P<month>)"),
)
_RELATIVE = re.compile(
    r"(?i)\b(?:(?:the )?day (?:after tomorrow|before yesterday)|"
    r"today|tonight|tomorrow|yesterday|last night|this (?:morning|afternoon|evening))\b"
)
_STRETCH = re.compile(rf"(?i)\bin (?:\d{{1,3}}|a|{'|'.join(NUMBERS)}) (?:day|week|fortnight)s?\b")


def find_day(text: str, now: Time) -> Time | None:
    """The midnight of the day that `text` names, if it names one. A date or a weekday is the next such from `now`."""
    text, today = languages.current().gloss(text.casefold()), clock.midnight(now)
    if iso := _ISO_DATE.search(text):
        with suppress(ValueError):
            return clock.from_datetime(datetime.fromisoformat(iso[0]))
    for found in filter(None, (pattern.search(text) for pattern in _DATES)):
        for day in range(today, today + 366 * DAY, DAY):
            date = clock.to_datetime(day)
            if date.day == int(found["day"]) and clock.MONTHS[date.month - 1].lower().startswith(found["month"]):
                return day
    if near := _RELATIVE.search(text):
        return today + _days_away(near[0]) * DAY
    if named := WEEKDAY.search(text):
        return today + (clock.WEEKDAYS.index(named[1].title()) - clock.to_datetime(now).weekday()) % 7 * DAY
    return None


def numbers_in(text: str) -> set[int]:
    """Also those that touch a word, as in `5pm`, `14h` and `2点`."""
    words = re.findall(rf"\d{{1,9}}|\b(?:{'|'.join(NUMBERS[1:])})\b", text.casefold().replace(",", ""))
    return {NUMBERS.index(word) + 1 if word in NUMBERS else int(word) for word in words}


def as_of(text: str, said: Time, now: Time) -> str:
    """With `tomorrow` and the like put right, for a text that is retold on another day than it was `said`."""
    text = re.sub(r"(?<=\d) ?([ap])\.m\.(?=\s+[a-z]|,)|(?<=\d) ?([ap])\.m\b", r" \1\2m", text)
    if clock.midnight(said) == clock.midnight(now):
        return text
    if languages.current().calendar:
        return _as_of_in_its_language(text, said, now)

    def renamed(found: re.Match[str]) -> str:
        word = found[0].casefold()
        day = clock.say_day(said + _days_away(word) * DAY, now)
        day += " evening" if "night" in word else word.removeprefix("this") if word.startswith("this") else ""
        return day[0].upper() + day[1:] if found[0][0].isupper() else day

    # "In two weeks" may look back as well as ahead, so it is only dated.
    return _STRETCH.sub(rf"\g<0> (as said {clock.say_day(said, now)})", _RELATIVE.sub(renamed, text))


def _days_away(word: str) -> int:
    away = 1 if word.endswith("tomorrow") else -1 if word.endswith(("yesterday", "last night")) else 0
    return away * (2 if "day " in word else 1)


def _as_of_in_its_language(text: str, said: Time, now: Time) -> str:
    calendar = languages.current().calendar
    near, names = calendar["days"], "|".join([*calendar.get("not_days", ()), *calendar["days"]])

    def renamed(found: re.Match[str]) -> str:
        word = found[0].casefold()
        return clock.say_day(said + (near.index(word) - 1) * DAY, now) if word in near else found[0]

    return re.sub(rf"(?i)(?<![a-z-])(?:{names})(?![a-z])", renamed, text)
