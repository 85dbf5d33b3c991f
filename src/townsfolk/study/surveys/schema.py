"""The fields of a survey file, and what each may hold."""

import re
from dataclasses import replace
from typing import Annotated

from townsfolk.engine.inputs import LONGEST_STATE
from townsfolk.scenario import values
from townsfolk.scenario.document import Node
from townsfolk.scenario.entry import Entry, many, one
from townsfolk.scenario.mistakes import quoted, suggest
from townsfolk.study.surveys.placeholders import NAMES, PLACEHOLDER, TRACK
from townsfolk.study.surveys.survey import Scale

_MOST_QUESTIONS, _MOST_CHOICES = 500, 20
_MOST_POINTS = 101
_NUMBERED = re.compile(r"([-+]?\d{1,6}) ?= ?(.+)")
_RANGE = re.compile(r"(?:from )?([-+]?\d{1,6}) ?(?:-|–|—|to|\.\.+) ?([-+]?\d{1,6})")


def _with_placeholders(written: str) -> str:
    for name in PLACEHOLDER.findall(written):
        if name not in NAMES and not name.startswith(TRACK):
            cure = suggest(name, (*NAMES, f"{TRACK}NAME"))
            raise ValueError(f"{quoted('{' + name + '}')} is no placeholder. {cure}")
    return written


def _wording(node: Node) -> str:
    written = values.sentence(node)
    if not any(char.isalpha() for char in written):
        raise ValueError(f"{quoted(written)} has no words. Write a question, or remove it.")
    return _with_placeholders(written)


def _answers(node: Node) -> tuple[str, ...]:
    found = tuple(_with_placeholders(values.text(item)) for item in values.comma_items(node))
    if not 2 <= len(found) <= _MOST_CHOICES:
        raise ValueError(f"Give from 2 to {_MOST_CHOICES} answers, like [tea, coffee]. There are {len(found)}.")
    folded = [answer.casefold() for answer in found]
    if twice := next((answer for answer in found if folded.count(answer.casefold()) > 1), None):
        raise ValueError(f"{quoted(twice)} is given twice. Remove one.")
    return found


def _scale(node: Node) -> Scale | None:
    parts = [values.text(item) for item in values.comma_items(node)]
    if "".join(parts).casefold() == "none":
        return None
    if len(parts) > 1 and all(numbered := [_NUMBERED.fullmatch(part) for part in parts]):
        numbers, labels = zip(*((int(one[1]), one[2]) for one in numbered if one), strict=True)
        if not 1 <= numbers[-1] - numbers[0] < _MOST_POINTS or (
            len(parts) > 2 and numbers != tuple(range(numbers[0], numbers[-1] + 1))
        ):
            raise ValueError("Name the two ends, or every point, from low to high: `1 = never; 5 = always`.")
        return Scale(numbers[0], numbers[-1], _answers(Node([Node(one, node.line) for one in labels], node.line)))
    if len(parts) > 1 and all(re.fullmatch(r"[-+]?\d{1,6}", part) for part in parts):
        if len(parts) > 2 and list(map(int, parts)) != list(range(int(parts[0]), int(parts[0]) + len(parts))):
            raise ValueError("The numbers must rise by one. Write a range, like 1-5, or give them as `choices`.")
        parts = [f"{parts[0]} to {parts[-1]}"]
    if len(parts) > 1:
        return Scale(1, len(parts), _answers(node))
    if not (found := _RANGE.fullmatch("".join(parts).casefold())):
        raise ValueError("Write a range, like 1-5, or the points in words from low to high, like [never, often].")
    if not 1 <= int(found[2]) - int(found[1]) < _MOST_POINTS:
        raise ValueError(f"A scale rises, and has from 2 to {_MOST_POINTS} points. Write it like 1-5.")
    return Scale(int(found[1]), int(found[2]))


def _yes_or_no(node: Node) -> bool:
    return values.one_of("yes", "no", "true", "false", "1", "0", "y", "n", "r", "x")(node)[0] not in "nf0"


class _Shared(Entry):
    """What a survey may give once, for all its questions."""

    instruction: Annotated[str, one(_wording)] = ""
    scale: Annotated[Scale | None, one(_scale)] = None
    low: Annotated[str, one(values.text)] = ""
    high: Annotated[str, one(values.text)] = ""


class QuestionEntry(_Shared):
    noun = "a question"
    example = '- ask: "Tea or coffee?"'
    required = ("ask",)
    shorthand = "ask"

    ask: Annotated[str, one(_wording)] = ""
    id: Annotated[str, one(values.name)] = ""
    area: Annotated[str, one(values.name)] = ""
    choices: Annotated[tuple[str, ...], one(_answers)] = ()
    subscale: Annotated[str, one(values.name)] = ""
    reverse: Annotated[bool, one(_yes_or_no)] = False


_ALSO_CALLED = {"question": "ask", "text": "ask", "options": "choices"}


def _questions(node: Node) -> list[Node]:
    def spelt_as_ours(item: Node) -> Node:
        if not isinstance(item.value, dict):
            return item
        if len(item.value) == 1:
            # YAML takes `Be honest: do you like it?` for a field.
            ((key, rest),) = item.value.items()
            if " " in key and isinstance(rest.value, str):
                return Node(f"{key}: {rest.value}", item.line)
        renamed = {_ALSO_CALLED.get(key.casefold(), key): child for key, child in item.value.items()}
        return replace(item, value=renamed) if len(renamed) == len(item.value) else item

    return [spelt_as_ours(item) for item in values.sentences(node)]


class SurveyEntry(_Shared):
    noun = "a survey"
    example = "questions: [How are you?]"
    required = ("questions",)

    name: Annotated[str, one(values.text)] = ""
    role: Annotated[str | None, one(lambda node: values.text(node, LONGEST_STATE))] = None
    questions: Annotated[tuple[QuestionEntry, ...], many(QuestionEntry, _questions, _MOST_QUESTIONS)] = ()
