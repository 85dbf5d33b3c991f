"""What a description asks for: a setting, a head count, and the matters that its people are caught up in."""

import re
import unicodedata
from dataclasses import dataclass

from townsfolk.scenario.generating.words import word_list
from townsfolk.scenario.mistakes import ScenarioError

_USUAL, FEWEST, MOST = 8, 2, 40
"""Residents. Past the most, a small model runs out of names and of new things to say."""
LONGEST = 600
"""Characters. The description heads every prompt."""
_MOST_MATTERS = 3
_EXAMPLE = '"a mining camp with a strike, 10 people"'

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: value for value, word in enumerate(_UNITS.split())}
_VALUES |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
_TIMES = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9}
_WORD = "|".join([*_VALUES, *_TIMES])
_NUMBER = (
    r"(?:(?:about|around|roughly|some|just|only|exactly) )?(?:\d+ ?(?:-|–|to|or) ?)?"
    rf"(?P<number>(?:-?\d+(?:,\d{{3}})*|(?:half )?(?:an? )?(?:{_WORD}))(?:[ -](?:{_WORD}))*)\b"
)
_TURN = re.compile(
    r"[,.:;!(] *|(?: |^)(?=(?:with|where|whose|when|during|in which|before|after|facing|amid|on the eve of|"
    r"\w+(?:ed|ing|orn|lit) (?:by|for|over|with))\b)",
    re.IGNORECASE,
)
_LINK = re.compile(
    r"(?i)^(?:with|during|before|after|facing|amid|on the eve of|\w+(?:ed|ing|orn|lit) (?:by|for|over)) "
)


@dataclass(frozen=True)
class Background:
    description: str
    """Without the head count."""
    setting: str
    """`a mining camp`."""
    matters: tuple[str, ...]
    """In the user's words: `a strike`, `where the water is running out`."""
    residents: int
    folk: str = ""
    """What the description calls them, if more than people: `monks`."""
    counted: bool = True
    """Whether the user gave the head count."""


def read_background(description: str, residents: int | None = None) -> Background:
    """`residents` overrides the description's head count. Raises ScenarioError."""
    text = " ".join("".join(char if char.isprintable() else " " for char in description).split())
    if len(text) > LONGEST:
        raise ScenarioError(f"the description has {len(text):,} characters, and the limit is {LONGEST}. Shorten it.")
    if _is_foreign(text):
        raise ScenarioError(
            f"towns are generated in English, and the description seems not to be. Word it like {_EXAMPLE}. "
            "To have residents speak another language, add a line such as `language: fr` to the file afterwards."
        )
    count, folk = _USUAL, ""
    if found := _head_count(text):
        count, noun = _value(found["number"]), found.groupdict().get("noun", "").casefold()
        folk = "" if noun in word_list("people") else noun
        text = _without(found, keep_noun=bool(folk))
    count = count if residents is None else residents
    if not any(char.isalpha() for char in text):
        raise ScenarioError(f"the description names no setting. Say what kind of place it is, as in {_EXAMPLE}.")
    if not FEWEST <= count <= MOST:
        raise ScenarioError(
            f"a generated town has from {FEWEST} to {MOST} residents, not {count:,}. Say how many with --residents."
        )
    setting, *rest = _TURN.split(text, maxsplit=1)
    parts = re.split(r"(?i)[,.;!](?!\d)|[()]| and (?=an? )", _LINK.sub("", "".join(rest)))
    matters = [re.sub(r"(?i)^(?:(?:and|with) )+", "", part.strip()) for part in parts]
    counted = bool(found) or residents is not None
    wanted = dict.fromkeys(matter for matter in matters if matter[:1].isalpha() and matter.casefold() != folk)
    return Background(text, setting or text, tuple(wanted)[:_MOST_MATTERS], count, folk, counted)


def _is_foreign(text: str) -> bool:
    """By its script, or its small words. Those in names don't count: `Los Angeles`, `Rio de Janeiro`."""
    letters = [char for char in text if char.isalpha()]
    if 2 * sum("LATIN" not in unicodedata.name(char, "") for char in letters) > len(letters):
        return True
    text = re.sub(r"[A-Z]\w+ (?:de|del|du|di|la|le)(?: la)? [A-Z]\w+", "", text)
    words = re.findall(r"[^\W\d_]+", re.sub(r"\d \w+", lambda counted: counted[0].lower(), text))
    foreign = sum(word in word_list("foreign") for word in words)
    return foreign > sum(word.casefold() in (*word_list("english"), *word_list("people")) for word in words)


def _head_count(text: str) -> re.Match[str] | None:
    people, folk = ("|".join(word_list(name)) for name in ("people", "folk"))
    adjective = r"(?:(?!(?:of|and|with|where|whose)\b)[\w-]+(?<!s) )??"
    patterns = (
        rf"{_NUMBER}[ -]{adjective}(?P<noun>(?:crew )?(?:{people}))\b",
        rf"(?:an? )?(?:population|crew|cast|staff)(?: of|:)? {_NUMBER}(?= *(?:[,.;)]|$|(?:with|where|in|on|and)\b))",
        # Not the two farmers who feud: they are the story, and not the whole town.
        rf"{_NUMBER} {adjective}(?P<noun>{folk}|\w*men|\w+(?:ists|nauts|ians))"
        r"(?= *(?:[,.;)]|$|(?:in|on|at|aboard|with|where)\b))",
        rf"(?:(?<=,)|\bof) {_NUMBER}(?![.,]\d)(?= *(?:[,.;]|$|(?:with|where)\b))",
    )
    for pattern in patterns:
        every = re.finditer(rf"(?i)(?<![\w.]){pattern}" if pattern is not patterns[-1] else f"(?i){pattern}", text)
        # In "where two people have vanished, 12 people" it is the larger.
        if found := max(every, key=lambda one: _value(one["number"]), default=None):
            return found
    return None


def _value(number: str) -> int:
    total = 0
    for word in re.findall(r"\w+", number.casefold().replace(",", "")):
        if word in _TIMES:
            total = max(total, 1) * _TIMES[word]
        else:
            total += int(word) if word.isdecimal() else _VALUES.get(word, 0)
    return -total if number.startswith("-") else total // 2 if number.casefold().startswith("half") else total


def _without(count: re.Match[str], keep_noun: bool) -> str:
    before, after = count.string[: count.start()], count.string[count.end() :]
    if keep_noun and not before.rstrip().endswith(","):
        return f"{before}{count.string[count.end('number') :].lstrip()}"
    before = re.sub(r"(?i)(?:[ ,(:–—-]|\b(?:of|for|and|with))+$", "", before)
    if before.casefold() in ("a", "an", "the"):  # a 12-person crew
        return f"{before}{after}"
    after = after.removeprefix(")")
    if before and not _TURN.search(before):
        after = re.sub(r"(?i)^ and ", " with ", after)
    return (before + after if before else re.sub(r"(?i)^\W*(?:living )?(?:in|on|at|aboard) ", "", after)).strip(" ,.;:")
