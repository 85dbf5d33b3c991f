"""A scenario's fields as nodes, while several files are being put together and nothing is checked yet."""

from dataclasses import dataclass, field, replace

from townsfolk.scenario.document import Node
from townsfolk.scenario.entry import field_key


@dataclass
class Person:
    """A resident. Their history is kept apart, so that amending their `memories` doesn't lose it."""

    node: Node
    history: list[Node] = field(default_factory=list)


@dataclass
class Draft:
    root: Node
    people: list[Person]


def get(node: Node, key: str) -> Node | None:
    """A field that has a value, however its name is spelt."""
    fields = node.value.items() if isinstance(node.value, dict) else ()
    return next((child for name, child in fields if field_key(name) == key and child.value is not None), None)


def put(node: Node, key: str, child: Node | None) -> Node:
    """With a field set where it stands, or removed."""
    if not isinstance(node.value, dict):
        return node
    written = next((name for name in node.value if field_key(name) == key), key)
    fields = {**node.value, written: child}
    return replace(node, value={name: value for name, value in fields.items() if value is not None})


def name_of(node: Node) -> str:
    """Empty if it has none that can be read."""
    name = (get(node, "name") or node).value
    return " ".join(name.split()) if isinstance(name, str) else ""
