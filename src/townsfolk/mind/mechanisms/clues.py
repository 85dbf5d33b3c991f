"""Telling a puzzle's clues apart. To the encoder they are all alike, since they differ in a word or two."""

from collections.abc import Iterable

from townsfolk.mind.core.records import News, Riddle
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.text import prose, topics


def options_in(text: str, options: Iterable[str]) -> list[str]:
    said = topics.stems(text)
    return [option for option in options if (wanted := topics.stems(option)) and wanted <= said]


def named_in(mind: MindState, text: str) -> list[str]:
    riddle = mind.get(Riddle)
    return options_in(text, (one for options in riddle.parts.values() for one in options)) if riddle else []


def differ(mind: MindState, one: str, other: str) -> bool:
    return named_in(mind, one) != named_in(mind, other)


async def invention(thought: Thought, sentence: str) -> str | None:
    """A small model takes up the pattern of the clues and states new ones, which its hearers cannot tell from true."""
    if prose.asks(sentence) or not named_in(thought.mind, sentence):
        return None
    for clue in thought.mind.all(News):
        if (
            not differ(thought.mind, sentence, clue.text)
            and (await thought.entails(sentence, clue.text)).verdict != "contradicted"
        ):
            return None
    return "it makes up a clue"
