"""A text as retrieval reads it: the terms to search by, and whether it is a line of talk."""

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING

import snowballstemmer

from townsfolk.mind.text import languages
from townsfolk.mind.text.languages import Language

if TYPE_CHECKING:
    from townsfolk.mind.memory import Memory

_WORD = re.compile(rf"([^\W_{languages.UNSPACED}]+)|([{languages.UNSPACED}]+)")
_SPOKEN = re.compile(r'[^!?"“\n]{1,100}?(?::(?!\d)|：|(?:,| said| asked) ["“«])')
"""`Ann: ...`, `Ann said to Bo: ...` or `Ann said, "..."`, as a game may word a line."""
_FUNCTION_WORDS = """
a an the this that these those some any there not and or but if so than as
I me my you your he him his she her it its we us our they them their
what when where who whom whose which why how
of to in on at for with by from about
am is are was were be been do does did have has had will would can could should
s t d m ll re ve
"""
"""English words that only hold a sentence together, and are not searched for."""


def of(text: str) -> tuple[str, ...]:
    """The stems of its words, in order and once each. It keeps numbers and everyday words."""
    return _terms(text, languages.current())


@lru_cache(4096)
def _terms(text: str, language: Language) -> tuple[str, ...]:
    found: list[str] = []
    for word, unspaced in _WORD.findall(text):
        found += [_stem(word, language)] if word else languages.in_pairs(unspaced) or [unspaced]
    skipped = _function_words(language)
    return tuple(term for term in dict.fromkeys(found) if term not in skipped)


@cache
def _function_words(language: Language) -> frozenset[str]:
    words = _FUNCTION_WORDS if language.code == "en" else language.common
    return frozenset(_stem(word, language) for word in words.split())


def stem(word: str) -> str:
    return _stem(word, languages.current())


@lru_cache(20_000)
def _stem(word: str, language: Language) -> str:
    name, word = language.name.lower(), word.casefold()
    return str(snowballstemmer.stemmer(name).stemWord(word)) if name in snowballstemmer.algorithms() else word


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
