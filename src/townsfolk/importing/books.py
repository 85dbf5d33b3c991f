"""The books that our minds keep and the original's don't: ties, appointments and news.

A mind reads them from the imported story and conversations with its own rules, which ask no model.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NoReturn

from townsfolk.importing.chats import Chat
from townsfolk.importing.timeline import Timeline
from townsfolk.mind import arrival
from townsfolk.mind.books import commitments, news, ties
from townsfolk.mind.books.gatherings import note_end, read_gathering
from townsfolk.mind.conversation import invitations
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.percepts import Arrived, Heard, TalkEnded
from townsfolk.mind.core.records import Appointment, Intention, News, Person, Profile, Summary
from townsfolk.mind.core.settings import settings_for
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Faculties, Thought
from townsfolk.mind.memory import Memory
from townsfolk.mind.text import cues
from townsfolk.mind.text.times import find_when
from townsfolk.models import Caller, Entailer, Gateway, Request, Sender, Vectors
from townsfolk.store import RunJournal

_SAID_SO = "they said so"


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
        resident, latest = self.mind.profile.id, len(self.mind.stream)
        thought = Thought(self.mind, self._faculties, Caller(resident, self._timeline.thought, time, time))
        yield thought
        for record in thought.outcome.records.values():
            rests_on = record.memory if isinstance(record, Appointment | News) else None
            # An intention would never be seen through by the recording, and would spring up when that ends.
            if isinstance(record, Intention) or (rests_on and not latest):
                continue
            kept = record.but(memory=latest) if rests_on and rests_on > latest else record
            self.mind.put(kept)
            self._timeline.put_record(time, resident, kept)

    async def arrive(self, arrived: Arrived, time: Time) -> None:
        with self.thinking(time) as thought:
            await arrival.arrive(thought, arrived)

    def heed(self, whisper: Memory, people: Sequence[Person]) -> None:
        with self.thinking(whisper.time) as thought:
            ties.read_ties(thought, whisper.text, people)
            when = find_when(whisper.text, whisper.time)
            if when and all(one.start != when.start for one in commitments.upcoming(thought)):
                read_gathering(thought, whisper.text, whisper.id)

    def note_status(self, status: str, time: Time) -> None:
        with self.thinking(time) as thought:
            thought.put((thought.mind.get(Summary) or Summary(character="")).but(progress=status))

    def hear(self, chat: Chat, place: str | None) -> None:
        with self.thinking(chat.times[-1]) as thought:
            me, memories = thought.me.person, self.mind.stream.between(chat.times[0], chat.times[-1] + 1)
            memory = next((one.id for one in memories if one.kind == "speech"), len(self.mind.stream))
            for turn, line in enumerate(chat.lines if memory else ()):
                where = {"utterance": f"{chat.number}/{turn + 1}", "conversation": str(chat.number), "place": place}
                who = {"members": chat.members, "to": chat.other(line.speaker)}
                heard = Heard.model_validate({"line": line, "earlier": chat.lines[:turn], **where, **who})
                if line.speaker == me:
                    _take_at_their_word(thought, line.text, chat.other(me))
                if invitations.hear(thought, heard, memory) is None:
                    news.hear(thought, heard, memory)
                note_end(thought, line.text)
            for one in commitments.upcoming(thought):
                status = "heard" if one.status in ("invited", "proposed") else one.status
                thought.put(one.but(status=status, awaiting=(), helping=one.helping.replace("asked", "no")))
            ended = TalkEnded(conversation=str(chat.number), others=(chat.other(me),), lines=chat.lines)
            ties.after_talk(thought, ended)


def _take_at_their_word(thought: Thought, reply: str, partner: Person) -> None:
    """Our minds decide and then speak. Here the words are all that there is."""
    if (yes := cues.stance(reply)) is None:
        return
    for one in commitments.upcoming(thought):
        if one.status == "invited" and one.inviter == partner:
            commitments.settle(thought, one, yes, _SAID_SO, "rule")
        elif one.helping == "asked":
            commitments.settle_help(thought, one, yes, _SAID_SO, "rule")
