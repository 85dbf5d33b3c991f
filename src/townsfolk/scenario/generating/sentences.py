"""Checks on a sentence of someone's story: that it is new, and changes none of the ties that code has decided."""

import re
from collections.abc import Collection

from townsfolk.mind.text import cues
from townsfolk.mind.text.mentions import CAPITALISED, has_name
from townsfolk.models import BadAnswer, Flawed, Reader
from townsfolk.scenario.generating import answers
from townsfolk.scenario.generating.author import Author
from townsfolk.scenario.generating.words import has_word

_ALIKE = 720
"""The likeness, in thousandths, from which two answers say the same."""
_KIN = re.compile(
    r"\b(?:wife|husband|(?:grand)?(?:son|daughter)|brother|sister|nephew|niece|(?:girl|boy|best )friend|fianc\w+|"
    r"marr(?:y|ied|ying|iage)|wedding|divorced?|lost love|lover|"
    r"(?:(?<=his )|(?<=her )|(?<=their ))(?:child|children|kid|mother|father|parent))s?\b"
)
_ADJECTIVE = re.compile(r"(?:ian|ish|ese|ican|nch)$")
"""`Martian` has a capital, and is nobody."""


def sentence(
    author: Author,
    purpose: str,
    *,
    others: Collection[str],
    known: str = "",
    friendly: bool = False,
    woman: bool | None = None,
    fewest_words: int = 1,
) -> Reader[str]:
    """`others` are names that it must not have, and `known` is a text with those that it may."""

    def read(line: str) -> str | Flawed[str]:
        text = answers.clause(line)
        if any(has_name(text, name) for name in others):
            raise BadAnswer("it names a resident who has no part in it")
        if friendly and (cues.ONE_SIDED.search(text) or any(cue.search(text) for cue, _ in cues.TIES[:2])):
            raise BadAnswer("it would change what the two are to each other")
        if (kin := _KIN.search(text)) and kin[0] not in author.background.description:
            raise BadAnswer("it makes up a family or a marriage")
        if has_word(text, "deadly") and not has_word(author.background.description, "deadly"):
            raise BadAnswer("it makes up a death")
        allowed = f"{known} {author.background.description}"
        if any(name not in allowed for name in re.findall(rf"\b{CAPITALISED}", text) if not _ADJECTIVE.search(name)):
            return Flawed(text, "it makes up a name", 2)
        if woman is not None and re.search(r"\b(?:he|his|himself)\b" if woman else r"\b(?:she|her|herself)\b", text):
            return Flawed(text, "it mistakes who is meant", 2)
        if len(text.split()) < fewest_words:
            return Flawed(text, "it says too little")
        if max(author.vectors.likeness(text, author.said[purpose]), default=0) >= _ALIKE:
            return Flawed(text, "it has been said of someone else")
        return text

    return read
