"""Resolve what a scenario asks of mechanisms: those that it names, and its things, money and votes."""

from collections.abc import Mapping, Sequence
from typing import Any

from townsfolk.mind.core.clock import DAY, Time, iso, midnight, minute_of_day, stamp
from townsfolk.mind.text.prose import as_sentence
from townsfolk.scenario.hours import overlap, say_hours
from townsfolk.scenario.mistakes import Mistakes, quoted
from townsfolk.scenario.places import find_place
from townsfolk.scenario.residents import finder, others_in
from townsfolk.scenario.scenario import PlaceSpec, Resident
from townsfolk.scenario.schema import ResidentEntry, ScenarioEntry, VoteEntry
from townsfolk.scenario.timeline import read_time
from townsfolk.world.names import NameNotFound


def build_mechanisms(
    file: ScenarioEntry,
    start: Time,
    entries: Mapping[str, ResidentEntry],
    residents: Sequence[Resident],
    places: Mapping[str, PlaceSpec],
    mistakes: Mistakes,
) -> dict[str, dict[str, Any]]:
    """The options of each, by its name."""
    find, shops = finder({one.id: one.name for one in residents}), [one for one in file.places if one.sells]
    things = {
        "has": {key: one.has for key, one in entries.items() if one.has},
        "owes": {key: others_in(key, one, "owes", find, mistakes) for key, one in entries.items() if one.owes},
        "sells": {find_place(one.name, places, one.line, mistakes): one.sells for one in shops},
    }
    for shop in (one for one in shops if "money" in one.sells):
        mistakes.add(shop.line_of("sells"), "`sells`: Money can't be bought. Name goods, each with its price.")
    votes: dict[str, Any] = {}
    for entry in file.votes:
        if entry.name in votes:
            mistakes.add(entry.line, f"{quoted(entry.name)} is given twice. Rename one.")
        votes[entry.name] = _vote(entry, start, start + file.duration, residents, places, mistakes)
    found = dict(file.mechanisms)
    for name, options in (("things", things), ("votes", {"votes": votes})):
        if any(options.values()):
            found[name] = {**found.get(name, {}), **options}
    return found


def _vote(
    entry: VoteEntry,
    start: Time,
    end: Time,
    residents: Sequence[Resident],
    places: Mapping[str, PlaceSpec],
    mistakes: Mistakes,
) -> dict[str, Any]:
    at = find_place(entry.at, places, entry.line_of("at"), mistakes) if entry.at else None
    opens = read_time(entry, "from", entry.from_, midnight(start), mistakes) or start
    closes = read_time(entry, "to", entry.to, midnight(opens), mistakes) or end
    hours = places[at].hours if at else None
    if closes <= max(opens, start):
        cause = f"The vote would close at {stamp(closes)}, which is not after {stamp(max(opens, start))}."
        mistakes.add(entry.line_of("to"), f"{cause} Move `to` later.")
    elif hours and closes - opens < DAY and not overlap(hours, (minute_of_day(opens), minute_of_day(closes))):
        mistakes.add(entry.line_of("at"), f"{at} is open {say_hours(hours)}, so nobody could vote. Change the hours.")
    if at and places[at].kind == "home":
        mistakes.add(entry.line_of("at"), f"{at} is a home, which lets in no voters. Name a public place.")
    if "options" in entry.given and not 2 <= len({one.casefold() for one in entry.options}) == len(entry.options):
        mistakes.add(entry.line_of("options"), "`options`: A vote needs at least two, each named once.")
    return {
        "options": list(entry.options),
        "question": entry.question and as_sentence(entry.question),
        "candidates": _candidates(entry.options, residents),
        "at": at,
        "start": iso(opens),
        "end": iso(closes),
    }


def _candidates(options: Sequence[str], residents: Sequence[Resident]) -> list[str]:
    find, found = finder({one.id: one.name for one in residents}), []
    for option in options:
        try:
            found.append(find(option))
        except NameNotFound:
            continue
    return found
