"""Reading what a model wrote. Harmless oddities are understood; anything else raises `BadAnswer`."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

from townsfolk.mind.text import languages, prose, script
from townsfolk.mind.text.times import NUMBERS
from townsfolk.models import CUT, BadAnswer

_LONGEST_ACTIVITY = 56
"""Characters. A longer one loses its last clause."""
_LONGEST_PROSE = 4000
"""Characters. No prompt asks for so many, and some patterns take long over a model's endless repetition."""
_LONGEST_LINE = 600
_LONGEST_VALUE = 200
_REASONING = re.compile(r"^.*</think(?:ing)?>|<think(?:ing)?>.*", re.DOTALL | re.IGNORECASE)
"""A server may leave out the opening tag, and a limit may cut off the closing one."""
_FENCE = re.compile(r"```(?:\w+(?= *\r?\n))?")
_REVERSING = re.compile("[\u202a-\u202e\u2066-\u2069\ufeff]")
"""The marks that turn the direction of text, and the byte order mark."""
_DATA = re.compile(r"""^\W*\{ ?["']|\{ ?".*\}$|^null$""")
_STOPS = tuple('.!?。！？"')
_NUMBER_WORDS = {
    **{word: value for value, word in enumerate(("zero", *NUMBERS, "thirteen", "fourteen", "fifteen"))},
    "twenty": 20,
    "thirty": 30,
}
_CLOCK_TIME = re.compile(r"(?:(?:at|from|until|till|to|by) )?\d\d?:\d\d(?: ?[ap]m\b)?[ :,–-]*", re.IGNORECASE)
"""Code keeps the hours, so any that a model adds to an activity go."""
_CLAUSE = re.compile(r",| (?:to|and|with|for|at|in|on|by|that|from|about)\b")
_DANGLING = re.compile(r"(?:\s+(?:and|or|the|a|an|to|of|with|for|in|on|at|his|her|their|while|as|by|from))+$")


def clean(answer: str) -> str:
    """The answer without reasoning, code fences, curly quotes or control characters."""
    answer = _REVERSING.sub("", _FENCE.sub("", _REASONING.sub("", answer).strip()[:_LONGEST_PROSE]))
    answer = answer.translate({0x2018: "'", 0x2019: "'", 0x201C: '"', 0x201D: '"', 0x09: " "})
    answer = "".join(char for char in answer if char == "\n" or unicodedata.category(char) not in ("Cc", "Cs"))
    if not answer.strip():
        raise BadAnswer("the answer is empty")
    return answer.strip()


def text(value: Any, longest: int = 300) -> str:
    """One line of prose."""
    if not isinstance(value, str):
        raise BadAnswer("a text is missing")
    line = " ".join(clean(value).split())
    if not script.has_words(line):
        raise BadAnswer("the answer has no words")
    if _DATA.search(line):
        raise BadAnswer("the answer is JSON, where words were asked for")
    return prose.clip(line, longest)


def _word(value: Any) -> str:
    """A single value as text to be compared. A list or an object is no such value."""
    return str(value).strip()[:_LONGEST_VALUE].casefold() if isinstance(value, str | int | float) else ""


def number(value: Any, low: int, high: int) -> int | None:
    """A whole number, held within bounds, from `7`, `"7/10"` or `"seven"`."""
    word = _word(value).replace("−", "-")
    if found := re.match(r"[-+]?\d+(?:\.\d+)?(?:e[-+]?\d+)?", word):
        return int(max(low, min(high, float(found[0]))))
    whole = _NUMBER_WORDS.get(re.split(r"\W", word)[0])
    return None if whole is None else max(low, min(high, whole))


def flag(value: Any) -> bool | None:
    return {"true": True, "yes": True, "false": False, "no": False}.get(_word(value).strip(" .!"))


def emoji(value: Any) -> str | None:
    symbols = value.strip() if isinstance(value, str) else ""
    kinds = [unicodedata.category(char) for char in symbols[:9] if char != "\u200d"]
    return symbols if len(symbols) <= 8 and kinds[:1] == ["So"] and {*kinds} <= {"So", "Sk", "Mn"} else None


def activity(value: Any, name: str) -> str:
    """A phrase that completes `Ann is …`, or in another language `Ann …`."""
    phrase = re.sub(r"^[-*\d.) ]+|[\"*]", "", _CLOCK_TIME.sub("", text(value)))
    phrase = phrase.lower() if phrase.isupper() else phrase
    phrase = re.sub(rf"(?i)^(?:{re.escape(name)}|s?he|they|I)(?: is| are| am|'s|'m) |^is ", "", phrase)
    phrase = re.sub(rf"^{re.escape(name)}(?![a-z']) ?|正在", "", phrase)
    phrase = re.split(r"[.!?;:(。！？；：（]| - | or ", phrase)[0].strip(" ,，")
    if len(phrase) > _LONGEST_ACTIVITY or value.endswith(CUT):
        phrase = prose.clip(phrase, _LONGEST_ACTIVITY).rstrip("…")
        last = max((found.start() for found in _CLAUSE.finditer(phrase, 12)), default=len(phrase))
        phrase = re.split(r" (?:while|before|after|as|so)\b", phrase[:last])[0]
    if languages.english():
        phrase = _DANGLING.sub("", phrase.replace(f"{name}'s ", "their "))
        if not re.match(r"(?i)(?:\w+ly )?[\w-]+ing\b", phrase):
            raise BadAnswer(f"{prose.clip(phrase, 40)!r} does not begin with an -ing verb")
        if re.search(rf"\b(?:you|your|{re.escape(name)})\b", phrase):
            raise BadAnswer(f"{prose.clip(phrase, 40)!r} is what someone else would do")
    if not script.has_words(phrase):
        raise BadAnswer("it names no activity")
    return phrase[0].lower() + phrase[1:]


def speech(value: Any, name: str, most_sentences: int, others: Iterable[str] = ()) -> str:
    """Spoken words only, in whole sentences: no label, no stage directions, and no turn of the `others`."""
    if not isinstance(value, str):
        raise BadAnswer("a text is missing")
    turn = script.turn_of(name, clean(value) + CUT * value.endswith(CUT), others)
    said, ended = _first_line(script.spoken(turn.removesuffix(CUT)), turn.endswith(CUT))
    if script.is_only_marks(said):
        raise BadAnswer("the speaker says no words")
    said = re.sub(r"(?<=\d )([ap])\. M\b", r"\1m", said)  # a grammar took the full stop in "p.m." for the end
    whole = prose.sentences(text(said, _LONGEST_LINE))
    # What ends in a comma or a colon leads on to something.
    ended = ended and len(said) <= _LONGEST_LINE and bool(re.search(r"\w.*(?<![,;:，：])$", whole[-1]))
    if not (ended or whole[-1].endswith(_STOPS)):
        whole.pop()
    if whole and re.search(r"\b(?:Mrs?|Ms|Dr)\.$", whole[-1]):
        whole.pop()  # a grammar took the title's full stop for the end
    if not whole:
        raise BadAnswer("the line is not a whole sentence")
    return " ".join(whole[:most_sentences])


def _first_line(turn: str, cut: bool) -> tuple[str, bool]:
    """It is out of its quotation marks. Also whether it ends where the model meant it to, and so needs no full stop."""
    turn = re.sub(r"^[«「„]\s*|\s*[»」]$", '"', turn)
    if turn.startswith('"'):
        line, closed, rest = turn[1:].partition('"')
        return line, bool(closed) and not script.has_words(rest.partition("\n")[0])
    line, _, rest = turn.partition("\n")
    return line.removesuffix('"') if line.count('"') == 1 else line, not (cut or script.has_words(rest))
