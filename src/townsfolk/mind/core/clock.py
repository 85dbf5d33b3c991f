"""Game time: whole seconds since 1970-01-01 00:00 on the town's own clock, which has no time zone."""

from datetime import datetime, timedelta

from townsfolk.mind.text import languages

Time = int

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
LONG_AGO: Time = -(2**40)
"""Before any town's time. Zero will not do, since a town may be set before 1970."""

# Written out because strftime follows the machine's locale, and a prompt must not.
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)

TIMES_OF_DAY = ("today", "tomorrow", "tonight", "morning", "noon", "midday", "afternoon", "evening", "o'clock", "weeks")

_EPOCH = datetime(1970, 1, 1)


def from_datetime(moment: datetime) -> Time:
    return (moment.replace(tzinfo=None) - _EPOCH) // timedelta(seconds=1)


def to_datetime(time: Time) -> datetime:
    return _EPOCH + timedelta(seconds=time)


def iso(time: Time) -> str:
    return to_datetime(time).isoformat()


def stamp(time: Time) -> str:
    """`2023-02-14 17:00`, as users type it."""
    return to_datetime(time).isoformat(" ", "minutes")


def midnight(time: Time) -> Time:
    """The start of the day that holds `time`."""
    return time - time % DAY


def minute_of_day(time: Time) -> int:
    return time % DAY // MINUTE


def weekday(time: Time) -> str:
    return WEEKDAYS[to_datetime(time).weekday()]


def say_date(time: Time) -> str:
    return _said("{weekday}, {month} {day}", time)


def say_hour(time: Time) -> str:
    """`5 pm` or `7:30 am`."""
    return _said("{hour12}:{minute} {half}" if minute_of_day(time) % 60 else "{hour12} {half}", time)


def say_day(time: Time, now: Time) -> str:
    """The day as someone would name it at `now`: `today`, `tomorrow`, `on Friday`, `on May 7`."""
    days = (midnight(time) - midnight(now)) // DAY
    near = ["yesterday", "today", "tomorrow"] if languages.english() else languages.current().calendar.get("days")
    if near and -1 <= days <= 1:
        return near[days + 1]
    return _said("on {weekday}" if 1 < days < 7 else "on {month} {day}", time)


def say_when(time: Time, now: Time, end: Time | None = None) -> str:
    """An end is told only in English, and not where it goes without saying, or would seem to be on the same day."""
    if end and end - time != HOUR and MINUTE <= end - time < 12 * HOUR and languages.english():
        return f"{say_day(time, now)} from {say_hour(time)} to {say_hour(end)}"
    return languages.worded("{day} at {hour}", day=say_day(time, now), hour=say_hour(time))


def _said(phrase: str, time: Time) -> str:
    moment, names = to_datetime(time), languages.current().calendar
    return languages.worded(
        phrase,
        weekday=names.get("weekdays", WEEKDAYS)[moment.weekday()],
        month=names.get("months", MONTHS)[moment.month - 1],
        day=moment.day,
        iso=moment.date(),
        hour=moment.hour,
        hour12=moment.hour % 12 or 12,
        minute=f"{moment.minute:02}",
        half=names.get("halves", ("am", "pm"))[moment.hour // 12],
    )
