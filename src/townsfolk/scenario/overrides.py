"""Check a scenario's `settings` against the fields of Settings."""

from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo

from townsfolk.mind.core.settings import OF_THE_TOWN, Settings
from townsfolk.scenario import values
from townsfolk.scenario.document import Node
from townsfolk.scenario.entry import known_fields
from townsfolk.scenario.mistakes import Mistakes, quoted
from townsfolk.world.names import listed


def read_overrides(
    node: Node, mistakes: Mistakes, model: type[BaseModel] = Settings, section: str = "settings"
) -> dict[str, Any]:
    """Only what the file sets, so that `detail` still decides the rest."""
    if not isinstance(node.value, dict):
        key, field = next(iter(model.model_fields.items()))
        mistakes.add(node.line, f"`{section}` needs names with values. Write it like `{{{key}: {field.default}}}`.")
        return {}
    overrides: dict[str, Any] = {}
    fields, _ = known_fields(node, model.model_fields, f"`{section}`", mistakes)
    for key, child in fields.items():
        field = model.model_fields[key]
        if isinstance(field.default, BaseModel):
            overrides[key] = read_overrides(child, mistakes, type(field.default), key)
            continue
        with mistakes.noting(child.line, key):
            written = values.text(child)
            value = written.casefold() if get_args(field.annotation) else written
            try:
                overrides[key] = getattr(model.model_validate({key: value}), key)
            except ValidationError:
                raise ValueError(f"{quoted(written)} is not allowed. Write {_allowed(field)}.") from None
    return overrides


def own_overrides(node: Node, mistakes: Mistakes) -> dict[str, Any]:
    """Those of one resident."""
    overrides = read_overrides(node, mistakes)
    for key in (key for key in overrides if key in OF_THE_TOWN):
        mistakes.add(node.line, f"`{key}` holds for a whole town. Move it to the scenario's own `settings`.")
    return overrides


def _allowed(field: FieldInfo) -> str:
    if field.annotation is bool:
        return "true or false"
    if field.annotation not in (int, float, float | None):
        choices = [choice for choice in get_args(field.annotation) if isinstance(choice, str)]
        return listed(choices) or f"a value like {field.default}"
    bounds = [
        f" {word} {getattr(rule, bound)}"
        for bound, word in (("ge", "from"), ("le", "up to"))
        for rule in field.metadata
        if hasattr(rule, bound)
    ]
    return f"a {'whole ' if field.annotation is int else ''}number{''.join(bounds)}"
