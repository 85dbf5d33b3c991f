"""Game time: whole seconds since 1970-01-01 00:00 on the town's own clock, which has no time zone."""

from datetime import datetime, timedelta

Time = int

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

# Written out because strftime follows the machine's locale, and a prompt must not.
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)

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
    moment = to_datetime(time)
    return f"{weekday(time)}, {MONTHS[moment.month - 1]} {moment.day}"


def say_hour(time: Time) -> str:
    """`5 pm` or `7:30 am`."""
    hour, minute = divmod(minute_of_day(time), 60)
    return f"{hour % 12 or 12}{f':{minute:02}' if minute else ''} {'am' if hour < 12 else 'pm'}"


def say_day(time: Time, now: Time) -> str:
    """The day as someone would name it at `now`: `today`, `tomorrow`, `on Friday`, `on May 7`."""
    days = (midnight(time) - midnight(now)) // DAY
    if -1 <= days <= 1:
        return ("yesterday", "today", "tomorrow")[days + 1]
    if 1 < days < 7:
        return f"on {weekday(time)}"
    moment = to_datetime(time)
    return f"on {MONTHS[moment.month - 1]} {moment.day}"


def say_when(time: Time, now: Time) -> str:
    return f"{say_day(time, now)} at {say_hour(time)}"
