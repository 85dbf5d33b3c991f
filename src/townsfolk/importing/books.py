"""The books that our minds keep and the original's don't: ties, appointments and news.

Reading them takes a language model, so an import only sets aside what the mind is to read when the run goes on.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NoReturn

from townsfolk.importing import meanings
from townsfolk.importing.chats import Chat
from townsfolk.importing.timeline import Timeline
from townsfolk.mind import arrival, reader
from townsfolk.mind.books import news, ties
from townsfolk.mind.core import estimates
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.percepts import Arrived, TalkEnded
from townsfolk.mind.core.records import Imported, Person, Profile, Summary, Unread
from townsfolk.mind.core.settings import settings_for
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Faculties, Thought
from townsfolk.mind.memory import Memory
from townsfolk.mind.text import times
from townsfolk.models import Caller, Entailer, Gateway, Request, Sender, Vectors
from townsfolk.store import RunJournal

_DATED_IN_A_CHAT = 2
"""The original's residents repeat an arrangement many times over."""
_MOST_LINES = 8
"""A resident reads only so many, the latest."""


class _NoModel:
    def model_for(self, purpose: str) -> NoReturn:
        raise AssertionError(f"an import asks no model, but was to ask one for {purpose}")

    async def send(self, request: Request, seed: int, sender: Sender) -> NoReturn:
        self.model_for(request.purpose)


def faculties_for(journal: RunJournal, vectors: Vectors) -> Faculties:
    return Faculties(
        Gateway(_NoModel(), journal, seed=0, reasks=0), vectors, Entailer("en", journal), settings_for("lean"), 0
    )


class Books:
    """One resident's. Go through their life in order of time."""

    def __init__(self, profile: Profile, start: Time, timeline: Timeline, faculties: Faculties) -> None:
        self.mind = MindState([profile])
        self._timeline, self._faculties = timeline, faculties
        timeline.put_record(start, profile.id, profile)

    @contextmanager
    def thinking(self, time: Time) -> Iterator[Thought]:
        """Only the thought's records are kept: the memories are to be the original's, no more and no fewer."""
        resident = self.mind.profile.id
        thought = Thought(self.mind, self._faculties, Caller(resident, self._timeline.thought, time, time))
        yield thought
        for record in thought.outcome.records.values():
            self.mind.put(record)
            self._timeline.put_record(time, resident, record)

    async def arrive(self, arrived: Arrived, time: Time) -> None:
        with self.thinking(time) as thought:
            await arrival.arrive(thought, arrived)
            unread = _unread(thought)
            parts = [
                Imported(kind="story" if one in unread.story else "knows", text=thought.memory(one).text, time=time)
                for one in (*unread.story, *unread.knows)
            ]
            thought.put(unread.but(story=(), knows=(), imported=tuple(parts), people=arrived.people))

    def heed(self, whisper: Memory, people: Sequence[Person]) -> None:
        with self.thinking(whisper.time) as thought:
            ties.note(thought, whisper.text, people)
            if arrival.may_bind(thought, whisper.text) and reader.names_a_time(whisper.text):
                unread = _unread(thought)
                thought.put(unread.but(story=(*unread.story, whisper.id)[-arrival.MOST_READ :]))

    def note_status(self, status: str, time: Time) -> None:
        with self.thinking(time) as thought:
            thought.put((thought.mind.get(Summary) or Summary(character="")).but(progress=status))

    def hear(self, chat: Chat, place: str | None) -> None:
        with self.thinking(chat.times[-1]) as thought:
            me, memories = thought.me.person, self.mind.stream.between(chat.times[0], chat.times[-1] + 1)
            memory = next((one.id for one in memories if one.kind == "speech"), len(self.mind.stream))
            unread, said = _unread(thought), _worth_reading(thought, chat) if memory else []
            story = [one for one in unread.imported if one.kind != "line"]
            lines = [*unread.imported[len(story) :], *(one.but(place=place, memory=memory) for one in said)]
            thought.put(unread.but(imported=(*story, *lines[-_MOST_LINES:])))
            ended = TalkEnded(conversation=str(chat.number), others=(chat.other(me),), lines=chat.lines)
            ties.after_talk(thought, ended, easy=True)


def _unread(thought: Thought) -> Unread:
    return thought.mind.get(Unread) or Unread(due=thought.now)


def _worth_reading(thought: Thought, chat: Chat) -> list[Imported]:
    """The first lines that name an hour, and the other's weightiest line, if that may be news."""
    dated: list[int] = []
    weights: dict[int, int] = {}
    for turn, line in enumerate(chat.lines):
        if not reader.names_a_time(line.text):
            if line.speaker.id != thought.me.id:
                weights[turn] = estimates.importance(thought.vectors, line.text)
        elif times.numbers_in(line.text) and not (turn - 1 in dated and _answer(chat, turn - 1)):
            dated.append(turn)
    weighty = sorted((turn for turn in weights if weights[turn] >= news.NEWSWORTHY), key=lambda turn: -weights[turn])
    found = []
    for turn in sorted((*dated[:_DATED_IN_A_CHAT], *weighty[:1])):
        line = chat.lines[turn]
        said = Imported(kind="line", text=line.text, time=chat.times[turn], yes=_answer(chat, turn))
        found.append(said.but(between=(line.speaker, chat.other(line.speaker))))
    return found


def _answer(chat: Chat, turn: int) -> bool | None:
    reply = next((one for one in chat.lines[turn + 1 :] if one.speaker != chat.lines[turn].speaker), None)
    return meanings.says_yes(reply.text) if reply else None
