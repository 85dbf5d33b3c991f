"""Promises, and favours that are granted: making them, keeping them, and noticing that they have not been kept."""

from townsfolk.mind.books import attendance, regard
from townsfolk.mind.core import clock, questions
from townsfolk.mind.core.clock import DAY, HOUR, Time
from townsfolk.mind.core.entries import Commitment, Intention
from townsfolk.mind.core.intents import Think
from townsfolk.mind.core.percepts import TalkEnded
from townsfolk.mind.core.records import Person
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Memory
from townsfolk.mind.planning import agenda
from townsfolk.mind.retrieval import notes
from townsfolk.mind.text import mentions
from townsfolk.mind.text.languages import worded
from townsfolk.mind.text.mentions import first_name

BOND = "bond/"
"""The head of the key of a commitment that a mechanism keeps count of, such as a debt."""

_END_OF_DAY = 20 * HOUR
_BEARS = 300
"""The likeness, in thousandths, from which a line may tell that a promise has been kept."""
_SHOWN_KEPT = 900
"""The odds from which it has. A small model leans to yes at the mere sight of someone in the right place."""


def make(thought: Thought, other: Person, what: str, when: Time | None, memory: int, own: bool) -> None:
    """`when` is an hour, or the midnight that begins a day. With none it is due a day later."""
    due = thought.now + DAY if when is None else when if when % DAY else when + _END_OF_DAY
    if due <= thought.now or not other.id:
        return
    promise = Commitment(
        key=f"promise/{memory:06}",
        what=what,
        place="",
        start=due,
        end=due,
        status="promised" if own else "owed",
        other=other,
        memory=memory,
    )
    thought.put(promise)
    if own:
        timed = bool(when and when % DAY)
        begin = max(thought.now, due - HOUR if timed else when or thought.now)
        thought.put(Intention(key=promise.key, aim="do", text=what, when=begin, pressing=timed, memory=memory))


def _open(mind: MindState) -> list[Commitment]:
    return [one for one in mind.all(Commitment) if one.is_promise and not one.outcome]


def take_stock(thought: Thought) -> None:
    """The resident has set about something. One who keeps a promise goes to say so."""
    for one in _open(thought.mind):
        if (block := agenda.block_at(thought.mind, thought.now)) and block.id == f"wish/{one.key}" and one.other:
            thought.put(one.but(outcome="kept"))
            thought.decide(one.what, "kept", "rule", f"they are {block.text}", kind="commitment")
            text = f"I want to tell {first_name(one.other.name)} that I have finished {block.text}."
            report = Intention(key=f"report/{one.key}", aim="talk", text=text, when=block.end, memory=one.memory)
            thought.put(report.but(person=one.other))


def foreseen(mind: MindState) -> list[tuple[Time, Think]]:
    return [(one.start, _settling(one)) for one in _open(mind)]


def after_talk(thought: Thought, ended: TalkEnded) -> None:
    """They may just have said that it is done."""
    for one in _open(thought.mind):
        later = not thought.memory(one.memory).source.ref.startswith(f"{ended.conversation}/")
        if one.status == "owed" and one.other in ended.others and later:
            thought.intend(_settling(one))


def _settling(promise: Commitment) -> Think:
    return Think(kind="settle", subject=promise.key, arguments={"key": promise.key}, at_once=True)


async def settle(thought: Thought, key: str) -> None:
    one = thought.mind.get(Commitment, key)
    if not (one and one.other) or one.outcome:
        return
    names = {"name": thought.me.name, "other": one.other.name, "what": one.what}
    if one.status == "promised":
        if intention := thought.mind.get(Intention, key):
            thought.put(intention.but(status="lapsed"))
        attendance.miss(thought, one, "there was no time for it")
    elif await _was_kept(thought, one, one.other):
        thought.put(one.but(outcome="kept"))
        regard.note(thought, one.other, worded("{other} kept a promise to {name}: {what}", **names), one.memory)
    elif thought.now >= one.start:
        thought.put(one.but(outcome="missed"))
        text = worded("{other} broke a promise to {name}: {what}", **names)
        attendance.let_down(thought, one, one.other, text, f"it was due at {clock.stamp(one.start)}")


async def _was_kept(thought: Thought, promise: Commitment, other: Person) -> bool:
    """As far as the resident has seen or heard."""
    if promise.key.startswith(BOND):
        return False
    talk = thought.memory(promise.memory).source.ref.partition("/")[0]

    def is_later(memory: Memory) -> bool:
        same = memory.kind == "speech" and memory.source.ref.startswith(f"{talk}/")
        theirs = mentions.has_name(memory.text, first_name(other.name)) and memory.speaker != thought.me.name
        return memory.id > promise.memory and memory.kind in ("speech", "observation") and theirs and not same

    query = mentions.without_names(promise.what, [thought.me.person, other])
    if not (found := thought.recall(query, 2, is_later, _BEARS)):
        return False
    shown = {"what": promise.what, "them": first_name(other.name), "notes": [notes.of(thought, one) for one in found]}
    chosen = await questions.choose(thought, "kept", ("no", "yes"), shown, drawn=False)
    kept = chosen.is_surely("yes", _SHOWN_KEPT)
    choice = "kept" if kept else "not kept so far"
    thought.decide(promise.what, choice, chosen.by, " ".join(shown["notes"]), kind="commitment", options=chosen.odds)
    return kept
