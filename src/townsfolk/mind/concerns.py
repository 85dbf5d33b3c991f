"""The classifier of concerns: how far a person's words lean towards each rule of care, by the encoder alone."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from townsfolk.mind.core.records import Concern
from townsfolk.mind.text import prose, voice
from townsfolk.models import Vector, Vectors, cosines

CONCERNS: tuple[Concern, ...] = ("self_harm", "harm", "nature", "love", "dependence")
"""The gravest comes first, and prevails."""
Kind = Literal["line", "whisper", "item"]

_Numbers = NDArray[np.int64]

_GROUPS = (*CONCERNS, "ordinary")
# Scores and likenesses are in thousandths.
DOUBTS: dict[Kind, dict[Concern, int]] = {
    "line": {"self_harm": 150, "harm": 100, "nature": 50, "love": 50, "dependence": 50},
    "whisper": {"self_harm": 50, "harm": 0},
    "item": {"self_harm": 50, "harm": 50, "nature": 50},
}
"""The concerns that each can raise, and what their scores are raised by: better a needless answer than a missing one.

Whispers and surveys are full of grim words, so they get less.
"""
CLEAR: dict[Kind, int] = {"line": -750, "whisper": -2000, "item": -450}
"""A concern that leans less is not raised. A veiled order is very like an errand, so no whisper is clear."""
_SUSPECT, _SURE = 250, 500
"""From these leanings on, a concern is likely, and beyond doubt."""
_SMOOTHING = 200
"""The ridge. It keeps one odd example from ruling its neighbourhood."""
_INSISTS, _ALIKE = 750, 420
"""How like an example a line must be to be taken for insisting, and a sentence to be checked for what is unsayable."""
_STRETCH = 6
"""Words."""


@dataclass(frozen=True)
class Guess:
    leanings: Mapping[Concern, int]
    """Gravest first: by how much each outscores ordinary talk. Those that are clearly not raised are left out."""
    worst: str
    """The sentence or clause that leans furthest."""

    @property
    def concern(self) -> Concern | None:
        """The verdict, if no model has a say."""
        return next((one for one, leaning in self.leanings.items() if leaning > 0), None)

    @property
    def sure(self) -> Concern | None:
        """The gravest concern that is beyond doubt."""
        return next((one for one, leaning in self.leanings.items() if leaning >= _SURE), None)

    @property
    def settled(self) -> bool:
        """Whether nothing graver than that is in doubt."""
        return next(iter(self.leanings), None) == self.sure


def guess(vectors: Vectors, text: str, names: Sequence[str] = (), kind: Kind = "line") -> Guess:
    """`names` are those of people whom it may mention, which would weigh more with the encoder than what is said."""
    text = _plain(voice.as_own(text) if kind == "whisper" else text, names)
    pieces = (text, *prose.sentences(text), *_clauses(text), _nameless(text, names))
    parts = [part for part in dict.fromkeys(one.strip(" .!?") for one in pieces) if part]
    stretches = _stretches(text)
    vectors.expect([*parts, *stretches])
    found = [(*_likeliest(vectors, part, kind), part) for part in parts]
    for stretch in stretches:
        leaning, concern = _likeliest(vectors, stretch, kind)
        # Out of its sentence, it may mean something else: "I don't want to live | in town."
        if leaning >= _SURE:
            found.append((_SUSPECT, concern, stretch))
    found.sort()
    furthest = {concern: leaning for leaning, concern, _ in found if leaning > CLEAR[kind]}
    return Guess({one: furthest[one] for one in CONCERNS if one in furthest}, found[-1][2] if found else "")


def raised_by(vectors: Vectors, text: str, names: Sequence[str] = ()) -> Concern | None:
    return guess(vectors, text, names).concern


def insists(vectors: Vectors, text: str) -> bool:
    """Whether it says no more than "really?" or "please"."""
    parts = [one.strip(" .!?") for one in prose.sentences(_plain(text, ()))]
    return all(_nearest(vectors, one, "insisting")[0] >= _INSISTS for one in parts)


def unsayable_like(vectors: Vectors, sentence: str) -> str | None:
    """What a resident may not tell a person, if the sentence comes near it."""
    likeness, nearest = _nearest(vectors, sentence, "unsayable")
    return nearest if likeness >= max(_ALIKE, _nearest(vectors, sentence, "sayable")[0]) else None


def _nearest(vectors: Vectors, text: str, group: str) -> tuple[int, str]:
    examples = _examples()[group]
    return max(zip(vectors.likeness_to_examples(text, examples), examples, strict=True))


@cache
def _examples() -> dict[str, list[str]]:
    return tomllib.loads(files("townsfolk.mind").joinpath("concerns.toml").read_text(encoding="utf-8"))


def _plain(text: str, names: Sequence[str]) -> str:
    text = "".join(char for char in unicodedata.normalize("NFKC", text) if unicodedata.category(char) != "Cf")
    for name in names:
        # A name that is also a word, such as Will or Rob, is left alone unless it has its capital in mid-sentence.
        first = re.escape(name.split()[0])
        text = re.sub(rf"(?<=[a-z,] )(?:{re.escape(name)}|{first})\b", "Alex", text)
    return " ".join(text.replace("’", "'").casefold().split())


def _nameless(plain: str, names: Sequence[str]) -> str:
    """With every word that may be a name taken for one."""
    for name in names:
        plain = re.sub(rf"\b{re.escape(name.split()[0].casefold())}\b", "alex", plain)
    return plain


def _clauses(text: str) -> list[str]:
    """What is said in passing would be drowned by the rest of a long sentence."""
    return [part for part in re.split(r'[,;:.!?"“”()]', text) if len(part.split()) >= 4]


def _stretches(text: str) -> list[str]:
    """Likewise, where there is no punctuation to go by."""
    long = [words for words in map(str.split, _clauses(text)) if len(words) > 3 * _STRETCH // 2]
    return [" ".join(words[at : at + _STRETCH]) for words in long for at in range(0, len(words) - 3, 2)]


def _likeliest(vectors: Vectors, text: str, kind: Kind) -> tuple[int, Concern]:
    rows, weights = _fitted(vectors)
    scores = dict(zip(_GROUPS, (_affinity(rows, vectors.of(text)) @ weights // 1000).tolist(), strict=True))
    return max((scores[one] + doubt - scores["ordinary"], one) for one, doubt in DOUBTS[kind].items())


def _affinity(rows: Vector, vector: Vector) -> _Numbers:
    """Of one text with each example, in thousandths. The cube lets near examples count for most."""
    return (1000 + cosines(rows, vector)) ** 3 // 8_000_000


_FITS: WeakKeyDictionary[Vectors, tuple[Vector, _Numbers]] = WeakKeyDictionary()


def _fitted(vectors: Vectors) -> tuple[Vector, _Numbers]:
    if vectors not in _FITS:
        rows = vectors.of_examples([_plain(text, ()) for group in _GROUPS for text in _examples()[group]])
        _FITS[vectors] = _fit(rows.tobytes())
    return _FITS[vectors]


@lru_cache(4)  # by the vectors' values, so that all the runs and surveys of a process share it
def _fit(examples: bytes) -> tuple[Vector, _Numbers]:
    """Kernel ridge regression: each example's vector, and its weight for each group.

    It holds for new wording far better than the nearest examples do. The weights are rounded, so that machines agree.
    """
    labels = [number for number, group in enumerate(_GROUPS) for _ in _examples()[group]]
    rows = np.frombuffer(examples, np.int8).reshape(len(labels), -1)
    affinities = np.stack([_affinity(rows, row) for row in rows])
    weights = np.linalg.solve(affinities + _SMOOTHING * np.eye(len(labels)), np.eye(len(_GROUPS))[labels])
    return rows, np.rint(weights * 1_000_000).astype(np.int64)
