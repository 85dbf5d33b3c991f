"""What the measures know of the current language, from `tongues.toml`."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.resources import files

from townsfolk.mind.text import languages
from townsfolk.mind.text.languages import Language

_CALENDAR = {
    "weekdays": "monday tuesday wednesday thursday friday saturday sunday",
    "months": "jan feb mar apr may jun jul aug sep oct nov dec",
}


@dataclass(frozen=True, eq=False)
class Tongue:
    language: Language
    common: str = ""
    """The words that carry no fact."""
    cues: Mapping[str, str] = field(default_factory=dict)
    numbers: Mapping[str, int] = field(default_factory=dict)
    counted: str = ""
    """A pattern for what follows a number that is an hour or a date."""
    times: list[tuple[str, str]] = field(default_factory=list)
    """Substitutions that put its days and hours into English, in order."""

    def gloss(self, text: str) -> str:
        """A text in lower case, with the words for days and hours in English."""
        if not self.times:
            return text
        text = self._number_pattern.sub(lambda found: str(self.numbers[found[0]]), text)
        for pattern, english in self._time_patterns:
            text = pattern.sub(english, text)
        return " ".join(text.split())

    @cached_property
    def _time_patterns(self) -> list[tuple[re.Pattern[str], str]]:
        names = [
            (rf"(?<![a-z\d]){re.escape(own.casefold())}(?![a-z])", f" {english} ")
            for part, in_english in _CALENDAR.items()
            for own, english in zip(self.language.calendar[part], in_english.split(), strict=True)
        ]
        return [(re.compile(pattern), english) for pattern, english in (*self.times, *names)]

    @cached_property
    def _number_pattern(self) -> re.Pattern[str]:
        words = "|".join(sorted(self.numbers, key=len, reverse=True))
        return re.compile(rf"(?<![a-z-])(?:{words})(?={self.counted})")


@cache
def of(language: Language) -> Tongue:
    tables = tomllib.loads((files(__package__) / "tongues.toml").read_text(encoding="utf-8"))
    return Tongue(language, **tables.get(language.code, {}))


def current() -> Tongue:
    return of(languages.current())
