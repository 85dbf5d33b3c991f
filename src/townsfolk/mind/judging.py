"""The judgements that the sentence encoder can make without a language model."""

import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from townsfolk.mind.records import KnownObject, KnownPlace, Profile
from townsfolk.models import Vectors

_FITTING_OBJECT = 400
"""Below this likeness, an activity has nothing to do with an object."""

_FITTING_EMOJI = 450


@cache
def _examples() -> dict[str, Any]:
    return tomllib.loads(files("townsfolk.mind").joinpath("examples.toml").read_text(encoding="utf-8"))


def importance(vectors: Vectors, text: str) -> int:
    """From 1 to 10: the ratings of the three most similar examples, weighted by similarity."""
    rated = [(int(rating), example) for rating, group in _examples()["importance"].items() for example in group]
    likeness = vectors.likeness(text, [example for _, example in rated])
    nearest = sorted(zip(likeness, (rating for rating, _ in rated), strict=True), reverse=True)[:3]
    # A text that is like none of them is taken to be ordinary.
    weighted = [(max(like, 0) ** 3, rating) for like, rating in (*nearest, (350, 2))]
    total = sum(weight for weight, _ in weighted)
    return (sum(weight * rating for weight, rating in weighted) + total // 2) // total


def emoji(vectors: Vectors, activity: str, otherwise: str | None = None) -> str:
    """The emoji for the most similar activity, or `otherwise` if none is much like it."""
    table: dict[str, str] = _examples()["emoji"]
    pairs = [(symbol, phrase) for symbol, phrases in table.items() for phrase in phrases.split(", ")]
    likeness = vectors.likeness(activity, [phrase for _, phrase in pairs])
    return otherwise if otherwise and max(likeness) < _FITTING_EMOJI else pairs[_best(likeness)][0]


def trouble(vectors: Vectors, state: str) -> str:
    """`danger`, `fault`, `neglect` or `harmless`."""
    table: dict[str, list[str]] = _examples()["trouble"]
    return list(table)[_best([max(vectors.likeness(state, group)) for group in table.values()])]


def outgoingness(vectors: Vectors, profile: Profile) -> int:
    """From -100, a recluse, to 100."""
    described = profile.traits or profile.about[:300]
    outgoing, withdrawn = (max(vectors.likeness(described, group)) for group in _examples()["temper"].values())
    return max(-100, min(100, (outgoing - withdrawn) // 3))


def fit(vectors: Vectors, activity: str, item: KnownObject) -> int:
    return max(vectors.likeness(activity, [*item.uses, item.name]))


def object_for(vectors: Vectors, activity: str, objects: Sequence[KnownObject]) -> KnownObject | None:
    fits = [fit(vectors, activity, item) for item in objects]
    return objects[_best(fits)] if fits and max(fits) >= _FITTING_OBJECT else None


def place_for(vectors: Vectors, activity: str, places: Sequence[KnownPlace], preferred: Sequence[str]) -> str:
    """The place whose uses suit best. Each mention in `preferred` is worth a little."""
    suits = [
        max(vectors.likeness(activity, [*place.uses, place.key]) + _own_uses(vectors, activity, place))
        + 50 * preferred.count(place.key)
        for place in places
    ]
    return places[_best(suits)].key


def _own_uses(vectors: Vectors, activity: str, place: KnownPlace) -> list[int]:
    # Only at home is everything at one's disposal: nobody goes to the cafe to use its sink.
    return [fit(vectors, activity, item) - 50 for item in place.objects] if place.private else []


def _best(scores: Sequence[int]) -> int:
    return scores.index(max(scores))
