"""Checks on a sentence of someone's story: that it is new, and changes none of the ties that code has decided."""

import re
from collections.abc import Collection

from townsfolk.mind.text.mentions import CAPITALISED, has_name
from townsfolk.models import BadAnswer, Flawed, Reader
from townsfolk.scenario.generating import answers
from townsfolk.scenario.generating.author import Author

_ALIKE = 720
"""The likeness, in thousandths, from which two answers say the same."""
_NOT_MADE_UP = {
    "a family or a marriage": ("Someone has a relative.", 850),
    "a death": ("Someone is dead.", 500),
}
"""What a story has only if its description does, each with the claim that shows it and the support that this needs."""
_NOT_FRIENDS = ("They are in love.", "They are enemies.")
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
        if friendly and any(answers.shows(text, claim) for claim in _NOT_FRIENDS):
            raise BadAnswer("it would change what the two are to each other")
        for what, (claim, least) in _NOT_MADE_UP.items():
            if answers.shows(text, claim, least) and not answers.shows(author.background.description, claim):
                raise BadAnswer(f"it makes up {what}")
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
