"""Who and what a sentence names, found word by word so that a town of a thousand costs no more than one of three."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from townsfolk.mind.text import languages, mentions

_WORD = re.compile(rf"[{languages.UNSPACED}]|[^\W_{languages.UNSPACED}]+")


class Mention(NamedTuple):
    start: int
    end: int
    who: frozenset[str]
    """The ids of all who go by that name, or the one place."""


class _Names:
    def __init__(self, pairs: Iterable[tuple[str, str]], any_case: bool) -> None:
        self._any_case = any_case
        bearers: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for name, key in pairs:
            bearers[tuple(_WORD.findall(name.lower() if any_case else name))].add(key)
        self._bearers = {name: frozenset(keys) for name, keys in bearers.items() if name}
        self._firsts = {name[0] for name in self._bearers}
        self._longest = max(map(len, self._bearers), default=0)

    def __call__(self, text: str) -> list[Mention]:
        found = list(_WORD.finditer(text))
        words = [one[0].lower() if self._any_case else one[0] for one in found]
        named: list[Mention] = []
        for at, word in enumerate(words):
            if word in self._firsts and not (named and found[at].start() < named[-1].end):
                for end in range(min(len(words), at + self._longest), at, -1):
                    if who := self._bearers.get(tuple(words[at:end])):
                        named.append(Mention(found[at].start(), found[end - 1].end(), who))
                        break
        return named


class Cast:
    def __init__(self, people: Mapping[str, str], places: Iterable[str]) -> None:
        """`people` are names by id."""
        self.names = people
        called = ((form, key) for key, name in people.items() for form in (name, mentions.first_name(name)))
        self.people_in = _Names(called, any_case=False)
        bare = {place: mentions.bare_name(place) for place in places}
        self.places_in = _Names(((name, place) for place, name in bare.items()), any_case=True)
        kinds = Counter(name.split()[-1].lower() for name in bare.values())
        self._by_kind = {kind: name for name in bare.values() if kinds[kind := name.split()[-1].lower()] == 1}
        self._firsts = Counter(map(mentions.first_name, people.values()))

    def first_name(self, person: str) -> str:
        return mentions.first_name(self.names.get(person, person))

    def in_short(self, text: str) -> str:
        """People go by first names, unless two share one. `The bridge` is the Stone Bridge, if there is no other."""
        for start, end, who in reversed(self.people_in(without(text, self.places_in(text)))):
            if self._firsts[first := self.first_name(min(who))] == 1:
                text = text[:start] + first + text[end:]
        return re.sub(r"(?<=\b[Tt]he )[a-z]+\b", lambda word: self._by_kind.get(word[0], word[0]), text)

    def as_names(self, text: str) -> str:
        """What was typed in lower case, with capitals for the people in it."""
        if self.people_in(text) or len(titled := text.title()) != len(text):
            return text
        for start, end, _ in self.people_in(titled)[:1]:
            return text[:start] + titled[start:end] + text[end:] if start == 0 else text
        return text


def without(text: str, named: Iterable[Mention]) -> str:
    """Blanks keep every other word where it was."""
    for start, end, _ in named:
        end += 2 * text.startswith("'s", end)
        text = text[:start] + " " * (end - start) + text[end:]
    return text


def words_of(text: str) -> list[str]:
    """In a script without spaces, each character is one."""
    return _WORD.findall(text.casefold().replace("'", "").replace("’", ""))
