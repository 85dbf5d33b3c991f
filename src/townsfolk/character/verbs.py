"""The verb of a request. The encoder hears mostly nouns, and takes `close the gate` for `open the gate`."""

import re
from collections.abc import Iterable

from townsfolk.mind.text import topics
from townsfolk.mind.text.times import NUMBERS
from townsfolk.models import Vectors

_KIN = (
    "give gimme sell hand buy purchase take have get want need like bring fetch serve pour order",
    "fix mend repair patch restore",
    "open unlock unbar raise enter pass let admit",
    "close shut lock bar lower seal",
    "follow come join accompany escort",
    "lend borrow loan",
    "go take plot set travel fly head steer sail ride walk move",
    "heal cure treat bandage",
    "wait stay stop halt",
    "attack fight strike kill shoot fire",
    "teach train learn",
)
_LEAD = re.compile(
    r"(?i)^(?:(?:hey|oh|well|ok\w*|yes|now|then|just|so|please|kindly|and)\b\W*)*"
    r"(?:(?:can|could|would|will|may|might) (?:you|(I|we))\b|let's|"
    r"(I|we)(?:(?:'d| would) (?:like|love) to| (?:want|need|wish) to|'ll|'d| will| would)?\b(?: you to\b)?)? ?"
    r"(?:(?:please|just|kindly) )*(?:(?:want|need|like) you to )?([\w-]+)"
)
_NOUN_FIRST = re.compile(rf"(?i)an?|the|some|another|that|this|\d+|{'|'.join(NUMBERS)}")
_GIVING = ("sell", "give", "lend", "hand", "bring")
_SAME = 620


def of(request: str) -> set[str]:
    """The verb of each clause. To name a thing is to want it, and what the speaker would give is an `offer`."""
    found = set()
    for clause in re.split(r"[,;:] ", request):
        if lead := _LEAD.match(clause.replace("_", " ")):
            word = lead[3].casefold()
            offers = (lead[1] or lead[2]) and word in _GIVING and "you to" not in lead[0]
            found.add("offer" if offers else "want" if _NOUN_FIRST.fullmatch(word) else word)
    return found


def agree(vectors: Vectors, asked: Iterable[str], own: Iterable[str]) -> bool:
    return any(_alike(vectors, one, other) for one in asked for other in own)


def _alike(vectors: Vectors, one: str, other: str) -> bool:
    groups = [{kin for kin in _KIN if topics.stem(word) in map(topics.stem, kin.split())} for word in (one, other)]
    if topics.stem(one) == topics.stem(other) or all(groups):
        return topics.stem(one) == topics.stem(other) or bool(groups[0] & groups[1])
    return "offer" not in (one, other) and vectors.likeness(one, [other])[0] >= _SAME
