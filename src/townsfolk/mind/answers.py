"""Reading what a model wrote. Harmless oddities are understood; anything else raises `BadAnswer`."""

import json
import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from rapidfuzz import fuzz, process

from townsfolk.mind import voice
from townsfolk.mind.times import NUMBERS
from townsfolk.models import BadAnswer

_LONGEST_ACTIVITY = 56
"""Characters. It is less than a grammar allows, so a phrase that was cut short loses its last clause."""
_ASSISTANT = re.compile(
    r"\b(?:as an ai|language model|ai assistant|how (?:can|may) i (?:assist|help you today)|i can(?:'t|not) assist)\b",
    re.IGNORECASE,
)
_AFTER_A_COMMA = re.compile(
    r"(?<=, )(?:That|Never|Yes|Yeah|Sure|Of|Absolutely|Count|Happy|Alright|How|What|Are|Any|Did|Can|Could|Would|My)\b"
)
"""A grammar's alternatives can leave a capital there."""
_FILLER = re.compile(
    r"^(?:(?:then|and|or|is|out|indeed|busy|now|finally|likely|probably|possibly|perhaps|maybe|simply|furiously) )+"
)
_CLAUSE = re.compile(r",| (?:to|and|with|for|at|in|on|by|that|from|about)\b")
_DANGLING = re.compile(r"(?:\s+(?:and|or|the|a|an|to|of|with|for|in|on|at|his|her|their|while|as|by|from))+$")


def clean(answer: str) -> str:
    """The answer without reasoning, code fences, curly quotes or control characters."""
    answer = re.sub(r"^.*</think>|<think>.*|```\w*", "", answer, flags=re.DOTALL)
    answer = answer.translate({0x2018: "'", 0x2019: "'", 0x201C: '"', 0x201D: '"', 0x09: " "})
    answer = "".join(char for char in answer if char == "\n" or unicodedata.category(char) not in ("Cc", "Cs"))
    if not answer.strip():
        raise BadAnswer("the answer is empty")
    return answer.strip()


def fields(answer: str) -> dict[str, Any]:
    """The first JSON object in the answer."""
    answer = re.sub(r"^.*</think>", "", answer, flags=re.DOTALL)
    try:
        found, _ = json.JSONDecoder(strict=False).raw_decode(answer, answer.index("{"))
    except (ValueError, RecursionError) as error:
        raise BadAnswer("the answer is not a whole JSON object") from error
    return {key.casefold(): value for key, value in found.items()}


def rows(value: Any) -> list[dict[str, Any]]:
    if not isinstance(value, list) or not value or not all(isinstance(row, dict) for row in value):
        raise BadAnswer("a list is missing or empty")
    return value


def text(value: Any, longest: int = 300) -> str:
    """One line of prose."""
    if not isinstance(value, str):
        raise BadAnswer("a text is missing")
    line = " ".join(clean(value).split())
    if not any(char.isalpha() for char in line) or "{" in line:
        raise BadAnswer("the answer has no words")
    if _ASSISTANT.search(line):
        raise BadAnswer("the answer is an assistant's, not the resident's")
    return voice.clip(line, longest)


def number(value: Any, low: int, high: int) -> int | None:
    """A whole number, held within bounds, from `7`, `"7/10"` or `"seven"`."""
    word = str(value).strip().casefold()
    found = re.match(r"-?[0-9]{1,6}", word)
    whole = int(found[0]) if found else NUMBERS.index(word) + 1 if word in NUMBERS else None
    return None if whole is None else max(low, min(high, whole))


def flag(value: Any) -> bool | None:
    return {"true": True, "yes": True, "false": False, "no": False}.get(str(value).strip(" .").casefold())


def option(value: Any, options: Sequence[str]) -> str | None:
    """The option meant by `Kitchen.`, `the kitchen` or `b)`."""
    said = str(value).strip().casefold()
    if letter := re.fullmatch(r"\(?([a-z])[).]", said):
        return next(iter(options[ord(letter[1]) - ord("a") :]), None)
    said = re.sub(r"^(?:\(?[a-z]\) )?(?:the )?|[\s.!\"']+$", "", said)
    names = [name.casefold().removeprefix("the ") for name in options]
    best = process.extractOne(said, names, scorer=fuzz.ratio, score_cutoff=85)
    return options[best[2]] if best else None


def emoji(value: Any) -> str | None:
    symbols = value.strip() if isinstance(value, str) else ""
    pictures = all(unicodedata.category(char) in ("So", "Sk", "Mn") or char == "\u200d" for char in symbols)
    return symbols if 0 < len(symbols) <= 8 and pictures else None


def activity(value: Any, name: str) -> str:
    """A phrase that completes `Ann is …`."""
    phrase = re.sub(r"^[-*\d.) ]+|[\"*]", "", text(value))
    phrase = re.sub(rf"^(?:{re.escape(name)}|s?he|they|I)(?: is| are| am|'s|'m) ", "", phrase, flags=re.IGNORECASE)
    phrase = _FILLER.sub("", phrase).replace(f"{name}'s ", "their ")
    phrase = re.split(r"[.!?;:(]| - | or | for a (?:few|while|moment)", phrase)[0].strip(" ,")
    if len(phrase) > _LONGEST_ACTIVITY:
        phrase = voice.clip(phrase, _LONGEST_ACTIVITY)
        phrase = re.split(r" (?:while|before|after|as|so) ", phrase)[0]
    if phrase.endswith("…"):
        phrase = phrase[: max((found.start() for found in _CLAUSE.finditer(phrase, 12)), default=len(phrase))]
    phrase = _DANGLING.sub("", phrase.rstrip("…"))
    if not re.match(r"(?:\w+ly )?[\w-]+ing\b", phrase, re.IGNORECASE):
        raise BadAnswer(f"{voice.clip(phrase, 40)!r} does not begin with an -ing verb")
    return phrase[0].lower() + phrase[1:]


def activities(phrases: Sequence[Any], name: str) -> list[str | None]:
    """Each phrase as an activity, or None where it is not one."""
    found: list[str | None] = []
    for phrase in phrases:
        try:
            found.append(activity(phrase, name))
        except BadAnswer:
            found.append(None)
    return found


def speech(value: Any, name: str, most_sentences: int) -> str:
    """Spoken words only, in whole sentences: no label, no stage directions, nobody else's turn."""
    if not isinstance(value, str):
        raise BadAnswer("a text is missing")
    said = re.sub(rf"^\W*{re.escape(name)}[^:\"\n]{{0,30}}:\**\s*", "", clean(value))
    said = re.sub(r"\*[^*\n]*\*|\([^)\n]*\)", "", said).strip()
    said = said[1:].split('"')[0] if said.startswith('"') else said.split("\n")[0]
    said = re.sub(r"(?<=\d )([ap])\. M\b", r"\1m", said)  # a grammar took the full stop in "p.m." for the end
    whole = [part for part in voice.sentences(text(said, 600)) if part.endswith(tuple('.!?。！？"'))]
    if whole and re.search(r"\b(?:Mrs?|Ms|Dr)\.$", whole[-1]):
        whole.pop()  # a grammar took the title's full stop for the end
    if not whole:
        raise BadAnswer("the line is not a whole sentence")
    return _AFTER_A_COMMA.sub(lambda found: found[0].lower(), " ".join(whole[:most_sentences]))
