"""Telling a puzzle's clues apart. To the encoder they are all alike, since they differ in a word or two."""

from collections.abc import Iterable

from townsfolk.mind.core.records import News, Riddle
from townsfolk.mind.core.state import MindState
from townsfolk.mind.text import cues, prose, topics


def options_in(text: str, options: Iterable[str]) -> list[str]:
    said = topics.stems(text)
    return [option for option in options if (wanted := topics.stems(option)) and wanted <= said]


def named_in(mind: MindState, text: str) -> list[str]:
    riddle = mind.get(Riddle)
    return options_in(text, (one for options in riddle.parts.values() for one in options)) if riddle else []


def differ(mind: MindState, one: str, other: str) -> bool:
    return named_in(mind, one) != named_in(mind, other)


def is_faithful(mind: MindState, telling: str, fact: str) -> bool:
    """Whether a clue has come through whole. Any other fact passes."""
    alike = bool(cues.NEGATION.search(telling)) == bool(cues.NEGATION.search(fact))
    return not named_in(mind, fact) or (alike and not differ(mind, telling, fact))


def invention(mind: MindState, sentence: str) -> str | None:
    """A small model takes up the pattern of the clues and states new ones, which its hearers cannot tell from true."""
    if not named_in(mind, sentence) or prose.asks(sentence):
        return None
    known = (one.text for one in mind.all(News) if named_in(mind, one.text))
    return None if any(is_faithful(mind, sentence, clue) for clue in known) else "it makes up a clue"
