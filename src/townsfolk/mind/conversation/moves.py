"""A move: an act that has been chosen and is yet to be put into words. Also which acts may follow which."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from townsfolk.mind.books import commitments, deeds, news, secrets
from townsfolk.mind.core.entries import Act, ActKind, Commitment, Event, Intention, Matter, MatterKind, News, Thread
from townsfolk.mind.core.percepts import Line
from townsfolk.mind.core.records import Person, Summary
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Memory
from townsfolk.mind.retrieval import notes
from townsfolk.mind.text import prose

OFFERS = ("invite", "request", "propose", "urge", "deal")
_DISPUTED: tuple[ActKind, ...] = ("insist", "concede")
RESPONSES: dict[str, tuple[ActKind, ...]] = {
    "tell": ("believe", "enquire"),
    "betray": ("believe",),
    "deed": ("acknowledge",),
    "relate": ("sympathise", "advise", "enquire"),
    "confide": ("reassure", "advise", "disagree"),
    "share": ("encourage", "enquire", "advise", "disagree"),
    "raise": ("answer", "agree", "apologise", "deny", "retort"),
    "complain": ("retort", "apologise", "deny"),
    "insult": ("retort", "snub"),
    "encourage": ("elaborate",),
    "ask": ("answer", "dodge"),
    "enquire": ("answer", "guess", "shrug"),
    **dict.fromkeys(("apologise", "apology"), ("forgive", "rebuff")),
    **dict.fromkeys(("doubt", "dispute", "disagree", "deny", "retort"), _DISPUTED),
}
"""The acts that may follow each. Any other settles its matter, which so takes from two to five lines."""
_AT_STAKE = ("raise", "complain", "insult", "retort", "deny", "apologise", "apology", "rebuff", "snub", "dispute")
RAISING = get_args(MatterKind)
_BEARS = 300
"""The likeness, in thousandths, from which a memory is shown beside a line. A small model uses all that it sees."""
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
    known: bool = False
    """The news that is believed, or the cause that is urged, had been heard before."""
    promise: Act | None = None
    """What a yes to a favour binds the resident to."""
    deed: str = ""
    """It completes `I would like to …`."""
    doubted: bool = False
    """The news that it tells is in doubt."""
    direction: str = ""
    """What they must do, after the resident's name, in place of the template's words for the kind."""


def kind_of(line: Line) -> ActKind:
    return line.act.kind if line.act else "remark"


def raising(thought: Thought, matter: Matter) -> Move:
    appointment = thought.mind.get(Commitment, matter.appointment or "")
    intention = thought.mind.get(Intention, matter.intention or "")
    event = commitments.as_event(appointment) if appointment else intention.event if intention else None
    item = thought.mind.get(News, matter.news or "")
    thought.recall(matter.text, 1, lambda memory: memory.id == matter.memory)
    doubted = item is not None and news.stance(thought, item) == "doubts"
    offer = matter.attempt and deeds.offer_of(thought.mind, matter.attempt)
    deed = offer.said_with(matter.attempt.values, "you") if offer and matter.attempt else ""
    cause = thought.mind.get(News, matter.goal or "")
    known = cause is not None and matter.to.id in cause.knowing
    return Move(matter.kind, matter.to, matter, event or matter.event, deed=deed, doubted=doubted, known=known)


def in_view(lines: Sequence[Line]) -> Sequence[Line]:
    """The lines that a speaker is shown: those on the latest matter, or more where a person may refer back."""
    began = max((number for number, line in enumerate(lines) if kind_of(line) in RAISING), default=0)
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
    return any(line.speaker == person and kind_of(line) in (*RAISING, "part") for line in lines)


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
