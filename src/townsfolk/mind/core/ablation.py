"""The paper's ablations: a mind as it is with some kinds of memory hidden, and with no record that would tell them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from townsfolk.mind.core.entries import Belief, Commitment, Goal, Intention, News, Relationship, Secret
from townsfolk.mind.core.records import (
    DayPlan,
    Glimpse,
    KnownPlace,
    Profile,
    Record,
    Revision,
    Sighting,
    Steps,
    Summary,
    Unread,
)
from townsfolk.mind.core.settings import MemoryCondition
from townsfolk.mind.core.state import MindState
from townsfolk.mind.memory import Memory, MemoryKind
from townsfolk.mind.summary import LONGEST_CHARACTER
from townsfolk.mind.text import prose


def view(mind: MindState, condition: MemoryCondition) -> MindState:
    """It is for answering questions, and its memories are numbered afresh. `mind` is left as it is."""
    if condition == "full":
        return mind
    me = mind.profile
    if condition == "no-memory":
        bare = Profile(id=me.id, name=me.name, about="", age=me.age, traits=me.traits, sleeps=None)
        return MindState([bare, Summary(character="")])
    planning = condition == "no-reflection"
    hidden: tuple[MemoryKind, ...] = ("reflection",) if planning else ("reflection", "plan")
    kept = [memory for memory in mind.stream.latest(len(mind.stream)) if memory.kind not in hidden]
    numbers = {memory.id: number for number, memory in enumerate(kept, 1)}
    seen = MindState([me, _first_summary(mind, kept), *_records(mind, numbers, planning)])
    for memory in kept:
        evidence = tuple(numbers[one] for one in memory.source.evidence if one in numbers)
        seen.stream.add(replace(memory, id=numbers[memory.id], source=replace(memory.source, evidence=evidence)))
    seen.stream.accessed[:] = mind.stream.accessed[[memory.id - 1 for memory in kept]]
    return seen


def _first_summary(mind: MindState, memories: list[Memory]) -> Summary:
    """A later one may have been written from an insight."""
    secret = {one.key for one in mind.all(Secret) if one.kept}
    story = (one.text for one in memories if one.kind == "background" and one.text not in secret)
    return Summary(character=prose.clip(next(story, ""), LONGEST_CHARACTER))


def _records(mind: MindState, numbers: Mapping[int, int], planning: bool) -> Iterator[Record]:
    """Those that may be seen are listed, so that a new kind of record is hidden until it is added here."""
    yield from (*mind.all(KnownPlace), *mind.all(Sighting), *mind.all(Glimpse), *mind.all(Secret))
    for unread in mind.all(Unread):
        story, knows = (tuple(numbers[one] for one in ids if one in numbers) for ids in (unread.story, unread.knows))
        yield unread.but(story=story, knows=knows)
    # A feeling is the conclusion of a reflection on a talk.
    yield from (one.but(feeling="", grievance="", regret="", told=()) for one in mind.all(Relationship))
    sourced: list[News | Belief | Commitment | Intention | Goal] = [*mind.all(News), *mind.all(Belief)]
    if planning:
        yield from (*mind.all(DayPlan), *mind.all(Steps), *mind.all(Revision))
        sourced += [*mind.all(Commitment), *mind.all(Intention), *mind.all(Goal)]
    yield from (one.but(memory=numbers[one.memory]) for one in sourced if one.memory in numbers)
