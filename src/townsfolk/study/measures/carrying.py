"""Whether words carry a piece of news: they make its point, and make it of the right person or thing."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from townsfolk.mind.text import languages, prose
from townsfolk.study.measures.cast import Cast, Mention, without
from townsfolk.study.measures.gist import Gist, Word, words_in
from townsfolk.study.measures.wording import cues

_ENOUGH = 0.6
"""Of the mean of two shares: of the point's words, and of its meaning. Fitted to benchmarks/news/tuning.txt."""
_PLAINLY = 0.72
"""The same, for a gathering that is told of with neither its host nor its place."""
_LOOK_BACK = 3
"""Sentences."""
_SHORT = 6
"""Words, up to which a sentence leans on those before it."""

_UNHEARD = re.compile(
    r"(?i)\b(?:(?:have|has|do|does)(?:n't| not) (?:\w+ )?(?:heard?|know|recall|remember)|never heard|"
    r"(?<!had )no (?:idea|clue)|(?:know|heard) nothing|not (?:aware|heard)|nobody(?:'s| has)? told|if I)\b"
    r".*?(?=\bbut\b|$)"
)
_OPEN_QUESTION = re.compile(r"(?i)\b(?:who|any(?:one|body|thing)?|what if|would you)\b|^what\b")
_POSSESSIVES = ("my", "our", "your", "her", "his")
_WHO = re.compile(r"(?i)\bwho(?:'s)?\b")
_THIRD = re.compile(r"(?i)\b(?:s?he|his|her)\b")
_OUTSIDER = re.compile(
    r"(?i)\b(?:my|your|his|her|our) (?:\w+ )?(?:sister|brother|aunt|uncle|cousin|mother|father|mum|mom|dad|son|"
    r"daughter|niece|nephew|friend|neighbou?r|boss|wife|husband)\b|\bsome(?:one|body)\b"
)


@dataclass(frozen=True)
class Words:
    text: str
    speaker: str | None = None
    """Who `I` is."""
    listener: str | None = None


class _Sentence(NamedTuple):
    text: str
    bare: str
    """Without the names of people and, unless the news is about a thing, of places."""
    people: list[Mention]
    """In order, with pronouns resolved."""
    named: list[Mention]
    places: set[str]


class Judge:
    def __init__(self, gist: Gist, cast: Cast) -> None:
        self.gist, self._cast = gist, cast
        self._subjects = frozenset().union(*gist.people)
        self._things = {word.stem for word in gist.thing}

    def carries(self, words: Words, earlier: Sequence[Words] = (), literal: bool = False) -> bool:
        """`earlier` are the lines heard before it. What is `literal` was worded by code, and is no paraphrase."""
        if literal and not any(word.stem in self.gist.stems for word in words_in(words.text)):
            return False
        sentences: list[_Sentence] = []
        for line in earlier:
            self._read(line, sentences)
        first = len(sentences)
        self._read(words, sentences)
        return any(
            self._tells(sentences[at], sentences[max(0, at - _LOOK_BACK) : at], literal)
            for at in range(first, len(sentences))
        )

    def names_subject(self, text: str) -> bool:
        return any(one.who & self._subjects for one in self._cast.people_in(text))

    def _read(self, words: Words, sentences: list[_Sentence]) -> None:
        for text in prose.sentences(words.text.replace("’", "'")):
            if languages.english():
                text = _UNHEARD.sub("", text)
            elif cues.NOT_KNOWING.search(text):
                continue
            places = self._cast.places_in(text)
            named = self._cast.people_in(without(text, places))
            people = [*named, *(Mention(*one.span(), frozenset()) for one in _OUTSIDER.finditer(text))]
            rest = without(text, people)
            for cue, who in ((cues.FIRST_PERSON, words.speaker), (cues.SECOND_PERSON, words.listener)):
                people += [Mention(*span, frozenset([who])) for span in _spans(cue, rest) if who]
            talking = {words.speaker, words.listener} if words.listener else set()
            for one in _THIRD.finditer(rest):
                # In `Ann asked Bob to her party`, it may be either.
                here = [m.who for m in named if m.start < one.start() and not m.who <= talking]
                meant = here or [m.who for s in sentences for m in s.named if not m.who <= talking][-1:]
                people += [Mention(*one.span(), frozenset().union(*meant))] if meant else []
            bare = without(text, named if self.gist.thing or not self._subjects else [*named, *places])
            bare = without(bare, places) if self.gist.gathering else bare
            sentences.append(_Sentence(text, bare, sorted(people), named, {p for one in places for p in one.who}))

    def _tells(self, now: _Sentence, before: list[_Sentence], literal: bool) -> bool:
        if before and now.people and _WHO.search(before[-1].text) and languages.word_count(now.text) <= 4:
            # `Who is selling a boat?` `Ann is.`
            answer = now.named[0] if now.named else now.people[0]
            asked = _WHO.split(before[-1].bare)[-1].rstrip("?")
            if not cues.NEGATION.search(now.text) and self._tells(
                _Sentence(asked, asked, [answer._replace(start=-1, end=0)], [], before[-1].places), [], literal
            ):
                return True
        if not self._may_be_about(now, before):
            return False
        gist, words = self.gist, words_in(now.bare)
        matched = gist.matches(gist.point, words)
        if not words or gist.is_another_kind(words):
            return False
        if prose.asks(now.text) and _OPEN_QUESTION.search(now.text) and not now.named:
            return False
        score = gist.score(now.bare)
        adds = {word for word in words if word.weight == 1} - {match for _, match in matched}
        if matched and before and not adds and languages.word_count(now.text) <= _SHORT:
            # It may finish what those before it began, though so many words have more chances to match.
            score = max(score, gist.score(" ".join(one.bare for one in (*before, now))) - 0.1)
        reworded = not literal and gist.is_paraphrased(now.bare, matched)
        if gist.gathering:
            reworded = self._names_occasion(now, matched) or (reworded and len(matched) == len(gist.point))
        if score < _ENOUGH and not reworded:
            return False
        if gist.gathering:
            # Code leaves out the host only where the gathering is the resident's own.
            return self._is_their_gathering(now, before, matched, score >= _PLAINLY and not literal)
        return self._is_of_them(now, before, matched) if self._subjects else True

    def _may_be_about(self, now: _Sentence, before: list[_Sentence]) -> bool:
        """This needs no encoder, and rules out nearly everything."""
        stems = {word.stem for word in words_in(now.bare)}
        if self.gist.thing:
            back = re.search(r"(?i)\bit\b", now.text) or languages.word_count(now.text) <= _SHORT
            stems |= {word.stem for one in before if back for word in words_in(one.bare)}
            return 2 * len(self._things & stems) >= len(self._things)
        if stems & self.gist.stems:
            return True
        return any(one.who & self._subjects for one in now.people)

    def _names_occasion(self, now: _Sentence, matched: list[tuple[Word, Word]]) -> bool:
        """`Ann's tasting`, or `a tasting at the Bakery`, needs no more."""
        heads = [match for one, match in matched if one == self.gist.occasion]
        hosts = self._hosts(now, heads[0].at) if heads else []
        return bool(heads and (now.places & self.gist.places or any(one.who & self._subjects for one in hosts)))

    def _hosts(self, now: _Sentence, occasion: int) -> list[Mention]:
        """Whoever is said to own the occasion, or to hold it."""
        hosts = []
        for one in now.people:
            between = now.text[one.end : occasion]
            owns = between.startswith("'s") or now.text[one.start : one.end].lower() in _POSSESSIVES
            reach = 7 if cues.HOLDING.search(between) else 4 if owns else -1
            hosts += [one] if one.end <= occasion and languages.word_count(between) <= reach else []
        return hosts[-1:]

    def _is_their_gathering(
        self, now: _Sentence, before: list[_Sentence], matched: list[tuple[Word, Word]], plainly: bool
    ) -> bool:
        there = bool(now.places & self.gist.places)
        if hosts := self._hosts(now, matched[-1][1].at if matched else len(now.text)):
            we = now.text[hosts[0].start : hosts[0].end].lower() in ("we", "our")
            if hosts[0].who & self._subjects or not self._subjects:
                return True
            return we and there
        if there or any(one.who & self._subjects for one in now.named):
            return True
        return not now.places and (plainly or any(one.places & self.gist.places for one in before))

    def _is_of_them(self, now: _Sentence, before: list[_Sentence], matched: list[tuple[Word, Word]]) -> bool:
        """The point is made of whoever was mentioned last before it."""
        point = min((match.at for one, match in matched if one.weight == 1), default=len(now.text))
        people = [one for one in now.people if now.text[one.start : one.end] != "our"] or now.people
        leading = [one for one in people if one.start < point] or people
        leading = leading or [one for sentence in before for one in sentence.people]
        if not (leading and leading[-1].who & self._subjects):
            return False
        meant = frozenset().union(*(one.who for one in now.people))
        missing = any(not who & meant for who in self.gist.people)
        return not (missing and any(not one.who & self._subjects for one in now.named))


def _spans(cue: cues.Cue, text: str) -> list[tuple[int, int]]:
    spans = []
    while found := cue.search(text):
        spans.append(found.span())
        text = text[: found.start()] + "_" * len(found[0]) + text[found.end() :]
    return spans
