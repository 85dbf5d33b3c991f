"""What a text is about: its words, less those that any English sentence might have."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files

import snowballstemmer

_WORD = re.compile(r"[^\W\d_]+(?:'[a-z]+)?")


@lru_cache(20_000)
def stem(word: str) -> str:
    return str(snowballstemmer.stemmer("english").stemWord(word.casefold()))


@cache
def _common() -> frozenset[str]:
    lines = files("townsfolk.mind").joinpath("common_words.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(stem(word) for line in lines if not line.startswith("#") for word in line.split())


def is_common(word: str) -> bool:
    return len(word) < 2 or word.endswith("n't") or stem(word.partition("'")[0]) in _common()


def key_words(text: str, besides: str = "") -> list[str]:
    """In order, once each, leaving out those of `besides` too."""
    skipped = stems(besides) if besides else set()
    found = {stem(word): word.casefold().removesuffix("'s") for word in _WORD.findall(text) if not is_common(word)}
    return [word for root, word in found.items() if root not in skipped]


def stems(*texts: str, besides: str = "") -> set[str]:
    return {stem(word) for text in texts for word in key_words(text, besides)}


def split_by_support(text: str, sources: Iterable[str], besides: str = "") -> tuple[list[str], list[str]]:
    """The key words of `text` that one of `sources` has, and those that none has."""
    known = stems(*sources)
    words = key_words(text, besides)
    return [word for word in words if stem(word) in known], [word for word in words if stem(word) not in known]
