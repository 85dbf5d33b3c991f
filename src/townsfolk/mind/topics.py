"""What a text is about: its words, less those that any English sentence might have."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

import snowballstemmer

from townsfolk.mind.word_lists import word_list

_WORD = re.compile(r"[^\W\d_]+(?:'[a-z]+)?")


@lru_cache(20_000)
def stem(word: str) -> str:
    return str(snowballstemmer.stemmer("english").stemWord(word.casefold()))


@cache
def _common() -> frozenset[str]:
    return frozenset(map(stem, word_list("common")))


def is_common(word: str) -> bool:
    return len(word) < 2 or word.endswith("n't") or stem(word.partition("'")[0]) in _common()


@lru_cache(20_000)
def _by_stem(text: str) -> Mapping[str, str]:
    return {stem(word): word.casefold().removesuffix("'s") for word in _WORD.findall(text) if not is_common(word)}


def key_words(text: str, besides: str = "") -> list[str]:
    """In order, once each, leaving out those of `besides` too."""
    skipped = _by_stem(besides)
    return [word for root, word in _by_stem(text).items() if root not in skipped]


def stems(*texts: str, besides: str = "") -> set[str]:
    return {root for text in texts for root in _by_stem(text)}.difference(_by_stem(besides))


def split_by_support(text: str, sources: Iterable[str], besides: str = "") -> tuple[list[str], list[str]]:
    """The key words of `text` that one of `sources` has, and those that none has."""
    known = stems(*sources)
    words = key_words(text, besides)
    return [word for word in words if stem(word) in known], [word for word in words if stem(word) not in known]
