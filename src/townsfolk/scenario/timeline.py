"""Resolve what a scenario schedules."""

from collections.abc import Iterable, Sequence

from townsfolk.mind.core.clock import Time, stamp
from townsfolk.scenario import groups, limits
from townsfolk.scenario.entry import Entry
from townsfolk.scenario.mistakes import Mistakes
from townsfolk.scenario.scenario import Resident, TimelineInput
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
    mistakes: Mistakes,
) -> tuple[TimelineInput, ...]:
    """`start` is None if the file's is unreadable."""
    inputs: list[TimelineInput] = []
    whispers = 0
    by_id = {resident.id: resident for resident in residents}
    names = {resident.id: resident.name for resident in residents}
    for entry in entries:
        at = read_time(entry, "at", entry.at, start or 0, mistakes)
        drop = _DROP_INHERITED if mistakes.elsewhere(entry.line) else ""
        if at is not None and start is not None and at < start:
            cause = f"{stamp(at)} is before the start, {stamp(start)}."
            mistakes.add(entry.line_of("at"), f"`at`: {cause} Move the input later, or `start` earlier.{drop}")
        fields = entry.given.keys() - {"at"}
        if entry.given and fields - {"where", "share"} != {"whisper", "text"} and fields != {"set", "state"}:
            mistakes.add(entry.line, f"An input has one of two forms: {_INPUT_FORMS}.")
        with mistakes.noting(entry.line_of("whisper" if entry.whisper else "set"), cure=drop.strip()):
            if groups.is_everyone(entry.whisper):
                present = [one for one in residents if not one.robot and (at is None or not _absence(one, at))]
                group = groups.members(entry.where, present, residents, mistakes)
                hearers = int(len(group) * entry.share + 0.5)
                inputs.append(
                    TimelineInput(at=at or 0, kind="whisper", target="", text=entry.text, group=group, hearers=hearers)
                )
                if (whispers := whispers + len(group)) > limits.WHISPERS:
                    cause = f"Here the timeline passes the limit of {limits.WHISPERS:,} whispers."
                    raise mistakes.fatal(entry.line, f"{cause} Remove some.")
            elif entry.whisper:
                if fields & {"where", "share"}:
                    mistakes.add(entry.line, "`where` and `share` pick from a group. Write `whisper: everyone`.")
                target = find_name(entry.whisper, names, "resident")
                if at is not None and (absence := _absence(by_id[target], at)):
                    mistakes.add(entry.line_of("at"), f"`at`: {absence} Move the whisper into their stay.{drop}")
                inputs.append(TimelineInput(at=at or 0, kind="whisper", target=target, text=entry.text))
            elif entry.set:
                target = find_object(entry.set, objects)
                inputs.append(TimelineInput(at=at or 0, kind="set", target=target, text=entry.state))
    return tuple(sorted(inputs, key=lambda item: item.at))


def _absence(resident: Resident, at: Time) -> str | None:
    if resident.arrives is not None and at < resident.arrives:
        return f"{resident.name} only arrives at {stamp(resident.arrives)}."
    if resident.leaves is not None and at >= resident.leaves:
        return f"{resident.name} leaves at {stamp(resident.leaves)}."
    return None
