"""Resolve what a scenario schedules, and what it has wait for the town."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from townsfolk.mind.core.clock import Time, stamp
from townsfolk.scenario import groups, limits, values
from townsfolk.scenario.document import Node
from townsfolk.scenario.entry import Entry
from townsfolk.scenario.mistakes import Mistakes, quoted, suggest
from townsfolk.scenario.scenario import Resident, TimelineInput, Tracked, Trigger
from townsfolk.scenario.schema import InputEntry
from townsfolk.scenario.times import parse_time
from townsfolk.world.names import find_name, find_object

_INPUT_FORMS = "`{at: TIME, whisper: RESIDENT, text: TEXT}` or `{at: TIME, set: OBJECT, state: STATE}`"
_DROP_INHERITED = " To leave out inherited inputs, add `remove: {timeline: all}`."


def read_time(entry: Entry, key: str, text: str, near: Time, mistakes: Mistakes) -> Time | None:
    with mistakes.noting(entry.line_of(key), key):
        return parse_time(text, near) if text else None
    return None


def build_timeline(
    entries: Iterable[InputEntry],
    start: Time | None,
    residents: Sequence[Resident],
    objects: Sequence[str],
    track: Mapping[str, Tracked],
    mistakes: Mistakes,
) -> tuple[tuple[TimelineInput, ...], tuple[Trigger, ...]]:
    """`start` is None if the file's is unreadable."""
    inputs: list[TimelineInput] = []
    triggers: list[Trigger] = []
    whispers = 0
    for entry in entries:
        at = read_time(entry, "at", entry.at, start or 0, mistakes)
        drop = _DROP_INHERITED if mistakes.elsewhere(entry.line) else ""
        if at is not None and start is not None and at < start:
            cause = f"{stamp(at)} is before the start, {stamp(start)}."
            mistakes.add(entry.line_of("at"), f"`at`: {cause} Move the input later, or `start` earlier.{drop}")
        fields = entry.given.keys() - {"at", "when"}
        if entry.given and fields == entry.given.keys():
            mistakes.add(entry.line, f"`at` is missing from {entry.noun}. Write it like `{entry.example}`.")
        if entry.given and fields - {"where", "share"} != {"whisper", "text"} and fields != {"set", "state"}:
            mistakes.add(entry.line, f"An input has one of two forms: {_INPUT_FORMS}.")
        where, only = _apart(entry.where, residents)
        with mistakes.noting(entry.line_of("whisper" if entry.whisper else "set"), cure=drop.strip()):
            found = _input(entry, None if entry.when else at, where, residents, objects, drop, mistakes)
            if found and (entry.when or only):
                triggers.append(_trigger(entry, found.but(at=at or start or 0), only, residents, track, mistakes))
            elif found:
                inputs.append(found)
            if (whispers := whispers + len(found.group if found else ())) > limits.WHISPERS:
                cause = f"Here the timeline passes the limit of {limits.WHISPERS:,} whispers."
                raise mistakes.fatal(entry.line, f"{cause} Remove some.")
    return tuple(sorted(inputs, key=lambda item: item.at)), tuple(dict.fromkeys(triggers))


def _input(
    entry: InputEntry,
    at: Time | None,
    where: Node | None,
    residents: Sequence[Resident],
    objects: Sequence[str],
    drop: str,
    mistakes: Mistakes,
) -> TimelineInput | None:
    if groups.is_everyone(entry.whisper):
        present = [one for one in residents if not one.robot and (at is None or not _absence(one, at))]
        group = groups.members(where, present, residents, mistakes)
        hearers = int(len(group) * entry.share + 0.5)
        return TimelineInput(at=at or 0, kind="whisper", target="", text=entry.text, group=group, hearers=hearers)
    if entry.whisper:
        if entry.given.keys() & {"where", "share"}:
            mistakes.add(entry.line, "`where` and `share` pick from a group. Write `whisper: everyone`.")
        target = _find(entry.whisper, residents)
        if at is not None and (absence := _absence(target, at)):
            mistakes.add(entry.line_of("at"), f"`at`: {absence} Move the whisper into their stay.{drop}")
        return TimelineInput(at=at or 0, kind="whisper", target=target.id, text=entry.text)
    if entry.set:
        return TimelineInput(at=at or 0, kind="set", target=find_object(entry.set, objects), text=entry.state)
    return None


def _find(name: str, residents: Sequence[Resident]) -> Resident:
    key = find_name(name, {one.id: one.name for one in residents}, "resident")
    return next(one for one in residents if one.id == key)


def _apart(where: Node | None, residents: Sequence[Resident]) -> tuple[Node | None, Node | None]:
    """`where` without its `knows`, and that. An attribute of that name comes first."""
    if where is None or not isinstance(where.value, dict) or any("knows" in one.attributes for one in residents):
        return where, None
    rest = {key: node for key, node in where.value.items() if key.casefold() != "knows"}
    return replace(where, value=rest), next((node for key, node in where.value.items() if key not in rest), None)


def _trigger(
    entry: InputEntry,
    given: TimelineInput,
    only: Node | None,
    residents: Sequence[Resident],
    track: Mapping[str, Tracked],
    mistakes: Mistakes,
) -> Trigger:
    trigger = Trigger(**given.model_dump(exclude={"hearers"}), hearing=entry.share)
    with mistakes.noting(entry.line_of("where"), "where"):
        trigger = trigger.but(only=_news(values.sentence(only), track)) if only else trigger
    if when := entry.when:
        with mistakes.noting(when.line, "when"):
            if len(when.given.keys() & {"share", "resident"}) != 1:
                raise ValueError(f"Give either a `share` or a `resident`, like `{when.example}`.")
            knower = when.resident and _find(when.resident, residents).id
            trigger = trigger.but(awaits=when.knows and _news(when.knows, track), share=when.share, knower=knower)
    return trigger


def _news(written: str, track: Mapping[str, Tracked]) -> str:
    if tracked := next((one for name, one in track.items() if name.casefold() == written.casefold()), None):
        return tracked.news
    if len(written.split()) < 3:
        cure = suggest(written, track) if track else "Name it under `track`."
        raise ValueError(f"No tracked news is called {quoted(written)}. {cure} Or write the news out as a sentence.")
    return written


def _absence(resident: Resident, at: Time) -> str | None:
    if resident.arrives is not None and at < resident.arrives:
        return f"{resident.name} only arrives at {stamp(resident.arrives)}."
    if resident.leaves is not None and at >= resident.leaves:
        return f"{resident.name} leaves at {stamp(resident.leaves)}."
    return None
