"""What a resident does with their turn. Code lists the acts that the talk so far allows, and the model chooses one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import cast, get_args

from townsfolk.mind import reader
from townsfolk.mind.books import beliefs, commitments, invitations, news, secrets, ties
from townsfolk.mind.conversation import matters, meetings, offers
from townsfolk.mind.core import questions
from townsfolk.mind.core.clock import MINUTE
from townsfolk.mind.core.entries import (
    Act,
    ActKind,
    Commitment,
    Event,
    Intention,
    Matter,
    MatterKind,
    News,
    Opening,
    Thread,
)
from townsfolk.mind.core.percepts import Line
from townsfolk.mind.core.records import Person, Summary
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Memory
from townsfolk.mind.retrieval import notes
from townsfolk.mind.text import prose, voice
from townsfolk.mind.text.mentions import first_name

OFFERS = ("invite", "request", "propose", "urge")
_DISPUTED: tuple[ActKind, ...] = ("insist", "concede")
RESPONSES: dict[str, tuple[ActKind, ...]] = {
    "tell": ("believe", "enquire"),
    "betray": ("believe",),
    "confide": ("reassure", "advise", "disagree"),
    "share": ("encourage", "enquire", "advise", "disagree"),
    "raise": ("answer", "agree", "apologise", "deny", "retort"),
    "complain": ("retort", "apologise", "deny"),
    "encourage": ("elaborate",),
    "ask": ("answer", "dodge"),
    "enquire": ("answer", "guess", "shrug"),
    **dict.fromkeys(("apologise", "apology"), ("forgive", "rebuff")),
    **dict.fromkeys(("doubt", "dispute", "disagree", "deny", "retort"), _DISPUTED),
}
"""The acts that may follow each. Any other settles its matter, which so takes from two to five lines."""
_ON_THEIR_WORDS = ("enquire", "encourage", "agree", "apologise", "dodge", "concede", "guess", "shrug", "forgive")
"""These are written from the other's line alone. Shown a memory, a small model speaks of that instead."""
_AT_STAKE = ("raise", "complain", "retort", "deny", "apologise", "apology", "rebuff", "snub")
_RAISING = get_args(MatterKind)
_MOST_PROPOSALS = 3
"""In one talk, so that two who haggle come to an end."""
_BEARS = 300
"""The likeness, in thousandths, from which a memory is shown beside a line. A small model uses all that it sees."""
_JUST_NOW = 10 * MINUTE
_IN_VIEW = 8
"""The most lines that a speaker is shown."""


@dataclass(frozen=True)
class Move:
    kind: ActKind
    to: Person
    matter: Matter | None = None
    """The one that it raises."""
    event: Event | None = None
    """What its words must give the place and time of."""
    appointment: Commitment | None = None
    helping: bool = False
    """What it answers, and whether that was a request for help with it."""
    notes: tuple[str, ...] = ()
    """What the words may draw on."""
    answering: Line | None = None
    news: str = ""
    """Whether what is believed is `good` or `bad`, if the model has said."""
    promise: Act | None = None
    """What a yes to a favour binds the resident to."""
    doubted: bool = False
    """The news that it tells is in doubt."""
    direction: str = ""
    """What they must do, after the resident's name, in place of the template's words for the kind."""


async def choose(thought: Thought, others: list[Person], lines: list[Line], thread: Thread, last: bool) -> Move | None:
    """Each line has its act. None means that the resident has nothing more to say."""
    latest = next((line.speaker for line in reversed(lines) if line.speaker in others), others[0])
    if owed := _owed(thought, lines):
        return replace(await _response(thought, owed, lines, thread, last), answering=owed)
    parted, typed = bool(lines) and kind_of(lines[-1]) == "part", bool(lines) and lines[-1].typed
    # Small talk is only ever the first thing that someone raises, and never follows a quarrel.
    briefly = (parted and not ties.is_stranger(thought, latest)) or typed or bool(thread.raised or at_stake(lines))
    matter = None if last else _stopped_for(thought, others, lines, thread)
    if matter or (not last and (matter := await _next_matter(thought, latest, others, lines, thread, briefly))):
        return raising(thought, await meetings.made_definite(thought, matter))
    # In a group, the last word is for the one who was spoken to.
    if lines and not typed and (parted or lines[-1].to not in (thought.me.id, "")):
        return None
    # A person is left to end a talk themselves, and someone who stops with nothing to raise just says hello.
    if not lines or (typed and not parted):
        return Move("remark", latest, notes=await bearing_on(thought, lines[-1].text if lines else "", thread))
    return Move("part", latest)


def kind_of(line: Line) -> ActKind:
    return line.act.kind if line.act else "remark"


def raising(thought: Thought, matter: Matter) -> Move:
    appointment = thought.mind.get(Commitment, matter.appointment or "")
    intention = thought.mind.get(Intention, matter.intention or "")
    event = commitments.as_event(appointment) if appointment else intention.event if intention else None
    item = thought.mind.get(News, matter.news or "")
    thought.recall(matter.text, 1, lambda memory: memory.id == matter.memory)
    doubted = item is not None and news.stance(thought, item) == "doubts"
    return Move(matter.kind, matter.to, matter, event or matter.event, doubted=doubted)


def in_view(lines: Sequence[Line]) -> Sequence[Line]:
    """The lines that a speaker is shown: those on the latest matter, or more where a person may refer back."""
    began = max((number for number, line in enumerate(lines) if kind_of(line) in _RAISING), default=0)
    if any(line.typed for line in lines):
        return lines[-_IN_VIEW:]
    shown = list(lines[began:])
    if shown and bridges(lines[:began], shown[0].speaker) and (rest := prose.sentences(shown[0].text)[1:]):
        shown[0] = shown[0].but(text=" ".join(rest))
    return shown[-_IN_VIEW:]


def bridges(said: Sequence[Line], speaker: Person) -> bool:
    """Whether one who raises a matter next begins with a sentence on the last."""
    return bool(said) and said[-1].to in (speaker.id, "") and not said[-1].typed and kind_of(said[-1]) != "part"


def at_stake(lines: Sequence[Line]) -> list[Line]:
    return [line for line in lines if kind_of(line) in _AT_STAKE]


def has_had_the_floor(person: Person, lines: Sequence[Line]) -> bool:
    return any(line.speaker == person and kind_of(line) in (*_RAISING, "part") for line in lines)


def _owed(thought: Thought, lines: list[Line]) -> Line | None:
    """The line that the resident has to respond to: the last, or in a group the one that raised the matter."""
    me = thought.me.id
    since = lines[max((number for number, line in enumerate(lines, 1) if line.speaker.id == me), default=0) :]
    for line in reversed(since):
        kind, to_me = kind_of(line), line.to in (me, "")
        if to_me and (kind in RESPONSES or kind in OFFERS or prose.asks(line.text)):
            return line
        # What was said to someone else is not gone back to, once the talk has moved on.
        fresh = kind == "invite" or (kind in ("tell", "share") and line in lines[-2:])
        if fresh and not _settled(_offered(thought, line)):
            return line
        if kind in (*_RAISING, "part"):
            break
    return None


def _stopped_for(thought: Thought, others: list[Person], lines: list[Line], thread: Thread) -> Matter | None:
    """What the resident came over to say, unless the talk or some news has overtaken it."""
    opening = thought.mind.get(Opening)
    if opening is None or thought.now - opening.time > _JUST_NOW or opening.matter.to not in others or thread.raised:
        return None
    matter = opening.matter
    if matter.secret:
        return matter if len(others) == 1 else None
    if matter.kind in (*OFFERS, "tell") and not matter.event:
        return matter if matter in matters.worth_telling(thought, matter.to) else None
    return (
        None
        if matter.kind in ("share", "ask", "propose") and (lines or matters.pressing(thought, matter.to))
        else matter
    )


async def _next_matter(
    thought: Thought, person: Person, others: list[Person], lines: list[Line], thread: Thread, briefly: bool
) -> Matter | None:
    """With `briefly`, only what is worth holding someone up for."""
    scene = f'{first_name(lines[-1].speaker.name)}: "{lines[-1].text}"' if lines else ""
    found = (
        matters.worth_telling(thought, person)
        if briefly
        else await matters.candidates(thought, person, scene, not lines, alone=len(others) == 1)
    )
    # Only the resident's own business is worth a second matter of theirs, or a third in all.
    if thread.raised or sum(kind_of(line) in _RAISING for line in lines) >= 2:
        found = [one for one in found if one in matters.pressing(thought, person)]
    if not found:
        return None
    matter, chosen = await matters.choose(thought, person, found, thread.raised, scene, len(lines))
    choice = f"{matter.kind}: {matter.text}" if matter else "nothing more"
    thought.decide(f"what to raise with {person.name}", choice, chosen.by, kind="matter", options=chosen.odds)
    return matter


async def _response(thought: Thought, line: Line, lines: list[Line], thread: Thread, last: bool) -> Move:
    kind, speaker = kind_of(line), line.speaker
    if kind in OFFERS:
        return await _answer(thought, line, lines)
    own = thread.raised[-1] if thread.raised and kind not in _RAISING else None
    # A question is always answered, whatever act it came with. Only of news can one fail to know the answer.
    if kind == "enquire" or kind not in RESPONSES or (kind == "encourage" and prose.asks(line.text)):
        kind = "enquire" if own and own.kind == "tell" else "ask"
    words = next((one.text for one in in_view(lines) if line.text.endswith(one.text)), line.text)
    verdict = await _weighed(thought, line, words, own) if kind in ("tell", "betray", "dispute") else None
    if verdict and kind == "dispute":
        return Move("concede" if verdict.stance == "believes" else "insist", speaker)
    if verdict and verdict.stance != "believes":
        return Move("dispute" if verdict.stance == "rejects" else "doubt", speaker, notes=verdict.reasons)
    asking = lines if line.typed and kind == "ask" else []
    shown = (*_standing_by(thought, own), *await bearing_on(thought, words, thread, own, asking))
    # Only of a speaker's own affairs is there more to be had than they have told.
    whole = last or (kind == "tell" and not (line.act and _is_about(line.act.claim, speaker)))
    options = [one for one in RESPONSES[kind] if not (whole and one == "enquire")]
    if line.typed and kind in ("ask", "enquire", "tell"):
        options = options[:1]  # a person is waiting, and the words can own to doubt as well as an act can
    elif kind == "enquire" and own and not _is_about(own.text, thought.me.person):
        options.remove("answer")
    elif kind in ("share", "ask") and ties.is_sore(thought, speaker):
        options.append("snub")
    elif "forgive" in options:
        await ties.read(thought, speaker)
    if verdict and len(options) == 1:
        return Move("believe", speaker, notes=shown, news=verdict.news)
    told = {"them": first_name(speaker.name), "tie": notes.familiar(thought, ties.in_words(thought, speaker))}
    chosen = await questions.choose(thought, "respond", options, {**told, "notes": shown, "line": words})
    thought.decide(
        f"response to {speaker.name}", chosen.option, chosen.by, line.text, kind="response", options=chosen.odds
    )
    drawn_on = () if chosen.option in _ON_THEIR_WORDS else shown
    return Move(cast(ActKind, chosen.option), speaker, notes=drawn_on, news=verdict.news if verdict else "")


async def _weighed(thought: Thought, line: Line, words: str, own: Matter | None) -> beliefs.Verdict | None:
    """How the resident takes what a line claims. None if there is nothing to weigh now."""
    kind, claim = kind_of(line), line.act.claim if line.act else ""
    item = await news.known_as(thought, claim) if claim else None
    if (item and beliefs.is_settled(thought, item)) or (kind == "dispute" and not claim):
        return None
    # A person is waiting, so what gives no ground for suspicion is weighed afterwards.
    if line.typed and not await beliefs.is_suspect(thought, claim or words, line.speaker, item):
        return None
    disputed = thought.mind.get(News, own.news or "") if own and kind == "dispute" else None
    return await beliefs.weigh(thought, claim or words, line.speaker, words, item, disputed)


def _offered(thought: Thought, line: Line) -> Commitment | None:
    return thought.mind.get(Commitment, invitations.key_of(thought, line.act.event if line.act else None) or "")


def _settled(appointment: Commitment | None) -> bool:
    return appointment is not None and appointment.status in ("accepted", "hosting", "declined")


async def _answer(thought: Thought, line: Line, lines: Sequence[Line]) -> Move:
    appointment, helping = _offered(thought, line), kind_of(line) == "request"
    if appointment and not helping and _settled(appointment):
        going = appointment.status != "declined"
        thought.decide(f"response to {line.speaker.name}", "the same answer", "rule", "it is settled", kind="response")
        return Move("confirm" if going else "refuse", line.speaker)
    haggled = sum(kind_of(one) == "propose" for one in lines) >= _MOST_PROPOSALS
    instead = None if haggled or not appointment else meetings.instead_of(thought, appointment)
    # One who is not free then is asked whether they would like to at all.
    verdict = await offers.weigh(thought, line.speaker, line.text, None if instead else appointment, helping)
    if verdict.yes and instead:
        return replace(
            raising(thought, Matter(kind="propose", to=line.speaker, text="", event=instead)), appointment=appointment
        )
    kind: ActKind = "accept" if verdict.yes else "refuse"
    promise = await _promised(thought, line) if verdict.yes and helping and not appointment else None
    return Move(kind, line.speaker, appointment=appointment, helping=helping, notes=verdict.reasons, promise=promise)


async def _promised(thought: Thought, asked: Line) -> Act:
    found = await reader.particulars(thought, asked.text) if reader.names_a_time(asked.text) else reader.Particulars()
    words = voice.reported(asked.text, first_name(asked.speaker.name))
    return Act(kind="accept", claim=words, until=found.start or found.day)


def _standing_by(thought: Thought, matter: Matter | None) -> list[str]:
    """What the resident has just said, with who told them, since that is all that they have to go on."""
    if matter is None:
        return []
    item = thought.mind.get(News, matter.news or "")
    teller = first_name(thought.memory(item.memory).speaker) if item else ""
    return [f"{teller} told {first_name(thought.me.name)} this: {matter.text}" if teller else matter.text]


def _is_about(fact: str, person: Person) -> bool:
    """Whether a clause of it begins with them."""
    return any(clause.startswith(first_name(person.name)) for clause in fact.split(", "))


async def bearing_on(
    thought: Thought, words: str, thread: Thread, besides: Matter | None = None, asking: Sequence[Line] = ()
) -> tuple[str, ...]:
    """What a line brings to mind, from before this conversation. `asking` is the talk, if a person is asking."""
    summary = thought.mind.get(Summary)

    def is_earlier(memory: Memory) -> bool:
        if summary and memory.text in summary.character:
            return False  # it heads the prompt
        # A person may ask after any trifle that has been told, even earlier in a long talk.
        if asking and memory.kind == "speech" and memory.speaker != thought.me.name:
            in_view = any(f'"{line.text}"' in memory.text for line in asking[-_IN_VIEW:])
            return not (in_view or (memory.importance < 4 and prose.asks(memory.text.rstrip('"'))))
        here = memory.source.ref.startswith(f"{thread.conversation}/") or (besides and memory.id == besides.memory)
        routine = memory.kind == "plan" or (memory.source.kind == "action" and memory.importance < 4)
        return not (here or routine or (memory.kind == "speech" and memory.importance < 4))

    count = max(1, thought.settings.memories_in_prompt // 2)
    found = thought.recall(words, count, is_earlier, least=_BEARS) if words else []
    return tuple(notes.of(thought, one) for one in reversed(await secrets.without(thought, found)))
