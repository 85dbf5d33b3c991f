"""The base of the file's schema: a model that notes each mistake with its line, and reads on."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, ClassVar, Self, cast

from pydantic import BaseModel, ConfigDict, PlainValidator, SkipValidation, ValidationInfo, model_validator
from pydantic_core import PydanticUseDefault

from townsfolk.scenario import limits, values
from townsfolk.scenario.document import Node
from townsfolk.scenario.mistakes import Mistakes, Stopped, quoted, suggest


@contextmanager
def gathered_mistakes(file: str) -> Iterator[Mistakes]:
    """Whatever stops the reading early comes out as a ScenarioError."""
    mistakes = Mistakes(file)
    try:
        yield mistakes
    except Stopped as stop:
        raise stop.args[0] from None


class Entry(BaseModel):
    """A field that is wrong keeps its default, so that the checks which come later still run."""

    model_config = ConfigDict(frozen=True)

    noun: ClassVar[str]
    example: ClassVar[str]
    required: ClassVar[tuple[str, ...]] = ()
    shorthand: ClassVar[str | None] = None
    """The field that a lone value stands for."""
    body: ClassVar[str | None] = None
    """The field that a lone value stands for when it follows the entry's name."""

    line: SkipValidation[int]
    given: SkipValidation[dict[str, Any]]
    """The node of each field that the file has, right or wrong."""

    @classmethod
    def read(cls, node: Node, mistakes: Mistakes) -> Self:
        return cls.model_validate(node, context=mistakes)

    @classmethod
    def field_names(cls) -> list[str]:
        return [field.alias or key for key, field in cls.model_fields.items() if key not in Entry.model_fields]

    def line_of(self, key: str) -> int:
        return cast(Node, self.given[key]).line if key in self.given else self.line

    @model_validator(mode="before")
    @classmethod
    def _from_node(cls, node: Node, info: ValidationInfo) -> dict[str, Any]:
        node, mistakes = spelt_out(node, cls), _mistakes(info)
        if not isinstance(node.value, dict):
            mistakes.add(node.line, f"This is not the form of {cls.noun}. Write it like `{cls.example}`.")
            return {"line": node.line, "given": {}}
        fields, meant = known_fields(node, cls.field_names(), cls.noun, mistakes)
        for key in cls.required:
            if key not in fields and key not in meant:
                mistakes.add(node.line, f"`{key}` is missing from {cls.noun}. Write it like `{cls.example}`.")
        return {"line": node.line, "given": meant | fields, **fields}


def spelt_out(node: Node, entry: type[Entry]) -> Node:
    return Node({entry.shorthand: node}, node.line) if entry.shorthand and isinstance(node.value, str) else node


def field_key(written: str) -> str:
    return "_".join(written.casefold().replace("-", " ").split())


def known_fields(
    node: Node, known: Collection[str], noun: str, mistakes: Mistakes
) -> tuple[dict[str, Node], dict[str, Node]]:
    """The fields that have a value, and those that were probably meant by a misspelt key."""
    fields: dict[str, Node] = {}
    meant: dict[str, Node] = {}
    for written, child in node.value.items() if isinstance(node.value, dict) else ():
        key = field_key(written)
        if key in fields:
            mistakes.add(child.line, f"`{key}` is given twice, first on line {fields[key].line}. Remove one.")
        elif key in known:
            fields[key] = child
        elif node.bare and child.value is None:
            cure = 'Put a space after each colon, and text that has a comma in "double quotes".'
            mistakes.add(child.line, f"{quoted(written)} stands alone in the braces. {cure}")
        else:
            cure = suggest(written, known)
            mistakes.add(child.line, f"{quoted(written)} is not a field of {noun}. {cure}")
            meant |= {name: child for name in known if cure == f"Did you mean {name}?"}
    return {key: child for key, child in fields.items() if child.value is not None}, meant


def one(read: Callable[[Node], Any] | type[Entry]) -> PlainValidator:
    def validate(node: Node, info: ValidationInfo) -> Any:
        if (found := _attempt(read, node, info)) is None:
            raise PydanticUseDefault
        return found

    return PlainValidator(validate)


def many(
    read: Callable[[Node], Any] | type[Entry],
    split: Callable[[Node], list[Node]] = values.items,
    most: int = limits.LIST_ITEMS,
) -> PlainValidator:
    def validate(node: Node, info: ValidationInfo) -> tuple[Any, ...]:
        nodes = split(node)
        if len(nodes) > most:
            message = f"`{info.field_name}` has {len(nodes):,} entries, and the limit is {most:,}. Remove some."
            # A list cut short would cause false mistakes.
            raise Stopped(_mistakes(info).fatal(node.line, message))
        return tuple(found for item in nodes if (found := _attempt(read, item, info)) is not None)

    return PlainValidator(validate)


def named(entry: type[Entry], most: int = limits.LIST_ITEMS) -> PlainValidator:
    return many(entry, lambda node: named_items(entry, node), most)


def named_items(entry: type[Entry], node: Node) -> list[Node]:
    """Entries that each have a name, written either as `Name: fields` or as a list of `name: Name, fields`."""

    def with_name(name: str, child: Node) -> Node:
        name_field = {"name": Node(name, child.line)}
        if isinstance(child.value, dict):
            return replace(child, value=name_field | child.value)
        if child.value is None:
            return Node(name_field, child.line)
        return Node({**name_field, entry.body: child}, child.line) if entry.body else Node([], child.line)

    if not isinstance(node.value, dict) or ("name" in node.value and isinstance(node.value["name"].value, str)):
        return values.items(node)
    return [with_name(name, child) for name, child in node.value.items()]


def _attempt(read: Callable[[Node], Any] | type[Entry], node: Node, info: ValidationInfo) -> Any:
    if isinstance(read, type):
        return cast(type[Entry], read).read(node, _mistakes(info))
    with _mistakes(info).noting(node.line, str(info.field_name).rstrip("_")):
        return read(node)
    return None


def _mistakes(info: ValidationInfo) -> Mistakes:
    assert isinstance(info.context, Mistakes)
    return info.context
