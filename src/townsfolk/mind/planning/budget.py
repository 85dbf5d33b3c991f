"""How many options a question offers. A provider refuses a schema with a thousand in all."""

from collections.abc import Sequence

from townsfolk.mind.core.records import KnownPlace

MOST_OBJECTS = 120
_MOST_PLACES = 40


def few_of(places: Sequence[KnownPlace]) -> list[str]:
    """The names of as many as a schema can offer, the resident's own among them."""
    return [place.key for number, place in enumerate(places) if number < _MOST_PLACES or place.own]
