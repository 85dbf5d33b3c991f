"""Hearing: a line becomes a memory, and its act is entered in the books. One's own line is heard like any other."""

from collections.abc import Sequence

from townsfolk.mind import feelings, reader
from townsfolk.mind.books import (
    attendance,
    commitments,
    deeds,
    goals,
    intentions,
    invitations,
    news,
    promises,
    regard,
    secrets,
    ties,
)
from townsfolk.mind.conversation import approach, hindsight, moves
from townsfolk.mind.core import estimates
from townsfolk.mind.core.entries import IN_CONFIDENCE, Act, Goal, Intention, News, Relationship, Thread
from townsfolk.mind.core.intents import Think
from townsfolk.mind.core.percepts import Heard, Line, TalkEnded
from townsfolk.mind.core.records import Person
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Source
from townsfolk.mind.text import voice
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
    if secrets.is_hushed((*heard.earlier, line)):
        secrets.keep(thought, text)
    attendance.see(thought, line.speaker, heard.place)
    if line.speaker.id != thought.me.id and not overheard:
        feelings.take_in(thought, line.text, text, line.speaker)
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
    to_me = heard.to.id == thought.me.id
    if act.kind in ("promise", "accept") and act.claim and (mine or to_me):
        what = voice.about_listener(act.claim, first_name(heard.to.name)) if act.kind == "promise" else act.claim
        promises.make(thought, heard.to if mine else speaker, what, act.until, memory, own=mine)
    elif act.kind in IN_CONFIDENCE:
        if act.claim and not mine:
            _take_in_confidence(thought, act.claim, speaker, memory)
    elif act.claim and act.kind not in ("promise", "accept"):
        await news.hear(thought, heard, act, memory)
        if not mine and thought.me.person in heard.members and has_name(act.claim, first_name(speaker.name)):
            ties.note_their_news(thought, speaker, act.claim)
    if mine and act.kind == "forgive":
        ties.forgive(thought, heard.to)
    elif mine and act.kind in ("apologise", "apology"):
        thought.put(ties.of(thought, heard.to).but(regret=""))
    if mine and not heard.line.typed:
        _note_raised(thought, heard, act)
    elif to_me:
        await _note_reply(thought, heard, act, memory)


def _take_in_confidence(thought: Thought, fact: str, teller: Person, memory: int) -> None:
    """A secret is none to the one from whom it was kept."""
    if has_name(fact, first_name(thought.me.name)):
        regard.note_news(thought, fact, memory)
    else:
        secrets.receive(thought, fact, teller)


async def _note_reply(thought: Thought, heard: Heard, act: Act, memory: int) -> None:
    """What a line that is put to the resident shows: support for their cause, or that their secret is out."""
    speaker, raised = heard.line.speaker, thought.mind.get(Thread)
    matter = raised.raised[-1] if raised and raised.conversation == heard.conversation and raised.raised else None
    if matter and matter.kind == "urge" and matter.goal and matter.to == speaker and act.kind in ("accept", "refuse"):
        goals.hear_answer(thought, matter.goal, speaker, act.kind == "accept")
    last = next((one for one in reversed(heard.earlier) if one.speaker in (speaker, thought.me.person)), None)
    if matter and matter.attempt and matter.to == speaker and last and moves.kind_of(last) == "deal":
        deeds.await_answer(thought, False)
        if act.kind == "accept":
            deeds.do(thought, matter.attempt, speaker, f"{speaker.name} has said yes")
    secret = await secrets.given_away(thought, heard.line.text, speaker)
    if secret and (confidant := thought.mind.get(Relationship, secret.told[0])):
        secrets.share(thought, secret.key, speaker)
        text = worded("{other} gave away {name}'s secret.", other=confidant.name, name=thought.me.name)
        regard.wronged(thought, confidant.person, text, memory)


def _note_raised(thought: Thought, heard: Heard, act: Act) -> None:
    """A matter is not raised with the same people again, once the words have got it across."""
    raised = thread_of(thought, heard.conversation).raised
    if not raised or (matter := raised[-1]).kind != act.kind:
        return
    if (item := thought.mind.get(News, matter.news or "")) and act.claim:
        news.share(thought, item, (person.id for person in heard.members))
    if matter.attempt and matter.kind == "deed":
        deeds.do(thought, matter.attempt, matter.to, "they have said so")
    elif matter.attempt:
        deeds.await_answer(thought, True)
    if matter.secret:
        secrets.share(thought, matter.secret, matter.to)
    if goal := thought.mind.get(Goal, matter.goal or ""):
        thought.put(goal.but(told=(*goal.told, *(one.id for one in heard.members))))
    if matter.kind == "complain":
        thought.put(ties.of(thought, matter.to).but(grievance=""))
    intention = thought.mind.get(Intention, matter.intention or "")
    if intention and (act.event or not (intention.event or intention.appointment)):
        intentions.fulfil(thought, intention)
    for person in (
        one for one in heard.members if one.id != thought.me.id and matter.kind in ("share", "ask", "complain")
    ):
        known = ties.of(thought, person)
        asked_after = matter.kind == "ask" and not matter.memory and person == matter.to
        told = tuple(sorted({*known.told, matter.memory} - {0}))
        thought.put(known.but(told=told, their_news="" if asked_after else known.their_news))


def after_talk(thought: Thought, ended: TalkEnded) -> None:
    invitations.after_talk(thought, ended)
    ended = ended.but(lines=tuple(as_read(thought, ended.conversation, ended.lines)))
    ties.after_talk(thought, ended, easy=not moves.at_stake(ended.lines))
    promises.after_talk(thought, ended)
    hindsight.consider(thought, ended)
