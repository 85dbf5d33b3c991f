"""Turn the file's residents into complete ones: an id, a workplace, a routine and hours of sleep."""

from collections.abc import Iterable, Mapping, Sequence

from townsfolk.scenario.hours import overlap, say_hours, sleep_around, within
from townsfolk.scenario.mistakes import Mistakes
from townsfolk.scenario.places import find_place
from townsfolk.scenario.scenario import Habit, PlaceSpec, Resident
from townsfolk.scenario.schema import ResidentEntry, WorkEntry
from townsfolk.world.names import words
from townsfolk.world.town_map import Hours

_OFFICE_HOURS = (9 * 60, 17 * 60)


def by_id(entries: Iterable[ResidentEntry]) -> dict[str, ResidentEntry]:
    """An id depends only on the name, and among namesakes on their order."""
    residents: dict[str, ResidentEntry] = {}
    for entry in entries:
        if entry.name:
            key = slug = "-".join(words(entry.name)) or "resident"
            number = 1
            while key in residents:
                number += 1
                key = f"{slug}-{number}"
            residents[key] = entry
    return residents


def build_resident(
    key: str, entry: ResidentEntry, home: str, places: Mapping[str, PlaceSpec], mistakes: Mistakes
) -> Resident:
    works = _habit(entry.works, home, places, mistakes) if entry.works else None
    routine: list[Habit] = []
    for part in entry.routine:
        if part.hours and (habit := _habit(part, home, places, mistakes)):
            has_key = habit.at == home or (works is not None and habit.at == works.at)
            _check_routine(habit, routine, None if has_key else places[habit.at].hours, part.line_of("hours"), mistakes)
            routine.append(habit)
    return Resident(
        id=key,
        name=entry.name,
        about=entry.about,
        age=entry.age,
        traits=entry.traits,
        knows=entry.knows,
        home=home,
        sleeps=_sleep(entry, [works, *routine] if works else routine, mistakes),
        works=works,
        routine=tuple(routine),
        attributes=entry.attributes,
    )


def _habit(entry: WorkEntry, home: str, places: Mapping[str, PlaceSpec], mistakes: Mistakes) -> Habit | None:
    if not entry.at:
        return None
    at_home = entry.at.casefold() == "home" and entry.at not in places
    at = home if at_home else find_place(entry.at, places, entry.line_of("at"), mistakes)
    if at is None or (entry.hours is None and "hours" in entry.given):
        return None
    hours = entry.hours or places[at].hours or _OFFICE_HOURS
    return Habit(at=at, hours=hours, doing=entry.doing or None, days=entry.days)


def _check_routine(
    habit: Habit, earlier: Sequence[Habit], opening: Hours | None, line: int, mistakes: Mistakes
) -> None:
    span = say_hours(habit.hours)
    if opening and not within(habit.hours, opening):
        mistakes.add(line, f"{habit.at} is not open for all of {span}. Choose hours within {say_hours(opening)}.")
    for other in earlier:
        if overlap(habit.hours, other.hours) and set(habit.days) & set(other.days):
            mistakes.add(line, f"{span} overlaps {say_hours(other.hours)} at {other.at}. Change the hours or `days`.")
            return


def _sleep(entry: ResidentEntry, habits: Sequence[Habit], mistakes: Mistakes) -> Hours:
    if entry.sleeps:
        if clash := next((habit for habit in habits if overlap(entry.sleeps, habit.hours)), None):
            cause = f"{say_hours(entry.sleeps)} overlaps {say_hours(clash.hours)} at {clash.at}."
            mistakes.add(
                entry.line_of("sleeps"), f"`sleeps`: {cause} Change one, or remove `sleeps` to have it fitted."
            )
        return entry.sleeps
    fitted = sleep_around(habit.hours for habit in habits)
    if fitted is None:
        cure = "Shorten the `hours` of their work or routine, or give `sleeps`."
        mistakes.add(entry.line, f"{entry.name} has no four hours free to sleep in. {cure}")
    return fitted or (0, 0)
