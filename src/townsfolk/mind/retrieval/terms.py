"""A text as retrieval reads it: the terms to search by, and whether it is a line of talk."""

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from townsfolk.mind.text import languages, topics
from townsfolk.mind.text.languages import Language
from townsfolk.mind.text.word_lists import word_list

if TYPE_CHECKING:
    from townsfolk.mind.memory import Memory

_WORD = re.compile(rf"([^\W_{languages.UNSPACED}]+)|([{languages.UNSPACED}]+)")
_SPOKEN = re.compile(r'[^!?"“\n]{1,100}?(?::(?!\d)|：|(?:,| said| asked) ["“«])')
"""`Ann: ...`, `Ann said to Bo: ...` or `Ann said, "..."`, as a game may word a line."""


def of(text: str) -> tuple[str, ...]:
    """The stems of its words, in order and once each. Unlike `topics`, it keeps numbers and everyday words."""
    return _terms(text, languages.current())


@lru_cache(4096)
def _terms(text: str, language: Language) -> tuple[str, ...]:
    found: list[str] = []
    for word, unspaced in _WORD.findall(text):
        found += [topics.stem(word)] if word else languages.in_pairs(unspaced) or [unspaced]
    skipped = _function_words(language)
    return tuple(term for term in dict.fromkeys(found) if term not in skipped)


@cache
def _function_words(language: Language) -> frozenset[str]:
    return frozenset(map(topics.stem, word_list("function") if language.code == "en" else language.common.split()))


def as_subject(term: str) -> str:
    """What is filed for a text's first term, which is mostly who spoke or acted."""
    return f"^{term}"


def parties(memory: "Memory") -> frozenset[str] | None:
    """The speaker and the listener of a line of talk, or no one if it does not name both. None if it is no line."""
    if memory.kind not in ("speech", "observation") or memory.source.kind not in ("utterance", "input", "import"):
        return None
    if named := _addressed(languages.current()).match(memory.text):
        return frozenset(named.groups())
    return frozenset() if memory.kind == "speech" or _SPOKEN.match(memory.text) else None


@cache
def _addressed(language: Language) -> re.Pattern[str]:
    worded = languages.worded('{speaker} said to {listener}: "{line}"', speaker="\0", listener="\0", line="\1")
    return re.compile(re.escape(worded.partition("\1")[0]).replace("\0", '([^:"]{1,60}?)'))


def words_said(text: str) -> str:
    """A line without who said it to whom. Any other text is left whole."""
    opening = _SPOKEN.match(text)
    return text[opening.end() :] if opening else text


def asks(text: str) -> bool:
    return any(mark in text for mark in "?？؟")
