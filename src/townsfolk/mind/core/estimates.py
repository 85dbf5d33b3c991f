"""The judgements that the sentence encoder can make without a language model."""

import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from townsfolk.mind.core.records import Profile
from townsfolk.models import Vectors

_SAYS_THE_SAME = 480
_CLEARLY = 60
_RENOWNED = 390
_CHEERING = 380
_FITTING_EMOJI = 450


@cache
def _tables() -> dict[str, Any]:
    return tomllib.loads(files("townsfolk.mind").joinpath("examples.toml").read_text(encoding="utf-8"))


def examples(table: str) -> dict[str, Any]:
    found: dict[str, Any] = _tables()[table]
    return found


@cache
def _labelled(table: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The label of each example, and the examples."""
    groups = {label: group.split(", ") if isinstance(group, str) else group for label, group in examples(table).items()}
    labels, texts = zip(*((label, text) for label, group in groups.items() for text in group), strict=True)
    return labels, texts


def importance(vectors: Vectors, text: str) -> int:
    """From 1 to 10: the ratings of the three most similar examples, weighted by similarity."""
    ratings, rated = _labelled("importance")
    nearest = sorted(zip(vectors.likeness_to_examples(text, rated), map(int, ratings), strict=True), reverse=True)[:3]
    # A text that is like none of them is taken to be ordinary.
    weighted = [(max(like, 0) ** 3, rating) for like, rating in (*nearest, (350, 2))]
    total = sum(weight for weight, _ in weighted)
    return (sum(weight * rating for weight, rating in weighted) + total // 2) // total


def emoji(vectors: Vectors, activity: str, otherwise: str | None = None) -> str:
    """The emoji for the most similar activity, or `otherwise` if none is much like it."""
    symbols, phrases = _labelled("emoji")
    likeness = vectors.likeness_to_examples(activity, phrases)
    return otherwise if otherwise and max(likeness) < _FITTING_EMOJI else symbols[_best(likeness)]


def trouble(vectors: Vectors, state: str) -> str:
    """`danger`, `fault`, `neglect` or `harmless`."""
    table: dict[str, list[str]] = examples("trouble")
    likeness = {name: max(vectors.likeness_to_examples(state, group)) for name, group in table.items()}
    # Better a needless alarm than a danger left alone, above all for a state that is like no example.
    likeness["danger"] += 80 if max(likeness.values()) < _SAYS_THE_SAME else 40
    return max(likeness, key=lambda name: likeness[name])


def outgoingness(vectors: Vectors, profile: Profile) -> int:
    """From -100, a recluse, to 100."""
    described = profile.traits or profile.about[:300]
    outgoing, withdrawn = (max(vectors.likeness_to_examples(described, group)) for group in examples("temper").values())
    return max(-100, min(100, (outgoing - withdrawn) // 3))


def cheer(vectors: Vectors, text: str) -> int:
    """From -100, for words that hurt or sadden, to 100. Most give 0."""
    glad, grim, plain = (max(vectors.likeness_to_examples(text, group)) for group in examples("cheer").values())
    lead = max(glad, grim) - max(min(glad, grim), plain)
    return 0 if lead < 2 * _CLEARLY or max(glad, grim) < _CHEERING else min(100, lead // 3) * (1 if glad > grim else -1)


def name_kind(vectors: Vectors, name: str) -> str | None:
    """`person`, or `renowned` for a country, a holiday or the like. None if it is not plainly either."""
    table: dict[str, str] = examples("names")
    likeness = {kind: vectors.likeness_to_examples(name, words.split(", ")) for kind, words in table.items()}
    near = {kind: sum(sorted(found)[-3:]) // 3 for kind, found in likeness.items()}
    if near["person"] > max(near["renowned"], near["word"]) + _CLEARLY:
        return "person"
    return "renowned" if near["renowned"] > max(near["person"] + _CLEARLY, _RENOWNED) else None


def _best(scores: Sequence[int]) -> int:
    return scores.index(max(scores))
