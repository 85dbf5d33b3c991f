"""Plain handling of prose: its sentences and its length."""

import re

from townsfolk.mind.text import languages

_SENTENCE_END = re.compile(r"(?<!\b[ap]\.m\.)(?<!\b[DM][rs]\.)(?<!\bMrs\.)(?<!\bSt\.)(?<=[.!?…])\s+|(?<=[。！？])")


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
