"""YAML as a tree whose values know their lines.

It is built from the parser's events, so that limits stop a file early, and so that every scalar stays
text until its field says what it is: a resident may be called No, and a room 007.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from townsfolk.files.text import Line
from townsfolk.scenario import limits
from townsfolk.scenario.mistakes import Mistakes, quoted
from townsfolk.scenario.syntax import QUOTE_IT, explain_syntax

_NOTHING = ("", "~", "null", "Null", "NULL")


@dataclass(frozen=True)
class Node:
    value: "str | list[Node] | dict[str, Node] | None"
    line: int
    """Of its key, if it has one."""
    bare: bool = False
    """Text without quotes, or a collection in brackets or braces: either way, YAML may have cut it at a comma."""


def parse_document(text: str, mistakes: Mistakes, file: str = "") -> Node:
    try:
        return _Builder(text, mistakes, file).document()
    except YAMLError as error:
        line, message = explain_syntax(error, text)
        raise mistakes.fatal(Line(line, file), message) from None


def _events(text: str, mistakes: Mistakes, file: str) -> Iterator[Any]:
    line = 1
    try:
        for event in YAML(typ="safe", pure=True).parse(text):
            line = event.end_mark.line + 1
            yield event
    except (AssertionError, OverflowError, ValueError):
        # The parser lets these out for a `%YAML` version or a `\U` escape that doesn't exist.
        message = "A % directive or a \\ escape near here is not valid YAML. Remove it."
        raise mistakes.fatal(Line(line, file), message) from None


class _Builder:
    def __init__(self, text: str, mistakes: Mistakes, file: str) -> None:
        self._file = file
        self._text = text
        self._mistakes = mistakes
        self._events = _events(text, mistakes, file)
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._aliases = 0
        self._values = 0

    def document(self) -> Node:
        root = Node(None, Line(1, self._file))
        for event in self._events:
            if isinstance(event, events.NodeEvent) and (node := self._node(event, 1)).value is not None:
                if root.value is not None:
                    raise self._mistakes.fatal(node.line, "A second document starts here. Remove the --- above.")
                root = node
        return root

    def _node(self, event: Any, depth: int, key: str = "") -> Node:
        line = Line(event.start_mark.line + 1, self._file)
        if isinstance(event, events.AliasEvent):
            return self._alias(event.anchor, line)
        if depth > limits.DEPTH:
            raise self._mistakes.fatal(line, f"This is nested beyond the limit of {limits.DEPTH} levels. Flatten it.")
        if event.tag is not None and not event.tag.startswith("tag:yaml.org,2002:"):
            self._mistakes.add(line, f"YAML reads {quoted(event.tag)} as a tag, because of its '!'. {QUOTE_IT}")
        before = self._values
        self._count(1, line)
        if isinstance(event, events.ScalarEvent):
            node = self._scalar(event, line)
        elif isinstance(event, events.SequenceStartEvent):
            items = [self._node(first, depth + 1) for first in self._entries(depth, key)]
            node = Node(items, line, bool(event.flow_style))
        else:
            node = Node(self._mapping(depth, key), line, bool(event.flow_style))
        if event.anchor is not None:
            self._anchors[event.anchor] = (node, self._values - before)
        return node

    def _entries(self, depth: int, key: str) -> Iterator[Any]:
        """The first event of each. Parsing is slow, so a list that no field could take is not read to its end."""
        most, what = (
            (limits.RESIDENTS, "residents") if (depth, key) == (2, "residents") else (limits.ENTRIES, "entries")
        )
        count = 0
        while not isinstance(event := next(self._events), events.CollectionEndEvent):
            if (count := count + 1) > most:
                line = Line(event.start_mark.line + 1, self._file)
                raise self._mistakes.fatal(line, f"Here the list passes the limit of {most:,} {what}. Remove some.")
            yield event

    def _scalar(self, event: Any, line: int) -> Node:
        bare = event.style is None
        end = event.end_mark.index
        # A list's item that is nothing but `#1 fear?` would vanish.
        if bare and re.match(r". #\d" if event.value else r"- #\S", self._text[end - 1 : end + 3]):
            last = Line(event.end_mark.line + 1, self._file)
            self._mistakes.add(last, f"YAML takes all from the '#' on for a comment. {QUOTE_IT}")
        if bare and event.value in _NOTHING:
            return Node(None, line)
        # JSON writes an emoji as two escapes, which YAML leaves as two halves.
        return Node(event.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace"), line, bare)

    def _mapping(self, depth: int, name: str) -> dict[str, Node]:
        own: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        for event in self._entries(depth, name):
            key = self._node(event, depth + 1)
            value = self._node(next(self._events), depth + 1, key.value if isinstance(key.value, str) else "")
            if not isinstance(key.value, str):
                self._mistakes.add(key.line, "A name is missing before this colon or inside these braces.")
            elif key.value == "<<" and key.bare:
                merged = self._merged(value, key.line) | merged
            elif key.value in own:
                first = own[key.value].line
                cure = "Remove one, or begin a new list item with '- '."
                self._mistakes.add(key.line, f"{quoted(key.value)} is given twice, first on line {first}. {cure}")
            else:
                own[key.value] = replace(value, line=key.line)
        return merged | own

    def _merged(self, node: Node, line: int) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        for part in node.value if isinstance(node.value, list) else [node]:
            if isinstance(part.value, dict):
                merged = part.value | merged
            else:
                self._mistakes.add(line, "'<<' can only merge fields, as in `<<: *shop`.")
        return merged

    def _alias(self, anchor: str, line: int) -> Node:
        if anchor not in self._anchors:
            cause = f"YAML reads {quoted('*' + anchor)} as an alias, but nothing complete above has that anchor."
            raise self._mistakes.fatal(line, f"{cause} {QUOTE_IT}")
        self._aliases += 1
        if self._aliases > limits.ALIASES:
            raise self._mistakes.fatal(line, f"The file passes the limit of {limits.ALIASES:,} aliases. Use fewer.")
        node, size = self._anchors[anchor]
        self._count(size, line)
        return replace(node, line=line)

    def _count(self, values: int, line: int) -> None:
        self._values += values
        if self._values > limits.VALUES:
            cause = f"The file passes the limit of {limits.VALUES:,} values, counting what aliases repeat."
            raise self._mistakes.fatal(line, f"{cause} Shorten it.")
