"""A request whose schema is the same for every resident, for a provider that compiles only a few new ones a minute."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from townsfolk.models.request import Request


def with_common_schema(request: Request) -> Request:
    """The options move from the schema to the prompt, before its last line. The answer's reader checks the choice."""
    if not request.schema:
        return request
    *before, last = request.messages
    *lines, form = last.content.split("\n")
    last = replace(last, content="\n".join([*lines, *_options(request.schema), form]))
    # In a table of rows, such as the free hours of a day, even the keys are the resident's own.
    table = all("properties" in part for part in request.schema["properties"].values())
    common = None if table else json.loads(json.dumps(request.schema), object_hook=_without_options)
    return replace(request, messages=(*before, last), schema=common)


def _options(schema: dict[str, Any], path: str = "") -> Iterator[str]:
    if "enum" in schema:
        yield f"The{path} is one of {json.dumps(schema['enum'], ensure_ascii=False)}."
    for key, part in schema.get("properties", {}).items():
        yield from _options(part.get("items", part), f"{path} {key}")


def _without_options(part: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in part.items() if not (key == "enum" and isinstance(value, list))}
