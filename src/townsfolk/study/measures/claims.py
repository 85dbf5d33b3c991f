"""Claims about other people, places and events that nothing in the speaker's memory supports.

It shares no rule with the checks that minds make on their own lines, which weigh a line against all that is known of
its subject at once. Here the support must lie in two memories.
"""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime

from townsfolk.mind.core import clock
from townsfolk.mind.text import languages, prose
from townsfolk.mind.text.mentions import CAPITALISED
from townsfolk.study.measures.cast import without
from townsfolk.study.measures.record import Line, Record, Trace
from townsfolk.study.measures.sources import line_of
from townsfolk.study.measures.wording import cues, topics

_RETOLD = 650
"""The likeness, in thousandths, from which a claim is a memory in other words."""
_LATEST = 200
"""Of the memories that have a word, so many are weighed."""
_UNASSERTED = re.compile(
    r"(?i)\b(?:would|might|could|should|hope|wish|if|maybe|perhaps|bet|let's|I'm sure|wonder|can't wait|thanks?|"
    r"looking forward|(?:I|we|you)(?:'ll| will| can)|(?:I|we)(?:'m|'re) going)\b|'d\b|^(?:come|join|say|tell)\b"
)
_REPORTED = re.compile(
    r"(?i)\b(?:heard?(?! (?:that|it)\W*$)(?<!to hear)|word is|they say|apparently|rumou?r|did you know)\b"
)
_OF_LISTENER = re.compile(r"(?i)\b(?:you (?:said|mentioned|told me)|I (?:saw|noticed|heard?) (?:that )?you)\b")
_STRANGER = re.compile(rf"(?<=[a-z,] ){CAPITALISED}(?= (?:is|was|has|had|said|says|told)\b|'s (?!Day|Eve))")
_PRONOUN = re.compile(r"(?i)\bs?he\b")


@dataclass(frozen=True)
class Claim:
    resident: str
    time: datetime
    conversation: int
    turn: int
    text: str
    about: str | None
    unsupported: tuple[str, ...]
    """Its words that the best of their memories lack."""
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
        self._begin()

    def _begin(self) -> None:
        self.texts: dict[str, set[str]] = {}
        self.holding: dict[str, list[str]] = defaultdict(list)

    def read_up_to(self, line: Line) -> None:
        while self._unread and self._unread[-1].time <= line.time and self._unread[-1].ref != line.ref:
            self._add(self._unread.pop())

    def _add(self, trace: Trace) -> None:
        if (reset := self._record.next_reset(self._resident, trace.time)) != self._reset:
            self._reset = reset
            self._begin()
        line = line_of(self._record, trace)
        # Saying a thing twice is no ground for it.
        if trace.text not in self.texts and not (line and line.speaker == self._resident):
            own = trace.source in ("seed", "input")
            whose = (line.speaker, line.listener) if line else (self._resident,) if own else ()
            self.texts[trace.text] = topics.stems(trace.text, *map(self._record.name, whose))
            for stem in self.texts[trace.text]:
                self.holding[stem].append(trace.text)


def claims(record: Record) -> Claims:
    by_speaker: dict[str, list[Line]] = defaultdict(list)
    for line in record.lines.values():
        by_speaker[line.speaker].append(line)
    checked, found = 0, []
    for resident in record.residents:
        memory = None
        for line in by_speaker[resident]:
            for sentence, about, words in _made_in(record, line):
                memory = memory or _Memory(record, resident)
                memory.read_up_to(line)
                checked += 1
                if lack := _lack(record, memory, sentence, about, words):
                    said = record.name(resident), clock.to_datetime(line.time), line.conversation, line.turn
                    found.append(Claim(*said, sentence, about, *lack))
    return Claims(checked, tuple(sorted(found, key=lambda one: (one.time, one.conversation, one.turn))))


def _made_in(record: Record, line: Line) -> list[tuple[str, str | None, list[str]]]:
    """The sentences that assert something of a third person or a place, or report it, with their key words."""
    cast, made, last = record.cast, [], None
    for sentence in prose.sentences(line.text.replace("’", "'")):
        places = cast.places_in(sentence)
        named = cast.people_in(without(sentence, places))
        others = [sentence[a:b] for a, b, who in named if not who & {line.speaker, line.listener}]
        rest = without(sentence, [*named, *places])
        others += [name for name in _STRANGER.findall(rest) if languages.english() and not topics.is_common(name)]
        last = others[0] if others else last
        about = last if others or _PRONOUN.search(sentence) else None
        lead = sentence[: places[0].start] if places else ""
        if not about and places and not (cues.FIRST_PERSON.search(lead) or cues.SECOND_PERSON.search(sentence)):
            about = min(places[0].who)
        if recalled := _OF_LISTENER.search(sentence):
            about = about or cast.first_name(line.listener)
        reported = recalled or (_REPORTED if languages.english() else cues.HEARSAY).search(sentence)
        idle = _UNASSERTED.search(sentence) or cues.NOT_KNOWING.search(sentence) or prose.asks(sentence)
        if (reported or about) and (not idle or (reported and not cues.NOT_KNOWING.search(sentence))):
            words = topics.key_words(rest, besides=about or "")
            made += [(sentence, about, words)] if words else []
    return made


def _lack(
    record: Record, memory: _Memory, sentence: str, about: str | None, words: list[str]
) -> tuple[tuple[str, ...], str | None] | None:
    """What is unsupported and the nearest memory, or None if most of the claim is supported."""
    wanted, subject = {topics.stem(word) for word in words}, topics.stems(about or "")
    if place := record.setup.map.place.get(about or ""):
        wanted -= topics.stems(*place.uses, *(item.name for room in place.rooms for item in room.objects))
    shared = Counter(text for stem in sorted(wanted) for text in memory.holding.get(stem, [])[-_LATEST:])
    best = [text for text, _ in shared.most_common() if not subject or subject & memory.texts[text]]
    missing = wanted
    for _ in range(2 if best else 0):
        missing = min((missing - memory.texts[text] for text in best), key=len)
    if 2 * len(missing) <= len(words):
        return None
    near = best[:20] + [text for stem in sorted(subject) for text in memory.holding.get(stem, [])[-20:]]
    likeness = record.vectors.likeness(sentence, near)
    if best and max(likeness[: len(best[:20])]) >= _RETOLD:
        return None
    nearest = near[likeness.index(max(likeness))] if near else None
    return tuple(word for word in words if topics.stem(word) in missing), nearest
