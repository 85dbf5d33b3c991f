"""Goals: finding them in a story, a whisper or a reflection, and what bears on them."""

from collections.abc import Sequence
from typing import Literal

from townsfolk.mind.books import secrets
from townsfolk.mind.core import questions
from townsfolk.mind.core.entries import Commitment, Goal, News
from townsfolk.mind.core.records import Person, Riddle, Unread
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Memory
from townsfolk.mind.retrieval import notes
from townsfolk.mind.text import languages
from townsfolk.mind.text.mentions import first_name

_KINDS = ("project", "campaign")
_NO_GOAL = "neither"
_MOST_FOUND = 2
"""A resident with so many open goals takes up no more of their own accord."""
# In thousandths: of the odds of an entailment, and of likeness.
_WEIGHTY, _BEARS = 350, 550


def open_goals(thought: Thought) -> list[Goal]:
    return [one for one in thought.mind.all(Goal) if one.is_open]


def adopt(thought: Thought, memory: int, origin: Literal["scenario", "story", "whisper", "reflection"]) -> Goal:
    text = notes.of(thought, thought.memory(memory))
    thought.put(goal := Goal(key=f"{memory:06}", text=text, origin=origin, memory=memory, time=thought.now))
    return goal


async def read_story(thought: Thought) -> None:
    """Of the scenario's goals, which take other people. For a resident who is given none, whether the story has any."""
    if not ((unread := thought.mind.get(Unread)) and unread.aims):
        return
    thought.put(unread.but(aims=False))
    for goal in (given := [one for one in thought.mind.all(Goal) if one.origin == "scenario"]):
        thought.put(goal.but(kind=await _kind(thought, goal.text, _KINDS)))
    dated = {*(one.memory for one in thought.mind.all(Commitment)), *(one.memory for one in _timed(thought))}
    query = f"{first_name(thought.me.name)}'s projects, aims and pastimes"
    story = [] if given else thought.search(query, 6, lambda one: one.kind == "background" and one.id not in dated)
    odds = {one.id: await _odds_of(thought, one, "goal") for one in story}
    likeliest = sorted(story, key=lambda one: -odds[one.id])[:_MOST_FOUND]
    announced = [] if given else _announcements(thought)
    for memory in {one.id: one for one in (*announced, *likeliest)}.values():
        await consider(thought, memory, "story", announced=memory in announced)


def _announcements(thought: Thought) -> list[Memory]:
    """The resident's news of themselves, from the scenario. Entailment does not see a goal in running for office."""
    own = (thought.memory(one.memory) for one in thought.mind.all(News) if one.own and not one.until)
    name = first_name(thought.me.name)
    return [one for one in own if one.kind == "background" and notes.of(thought, one).startswith(f"{name} ")]


def _timed(thought: Thought) -> list[News]:
    return [one for one in thought.mind.all(News) if one.until]


async def consider(
    thought: Thought, memory: Memory, origin: Literal["story", "whisper", "reflection"], announced: bool = False
) -> None:
    """Take it up as a goal, if it is one and is new."""
    held, text = thought.mind.all(Goal), notes.of(thought, memory)
    if thought.me.robot or thought.mind.get(Riddle) or any(one.memory == memory.id for one in held):
        return
    if max(thought.vectors.likeness(text, [one.text for one in held if one.is_open]), default=0) >= _BEARS + 150:
        return
    planted = announced or origin == "whisper"
    if not planted and (len(open_goals(thought)) >= _MOST_FOUND or not await _names_a_goal(thought, memory)):
        return
    kind = await _kind(thought, text, (_NO_GOAL, *_KINDS)) if await secrets.without(thought, [memory]) else ""
    # A campaigner's insights are of the campaign, and as a goal of their own would have everyone asked twice.
    twice = origin == "reflection" and kind == "campaign" and any(one.kind == kind for one in open_goals(thought))
    if kind and not twice:
        thought.put(adopt(thought, memory.id, origin).but(kind=kind))


async def _kind(thought: Thought, text: str, options: Sequence[str]) -> str:
    kind = await questions.settle(thought, "aim", options, {"text": text}, text, "what kind of goal it is", "goal")
    return "" if kind == _NO_GOAL else kind


def bear(thought: Thought, fact: str, memory: int) -> bool:
    """Whether something that the resident has learnt bears on a goal. If so, they will take stock of it."""
    held, name = [one for one in open_goals(thought) if one.memory != memory], first_name(thought.me.name)
    likeness = thought.vectors.likeness(fact.replace(name, ""), [one.text.replace(name, "") for one in held])
    if not held or max(likeness) < _BEARS:
        return False
    thought.put(held[likeness.index(max(likeness))].but(learnt=memory))
    return True


def hear_answer(thought: Thought, key: str, person: Person, yes: bool) -> None:
    if goal := thought.mind.get(Goal, key):
        side = "backers" if yes else "refusers"
        thought.put(goal.but(**{side: (*getattr(goal, side), person.name)}))


async def weightiest_first(thought: Thought, memories: Sequence[Memory], worries: bool = True) -> list[Memory]:
    """A quirk in someone's story comes after their aims and `worries`."""
    weights = {one.id: await _weight(thought, one, worries) for one in memories}
    return sorted(memories, key=lambda one: -weights[one.id])


async def is_weighty(thought: Thought, memory: Memory, worries: bool) -> bool:
    return await _weight(thought, memory, worries) == _WEIGHTY


async def _weight(thought: Thought, memory: Memory, worries: bool) -> int:
    if memory.kind != "background":
        return _WEIGHTY
    return min(_WEIGHTY, max([await _odds_of(thought, memory, kind) for kind in ("goal", "worry")[: 1 + worries]]))


async def _names_a_goal(thought: Thought, memory: Memory) -> bool:
    return await _odds_of(thought, memory, "goal") >= _WEIGHTY


async def _odds_of(thought: Thought, memory: Memory, kind: str) -> int:
    """Only in English is it cheap to tell."""
    if not languages.english():
        return _WEIGHTY
    return (await thought.entails(memory.text, f"{first_name(thought.me.name)} has a {kind}.")).supported
