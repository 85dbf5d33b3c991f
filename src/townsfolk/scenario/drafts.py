"""A scenario's fields as nodes, while several files are being put together and nothing is checked yet."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from townsfolk.scenario.document import Node
from townsfolk.scenario.entry import Entry, field_key, named_items, spelt_out
from townsfolk.scenario.residents import ids_of


@dataclass(eq=False)
class Person:
    """A resident. Their history is kept apart, so that amending their `memories` doesn't lose it."""

    node: Node
    history: list[Node] = field(default_factory=list)

    @property
    def name(self) -> str:
        return name_of(self.node)


@dataclass
class Draft:
    root: Node
    people: list[Person]
    notes: list[str] = field(default_factory=list)
    """For `check` to show."""
    is_drawn: bool = False
    """Another seed would give other residents."""


def get(node: Node, key: str) -> Node | None:
    """A field that has a value, however its name is spelt."""
    fields = node.value.items() if isinstance(node.value, dict) else ()
    return next((child for name, child in fields if field_key(name) == key and child.value is not None), None)


def put(node: Node, key: str, child: Node | None) -> Node:
    """With a field set where it stands, or removed."""
    if not isinstance(node.value, dict):
        return node
    written = next((name for name in node.value if field_key(name) == field_key(key)), key)
    fields = {**node.value, written: child}
    return replace(node, value={name: value for name, value in fields.items() if value is not None})


def put_list(node: Node, key: str, items: Iterable[Node]) -> Node:
    listed = list(items)
    return put(node, key, Node(listed, (get(node, key) or listed[0]).line) if listed else None)


def entries(node: Node, key: str, entry: type[Entry]) -> list[Node]:
    """The named entries of a field, each with its name among its fields."""
    found = named_items(entry, listed) if (listed := get(node, key)) else []
    return [spelt_out(item, entry) for item in found]


def text_of(node: Node | None) -> str:
    """Empty if it is no text."""
    return " ".join(node.value.split()) if node and isinstance(node.value, str) else ""


def name_of(node: Node) -> str:
    return text_of(get(node, "name") or node)


def people_by_id(people: Iterable[Person]) -> dict[str, Person]:
    named = [person for person in people if person.name]
    return dict(zip(ids_of(person.name for person in named), named, strict=True))
