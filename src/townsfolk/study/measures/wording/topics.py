"""What a text is about: its words, less those that any sentence might have."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files

import snowballstemmer

from townsfolk.mind.text import languages
from townsfolk.mind.text.languages import Language
from townsfolk.study.measures.wording import tongues

_WORD = re.compile(r"[^\W\d_]+(?:'[a-z]+)?")
_FOREIGN_WORD = re.compile(rf"[^\W\d_{languages.UNSPACED}]+")
"""An apostrophe may join two words, as in `l'école`."""


def stem(word: str) -> str:
    return _stem(word, languages.current())


@lru_cache(20_000)
def _stem(word: str, language: Language) -> str:
    name, word = language.name.lower(), word.casefold()
    return str(snowballstemmer.stemmer(name).stemWord(word)) if name in snowballstemmer.algorithms() else word


@cache
def _common(language: Language) -> frozenset[str]:
    lines = (files(__package__) / "common.txt").read_text(encoding="utf-8").splitlines()
    english = [word for line in lines if not line.startswith("#") for word in line.split()]
    return frozenset(_stem(word, language) for word in (*english, *tongues.of(language).common.split()))


def is_common(word: str) -> bool:
    return len(word) < 2 or word.endswith("n't") or stem(word.partition("'")[0]) in _common(languages.current())


def _by_stem(text: str) -> Mapping[str, str]:
    return _words_of(text, languages.current())


@lru_cache(20_000)
def _words_of(text: str, language: Language) -> Mapping[str, str]:
    words = _WORD.findall(text) if language.code == "en" else _FOREIGN_WORD.findall(text) + languages.in_pairs(text)
    return {stem(word): word.casefold().removesuffix("'s") for word in words if not is_common(word)}


def key_words(text: str, besides: str = "") -> list[str]:
    """In order, once each, leaving out those of `besides` too."""
    skipped = _by_stem(besides)
    return [word for root, word in _by_stem(text).items() if root not in skipped]


def stems(*texts: str) -> set[str]:
    return set[str]().union(*map(_by_stem, texts))
