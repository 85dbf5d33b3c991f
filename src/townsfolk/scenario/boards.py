"""Resolve a scenario's notice boards."""

from collections.abc import Collection, Iterable

from townsfolk.mind.core.clock import MINUTE
from townsfolk.mind.text.prose import as_sentence
from townsfolk.scenario.mistakes import Mistakes, quoted
from townsfolk.scenario.places import find_thing
from townsfolk.scenario.scenario import Board, Notice
from townsfolk.scenario.schema import BoardEntry

_MOST_OFTEN = 30 * MINUTE


def build_boards(entries: Iterable[BoardEntry], objects: Collection[str], mistakes: Mistakes) -> tuple[Board, ...]:
    boards: dict[str, Board] = {}
    for entry in entries:
        if entry.name.casefold() in boards:
            mistakes.add(entry.line, f"{quoted(entry.name)} is given twice. Rename one.")
        if entry.every < _MOST_OFTEN:
            mistakes.add(entry.line_of("every"), "`every`: Visits must be at least 30m apart.")
        online = entry.at.casefold() in ("", "online")
        boards[entry.name.casefold()] = Board(
            name=entry.name,
            object=None if online else find_thing(entry.at, objects, entry.line_of("at"), mistakes),
            topic=entry.topic.rstrip("."),
            rules=tuple(map(as_sentence, entry.rules)),
            every=entry.every,
            posts=tuple(Notice(by=one.by, text=one.text) for one in entry.posts),
        )
    return tuple(boards.values())
