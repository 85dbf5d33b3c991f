"""When a resident is in town, and where they may go."""

from collections.abc import Collection

from townsfolk.mind.core.clock import Time, stamp
from townsfolk.scenario.mistakes import Mistakes
from townsfolk.scenario.places import find_place
from townsfolk.scenario.schema import ResidentEntry
from townsfolk.scenario.timeline import read_time


def read_stay(entry: ResidentEntry, start: Time | None, mistakes: Mistakes) -> tuple[Time | None, Time | None]:
    """When they arrive and leave. `start` is None if the file's is unreadable."""
    arrives = read_time(entry, "arrives", entry.arrives, start or 0, mistakes)
    leaves = read_time(entry, "leaves", entry.leaves, arrives or start or 0, mistakes)
    if start is None:
        return None, None
    if arrives is not None and arrives < start:
        cause = f"{stamp(arrives)} is before the start, {stamp(start)}."
        mistakes.add(entry.line_of("arrives"), f"`arrives`: {cause} Remove it if they are there from the start.")
    since, what = (start, "the start") if arrives is None else (arrives, "`arrives`")
    if leaves is not None and leaves <= since:
        cause = f"{stamp(leaves)} is not after {what}, {stamp(since)}."
        mistakes.add(entry.line_of("leaves"), f"`leaves`: {cause} Move it later.")
        leaves = None
    return None if arrives == start else arrives, leaves


def read_confinement(entry: ResidentEntry, home: str, places: Collection[str], mistakes: Mistakes) -> str | None:
    if not entry.confined_to:
        return None
    if entry.confined_to.casefold() == "home" and entry.confined_to not in places:
        return home
    place = find_place(entry.confined_to, places, entry.line_of("confined_to"), mistakes)
    if place is not None and place != home:
        cause = f"{entry.name} is confined to {place}, so can't live at {home}."
        mistakes.add(entry.line_of("home"), f"`home`: {cause} Leave `home` empty, or write `confined_to: home`.")
    return place
