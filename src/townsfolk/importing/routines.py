"""Hours of sleep and work, from the prose in which the original keeps them."""

import re
from collections.abc import Iterable, Iterator

from rapidfuzz import fuzz

from townsfolk.importing.meanings import SOMEONE, is_work, support
from townsfolk.mind.text.mentions import bare_name
from townsfolk.scenario import Habit
from townsfolk.scenario.hours import FULL_SLEEP, LONGEST_SLEEP, length, overlap
from townsfolk.world import Hours, Place

_DAY = 24 * 60
_TIME = re.compile(r"(?i)\b(?:(midnight)|(noon)|(\d\d?)(?::([0-5]\d))? ?([ap])\.?m|(\d\d?):([0-5]\d))")
_CLAUSE_END = re.compile(r"[,;]|(?<=\w\w)\. | (?:and|but|then) ")
_SUBJECT = re.compile(r"^(?:(?:[^\Wa-z\d]\S*|s?he|they) )+")
_UNTIL = re.compile(r"(?i)(?:\b(?:until|till|to)|[-–]) ?(?:\w+ )?$")
_CLEAR, _BEYOND_DOUBT = 800, 950
"""Support, in thousandths. Few rise after noon, so that has to be beyond doubt."""
_MOST_CLAUSES = 20
_USUAL_SHIFT, _USUAL_VISIT = 8 * 60, 3 * 60
_SAME_NAME = 92
"""Of 100. The prose is typed, and drops a letter of a place's name here and there."""


def sleep_in(lifestyle: str) -> Hours | None:
    edges = {rising: minute for _, rising, minute in sorted(_edges_of_sleep(lifestyle))}
    bed, up = edges.get(False), edges.get(True)
    if bed is None and up is not None:
        bed = (up - FULL_SLEEP) % _DAY
    if bed is None:
        return None
    hours = (bed, (bed + FULL_SLEEP) % _DAY if up is None else up)
    return hours if length(hours) <= LONGEST_SLEEP else None


def _edges_of_sleep(lifestyle: str) -> Iterator[tuple[int, bool, int]]:
    """For each time at which sleep begins or ends: how sure that is, whether it is a rising, and its minute."""
    timed = [clause for clause in _CLAUSE_END.split(lifestyle) if _TIME.search(clause)]
    for clause in timed[:_MOST_CLAUSES]:
        # Its subject, if it has one, is a name or a pronoun.
        said = f"{SOMEONE} {_SUBJECT.sub('', clause.strip(' .'))}."
        bed, up = (support(said, f"{SOMEONE} {claim}.") for claim in ("goes to bed", "wakes up"))
        for found in _TIME.finditer(clause):
            if until := bool(_UNTIL.search(clause, 0, found.start())):
                bed = max(bed, support(said, f"{SOMEONE} sleeps."))
            # Whoever sleeps until nine rises then, and whoever is up until two goes to bed.
            rising, minute = (up > bed) != until, _minute(found)
            if (sure := max(bed, up)) >= (_BEYOND_DOUBT if rising and minute >= _DAY // 2 else _CLEAR):
                yield sure, rising, minute


def habit_in(plan: str, places: Iterable[Place], sleeps: Hours | None) -> Habit | None:
    """The first public place that a daily plan names, from its first time to its second."""
    place, times = place_in(plan, places), [_minute(found) for found in _TIME.finditer(plan)]
    if place is None or not times:
        return None
    usual_end = (times[0] + (_USUAL_SHIFT if is_work(plan) else _USUAL_VISIT)) % _DAY
    return fitting(Habit(at=place, hours=(times[0], times[1] if times[1:] else usual_end)), sleeps)


def fitting(habit: Habit, sleeps: Hours | None) -> Habit | None:
    """None if it leaves no time to sleep."""
    clashes = overlap(habit.hours, sleeps) if sleeps else length(habit.hours) > _DAY - FULL_SLEEP
    return None if clashes else habit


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
