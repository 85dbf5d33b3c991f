"""A memory as a model is shown it: with everyone called by their first name, and its days as seen from now."""

from townsfolk.mind.core.entries import Belief, Goal, Relationship, Stance
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Memory
from townsfolk.mind.text import times, voice
from townsfolk.mind.text.mentions import first_name


def of(thought: Thought, memory: Memory) -> str:
    text = times.as_of(memory.text, memory.time, thought.now)
    if memory.kind != "speech" and memory.source.kind in ("seed", "input"):
        text = voice.about_speaker(voice.as_own(text) if voice.addresses(text) else text, first_name(thought.me.name))
    return familiar(thought, _as_it_stands(thought, memory, text), memory.speaker)


def _as_it_stands(thought: Thought, memory: Memory, text: str) -> str:
    """A goal comes with its latest state, and a claim with any disbelief."""
    for goal in thought.mind.all(Goal):
        if goal.memory == memory.id:
            return goal.in_words
    for held in thought.mind.all(Belief):
        if held.memory == memory.id:
            return as_held(thought, held.stance, text)
    return text


def as_held(thought: Thought, stance: Stance, text: str) -> str:
    how = {"doubts": "doubts this", "rejects": "knows this to be untrue"}.get(stance)
    return f"{first_name(thought.me.name)} {how}: {text}" if how else text


def familiar(thought: Thought, text: str, *others: str) -> str:
    """A full name costs more, and may be famous. It stays where two people share the first."""
    names = {thought.me.name, *filter(None, others), *(one.name for one in thought.mind.all(Relationship))}
    firsts = [first_name(name) for name in names]
    for name in sorted(name for name in names if name in text and firsts.count(first_name(name)) == 1):
        text = text.replace(name, first_name(name))
    return text
