"""Readers of single values. Each takes a node, and raises ValueError with the cause and the cure."""

import math
import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from itertools import groupby
from typing import Literal

from townsfolk.mind.text.languages import NAMES
from townsfolk.scenario import limits
from townsfolk.scenario.document import Node
from townsfolk.scenario.hours import LONGEST_SLEEP, length, parse_days, parse_hours
from townsfolk.scenario.mistakes import quoted, suggest
from townsfolk.scenario.notes import unwrapped
from townsfolk.scenario.syntax import COLON_IN_TEXT, QUOTE_IT
from townsfolk.scenario.times import parse_duration
from townsfolk.world.names import words
from townsfolk.world.town_map import Hours

# Besides the controls proper: line separators, and the marks that reverse the direction of text.
CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_SENTENCE_END = tuple(".!?。")


def text(node: Node, most: int = limits.PHRASE_CHARACTERS) -> str:
    if isinstance(node.value, dict):
        raise ValueError(f"Text is needed here, not fields in braces. {QUOTE_IT}" if node.bare else COLON_IN_TEXT)
    if isinstance(node.value, list):
        raise ValueError("One value is needed here, not a list. Remove the brackets or dashes.")
    if len(node.value or "") > most:
        raise ValueError(f"The text is longer than the limit of {most:,} characters. Shorten it.")
    tidy = unicodedata.normalize("NFC", " ".join((node.value or "").split()))
    if not tidy:
        raise ValueError("It is empty. Fill it in, or remove it.")
    _refuse_controls(tidy)
    # A word processor curls the quotes, and YAML then leaves them on.
    return inner[1] if node.bare and (inner := re.fullmatch("[“‘]([^“”‘]+)[”’]", tidy)) else tidy


def sentence(node: Node) -> str:
    return text(node, limits.SENTENCE_CHARACTERS)


def paragraph(node: Node) -> str:
    """Items of a list become clauses."""
    if isinstance(node.value, list):
        node = Node("; ".join(sentence(item).rstrip(";") for item in sentences(node)), node.line)
    return text(node, limits.PARAGRAPH_CHARACTERS)


def story(node: Node) -> str:
    """Without semicolons, lines become clauses, unless they break in the middle of a sentence."""
    whole = paragraph(node)
    if not isinstance(node.value, str) or "\n" not in node.value.strip() or re.search("[;；]", whole):
        return whole
    *lines, last = unwrapped(node.value.split("\n"))
    ended = (line if line.endswith(_SENTENCE_END) else f"{line};" for line in lines)
    return paragraph(replace(node, value=" ".join([*ended, last])))


def phrases(node: Node) -> str:
    if isinstance(node.value, list):
        node = Node(", ".join(map(text, node.value)), node.line)
    return text(node)


def name(node: Node) -> str:
    if isinstance(node.value, str):
        _refuse_controls(node.value.strip())
    return text(node, limits.NAME_CHARACTERS)


def path_name(node: Node) -> str:
    """The name of a place, room or object."""
    if "/" in (found := name(node)):
        raise ValueError(f"{quoted(found)} has a '/', which separates place, room and object. Use '-' or 'and'.")
    return found


def closeness(node: Node) -> int:
    found = re.fullmatch(r"[-+]?\d{1,3}", (written := text(node)).replace("−", "-"))
    if not found or abs(int(found[0])) > 100:
        raise ValueError(f"{quoted(written)} is not a closeness. Write a whole number from -100, an enemy, to 100.")
    return int(found[0])


def whole_number(least: int, most: int) -> Callable[[Node], int]:
    def read(node: Node) -> int:
        found = re.fullmatch(r"\+?(\d{1,9})(?:\.0+)?", written := text(node))
        if not found or not least <= int(found[1]) <= most:
            raise ValueError(f"{quoted(written)} is not a whole number from {least} to {most}. Write one in digits.")
        return int(found[1])

    return read


def count(least: int) -> Callable[[Node], int]:
    """Of money or things. It may have a currency's sign, and commas between its thousands."""

    def read(node: Node) -> int:
        written = "".join(char for char in text(node) if unicodedata.category(char) != "Sc").strip()
        plain = written.replace(",", "") if re.fullmatch(r"\d{1,3}(?:,\d{3})+", written) else written
        if re.fullmatch(r"[1-9]\d{0,2}\.000", plain):
            raise ValueError(f"{quoted(plain)} may or may not be thousands. Write it in digits alone.")
        return whole_number(least, limits.COUNT)(replace(node, value=plain or node.value))

    return read


def one_of(*choices: str) -> Callable[[Node], str]:
    def read(node: Node) -> str:
        if (written := text(node)).casefold() not in choices:
            raise ValueError(f"{quoted(written)} is not known. {suggest(written, choices)}")
        return written.casefold()

    return read


def free_value(node: Node) -> str | int | float | bool:
    """A number or truth value if it is written as one without quotes, else text. `007` and `no` stay text."""
    written = sentence(node)
    if node.bare and written.casefold() in ("true", "false"):
        return written.casefold() == "true"
    if node.bare and re.fullmatch(r"[-+]?(0|[1-9][0-9]{0,17})", written):
        return int(written)
    if node.bare and re.fullmatch(r"[-+]?[0-9]*\.[0-9]+([eE][-+]?[0-9]+)?", written) and math.isfinite(float(written)):
        return float(written)
    return written


def duration(node: Node) -> int:
    if (seconds := parse_duration(text(node))) > limits.DURATION:
        raise ValueError("It is longer than the limit of 366 days. Shorten it; a run can be resumed past its end.")
    return seconds


def share(node: Node) -> float:
    """From `30%` or `0.3`."""
    found = re.fullmatch(r"(\d{0,3}(?:[.,]\d{1,6})?)(?<=\d) ?(%?)", written := text(node))
    if not found or (fraction := float(found[1].replace(",", ".")) / (100 if found[2] else 1)) > 1:
        raise ValueError(f"{quoted(written)} is not a share. Write one like 30% or 0.3.")
    return fraction


def hours(node: Node) -> Hours:
    return parse_hours(text(node))


def language(node: Node) -> str:
    """The code for `fr`, `fr-CA`, `French` or `français`."""
    written = text(node)
    tagged = re.fullmatch(r"([A-Za-z]{2})(?:[-_.][\w.-]+)?", written)
    for code, names in NAMES.items():
        if (tagged and tagged[1].casefold() == code) or words(written) in map(words, names):
            return code
    known = suggest(written, (names[0] for names in NAMES.values()))
    raise ValueError(f"{quoted(written)} is not a language that a town can speak. {known}")


def sleeping_hours(node: Node) -> Hours | Literal["never"]:
    if text(node).casefold() in ("never", "no", "false"):
        return "never"
    if length(found := parse_hours(text(node), asleep=True)) > LONGEST_SLEEP:
        raise ValueError(f"{quoted(text(node))} is most of the day. Put bedtime first, like 23:00-7:00.")
    return found


def days(node: Node) -> tuple[int, ...]:
    return parse_days(phrases(node))


def items(node: Node) -> list[Node]:
    """A list, or one thing that stands for a list of one."""
    return [item for item in node.value if item.value is not None] if isinstance(node.value, list) else [node]


def comma_items(node: Node) -> list[Node]:
    if isinstance(node.value, str):
        return [replace(node, value=part) for part in node.value.split(",") if part.strip()]
    return items(node)


def sentences(node: Node) -> list[Node]:
    """In brackets YAML cuts a sentence at every comma, so the pieces are joined again."""
    pieces = items(node)
    if not node.bare or not pieces:
        return pieces
    punctuated = str(pieces[-1].value).endswith(_SENTENCE_END)
    whole = pieces[:1]
    for piece in pieces[1:]:
        head, tail = whole[-1].value, piece.value
        if isinstance(head, str) and isinstance(tail, str) and whole[-1].bare and piece.bare:
            goes_on = punctuated or (head[0].isupper() and not tail[0].isupper())
            if goes_on and not head.endswith(_SENTENCE_END):
                whole[-1] = replace(whole[-1], value=f"{head}, {tail}")
                continue
        whole.append(piece)
    return whole


def memory_items(node: Node) -> list[Node]:
    """As `sentences`, but a file's name is never the rest of a sentence."""
    found: list[Node] = []
    for is_file, run in groupby(items(node), key=lambda item: bool(re.search(r"\.[A-Za-z]{2,8}$", str(item.value)))):
        pieces = list(run)
        found += pieces if is_file else sentences(replace(node, value=pieces))
    return found


def _refuse_controls(written: str) -> None:
    if found := CONTROL.search(written):
        raise ValueError(f"{quoted(written)} has the control character U+{ord(found[0]):04X}. Remove it.")
