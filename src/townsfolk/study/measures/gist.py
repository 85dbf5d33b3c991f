"""What a piece of news says, and how much of that a sentence says too, whoever it is said of."""

import re
from itertools import pairwise
from typing import NamedTuple

from townsfolk.mind.text import languages
from townsfolk.models import Vectors
from townsfolk.study.measures.cast import Cast, without
from townsfolk.study.measures.wording import cues, topics

_WORD = re.compile(rf"[^\W\d_{languages.UNSPACED}]+|(?=([{languages.UNSPACED}]{{2}}))")
_GRAMMAR = re.compile(
    r"an?|the|is|are|was|were|be|been|being|am|has|have|had|will|going|getting|got|to|of|in|on|at|for|by|with|from|"
    r"and|or|that|this|it|its|his|her|their|my|our|your|i|we|you|he|she|they|s|t|m|re|ve|ll|d|not|day"
)
_VERB = re.compile(r"\b(?:is|are|was|were|has|have|had|will)\b")
_NEGATED = re.compile(r"(?i)(?:n't|\bnot|\bnever|\bno longer) (?:(?:\w+ly|going to|be|being|even) )*(\w+)")
_SYNONYM = 560
"""The likeness, in thousandths, from which one word may stand for another."""
_OF_A_PERSON, _OF_A_THING = 0.55, 0.65
"""The least likeness of a paraphrase to the news. A thing's name stays in both, and makes them more alike."""
_LIGHT_VERB = re.compile(r"(?:run|ran|stand|hold|held|throw|becom|becam|mov)(?:n?ing|e?s|ed?)?")
"""What these mean depends on the words that follow them."""
_SLIGHT = 0.4
"""The weight of a word that any sentence might have, beside 1 for the rest."""


class Word(NamedTuple):
    text: str
    stem: str
    at: int
    weight: float


def words_in(text: str) -> list[Word]:
    found = ((one[1] or one[0].lower(), one.start()) for one in _WORD.finditer(text))
    if not languages.english():
        return [Word(word, topics.stem(word), at, 1) for word, at in found if not topics.is_common(word)]
    return [
        Word(word, topics.stem(word), at, _SLIGHT if topics.is_common(word) or _LIGHT_VERB.fullmatch(word) else 1)
        for word, at in found
        if not _GRAMMAR.fullmatch(word)
    ]


class Gist:
    """News is about people, or else about a thing. What it says of them is its `point`."""

    def __init__(self, news: str, cast: Cast, vectors: Vectors, place: str | None = None) -> None:
        self._vectors = vectors
        self._likenesses: dict[tuple[str, str], int] = {}
        news = cast.as_names(news.replace("’", "'"))
        places = cast.places_in(news)
        people = cast.people_in(without(news, places))
        self.people = [one.who for one in people]
        self.places = {name for one in places for name in one.who} | ({place} if place else set())
        verb = _VERB.search(news) if languages.english() else None
        self.gathering = bool(place or (cues.HOLDING.search(news) and (places or cues.OCCASION.search(news))))

        point = without(news, [*people, *places]) if people or self.gathering else news
        self.thing: list[Word] = []
        if self.gathering:
            point = cues.HOLDING.sub("", point) if words_in(cues.HOLDING.sub("", point)) else point
        elif verb and not people and words_in(news[verb.end() :]):
            subject = words_in(without(news, places)[: verb.start()]) or words_in(news[: verb.start()])
            self.thing = [word for word in subject if word.weight == 1] or subject
            point = news[verb.start() :] if self.thing else news
        self.point = words_in(point) or words_in(news)
        self.stems = {word.stem for word in self.point}
        self.text = _tidy(news if self.thing else point) or news
        self._negative = bool(_NEGATED.search(news))
        self._own = {word.stem for word in words_in(news)}
        occasions = [word for word in self.point if cues.OCCASION.search(word.text)] or self.point
        self.occasion = occasions[-1] if self.gathering and occasions else None
        """The word for a gathering: `tasting`."""
        self._kinds = [word for word in self.point if self.occasion and word.weight == 1 and word != self.occasion]
        """What tells it from others: `bread`."""

    def matches(self, wanted: list[Word], words: list[Word]) -> list[tuple[Word, Word]]:
        """Each wanted word that is there, with the word that stands for it."""
        by_stem = {word.stem: word for word in reversed(words)}
        others = [word for word in words if word.weight == 1 and word.stem not in self._own]
        found = []
        for one in wanted:
            match = by_stem.get(one.stem)
            if one == self.occasion and languages.english():
                # Bread that tastes good is no tasting, but a harvest bash is a harvest party.
                match = match if match and match.text.startswith(one.text) else None
                if not match and any(kind.stem in by_stem for kind in self._kinds):
                    match = next((word for word in words if cues.OCCASION.search(word.text)), None)
            if not match and others and one.weight == 1 and languages.english():
                best = max(others, key=lambda word: self._alike(one.text, word.text))
                match = best if self._alike(one.text, best.text) >= _SYNONYM else None
            found += [(one, match)] if match else []
        return found

    def cover(self, matched: list[tuple[Word, Word]]) -> float:
        """The share of the point's words. A synonym counts for less."""
        got = sum(one.weight * (1 if one.stem == match.stem else 0.7) for one, match in matched)
        return got / (sum(word.weight for word in self.point) or 1)

    def likeness(self, text: str) -> float:
        return self._alike(self.text, _tidy(text)) / 1000

    def score(self, text: str) -> float:
        """The mean of the cover and the likeness, or 0 unless it has more than half of the point's words."""
        cover = self.cover(self.matches(self.point, words_in(text)))
        return (cover + self.likeness(text)) / 2 if cover > 0.5 else 0

    def is_paraphrased(self, text: str, matched: list[tuple[Word, Word]]) -> bool:
        """Likeness that comes of one shared word proves nothing: selling a boat is much like painting one."""
        if self.thing:
            return self.likeness(text) >= (_OF_A_THING if matched else _OF_A_THING + 0.1)
        halved = any(one.stem == match.stem for one, match in matched) and self.cover(matched) < 0.6
        return not halved and self.likeness(text) >= _OF_A_PERSON

    def is_another_kind(self, words: list[Word]) -> bool:
        """A wine tasting is no bread tasting."""
        if not (self.occasion and self._kinds and languages.english()) or self.matches(self._kinds, words):
            return False
        return any(
            word.stem == self.occasion.stem and word.at == kind.at + len(kind.text) + 1 and kind.weight == 1
            for kind, word in pairwise(words)
        )

    def is_negated_in(self, text: str) -> bool:
        """`Ann isn't selling her boat`, unless the news itself has a `not`."""
        negated = {topics.stem(one[1]) for one in _NEGATED.finditer(text)}
        return bool(negated & self.stems) and not self._negative

    def _alike(self, one: str, other: str) -> int:
        if (one, other) not in self._likenesses:
            self._likenesses[one, other] = self._vectors.likeness(one, [other])[0]
        return self._likenesses[one, other]


def _tidy(text: str) -> str:
    """Without the gaps and loose ends that taking out names has left."""
    return re.sub(r"^(?:(?:and|is|are|has|have) )+|(?: (?:at|in|the))+$", "", " ".join(text.split()).strip(" .,!?"))
