"""Telling a puzzle's clues apart. To the encoder they are alike, so each is known by the options that it names."""

import re
from collections.abc import Iterable

from townsfolk.mind.core.entries import News
from townsfolk.mind.core.records import Riddle
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.text import mentions, prose

_SURE = 800
"""The odds of an entailment, in thousandths."""


def options_in(text: str, options: Iterable[str]) -> list[str]:
    """With any article or none. A single letter is no name."""
    names = {option: re.sub(r"(?i)^an? ", "", mentions.bare_name(option)) for option in options}
    return [option for option, name in names.items() if len(name) > 1 and mentions.has_name(text, name, any_case=True)]


def named_in(mind: MindState, text: str) -> list[str]:
    riddle = mind.get(Riddle)
    return options_in(text, (one for options in riddle.parts.values() for one in options)) if riddle else []


def differ(mind: MindState, one: str, other: str) -> bool:
    return named_in(mind, one) != named_in(mind, other)


async def is_told(thought: Thought, text: str, clue: str) -> bool:
    """Whether a sentence of the text names just the clue's options, and says the same of them."""
    for sentence in prose.sentences(text):
        if prose.asks(sentence) or differ(thought.mind, sentence, clue):
            continue
        found = await thought.entails(sentence, clue)
        if found.verdict == "open":  # "It wasn't the dean" leaves the thief to be understood
            found = await thought.entails(clue, sentence)
        if found.supported >= _SURE:
            return True
    return False


async def invention(thought: Thought, sentence: str) -> str | None:
    """A small model takes up the pattern of the clues and states new ones, which its hearers cannot tell from true."""
    if prose.asks(sentence) or not named_in(thought.mind, sentence):
        return None
    for clue in thought.mind.all(News):
        if await is_told(thought, sentence, clue.text):
            return None
    return "it makes up a clue"
