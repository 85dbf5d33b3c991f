"""Hours of sleep and work, from the prose in which the original keeps them."""

import re
from collections.abc import Iterable

from rapidfuzz import fuzz

from townsfolk.mind.text.mentions import bare_name
from townsfolk.scenario import Habit
from townsfolk.scenario.hours import FULL_SLEEP, LONGEST_SLEEP, length, overlap
from townsfolk.world import Hours, Place

_DAY = 24 * 60
_TIME = r"(?:(midnight)|(noon)|(\d\d?)(?::([0-5]\d))? ?([ap])\.?m|(\d\d?):([0-5]\d))"
_BED = re.compile(rf"(?i)\b(?:bed|sleeps?)\b[^,.;\d]{{0,30}}?{_TIME}")
_UP = re.compile(rf"(?i)\b(?:a?wak\w+|gets up|rises)\b[^,.;\d]{{0,30}}?{_TIME}")
_WORKING = re.compile(r"(?i)\b(?:open|teach|work|shift|counter|owner|runs|manag|shop ?keep)")
_USUAL_SHIFT, _USUAL_VISIT = 8 * 60, 3 * 60
_SAME_NAME = 92
"""Of 100. The prose is typed, and drops a letter of a place's name here and there."""


def sleep_in(lifestyle: str) -> Hours | None:
    bed, up = (_minute(found) if (found := cue.search(lifestyle)) else None for cue in (_BED, _UP))
    if bed is None and up is not None:
        bed = (up - FULL_SLEEP) % _DAY
    if bed is None:
        return None
    hours = (bed, (bed + FULL_SLEEP) % _DAY if up is None else up)
    return hours if length(hours) <= LONGEST_SLEEP else None


def habit_in(plan: str, places: Iterable[Place], sleeps: Hours | None) -> Habit | None:
    """The first public place that a daily plan names, from its first time to its second."""
    place, times = place_in(plan, places), [_minute(found) for found in re.finditer(rf"(?i)\b{_TIME}", plan)]
    if place is None or not times:
        return None
    usual_end = (times[0] + (_USUAL_SHIFT if is_work(plan) else _USUAL_VISIT)) % _DAY
    return fitting(Habit(at=place, hours=(times[0], times[1] if times[1:] else usual_end)), sleeps)


def fitting(habit: Habit, sleeps: Hours | None) -> Habit | None:
    """None if it leaves no time to sleep."""
    clashes = overlap(habit.hours, sleeps) if sleeps else length(habit.hours) > _DAY - FULL_SLEEP
    return None if clashes else habit


def is_work(text: str) -> bool:
    return bool(_WORKING.search(text))


def place_in(text: str, places: Iterable[Place]) -> str | None:
    found = []
    for place in places:
        name = bare_name(place.name).casefold()
        match = fuzz.partial_ratio_alignment(name, text.casefold(), score_cutoff=_SAME_NAME)
        if match and place.kind != "home" and len(name) <= len(text):
            found.append((match.dest_start, -len(name), place.name))
    return min(found)[2] if found else None


def _minute(found: re.Match[str]) -> int:
    midnight, noon, hour, minute, half, plain_hour, plain_minute = found.groups()
    if midnight or noon:
        return 12 * 60 if noon else 0
    hours = int(hour) % 12 + 12 * (half.casefold() == "p") if half else int(plain_hour) % 24
    return hours * 60 + int(minute or plain_minute or 0)
