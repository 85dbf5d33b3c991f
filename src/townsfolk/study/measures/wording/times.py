"""Finding the day and hour in what someone said, to tell whether news was passed on with the right ones."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import DAY, HOUR, MINUTE, Time
from townsfolk.study.measures.wording import cues, tongues

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
PARTS_OF_DAY = {
    "breakfast": 8, "morning": 9, "lunchtime": 12, "lunch": 12, "afternoon": 15,
    "dinner": 18, "evening": 18, "tonight": 19, "night": 20,
}  # fmt: skip

MONTH = "|".join(f"{month[:3]}(?:{month[3:]})?" for month in clock.MONTHS).lower() + "|sept"
_HOUR = rf"(\d{{1,2}}|{'|'.join(NUMBERS)})(?:[:.](\d\d))?(?: ?([ap])\.?m\b\.?| (o)'clock)?(?![\w%])"
_SPAN = re.compile(rf"\b(?:(at|from|around|by|between|about) )?{_HOUR}(?: ?(?:-|–|to|until|till|and) ?{_HOUR})?")
_DATES = (
    re.compile(rf"\b(?P<month>{MONTH})\.? (?:the )?(?P<day>\d{{1,2}})(?:st|nd|rd|th)?\b(?! ?[ap]\.?m|:)"),
    re.compile(rf"(?<!at )\b(?P<day>\d{{1,2}})(?:st|nd|rd|th)? (?:of )?(?P<month>{MONTH})\b"),
    re.compile(r"\bthe (?P<day>\d{1,2})(?:st|nd|rd|th)\b(?P<month>)"),
)
_ISO_DATE = re.compile(r"\b\d{4}-\d\d-\d\d\b")
_FARTHEST = 36_500 * DAY
"""An evening on the calendar's last day would end in a year that no date can hold."""
WEEKDAY = re.compile(rf"\b({'|'.join(clock.WEEKDAYS).lower()})\b")
_DAY_WORD = re.compile(rf"\b(?:(?:next )?(?:{'|'.join(clock.WEEKDAYS).lower()})|(?:day after )?tomorrow|tonight)\b")
_STRETCH = rf"(?P<count>\d{{1,3}}|a|{'|'.join(NUMBERS)}) (?P<unit>day|week|fortnight)s?"
_STRETCH_FROM = re.compile(rf"(?ai)\b(?:in )?{_STRETCH} from (?P<start>now|today|tomorrow|{WEEKDAY.pattern})\b")
_IN_A_STRETCH = re.compile(rf"(?ai)\bin {_STRETCH}(?:'s? time)?\b(?! from)")
_NOT_TO_COME = re.compile(r"(?i)(?:n't|\b(?:not|never|first|\w{2,}est|was|were|did|had|took|times|twice))\b[^.!?]*$")
"""Before `in two weeks`, these make it a length of time."""
_DAYS_IN = {"day": 1, "week": 7, "fortnight": 14}
_PART = re.compile(rf"\b({'|'.join(PARTS_OF_DAY)})\b")
_GREETING = re.compile(r"\b(?:good|nice|lovely) (?:morning|afternoon|evening|night)\b|^(?:morning|evening)\b")
_NOT_AHEAD = re.compile(
    r"\b(?:yesterday|last (?:night|week|\w+day)|usually|"
    rf"(?:every|each) (?:other )?(?:\w*day|week\w*|month|year|{'|'.join(PARTS_OF_DAY)}))\b"
)


@dataclass(frozen=True)
class When:
    start: Time
    end: Time | None = None
    exact: bool = True
    """False if only a part of the day was named."""


def find_when(text: str, now: Time) -> When | None:
    """The moment after `now` that `text` speaks of, if it names one."""
    text = _plain(text)
    if _NOT_AHEAD.search(text):
        return None
    day, text = _find_day(text, now)
    part = _PART.search(text)
    usual = PARTS_OF_DAY[part[1]] if part else None
    for span in _SPAN.finditer(text):
        if when := _read_span(span, day, usual, now):
            return when
    if day is not None and usual is not None:
        start = day + usual * HOUR
        return When(start, exact=False) if start > now else None
    return None


def _names_hour(text: str, time: Time) -> bool:
    hours = [when for span in _SPAN.finditer(_plain(text)) if (when := _read_span(span, 0, None, -1))]
    return any((when.start - time) % (12 * HOUR) == 0 for when in hours)


def is_at_odds(text: str, time: Time, now: Time) -> bool:
    """Whether a sentence about something at `time` names another day or hour."""
    plain = _plain(text)
    plain = plain if cues.OCCASION.search(plain) else plain.replace("today", "")  # as in "How are you today?"
    whole, rest = _find_day(plain, now)
    words = _DAY_WORD.findall(rest)
    if whole == clock.midnight(time):  # "Monday, June 3" is not the coming Monday
        words = [word for word in words if word != clock.weekday(time).lower()]
    days = [_find_day(word, now)[0] for word in words] or [whole]
    if any(day not in (None, clock.midnight(time)) for day in days):
        return True
    when = find_when(plain, clock.midnight(now) - 1)
    wrong_half = re.search(r"\d ?am\b" if time % DAY >= 12 * HOUR else r"\d ?pm\b", plain.replace(".", ""))
    return when is not None and when.exact and (not _names_hour(text, time) or bool(wrong_half and not when.end))


def _plain(text: str) -> str:
    text = _GREETING.sub("", tongues.current().gloss(text.casefold().replace("’", "'")))
    text = re.sub(r"\b(?:12 )?(?:noon|midday)\b", "12 pm", text)
    hour = rf"(\d\d?|{'|'.join(NUMBERS)})"
    for spoken, minutes in ((f"half past {hour}", 30), (f"quarter past {hour}", 15), (f"{hour}[ -]thirty", 30)):
        text = re.sub(rf"\b{spoken}\b", rf"\1:{minutes}", text)
    return text


def _find_day(text: str, now: Time) -> tuple[Time | None, str]:
    """The midnight of the day named, and the text without a date, whose number is no hour."""
    today = clock.midnight(now)
    if iso := _ISO_DATE.search(text):
        with suppress(ValueError):
            day = clock.from_datetime(datetime.fromisoformat(iso[0]))
            return max(today - _FARTHEST, min(today + _FARTHEST, day)), text.replace(iso[0], "")
    for pattern in _DATES:
        if found := pattern.search(text):
            for day in range(today, today + 366 * DAY, DAY):
                date = clock.to_datetime(day)
                month = clock.MONTHS[date.month - 1].lower()
                if date.day == int(found["day"]) and month.startswith(found["month"]):
                    return day, text.replace(found[0], "")
    if later := _after_a_stretch(text, today):
        return later[0], text.replace(later[1], "")
    if "day after tomorrow" in text:
        return today + 2 * DAY, text
    if "tomorrow" in text:
        return today + DAY, text
    if re.search(r"\b(?:today|tonight|this (?:morning|afternoon|evening))\b", text):
        return today, text
    if named := WEEKDAY.search(text):
        ahead = (clock.WEEKDAYS.index(named[1].title()) - clock.to_datetime(now).weekday()) % 7
        return today + (ahead or 7 * (f"next {named[1]}" in text)) * DAY, text
    return None, text


def _after_a_stretch(text: str, today: Time) -> tuple[Time, str] | None:
    """The day of `in four weeks` or `ten days from Friday`, and those words."""
    plain = text.casefold()
    if found := _STRETCH_FROM.search(text):
        start = _find_day(found["start"].casefold(), today)[0] or today
    elif (found := _IN_A_STRETCH.search(text)) and not _NOT_TO_COME.search(text, 0, found.start()):
        start = today
        if (weekday := WEEKDAY.search(plain)) and found["unit"].casefold() != "day":  # the Friday of that week
            start += (clock.WEEKDAYS.index(weekday[1].title()) - clock.to_datetime(today).weekday()) * DAY
        elif _DAY_WORD.search(plain):
            return None
    else:
        return None
    count = found["count"].casefold()
    units = int(count) if count.isdigit() else NUMBERS.index(count) + 1 if count in NUMBERS else 1
    return start + units * _DAYS_IN[found["unit"].casefold()] * DAY, found[0]


def _read_span(span: re.Match[str], day: Time | None, usual: int | None, now: Time) -> When | None:
    lead, hour, minute, half, oclock, end_hour, end_minute, end_half, _ = span.groups()
    # A bare number is an hour only after "at", and not in "at one point" or "at 5 dollars".
    bare_hour = lead in ("at", "around", "from") and re.match(
        r"$|[.,!?;]| (?:to\w*|this|next|in|on|at|for|if|and|so|sharp|here|\w+day)\b", span.string[span.end() :]
    )
    if not (minute or half or oclock or end_half or bare_hour):
        return None
    first = _seconds(hour, minute)
    last = _seconds(end_hour, end_minute) if end_hour else None
    if first is None:
        return None
    base = clock.midnight(now) if day is None else day
    if first < 13 * HOUR and not hour.startswith("0"):
        first %= 12 * HOUR
        if half:
            later = half == "p"
        elif end_half and last is not None:
            later = (end_half == "p") == (first < last % (12 * HOUR))
        else:
            later = usual >= 12 and first < 11 * HOUR if usual else first < 8 * HOUR or base + first <= now
        first += 12 * HOUR * later
    if base + first <= now:
        return None
    length = (last - first) % (12 * HOUR) if last is not None else 0
    return When(base + first, base + first + length if length else None)


def _seconds(hour: str, minute: str | None) -> int | None:
    hours = NUMBERS.index(hour) + 1 if hour in NUMBERS else int(hour)
    minutes = int(minute or 0)
    return hours * HOUR + minutes * MINUTE if hours < 24 and minutes < 60 else None
