"""Finding people and places in a text."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache

from townsfolk.mind.core.records import KnownPlace, Person
from townsfolk.mind.text import languages

CAPITALISED = r"[A-ZÀ-Þ][^\W\d_A-Z][^\W\d_]*"
"""A pattern for a word that may be a name: `Ann`, `McKay`, `Michał`, and not `TV`."""

_TITLE = re.compile(r"(?:dr|mr|mrs|ms|miss|prof|professor|sir|captain|old|the|aunt|uncle|father)\.?", re.IGNORECASE)


@lru_cache(4096)
def _pattern(name: str, any_case: bool) -> re.Pattern[str]:
    name = name.replace("’", "'")
    # Latin letters only, because scripts without spaces have no word boundaries.
    return re.compile(rf"(?<![A-Za-zÀ-ɏ]){re.escape(name)}(?![A-Za-zÀ-ɏ])", re.IGNORECASE if any_case else 0)


def has_name(text: str, name: str, any_case: bool = False) -> bool:
    return name[:1].casefold() in text.casefold() and bool(_pattern(name, any_case).search(text.replace("’", "'")))


def folded(text: str) -> str:
    """Without the differences that a search for a place overlooks."""
    return text.casefold().replace("’", "'").replace("é", "e")


_called: ContextVar[Mapping[str, str] | None] = ContextVar("called", default=None)


def first_name(name: str) -> str:
    """What someone is called for short."""
    return (_called.get() or {}).get(name) or _first_word(name)


@lru_cache(4096)
def _first_word(name: str) -> str:
    parts = name.split()
    return name if not parts or _TITLE.fullmatch(parts[0]) else parts[0]


def names_person(text: str, name: str) -> bool:
    """By what they are called for short, or by a later part of their name."""
    return any(has_name(text, part) for part in (first_name(name), *name.split()[1:]))


def called_in(story: str, name: str) -> str:
    """The later part of a name, if the story begins with it: `Bee Hoon sells fish`, of Lim Bee Hoon."""
    parts = name.split()
    later = (" ".join(parts[at:]) for at in range(1, len(parts) if _first_word(name) != name else 0))
    return next((one for one in later if story.startswith((f"{one} ", f"{one},"))), "")


@contextmanager
def calling(called: Mapping[str, str]) -> Iterator[None]:
    """Within it, each full name has the short one that is given, unless that is empty."""
    before = _called.set(called)
    try:
        yield
    finally:
        _called.reset(before)


def people_in(text: str, people: Sequence[Person]) -> list[Person]:
    """Those named in full, or by a first name that only one of them has."""
    named = [person for person in people if person.name in text and has_name(text, person.name)]
    for person in named:
        text = text.replace(person.name, "")
    called = [person for person in people if first_name(person.name) in text]
    firsts = [first_name(person.name) for person in called]
    return named + [
        person
        for person, first in zip(called, firsts, strict=True)
        if person not in named and firsts.count(first) == 1 and has_name(text, first)
    ]


def without_names(text: str, people: Iterable[Person]) -> str:
    words = (re.escape(word) for person in people for word in person.name.split())
    return re.sub(rf"\b(?:{'|'.join(words)})\b", "", text)


def bare_name(place: str) -> str:
    return re.sub(f"^(?:{languages.current().article})", "", place, flags=re.IGNORECASE)


def names_place(text: str, place: str) -> bool:
    return has_name(text, bare_name(place), any_case=True)


def place_in(text: str, places: Iterable[KnownPlace], here: str | None = None) -> str | None:
    """The place that a text names, in full or by a part of its name. Of several that share the part, it is `here`."""
    places = list(places)
    if whole := [place.key for place in places if names_place(text, place.key)]:
        return max(whole, key=len)
    loose = [place.key for place in places if not place.private and _loosely_named(text, bare_name(place.key))]
    return here if here in loose else loose[0] if len(loose) == 1 else None


def _loosely_named(text: str, name: str) -> bool:
    first, *_, last = name.split() * 2
    by_kind = re.search(rf"\b(?:the|my|our|a)(?: local)? {re.escape(last)}\b", text.replace("é", "e"), re.IGNORECASE)
    return bool(by_kind or re.search(rf"\b(?:at|to) {re.escape(first)}\b(?!'| [A-Z])", text))
