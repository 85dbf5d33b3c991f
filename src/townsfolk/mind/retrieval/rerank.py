"""A second look at retrieved memories, for a question that is worth half a second of CPU."""

import re

from townsfolk.mind.memory import Memory
from townsfolk.mind.retrieval import terms
from townsfolk.mind.text import mentions, voice
from townsfolk.models import Reranker

SHORTLIST = 30
"""It reads the best so many."""
_SPEAKER = re.compile(rf"({mentions.CAPITALISED})(?: {mentions.CAPITALISED})*(?: said\b| asked\b|:)")


def verdict(reranker: Reranker, question: str, memory: Memory, before: Memory | None) -> int:
    """How well a memory answers, in points of its score. `before` is the line of talk that it follows, if any.

    A line is read twice: after that one, which tells what it is about, and alone, with its speaker named for `I`.
    """
    in_talk = f"{before.text} {memory.text}" if before else memory.text
    alone = memory.text if terms.parties(memory) is None else _with_speaker_named(memory.text)
    return (2 * reranker.fit(question, in_talk) + reranker.fit(question, alone)) // 3


def _with_speaker_named(line: str) -> str:
    said = terms.words_said(line)
    opening = line.removesuffix(said)
    if not (speaker := _SPEAKER.search(opening)):
        return line
    words = said.strip().removeprefix('"').removesuffix('"')
    return f"{speaker[1]}: {voice.about_speaker(words, speaker[1])}"
