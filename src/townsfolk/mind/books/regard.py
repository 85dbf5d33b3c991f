"""How what someone has done changes a resident's tie to them. The model says which way, and code by how much."""

from collections.abc import Sequence

from townsfolk.mind.books import commitments, ties
from townsfolk.mind.core import answers, questions
from townsfolk.mind.core.clock import LONG_AGO, Time
from townsfolk.mind.core.entries import Impression, Relationship
from townsfolk.mind.core.intents import Think
from townsfolk.mind.core.percepts import Line
from townsfolk.mind.core.records import Person
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.retrieval import notes
from townsfolk.mind.text import mentions, prose, times
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import CUT, Choice, Filled, Text

CHANGES = {"warmer": 8, "kind": 8, "cooler": -15, "wrong": -15, "furious": -50, "outrageous": -50}
"""In closeness, for a feeling or a deed. They are words, since a small model picks a signed number at random."""
_FAULTS = ("wrong", "outrageous")
_NO_MATTER = ("unchanged", "neutral")
_IMPORTANCE = 6
_PLAINLY = 700
"""The odds, in thousandths, from which someone is blamed. All hearers judge a deed alike, so a toss-up is a no."""


def note(thought: Thought, person: Person, text: str, memory: int) -> None:
    """It is weighed in a thought of its own."""
    if thought.mind.get(Impression, key := f"{memory:06}/{person.id}") is None and thought.settings.reflects:
        thought.put(Impression(key=key, person=person, text=text, memory=memory))


def note_news(thought: Thought, fact: str, memory: int) -> None:
    """Of the first whom it names, among the people whom the resident knows."""
    named = mentions.people_in(fact, ties.known_people(thought))
    if named:
        note(thought, min(named, key=lambda one: fact.find(first_name(one.name))), fact, memory)


def wronged(thought: Thought, person: Person, text: str, memory: int) -> None:
    """The resident has something to take up with them, however they come to feel about it."""
    thought.put(ties.of(thought, person).but(grievance=text))
    note(thought, person, text, memory)


def foreseen(mind: MindState) -> list[tuple[Time, Think]]:
    waiting = (one.key for one in mind.all(Impression) if not one.weighed)
    return [(LONG_AGO, Think(kind="regard", subject=key, arguments={"key": key})) for key in waiting]


def basis(mind: MindState, key: str) -> object:
    return (one, mind.get(Relationship, one.person.id)) if (one := mind.get(Impression, key)) else None


async def weigh(thought: Thought, key: str) -> None:
    if (one := thought.mind.get(Impression, key)) is None or one.weighed:
        return
    deed = notes.familiar(thought, times.as_of(one.text, thought.memory(one.memory).time, thought.now))
    change, options = 0, await _verdicts(thought, one, deed)
    if options:
        change = await judge(thought, one.person, options, [one.memory], deed=deed)
    thought.put(one.but(weighed=True, change=change))
    if change < 0:
        thought.put(ties.of(thought, one.person).but(grievance=one.text))


async def _verdicts(thought: Thought, one: Impression, deed: str) -> tuple[str, ...]:
    """Those that are open. Offered them all, a small model blames someone for breaking their leg."""
    if ties.of(thought, one.person).grievance == one.text:
        return "neutral", *_FAULTS
    if await is_at_fault(thought, one.person, deed):
        return _FAULTS
    return ("neutral", "kind") if mentions.has_name(deed, first_name(thought.me.name)) else ()


async def is_at_fault(thought: Thought, person: Person, deed: str) -> bool:
    shown, subject = {"deed": deed, "them": first_name(person.name)}, f"blame for {person.name}"
    found = await questions.settle(thought, "blame", questions.NO_OR_YES, shown, subject, deed, "tie", _PLAINLY)
    return found == "yes"


def withdraw(thought: Thought, memory: int, cause: str) -> None:
    """What was believed of someone has turned out to be false."""
    for one in (one for one in thought.mind.all(Impression) if one.memory == memory):
        thought.put(one.but(weighed=True, change=0))
        if one.change:
            ties.move(thought, one.person, -one.change, cause)
            thought.put(ties.of(thought, one.person).but(feeling="", grievance=""))
            thought.decide(f"feeling for {one.person.name}", "as it was", "rule", cause, kind="tie")


async def judge(
    thought: Thought,
    person: Person,
    options: Sequence[str],
    evidence: Sequence[int],
    deed: str = "",
    lines: Sequence[Line] = (),
    in_secret: str = "",
) -> int:
    """The change that a deed or a talk makes. What passed `in_secret` is told in those words, and not the model's."""
    await ties.read(thought, person)
    name, tie = first_name(thought.me.name), notes.familiar(thought, await ties.in_public(thought, person))
    change = Choice("warmth", tuple(options), ends=_NO_MATTER)
    fields: list[questions.Field] = [change] if in_secret else [change, Text("why", 24)]
    shown = {"them": first_name(person.name), "tie": tie, "deed": deed, "lines": lines}

    async def read(filled: Filled) -> tuple[Filled, str]:
        why = "" if filled["why"].endswith(CUT) else filled["why"] and answers.text(filled["why"], 200)
        return filled, why and prose.as_sentence(f"{name} {why.removeprefix(f'{name} ').rstrip(',')}")

    question = questions.form(thought, "conduct" if deed else "look_back", fields, shown)
    filled, feeling = await thought.fill(question, read) or (None, "")
    chosen = questions.chosen(filled, change)
    cause = in_secret or deed or feeling or " ".join(f'{one.speaker.name}: "{one.text}"' for one in lines[-2:])
    if chosen.option == "sorry":
        thought.put(ties.of(thought, person).but(regret=feeling))
    if amount := CHANGES.get(chosen.option, 0):
        ties.move(thought, person, amount, cause, feeling)
    if amount < 0:
        commitments.think_again(thought, lambda one: person in (one.to, one.host), cause)
    if feeling:
        thought.remember("reflection", feeling, _IMPORTANCE, thought.inferred(*evidence))
    thought.decide(f"feeling for {person.name}", chosen.option, chosen.by, cause, kind="tie", options=chosen.odds)
    return amount
