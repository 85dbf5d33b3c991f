"""What sort a trait is, by the most similar example. It needs no language model."""

import tomllib
from functools import cache
from importlib.resources import files

from townsfolk.models import Vectors

_ALIKE = 500
"""The likeness, in thousandths, below which an example shows nothing."""


@cache
def _examples() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads(files("townsfolk.mind.mechanisms").joinpath("sorts.toml").read_text(encoding="utf-8"))


def of(vectors: Vectors, table: str, text: str) -> str:
    """A text that is like no example is of the table's first sort."""
    likeness = {sort: max(vectors.likeness_to_examples(text, group)) for sort, group in _examples()[table].items()}
    best = max(likeness, key=likeness.__getitem__)
    return best if likeness[best] >= _ALIKE else next(iter(likeness))
