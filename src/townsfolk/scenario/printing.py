"""A tree of nodes as YAML that reads back to the same scenario."""

import re
from collections.abc import Iterator
from io import StringIO

from ruamel.yaml import YAML, events

from townsfolk.scenario import values
from townsfolk.scenario.document import Node
from townsfolk.scenario.entry import field_key

_PROSE = ("about", "description", "knows", "goals", "secrets", "rules")
_NEEDS_NO_QUOTES = re.compile(r"(?!(?i:true|false|null)$)[^\W\d_]|\d+[-: ]")


def yaml_writer(width: int = 100_000) -> YAML:
    """It indents as the built-in scenarios do, and by default folds no line."""
    yaml = YAML()
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = width
    return yaml


def as_yaml(root: Node) -> str:
    text = StringIO()
    opening = (events.StreamStartEvent(), events.DocumentStartEvent(explicit=False))
    closing = (events.DocumentEndEvent(explicit=False), events.StreamEndEvent())
    yaml_writer().emit([*opening, *_events(root, "", 0), *closing], text)
    return text.getvalue()


def _events(node: Node, key: str, depth: int) -> Iterator[events.Event]:
    inline = node.bare and depth > 2
    if isinstance(node.value, dict):
        yield events.MappingStartEvent(None, None, True, flow_style=inline)
        for name, child in node.value.items():
            yield from _events(Node(name, child.line), "", depth + 1)
            yield from _events(child, field_key(name), depth + 1)
        yield events.MappingEndEvent()
    elif isinstance(node.value, list):
        # Sentences that brackets cut at their commas are joined now, since their new quotes would prevent it.
        prose = key in _PROSE
        yield events.SequenceStartEvent(None, None, True, flow_style=inline and not prose)
        for item in values.sentences(node) if prose else node.value:
            yield from _events(item, "", depth + 1)
        yield events.SequenceEndEvent()
    else:
        text = "null" if node.value is None else node.value
        plain = node.bare or node.value is None or _NEEDS_NO_QUOTES.match(text) or (key == "age" and text.isdecimal())
        yield events.ScalarEvent(None, None, (True, True, True), text, style=None if plain else '"')
