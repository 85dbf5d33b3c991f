"""The lists in `words.toml`."""

import re
import tomllib
from functools import cache
from importlib.resources import files


@cache
def word_list(name: str) -> tuple[str, ...]:
    return tuple(tomllib.loads((files(__package__) / "words.toml").read_text(encoding="utf-8"))[name])


def has_word(text: str, list_name: str) -> bool:
    return not set(word_list(list_name)).isdisjoint(re.findall(r"\w+", text.casefold()))
