"""Hearing: a line becomes a memory, and its act is entered in the books. One's own line is heard like any other."""

from collections.abc import Sequence

from townsfolk.mind import reader
from townsfolk.mind.books import commitments, goals, invitations, news, ties
from townsfolk.mind.conversation import approach, hindsight
from townsfolk.mind.core import estimates
from townsfolk.mind.core.clock import DAY
from townsfolk.mind.core.intents import Think
from townsfolk.mind.core.percepts import Heard, Line, TalkEnded
from townsfolk.mind.core.records import Act, Intention, News, Thread
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.mechanisms import needs
from townsfolk.mind.memory import Source
from townsfolk.mind.text.languages import worded
from townsfolk.mind.text.mentions import first_name, has_name

_READ_KEPT = 4


def thread_of(thought: Thought, conversation: str) -> Thread:
    thread = thought.mind.get(Thread)
    return thread if thread and thread.conversation == conversation else Thread(conversation=conversation)


def as_read(thought: Thought, conversation: str, lines: Sequence[Line]) -> list[Line]:
    """Each with an act: its own, or the one that was read from it."""
    read = dict(thread_of(thought, conversation).read)
    return [line.but(act=line.act or read.get(line.text) or Act(kind="remark")) for line in lines]


def importance_of(thought: Thought, text: str, act: Act | None) -> int:
    least = (
        0 if act is None else news.NEWSWORTHY if act.event or act.kind == "tell" else news.PERSONAL * bool(act.claim)
    )
    return max(least, estimates.importance(thought.vectors, text))


async def hear(thought: Thought, heard: Heard) -> None:
    line, overheard = heard.line, thought.me.person not in heard.members
    importance = max(heard.importance or 0, importance_of(thought, line.text, line.act))
    importance = 1 if overheard and importance < news.NEWSWORTHY else importance
    text = worded(
        '{speaker} said to {listener}: "{line}"', speaker=line.speaker.name, listener=heard.to.name, line=line.text
    )
    source, rated_by = Source("utterance", heard.utterance), "model" if heard.importance else "encoder"
    memory = thought.remember(
        "speech", text, importance, source, rated_by, line.speaker.name, line.act.kind if line.act else ""
    )
    if line.speaker.id != thought.me.id and not overheard:
        needs.take_in(thought, line.text, text)
    # What a bystander would not think twice about is not worth a question to the model.
    if line.act or not overheard or importance > 1 or reader.names_a_time(line.text):
        await take_in(thought, heard, memory)
    if overheard:
        approach.consider_joining(thought, heard, importance)


async def take_in(thought: Thought, heard: Heard, memory: int) -> None:
    """A line that has no act is read first, in a thought of its own, since perceiving must not wait for a model."""
    if heard.line.act:
        await _enter(thought, heard, heard.line.act, memory)
    else:
        arguments = {"heard": heard, "memory": memory}
        thought.intend(Think(kind="hear", subject=heard.utterance, arguments=arguments, at_once=True))


async def make_out(thought: Thought, heard: Heard, memory: int) -> None:
    line = heard.line
    pending = invitations.put_to(thought, line.speaker) or invitations.put_by(thought, heard.to)
    before = heard.earlier[-1] if heard.earlier else None
    act = await reader.act_of(thought, line, before, heard.place, commitments.as_event(pending) if pending else None)
    if heard.conversation and thought.me.person in heard.members:
        thread = thread_of(thought, heard.conversation)
        thought.put(thread.but(read=(*thread.read, (line.text, act))[-_READ_KEPT:]))
    if thought.settings.remembers:
        await _enter(thought, heard, act, memory)
    if not heard.conversation:
        invitations.after_talk(thought, TalkEnded(conversation="", others=(line.speaker,), lines=()))


async def _enter(thought: Thought, heard: Heard, act: Act, memory: int) -> None:
    speaker, mine = heard.line.speaker, heard.line.speaker.id == thought.me.id
    invitations.hear(thought, heard, act, memory)
    if act.kind == "promise" and mine:
        timed = act.until is not None and act.until % DAY > 0
        goals.intend(thought, heard.line.text, memory, act.until, pressing=False, fixed=timed)
    elif act.claim:
        if act.kind != "promise":
            await news.hear(thought, heard, act, memory)
        if not mine and thought.me.person in heard.members and has_name(act.claim, first_name(speaker.name)):
            ties.note_their_news(thought, speaker, act.claim)
    if mine and not heard.line.typed:
        _note_raised(thought, heard, act)


def _note_raised(thought: Thought, heard: Heard, act: Act) -> None:
    """A matter is not raised with the same people again, once the words have got it across."""
    raised = thread_of(thought, heard.conversation).raised
    if not raised or (matter := raised[-1]).kind != act.kind:
        return
    if (item := thought.mind.get(News, matter.news or "")) and act.claim:
        news.share(thought, item, (person.id for person in heard.members))
    intention = thought.mind.get(Intention, matter.intention or "")
    if intention and (act.event or not (intention.event or intention.appointment)):
        goals.fulfil(thought, intention)
    for person in (
        one for one in heard.members if one.id != thought.me.id and matter.kind in ("share", "ask", "complain")
    ):
        known = ties.of(thought, person)
        asked_after = matter.kind == "ask" and not matter.memory and person == matter.to
        told = tuple(sorted({*known.told, matter.memory} - {0}))
        thought.put(known.but(told=told, their_news="" if asked_after else known.their_news))


def after_talk(thought: Thought, ended: TalkEnded) -> None:
    invitations.after_talk(thought, ended)
    ties.after_talk(thought, ended)
    hindsight.consider(thought, ended.but(lines=tuple(as_read(thought, ended.conversation, ended.lines))))
