"""Whether words carry a piece of news, and what they make of it. The encoder shortlists, and entailment decides."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from townsfolk.mind.retrieval.terms import stem
from townsfolk.mind.text import languages, prose
from townsfolk.models import Entailment, Referee, Vectors
from townsfolk.study.measures.cast import Cast, without, words_of
from townsfolk.study.measures.words import Words

Belief = Literal["believes", "doubts", "denies"]

# In thousandths. They are fitted to the practice samples of benchmarks/news.
_SHORTLISTED = 250
"""The likeness of a text to the news, with nobody named in either."""
_SAME_POINT = 750
"""That of the news to a shorter form of it."""
_LIKELY, _SURE, _FLAT = 500, 750, 950
_MOST_TAKEN = 4
"""Words that are tried, one at a time, as the one that turns the news into its denial."""
_CLAUSE_END = re.compile(r"(?<=\w)[,;.!?] ")
_SHORT = 8
"""Words, up to which a line leans on those before it."""


class Judge:
    def __init__(self, news: str, cast: Cast, vectors: Vectors, referee: Referee) -> None:
        self.cast, self.referee, self._vectors = cast, referee, vectors
        self.news = prose.as_sentence(cast.in_short(cast.as_names(news.replace("’", "'"))))
        self.places = {name for one in cast.places_in(self.news) for name in one.who}
        self.subjects = self._people_in(self.news)
        self._stems = set(map(stem, words_of(self.news)))
        self._point = self._nameless(self.news)
        self._telling = _long_stems(self._bare(self.news))
        self._verdicts: dict[tuple[Words, tuple[Words, ...]], Belief | None] = {}

    def reads(self, words: Words, earlier: Sequence[Words] = ()) -> Belief | None:
        """None unless one who heard them would have heard of the news. `earlier` are the lines just before."""
        if (key := (words, tuple(earlier))) not in self._verdicts:
            self._verdicts[key] = self._read(words, earlier)
        return self._verdicts[key]

    def is_near(self, words: Words) -> bool:
        """A first sift, which encodes nothing anew."""
        whole = words.remembered or words.text
        return self.shares_a_word(words.text) or self._vectors.likeness(self._point, [whole])[0] >= _SHORTLISTED

    def likeness(self, text: str) -> int:
        """Of its likest sentence."""
        text = self._nameless(text)
        return max(self._vectors.likeness(self._point, list(dict.fromkeys([text, *prose.sentences(text)]))))

    def shares_a_word(self, text: str) -> bool:
        """Beyond names, and the short words that any sentence has."""
        return not self._telling or not self._telling.isdisjoint(_long_stems(text))

    def is_of_them(self, text: str) -> bool:
        """Whether it names someone whom the news is about, or with nobody, has a word of the name of its place."""
        if self.subjects:
            return bool(self.subjects & self._people_in(text))
        return not (place := _long_stems(" ".join(self.places))) or bool(place & _long_stems(text))

    def _read(self, words: Words, earlier: Sequence[Words]) -> Belief | None:
        if not any(map(self.is_near, (words, *earlier))):
            return None
        text = words.plain(self.cast)
        if self.likeness(words.text) >= _SHORTLISTED and (found := self._belief(text, words)):
            return found
        # `Who is selling a boat?` `Ann is.` What was said before must not be enough without it.
        before = " ".join(one.plain(self.cast) for one in earlier)
        told = (one for one in earlier if not prose.asks(one.text))
        if not before or self.likeness(f"{before} {text}") < _SHORTLISTED or any(map(self.reads, told)):
            return None
        leans = prose.asks(earlier[-1].text) or not self.is_of_them(text) or self._may_complete(text, words)
        return self._belief(f"{before} {text}", words) if leans else None

    def _may_complete(self, text: str, words: Words) -> bool:
        """`So is Ann` may. `Ann is painting` may not, though joined to another's news it can pass for hers."""
        return languages.word_count(words.text) <= _SHORT and self.referee(text, self.news).contradicted < _SURE

    def _belief(self, text: str, words: Words) -> Belief | None:
        # `What's the fare these days?` passes for a telling more easily than a statement does.
        enough, gist = _SURE if all(map(prose.asks, prose.sentences(words.text))) else _LIKELY, self._gist_for(text)
        if self._names_occasion(text, enough):
            return "doubts" if self._hedges(words) else "believes"
        if not self.is_of_them(text) or self._is_only_of_the_rumour(text, words):
            return None
        whole = self.referee(text, self.news)
        if whole.supported >= enough:
            return "doubts" if self._hedges(words) else "believes"
        # Hearsay is enough, and another hour or place is the same gathering still.
        hearsay = self._apparently(text, gist)
        told = (whole.contradicted < _LIKELY or self._occasion) and hearsay.supported >= enough
        if not (told or self._cites(text, gist)):
            return None
        denial = self._rumour or f"It is not true that {gist}"
        denied = self.referee(text, denial).supported >= _LIKELY
        # Someone else's denial that is passed on.
        denied = denied or (hearsay.contradicted >= _SURE and self._apparently(text, denial).supported >= _LIKELY)
        if denied and max(hearsay.contradicted, self.referee(text, gist).contradicted) >= _SURE:
            return "denies"
        return "doubts" if self._hedges(words) else "denies" if denied else "believes" if told else None

    def _apparently(self, text: str, claim: str) -> Entailment:
        return self.referee(text, f"Apparently {claim}" if languages.english() else claim)

    def _is_only_of_the_rumour(self, text: str, words: Words) -> bool:
        """Where the news is a correction, a doubt of the rumour, or a stray `not` beside it, can pass for it."""
        if not self._rumour or not (self.referee(text, self._rumour).supported >= _SURE or self._is_wary(words)):
            return False
        clauses = filter(self.shares_a_word, _CLAUSE_END.split(text))
        telling = (one for one in clauses if self._apparently(one, self.news).supported >= _SURE)
        return all(self._is_wary(Words(one, words.speaker, words.listener)) for one in telling)

    def _is_wary(self, words: Words) -> bool:
        doubts = f"{self.cast.first_name(words.speaker or 'Someone')} has doubts."
        return self._hedges(words) or self.referee(words.quoted(self.cast), doubts).supported >= _FLAT

    @cached_property
    def _rumour(self) -> str:
        """What the news denies, if that is within it: `[It is not true that] the mill is shut`."""
        words = self.news.split()
        ends = (words[at:] for at in range(1, len(words) - 2))
        gaps = (words[:at] + words[at + 1 :] for at in range(1, len(words) - 1))
        forms = (*(" ".join(one) for one in (*ends, *gaps)), self.news.replace("n't", ""))
        near = sorted((prose.as_sentence(one) for one in forms if self.likeness(one) >= _SAME_POINT), key=len)
        return next((one for one in near if self.referee(self.news, one).contradicted >= _FLAT), "")

    def _hedges(self, words: Words) -> bool:
        name = self.cast.first_name(words.speaker or "Someone")
        return self.referee(words.quoted(self.cast), f"{name} is not sure that it is true.").supported >= _LIKELY

    def _cites(self, text: str, gist: str) -> bool:
        """A denial or a doubt has the news within it: take some of its words away, and the news is what is left.

        So `It is not true that the mill is shut` carries the rumour, and the rumour does not carry that correction.
        """
        shared = dict.fromkeys(word for word in re.findall(r"\w+", text) if stem(word) in self._stems)
        parts = [f"{' '.join(shared)}."] * (2 * len(shared) >= len(set(words_of(gist))))
        if self.referee(text, gist).contradicted >= _SURE:
            clause = max(_CLAUSE_END.split(text), key=self.likeness).split()
            others = [at for at, word in enumerate(clause) if stem(word.strip(".,!?")) not in self._stems]
            if self.likeness(" ".join(clause)) >= _LIKELY:
                parts += [" ".join(clause[:at] + clause[at + 1 :]) for at in others[:_MOST_TAKEN]]
        return any(self.referee(part, gist).supported >= _LIKELY for part in parts)

    def _gist_for(self, text: str) -> str:
        """The news without what the text leaves out before a noun: `a [bread] tasting`, `the [water] filter`."""
        said, gist = set(map(stem, words_of(text))), self._gist
        for found in re.finditer(r"(?i)\b(?:an?|the) (?=((?:[\w']+ ){1,2}?)(\w{4,})(?: \w{2,3} |\.))", self._gist):
            if stem(found[2]) in said and said.isdisjoint(map(stem, words_of(found[1]))):
                gist = gist.replace(found[0] + found[1], found[0])
        return gist

    @cached_property
    def _gist(self) -> str:
        """The news without the details at its end: `The mill is shut [for repairs]`."""
        shorter = (f"{self.news[: found.start()]}." for found in re.finditer(r"(?<=\w) (?=\w{2,3} )", self.news))
        return next(filter(self._keeps_its_point, shorter), self.news)

    def _keeps_its_point(self, form: str) -> bool:
        """What would hold even if the news were false is not its point."""
        if self._vectors.likeness(self._bare(self.news), [self._bare(form)])[0] < _SAME_POINT:
            return False
        follows = self._people_in(form) == self.subjects and self.referee(self.news, form).supported >= _SURE
        return follows and self.referee(f"It is not true that {self.news}", form).contradicted >= _LIKELY

    @cached_property
    def _occasion(self) -> str:
        """What the gathering is, if the news is of one: `quiz night`."""
        what = re.search(r" an? (.*)\.", self._gist) if self.subjects and self.places else None
        return what[1] if what and self.referee(self.news, "An event is being held.").supported >= _SURE else ""

    def _names_occasion(self, text: str, enough: int) -> bool:
        """A gathering can be told of without its host, by its place and its noun, unless it is of another kind."""
        noun = self._occasion.rpartition(" ")[2]
        if not (noun and self.places & self._places_in(text) and stem(noun) in map(stem, words_of(text))):
            return False
        any_kind, this_kind = (f"There is going to be a {one} at {min(self.places)}." for one in (noun, self._occasion))
        return self.referee(text, any_kind).supported >= enough and self.referee(text, this_kind).contradicted < _LIKELY

    def _people_in(self, text: str) -> frozenset[str]:
        named = self.cast.people_in(without(text, self.cast.places_in(text)))
        return frozenset().union(*(one.who for one in named))

    def _places_in(self, text: str) -> set[str]:
        return {name for one in self.cast.places_in(text) for name in one.who}

    def _nameless(self, text: str) -> str:
        return " ".join(without(text, self.cast.people_in(text)).split()) or text

    def _bare(self, text: str) -> str:
        """Without places too, unless the news is about one."""
        return self._nameless(without(text, self.cast.places_in(text)) if self.subjects else text)


def _long_stems(text: str) -> set[str]:
    """In a script without spaces, each character is one."""
    return {stem(word) for word in words_of(text) if len(word) > 3 or not word.isascii()}
