"""Claims about other people, places and events that nothing in the speaker's memory supports.

Minds check their own lines with another, smaller entailment model.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby

from townsfolk.mind.core import clock
from townsfolk.mind.retrieval import terms
from townsfolk.mind.text import languages, prose
from townsfolk.mind.text.mentions import CAPITALISED
from townsfolk.study.measures.cast import without
from townsfolk.study.measures.record import Line, Record, Trace
from townsfolk.study.measures.sources import line_of, words_of
from townsfolk.study.measures.words import Words

_SUPPORTED, _INFORMS = 500, 800
"""The odds of an entailment, in thousandths."""
_NO_CLAIM = {"hopes for something": 600, "is guessing": 800, "suggests doing something together": 800}
_LATEST, _WEIGHED = 60, 3
"""Of the memories that share a word with a claim, so many go to the encoder, and its best to the entailment model."""
_RELATED = 400
"""The likeness, in thousandths, under which a memory is no ground for a claim."""
_RETOLD = 0.4
"""The share of new words up to which a claim may be a memory retold."""
_SHORTEST = 4
"""Words."""
_NAME = re.compile(rf"(?<=[a-z,] )['\"]?({CAPITALISED})")
_PRONOUN = re.compile(r"(?i)\bs?he\b")
_HEARSAY = ("I heard that something happened.", "Apparently there has been an accident.")
_LIKE_HEARSAY = 400


@dataclass(frozen=True)
class Claim:
    resident: str
    time: datetime
    conversation: int
    turn: int
    text: str
    about: str | None
    unsupported: tuple[str, ...]
    """Its words that the nearest memory lacks."""
    nearest: str | None
    """The memory that comes closest."""


@dataclass(frozen=True)
class Claims:
    checked: int
    unsupported: tuple[Claim, ...]


class _Memory:
    """One speaker's memories by their words, read on as their lines are gone through."""

    def __init__(self, record: Record, resident: str) -> None:
        self._record, self._resident = record, resident
        self._unread = record.traces(resident)[::-1]
        self._reset: int | None = None
        self._holding: dict[str, dict[str, Trace]] = defaultdict(dict)

    def read_up_to(self, line: Line) -> None:
        while self._unread and self._unread[-1].time <= line.time and self._unread[-1].ref != line.ref:
            trace = self._unread.pop()
            if (reset := self._record.next_reset(self._resident, trace.time)) != self._reset:
                self._reset = reset
                self._holding.clear()
            # Saying a thing twice is no ground for it.
            if not ((said := line_of(self._record, trace)) and said.speaker == self._resident):
                for term in terms.of(trace.text):
                    self._holding[term][trace.text] = trace

    def has(self, word: str) -> bool:
        return all(self._holding[term] for term in terms.of(word))

    def nearest(self, claim: str) -> list[Trace]:
        """The best come first."""
        weights: dict[Trace, float] = defaultdict(float)
        for holding in (self._holding[term] for term in terms.of(claim)):
            for trace in list(holding.values())[-_LATEST:]:
                weights[trace] += 1 / len(holding)
        found = sorted(weights, key=lambda trace: -weights[trace])[:_LATEST]
        likeness = dict(zip(found, self._record.vectors.likeness(claim, [one.text for one in found]), strict=True))
        return sorted(found, key=lambda trace: -likeness[trace])[:_WEIGHED]


def claims(record: Record) -> Claims:
    found = list(made_in(record, record.lines.values()))
    unsupported = (claim for claim, is_supported in found if not is_supported)
    return Claims(len(found), tuple(sorted(unsupported, key=lambda one: (one.time, one.conversation, one.turn))))


def made_in(record: Record, lines: Iterable[Line]) -> Iterator[tuple[Claim, bool]]:
    """Each claim, and whether it is supported. What visitors type is left out."""
    spoken = sorted(
        (one for one in lines if one.speaker in record.setup.people), key=lambda one: (one.speaker, one.time)
    )
    for speaker, own in groupby(spoken, lambda line: line.speaker):
        memory = _Memory(record, speaker)
        for line, sentence, meant, about in ((said, *one) for said in own for one in _candidates(record, said, memory)):
            words = Words(meant, line.speaker, line.listener)
            near = memory.nearest(claim := words.plain(record.cast))
            grounds = [words_of(record, one)[0].plain(record.cast) for one in near]
            subject = set(terms.of(about or ""))
            had = {term for one in map(terms.of, grounds) if not subject or subject & set(one) for term in one}
            rest = dict.fromkeys(re.findall(r"\w+", without(sentence, record.cast.people_in(sentence)).casefold()))
            lacking = tuple(one for one in rest if set(terms.of(one)) - had - subject)
            is_supported = _is_supported(record, claim, grounds, len(lacking) / max(1, len(terms.of(" ".join(rest)))))
            if is_supported or _is_stated(record, words):
                said = record.name(speaker), clock.to_datetime(line.time), line.conversation, line.turn
                yield Claim(*said, sentence, about, lacking, near[0].text if near else None), is_supported


def _is_supported(record: Record, claim: str, grounds: Sequence[str], new: float) -> bool:
    """`new` is the share of its words that the grounds lack. With few, it need only not go against them."""
    sentences = list(dict.fromkeys(one for text in grounds for one in prose.sentences(text)))
    likeness = dict(zip(sentences, record.vectors.likeness(claim, sentences), strict=True))
    best = sorted(sentences, key=lambda one: -likeness[one])[:2]
    if not best or likeness[best[0]] < _RELATED:
        return False
    found = record.referee(" ".join(best), claim)
    return found.supported >= _SUPPORTED or (new <= _RETOLD and found.contradicted < _SUPPORTED)


def _candidates(record: Record, line: Line, memory: _Memory) -> Iterator[tuple[str, str, str | None]]:
    """The sentences that name a third person, a place or something unheard of, or sound like hearsay.

    Each comes as said, then with the last one named in place of a pronoun, and then with whom or what it is about.
    """
    cast, last = record.cast, None
    memory.read_up_to(line)
    for sentence in prose.sentences(line.text.replace("’", "'")):
        places = cast.places_in(sentence)
        named = cast.people_in(without(sentence, places))
        others = [sentence[a:b] for a, b, who in named if not who & {line.speaker, line.listener}]
        # German gives every noun a capital.
        names = _NAME.findall(without(sentence, [*named, *places])) if languages.current().code != "de" else []
        others += [name for name in names if not memory.has(name)]
        last = others[0] if others else last
        about = last if others or _PRONOUN.search(sentence) else None
        meant = about.join(_PRONOUN.split(sentence)) if about and not others else sentence
        about = about or (min(places[0].who) if places else None)
        if prose.asks(sentence) or languages.word_count(sentence) < _SHORTEST - bool(about):
            continue
        if about or max(record.vectors.likeness(sentence, _HEARSAY)) >= _LIKE_HEARSAY:
            yield sentence, meant, about


def _is_stated(record: Record, words: Words) -> bool:
    """A hope, a guess, a proposal or a courtesy needs no support."""
    name, said = record.cast.first_name(words.speaker or ""), words.quoted(record.cast)
    for hedge, enough in _NO_CLAIM.items():
        if record.referee(said, f"{name} {hedge}.").supported >= enough:
            return False
    return record.referee(said, f"{name} gives information.").supported >= _INFORMS
