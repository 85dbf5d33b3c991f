"""Turn the file's residents into complete ones: an id, a workplace, a routine and hours of sleep."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache

from townsfolk.mind.core.clock import Time
from townsfolk.scenario import limits
from townsfolk.scenario.hours import overlap, say_hours, sleep_around, within
from townsfolk.scenario.mistakes import Mistakes, quoted
from townsfolk.scenario.overrides import own_overrides
from townsfolk.scenario.places import find_place
from townsfolk.scenario.robots import build_robot
from townsfolk.scenario.scenario import Habit, PlaceSpec, Resident
from townsfolk.scenario.schema import ResidentEntry, WorkEntry
from townsfolk.scenario.stays import read_confinement, read_stay
from townsfolk.world.names import NameNotFound, find_name, words
from townsfolk.world.town_map import Hours

_OFFICE_HOURS = (9 * 60, 17 * 60)


def ids_of(names: Iterable[str]) -> list[str]:
    """An id depends only on the name, and among namesakes on their order."""
    ids: dict[str, None] = {}
    numbers: dict[str, int] = {}
    for name in names:
        key = slug = "-".join(words(name)) or "resident"
        while key in ids:
            numbers[slug] = numbers.get(slug, 1) + 1
            key = f"{slug}-{numbers[slug]}"
        ids[key] = None
    return list(ids)


def finder(names: Mapping[str, str]) -> Callable[[str], str]:
    """Finds an id for each row of a table, by whole words: a row for Anna must not go to Joanna."""
    spelt_alike: dict[tuple[str, ...], dict[str, str]] = {}
    for key, name in names.items():
        spelt_alike.setdefault(words(name), {})[key] = name

    @cache
    def find(query: str) -> str:
        if query in names:
            return query
        if len(query) > limits.NAME_CHARACTERS:
            raise NameNotFound(f"{quoted(query)} is too long to be a resident's name.")
        key = find_name(query, spelt_alike.get(words(query), names), "resident")
        if not set(words(query)) <= set(words(names[key])):
            raise NameNotFound(f"No resident is called {quoted(query)}. Did you mean {names[key]}?")
        return key

    return find


def by_id(entries: Iterable[ResidentEntry]) -> dict[str, ResidentEntry]:
    named = [entry.housed() for entry in entries if entry.name]
    return dict(zip(ids_of(entry.name for entry in named), named, strict=True))


def build_resident(
    key: str, entry: ResidentEntry, home: str, places: Mapping[str, PlaceSpec], start: Time | None, mistakes: Mistakes
) -> Resident:
    confined_to = read_confinement(entry, home, places, mistakes)

    def habit_of(part: WorkEntry) -> Habit | None:
        habit = _habit(part, home, places, mistakes)
        if habit and confined_to and habit.at not in (confined_to, home):
            cause = f"{entry.name} is confined to {confined_to}, so can't go to {habit.at}."
            mistakes.add(part.line_of("at"), f"{cause} Change the place, or remove `confined_to`.")
        return habit

    works = habit_of(entry.works) if entry.works else None
    routine: list[Habit] = []
    for part in entry.routine:
        if part.hours and (habit := habit_of(part)):
            has_key = habit.at == home or (works is not None and habit.at == works.at)
            _check_routine(habit, routine, None if has_key else places[habit.at].hours, part.line_of("hours"), mistakes)
            routine.append(habit)
    known = (find_place(name, places, entry.line_of("knows_places"), mistakes) for name in entry.knows_places)
    arrives, leaves = read_stay(entry, start, mistakes)
    return Resident(
        id=key,
        name=entry.name,
        about=entry.about,
        age=entry.age,
        traits=entry.traits,
        knows=entry.knows,
        goals=entry.goals,
        secrets=entry.secrets,
        memories=entry.memories,
        knows_places=tuple(dict.fromkeys(filter(None, known))),
        home=home,
        sleeps=_sleep(entry, [works, *routine] if works else routine, mistakes),
        confined_to=confined_to,
        arrives=arrives,
        leaves=leaves,
        works=works,
        routine=tuple(routine),
        attributes=entry.attributes,
        settings=own_overrides(entry.settings, mistakes) if entry.settings else {},
        robot=entry.robot and build_robot(entry.robot, works.at if works else home, places, mistakes),
    )


def with_ties(
    residents: Sequence[Resident], entries: Mapping[str, ResidentEntry], mistakes: Mistakes
) -> list[Resident]:
    find = finder({one.id: one.name for one in residents})

    return [
        one.but(ties=others_in(one.id, entries[one.id], "ties", find, mistakes)) if entries[one.id].ties else one
        for one in residents
    ]


def others_in(
    key: str, entry: ResidentEntry, field: str, find: Callable[[str], str], mistakes: Mistakes
) -> dict[str, int]:
    """A field that gives a number for each of some other residents, by their ids."""
    found: dict[str, int] = {}
    for name, number in getattr(entry, field).items():
        with mistakes.noting(entry.line_of(field), field):
            if (other := find(name)) == key or other in found:
                cause = "is the resident's own name" if other == key else "is named twice"
                raise ValueError(f"{quoted(name)} {cause}. Remove it.")
            found[other] = number
    return found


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


def _sleep(entry: ResidentEntry, habits: Sequence[Habit], mistakes: Mistakes) -> Hours | None:
    if not entry.needs_bed:
        return None
    if isinstance(entry.sleeps, tuple):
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
