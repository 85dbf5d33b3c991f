"""Resolve the news and gatherings that a scenario tracks."""

from collections.abc import Collection, Iterable

from townsfolk.mind.core.clock import Time, midnight, stamp
from townsfolk.scenario.mistakes import Mistakes, quoted
from townsfolk.scenario.places import find_place
from townsfolk.scenario.scenario import Tracked
from townsfolk.scenario.schema import TrackEntry
from townsfolk.scenario.timeline import read_time


def build_track(
    entries: Iterable[TrackEntry], start: Time, places: Collection[str], mistakes: Mistakes
) -> dict[str, Tracked]:
    track: dict[str, Tracked] = {}
    for entry in entries:
        at = find_place(entry.at, places, entry.line_of("at"), mistakes) if entry.at else None
        begins = read_time(entry, "from", entry.from_, midnight(start), mistakes)
        ends = read_time(entry, "to", entry.to, midnight(start if begins is None else begins), mistakes)
        if begins is not None and ends is not None and ends <= begins:
            mistakes.add(
                entry.line_of("to"), f"`to`: {stamp(ends)} is not after `from`, {stamp(begins)}. Move it later."
            )
        if entry.name and entry.name in track:
            mistakes.add(entry.line, f"{quoted(entry.name)} is tracked twice. Rename one.")
        track[entry.name] = Tracked(news=entry.news, at=at, start=begins, end=ends)
    return track
