"""The measures in words, for the report, the terminal and the viewer."""

from datetime import datetime

from townsfolk.mind.core.clock import MONTHS, WEEKDAYS
from townsfolk.study.measures import Gathering, Guest, Knower

_HOW = {
    "seed": "knew it from the start",
    "whisper": "had it from an inner voice",
    "told": "was told by {}",
    "overheard": "overheard {}",
    "seen": "saw {}",
    "read": "read a post by {}",
    "own": "said or thought it, with no source on record",
    "imported": "has an imported memory of it",
}
ROUTES = {
    "seed": "From the start",
    "whisper": "Inner voice",
    "told": "Told",
    "overheard": "Overheard",
    "seen": "Saw it",
    "read": "Read it",
    "own": "No source",
    "imported": "Imported",
}
ROLES = {"host": "host", "heard": "only heard of it", "staff": "lives or works there", "bystander": "just there"}
OUTCOMES = {"unable": "could not", "ignored": "gave up waiting", "left": "had left"}
"""Of a robot's task, where the record's word would be unclear."""


def how(one: Knower) -> str:
    """It follows their name."""
    return _HOW[one.how].format(one.source or ("it" if one.how == "seen" else "someone"))


def remarks(one: Knower) -> list[str]:
    """What is notable in how they hold the news. To believe it is the ordinary case."""
    stance = one.stance
    return [
        *([stance.status] if stance.status and stance.status != "heard" else []),
        *([f"{stance.belief} it"] if stance.belief in ("doubts", "denies") else []),
        *([f"{stance.attitude} it"] if stance.attitude != "not shown" else []),
        *(["garbled"] if one.garbled else []),
        *([f"forgot it on {when(one.forgot)}"] if one.forgot else []),
    ]


def outcome(one: Guest, held: Gathering) -> tuple[str, str]:
    """A verdict, and its particulars."""
    if one.arrived:
        there = f"from {max(one.arrived, held.start):%H:%M}, for {one.minutes} min"
        by_chance = one.answer == "declined" or one.role in ("staff", "bystander")
        return "was there" if by_chance else "came", f"{there}: {one.doing}" if one.doing else there
    reason = "" if one.why_not in (None, "declined") else str(one.why_not)
    if reason.startswith("declined: "):
        # A mind's reasons are worded for its prompt.
        reason = f"reason for declining: “{reason.removeprefix('declined: ')}”"
    return "did not come" if one.came is False else "", reason


def when(moment: datetime) -> str:
    return f"{MONTHS[moment.month - 1][:3]} {moment.day}, {moment:%H:%M}"


def date(moment: datetime) -> str:
    return f"{WEEKDAYS[moment.weekday()]}, {MONTHS[moment.month - 1]} {moment.day}, {moment.year}"


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"
