"""The language that a town speaks. As with gettext there is a current one, which an engine or an interview sets.

Prompts stay in English, and ask for answers in the language. What code itself must write in it is data,
in `tongues/CODE.toml`. A language with no such file gets the English, and figures for its times.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.resources import files

NAMES = {
    "en": ("English",),
    "fr": ("French", "français"),
    "zh": ("Chinese", "中文", "汉语", "普通话", "Mandarin"),
    "de": ("German", "Deutsch"),
    "es": ("Spanish", "español"),
    "ar": ("Arabic", "العربية"),
    "cs": ("Czech", "čeština"),
    "da": ("Danish", "dansk"),
    "el": ("Greek", "ελληνικά"),
    "fi": ("Finnish", "suomi"),
    "hi": ("Hindi", "हिन्दी"),
    "hu": ("Hungarian", "magyar"),
    "id": ("Indonesian", "bahasa Indonesia"),
    "it": ("Italian", "italiano"),
    "ja": ("Japanese", "日本語"),
    "ko": ("Korean", "한국어"),
    "nb": ("Norwegian", "norsk"),
    "nl": ("Dutch", "Nederlands"),
    "pl": ("Polish", "polski"),
    "pt": ("Portuguese", "português"),
    "ro": ("Romanian", "română"),
    "ru": ("Russian", "русский"),
    "sv": ("Swedish", "svenska"),
    "tr": ("Turkish", "Türkçe"),
    "uk": ("Ukrainian", "українська"),
    "vi": ("Vietnamese", "tiếng Việt"),
}
"""By ISO 639-1 code: its name in English, then other names. The multilingual encoder was trained on each."""

UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
"""The characters of scripts that put no spaces between words, for a pattern's brackets."""
_CALENDAR = {
    "weekdays": ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"),
    "months": ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"),
    "parts_of_today": ("this morning", "this afternoon", "this evening"),
    "parts": ("morning", "afternoon", "evening"),
    "days": ("yesterday", "today", "tomorrow"),
}
_IN_FIGURES = "Keep dates and hours in figures, just as they are given."
_WORDLESS = {
    "{hour12} {half}": "{hour:02}:{minute}",
    "{hour12}:{minute} {half}": "{hour:02}:{minute}",
    "on {weekday}": "{iso}",
    "on {month} {day}": "{iso}",
    "{name} is {activity}.": "{name}: {activity}.",
    "{name} is {activity} at {place}.": "{name}: {activity} ({place}).",
}
"""For a language with no file."""


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    instruction: str = ""
    """To answer in it, put in the language itself."""
    activity_example: str = ""
    common: str = ""
    """The words that only hold a sentence together, which retrieval does not search for."""
    article: str = "the "
    """A pattern for the one that a place's name may begin with."""
    phrases: Mapping[str, str] = field(default_factory=dict)
    """What code writes, by its English."""
    activities: Mapping[str, str] = field(default_factory=dict)
    """Likewise the activities that code plans. `{}` stands for a name."""
    care: Mapping[str, str] = field(default_factory=dict)
    calendar: Mapping[str, list[str]] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return NAMES[self.code][0]

    @property
    def is_unspaced(self) -> bool:
        return self.code in ("zh", "ja")

    def activity(self, text: str) -> str:
        """One that code has worded, in this language. Any other is left as it is."""
        for english, own in self._activity_patterns:
            if found := english.fullmatch(text):
                return own.format(*found.groups())
        return text

    def gloss(self, text: str) -> str:
        """A text in lower case, with the calendar's names in English: `3 de mayo` becomes `3 may`."""
        if not self.calendar:
            return text
        for pattern, english in self._name_patterns:
            text = pattern.sub(english, text)
        return " ".join(re.sub(rf"(?<=\d)(?=[{UNSPACED}])", " ", text).split())

    @cached_property
    def _activity_patterns(self) -> list[tuple[re.Pattern[str], str]]:
        return [(re.compile(re.escape(key).replace(r"\{\}", "(.+)")), own) for key, own in self.activities.items()]

    @cached_property
    def _name_patterns(self) -> list[tuple[re.Pattern[str], str]]:
        # A month takes with it what joins it to the day, as in `1er juin` and `3. Mai`.
        before = {"months": r"(?:(?<=\d)(?:\.| ?[a-z]{2}) )?"}
        return [
            (re.compile(rf"{before.get(part, '')}(?<![a-z\d-]){re.escape(own.casefold())}(?![a-z])"), f" {english} ")
            for part, in_english in _CALENDAR.items()
            for own, english in zip(self.calendar[part], in_english, strict=True)
        ]


@cache
def named(code: str) -> Language:
    file = files("townsfolk.mind").joinpath("tongues", f"{code}.toml")
    if file.is_file():
        return Language(code, **tomllib.loads(file.read_text(encoding="utf-8")))
    return Language(code) if code == "en" else Language(code, _IN_FIGURES, phrases=_WORDLESS)


_current: ContextVar[str] = ContextVar("language", default="en")


def current() -> Language:
    return named(_current.get())


def english() -> bool:
    return _current.get() == "en"


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Tasks that are started within it speak the language too."""
    before = _current.set(code)
    try:
        yield
    finally:
        _current.reset(before)


def worded(phrase: str, **values: object) -> str:
    return current().phrases.get(phrase, phrase).format(**values)


def in_pairs(text: str) -> list[str]:
    """Each two neighbouring characters of an unspaced script, which stand in for its words."""
    return re.findall(f"(?=([{UNSPACED}]{{2}}))", text)


def word_count(text: str) -> int:
    """Two characters of an unspaced script are taken for a word."""
    rest, unspaced = re.subn(f"[{UNSPACED}]", " ", text)
    return unspaced // 2 + len(rest.split())
