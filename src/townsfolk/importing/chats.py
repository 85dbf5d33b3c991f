"""Conversations. The original writes a whole one at once, so its lines are spread over the time that it took."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

from townsfolk.engine.bodies import Conversation, Turn
from townsfolk.importing.footage import Deed, Footage
from townsfolk.importing.timeline import Timeline
from townsfolk.mind.core.clock import MINUTE, Time
from townsfolk.mind.core.percepts import Line
from townsfolk.mind.core.records import Person
from townsfolk.mind.text import mentions
from townsfolk.store.rows import ThoughtRow, UtteranceRow


@dataclass(frozen=True)
class Chat:
    number: int
    members: tuple[Person, Person]
    lines: tuple[Line, ...]
    times: tuple[Time, ...]
    """Of each line."""

    def other(self, person: Person) -> Person:
        return self.members[self.members[0] == person]


def find_chats(footage: Footage, people: Mapping[str, Person]) -> list[Chat]:
    """Both parties have a copy of each. `people` is by name."""
    copies: dict[tuple[Time, object], list[tuple[Person, Deed]]] = {}
    for name, track in footage.tracks.items():
        for deed in track.deeds:
            if deed.chat:
                copies.setdefault((deed.start, deed.chat), []).append((people[name], deed))
    chats: list[Chat] = []
    for same in sorted(copies.values(), key=lambda same: same[0][1].start):
        first, deed = same[0]
        second = same[1][0] if same[1:] else people.get(deed.partner or "")
        # The original may start a resident's next chat while a partner of theirs still holds the last.
        free = {person for person, _ in same}.isdisjoint(_talking(chats, deed.start))
        if second and second != first and free and (lines := _lines(deed, (first, second))):
            end = min(one.end for _, one in same)
            chats.append(Chat(len(chats) + 1, (first, second), lines, _spread(lines, deed.start, end)))
    return chats


def _talking(chats: Sequence[Chat], time: Time) -> Iterator[Person]:
    return (person for chat in chats if chat.times[-1] > time for person in chat.members)


def _lines(deed: Deed, members: tuple[Person, Person]) -> tuple[Line, ...]:
    """A model wrote the speakers' names, so one that is neither's is taken for whoever did not speak last."""
    lines: list[Line] = []
    for speaker, text in deed.chat:
        next_up = members[bool(lines) and lines[-1].speaker == members[0]]
        if text:
            lines.append(Line(speaker=next(iter(mentions.people_in(speaker, members)), next_up), text=text))
    return tuple(lines)


def _spread(lines: Sequence[Line], start: Time, end: Time) -> tuple[Time, ...]:
    """A longer line takes longer, but on average no longer than the minute for which the viewer shows one."""
    span, lengths = min(end - start, len(lines) * MINUTE), [0, *accumulate(len(line.text) + 40 for line in lines)]
    return tuple(start + span * before // lengths[-1] for before in lengths[:-1])


def record_chat(timeline: Timeline, chat: Chat, places: Sequence[str | None]) -> None:
    """`places` are where each line is said."""
    members, turns = tuple(person.id for person in chat.members), []
    for done, (line, time, place) in enumerate(zip(chat.lines, chat.times, places, strict=True), start=1):
        speaker, hearer = line.speaker.id, chat.other(line.speaker).id
        said = (speaker, hearer, line.text, json.dumps([hearer]), place, timeline.thought)
        timeline.at(time).utterances.append(UtteranceRow(chat.number, done, time, *said))
        turns.append(Turn(speaker=speaker, text=line.text, heard_by=(hearer,)))
        following = chat.lines[done].speaker if done < len(chat.lines) else None
        conversation = Conversation(members=members, speaker=following.id if following else None, turns=tuple(turns))
        timeline.put_world(time, "conversation", str(chat.number), conversation)
        if following and chat.times[done] > time:
            # With the next line pending, a fork from the middle of a conversation carries it on.
            arguments = {
                "conversation": str(chat.number),
                "others": [chat.other(following).model_dump()],
                "lines": [one.model_dump() for one in chat.lines[:done]],
                "place": place,
                "last": done + 1 == len(chat.lines),
            }
            about = (following.id, f"{time}-speak-1", "speak", str(chat.number), time, json.dumps(arguments))
            timeline.at(time).thoughts.append(ThoughtRow(chat.times[done], *about))
