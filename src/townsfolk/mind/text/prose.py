"""Plain handling of prose: its sentences, its length, and shorthand spelt out."""

import re

from townsfolk.mind.text import languages

_SENTENCE_END = re.compile(r"(?<!\b[ap]\.m\.)(?<!\b[DM][rs]\.)(?<!\bMrs\.)(?<!\bSt\.)(?<=[.!?…])\s+|(?<=[。！？])")
_SHORTHAND = {"u": "you", "ur": "your", "abt": "about", "im": "I'm", "ive": "I've", "i": "I"}
_NO_APOSTROPHE = re.compile(
    r"\b(?:(what|who|how|where|that)(s)|(you)(re|ve)|((?:is|do|did|does|was|have|are|ca)n)(t))\b"
)


def spelt_out(text: str) -> str:
    """`im sure u cant` becomes `I'm sure you can't`."""
    if not languages.english():
        return text.replace("’", "'")
    text = re.sub(
        r"(?<![\w'.-])\w+(?![\w'.-]\w)", lambda word: _SHORTHAND.get(word[0], word[0]), text.replace("’", "'")
    )
    return _NO_APOSTROPHE.sub(lambda word: "'".join(filter(None, word.groups())), text)


def sentences(text: str) -> list[str]:
    return [part.strip() for part in _SENTENCE_END.split(text) if part.strip()]


def as_sentence(text: str) -> str:
    text = text.strip().rstrip(",;")
    # An English sentence may end in a name such as O'Brien-李.
    stop = "。" if re.search(f"[{languages.UNSPACED}]$", text) and not languages.english() else "."
    return text[:1].upper() + text[1:] + ("" if text.rstrip("\"')").endswith(tuple(".!?…。！？")) else stop)


def asks(text: str) -> bool:
    return text.endswith(("?", "？"))


def clip(text: str, longest: int) -> str:
    """At most `longest` characters, cut between words."""
    return text if len(text) <= longest else text[:longest].rsplit(" ", 1)[0].rstrip(",;:") + "…"
