"""The lists in `words.toml`."""

import tomllib
from functools import cache
from importlib.resources import files


@cache
def word_list(name: str) -> tuple[str, ...]:
    return tuple(tomllib.loads((files(__package__) / "words.toml").read_text(encoding="utf-8"))[name])
