"""Secrets. A small model blurts whatever is in its prompt, so they stay out of any that words are written from."""

from collections.abc import Iterable

from townsfolk.mind.core.records import News, Secret
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Memory
from townsfolk.mind.text import languages
from townsfolk.mind.text.mentions import first_name

_LIKELY = 500
"""The odds, in thousandths, from which a text is taken for a secret."""


def keep(thought: Thought, text: str) -> None:
    thought.put(Secret(key=text, kept=True))


async def is_secret(thought: Thought, text: str) -> bool:
    if known := thought.mind.get(Secret, text):
        return known.kept
    kept = (await thought.entails(text, f"{first_name(thought.me.name)} has a secret.")).supported >= _LIKELY
    if languages.english():
        return kept or (await thought.entails(text, "This is not known to other people.")).supported >= _LIKELY
    thought.put(Secret(key=text, kept=kept))  # the language model was asked, which is too dear to do twice
    return kept


async def without(thought: Thought, memories: Iterable[Memory]) -> list[Memory]:
    """Less those that hold one. What was read as news holds none."""
    news = {one.memory for one in thought.mind.all(News)}
    return [one for one in memories if one.id in news or not await _holds_one(thought, one)]


async def _holds_one(thought: Thought, memory: Memory) -> bool:
    """A resident's story and their inner voice can. An insight that is drawn from one is marked when it is made."""
    if memory.source.kind in ("seed", "input"):
        return await is_secret(thought, memory.text)
    known = thought.mind.get(Secret, memory.text)
    return known is not None and known.kept
