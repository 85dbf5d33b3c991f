"""Which of a game's actions a text calls for, and with what arguments. A small model cannot pick from a list."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from townsfolk.character import verbs
from townsfolk.character.offers import LONGEST_PHRASE, Action, Options, spoken
from townsfolk.character.results import Deed, Value
from townsfolk.mind.core import answers
from townsfolk.mind.text import languages, prose, topics
from townsfolk.mind.text.times import NUMBERS
from townsfolk.models import BadAnswer, Vectors

_FITS = 560
"""A score of `likest`: a cosine in thousandths, and credit for words in common."""
_SAME_VERB = 300
_OTHER_VERB = 1000
_NAMES_AN_OPTION = 120
_NUMBER = re.compile(rf"(?i)(?<![\w.])(?:\d{{1,9}}(?:\.\d{{1,6}})?|{'|'.join(NUMBERS)}|fifteen|twenty|thirty)\b")


@dataclass(frozen=True)
class Match:
    action: Action
    score: int
    like: str
    """The description or the example that it is nearest to."""

    @property
    def grounds(self) -> str:
        return f'the encoder finds it like "{self.like}" ({self.score}, of {_FITS} needed)'


def likest(vectors: Vectors, text: str, actions: Sequence[Action], by_example: bool = False) -> Match | None:
    """`by_example` is for what happens to a character, which is no description of what they should do."""
    found = []
    for action in actions:
        named = {key: value for key, kind in action.arguments.items() if (value := _option_in(text, kind)) is not None}
        phrases = [*action.when, *([] if by_example else [action.said_with(named)])]
        credit = _NAMES_AN_OPTION * any(isinstance(one, str) for one in named.values())
        if not by_example and languages.english():
            credit += _for_its_words(vectors, text, action)
        scores = vectors.likeness(text, [_with_options(one, action, named) for one in phrases])
        found += [Match(action, score + credit, one) for one, score in zip(phrases, scores, strict=True)]
    best = max(found, key=lambda match: match.score, default=None)
    return best if best and best.score >= _FITS else None


def _for_its_words(vectors: Vectors, text: str, action: Action) -> int:
    """The verb must agree, and `the chest` is not `the gate`."""
    phrases = (action.name, action.about, *action.when)
    bare = any(
        _stems(spoken(one)) >= _stems(text.split(",")[0]) - {topics.stem("please")}
        for one in options_in(text, _options(action))
    )
    if not verbs.agree(
        vectors, {"want"} if bare else verbs.of(text), {one for its in phrases for one in verbs.of(its)}
    ):
        return -_OTHER_VERB
    things = topics.stems(*re.findall(r"(?i)^\W*(?:\w+\W+){1,4}?the ([\w -]+)", text))
    known = _stems(spoken(" ".join([*phrases, *map(str, _options(action))])))
    return 0 if things and not things & known else _SAME_VERB


def _options(action: Action) -> Options:
    return tuple(one for kind in action.arguments.values() if not isinstance(kind, str) for one in kind)


def arguments_in(action: Action, texts: Sequence[str]) -> dict[str, Value]:
    """Each from the first of `texts` that has it. Numbers and free text come from the very first alone."""
    found: dict[str, Value] = {}
    numbers = _numbers(texts[0])
    for key, kind in action.arguments.items():
        value: Value | None
        if kind == "bool":
            name = re.escape(spoken(key))
            value = bool(re.search(rf"(?i)(?<!not )(?<!no )(?<!without )\b{name}", texts[0]))
        elif kind == "str":
            value = _free_text(action, texts[0])
        elif isinstance(kind, str) or all(isinstance(one, int) for one in kind):
            # "A sword" is one sword.
            number = numbers.pop(0) if numbers else 1 if re.search(r"(?i)\b(?:an?|the|it|that)\b", texts[0]) else None
            value = _typed(number, kind)
        else:
            named = (one for text in texts if (one := _option_in(text, kind)) is not None)
            value = next(named, None)
        if value is not None:
            found[key] = value
    return found


def deed_in(action: Action, texts: Sequence[str]) -> Deed | None:
    values = arguments_in(action, texts)
    return Deed(action.name, values) if len(values) == len(action.arguments) and not action.refuse else None


def read_deed(said: Any, actions: Sequence[Action]) -> Deed | None:
    """What a model answered, or `BadAnswer` if it is not one of the actions with a valid value for each argument."""
    row: Mapping[str, Any] = said if isinstance(said, dict) else {"name": said}
    row = {**row, **row["arguments"]} if isinstance(row.get("arguments"), dict) else row
    name = answers.option(row.get("name") or "none", ["none", *(one.name for one in actions)])
    action = next((one for one in actions if one.name == name), None)
    if name == "none" and action is None:
        return None
    if action is None or action.refuse:
        raise BadAnswer("its action is not one of those allowed")
    values = {}
    for key, kind in action.arguments.items():
        if (value := _typed(row.get(field_for(key), row.get(key.casefold())), kind)) is None:
            raise BadAnswer(f"its action has no valid {key}")
        values[key] = value
    return Deed(action.name, values)


def field_for(argument: str) -> str:
    return "its_name" if argument.casefold() == "name" else argument.casefold()


def options_in(text: str, kind: str | Options) -> list[str | int]:
    """Those named in full, or else by a word that no other option has."""
    if isinstance(kind, str):
        return []
    said = _stems(text)
    whole = [one for one in kind if (own := _stems(spoken(one))) and own <= said]
    whole = [one for one in whole if not any(_stems(spoken(one)) < _stems(spoken(other)) for other in whole)]
    return whole or [one for one in kind if topics.stems(spoken(one)) & said]


def _option_in(text: str, kind: str | Options) -> str | int | None:
    found = options_in(text, kind)
    return found[0] if len(found) == 1 else None


def _stems(text: str) -> set[str]:
    return {topics.stem(word) for word in re.findall(r"\w+", text)}


def _with_options(example: str, action: Action, named: Mapping[str, str | int]) -> str:
    """An example about a sword stands for the same about a shield."""
    for key, value in named.items():
        for other in options_in(example, action.arguments[key]):
            example = example.replace(spoken(other), spoken(value))
    return example


def _numbers(text: str) -> list[float | None]:
    found = _NUMBER.findall(re.sub(r"(?<=\d),(?=\d{3})", "", text))
    return [float(one) if one[0].isdigit() else answers.number(one, 0, 100) for one in found]


def _free_text(action: Action, text: str) -> str | None:
    """What is in quotation marks, or else what follows the words of the action itself."""
    if quoted := re.search(r'["“](.+?)["”]', text):
        return prose.clip(quoted[1], LONGEST_PHRASE)
    own = _stems(re.sub(r"\{.*?\}", "", f"{spoken(action.name)} {action.about}"))
    ends = [word.end() for word in re.finditer(r"\w+", text) if topics.stem(word[0]) in own and len(word[0]) > 2]
    rest = (
        re.sub(r"(?i)^\W*(?:(?:me|to|it|that|for|about) )*|,? ?please\W*$|[.!?]+$", "", text[ends[0] :]) if ends else ""
    )
    return prose.clip(rest, LONGEST_PHRASE) or None


def _typed(value: Any, kind: str | Options) -> Value | None:
    if not isinstance(value, str | int | float):
        return None
    if kind == "bool":
        return answers.flag(value)
    if kind == "str":
        return answers.text(value, LONGEST_PHRASE) if isinstance(value, str) and value.strip() else None
    if isinstance(kind, tuple):
        said = f"{value:.0f}" if isinstance(value, float) and value.is_integer() else str(value)
        return next((one for one in kind if spoken(one).casefold() == spoken(said).strip().casefold()), None)
    try:
        number = float(value)
    except (ValueError, OverflowError):
        return None
    if not math.isfinite(number):
        return None
    return number if kind == "float" else int(number) if number.is_integer() else None
