"""A memory as a model is shown it: with everyone called by their first name, and its days as seen from now."""

from townsfolk.mind.core.records import Relationship
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Memory
from townsfolk.mind.text import times, voice
from townsfolk.mind.text.mentions import first_name


def of(thought: Thought, memory: Memory) -> str:
    text = times.as_of(memory.text, memory.time, thought.now)
    if memory.kind != "speech" and memory.source.kind in ("seed", "input"):
        text = voice.about_speaker(voice.as_own(text) if voice.addresses(text) else text, first_name(thought.me.name))
    return familiar(thought, text, memory.speaker)


def familiar(thought: Thought, text: str, *others: str) -> str:
    """A full name costs more, and may be famous. It stays where two people share the first."""
    names = {thought.me.name, *filter(None, others), *(one.name for one in thought.mind.all(Relationship))}
    firsts = [first_name(name) for name in names]
    for name in sorted(name for name in names if name in text and firsts.count(first_name(name)) == 1):
        text = text.replace(name, first_name(name))
    return text
