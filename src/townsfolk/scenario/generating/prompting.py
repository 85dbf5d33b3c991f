"""From a template in `prompts/` to a request for one line of a form.

A template sets `user`, `fields` and perhaps `example` (a question and its form). A field has the stem that its line
begins with (or several, to be dealt out), a shape from `parts.j2`, and advice for a model that can follow it.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from townsfolk.models import Choice, Form, Message, Request
from townsfolk.models.form import Entry, Example


class Prompt:
    def __init__(self, template: str, field: str, values: Mapping[str, object]) -> None:
        parts: Any = _environment().get_template(f"{template}.j2").make_module(dict(values))
        shared: Any = _environment().get_template("parts.j2").module
        question, example = getattr(parts, "example", ("", ""))
        shown = (Message("user", question), Message("assistant", example)) if example else ()
        stems, shape, self._advice = parts.fields[field]
        self._messages = (Message("system", shared.system), *shown, Message("user", parts.user.strip()))
        self.example: str = example
        self.stems: Sequence[str] = [stems] if isinstance(stems, str) else stems
        self.shape: Mapping[str, Any] = shared.shapes[shape]

    def request(
        self, purpose: str, lines: Sequence[str], stem: str, used: Sequence[str], avoid: Sequence[str]
    ) -> Request:
        """The lines so far go in the opening, where they are cached. A server gets them in the hint, with more help."""
        hint = _environment().get_template("hint.j2")
        return Request(
            purpose=purpose,
            messages=self._messages,
            max_tokens=self.shape["tokens"] + len(stem) // 6,  # a server writes the stem out too
            temperature=0.8,
            opening="\n".join((*lines, stem)),
            grammar=self.shape["grammar"],
            hint=hint.render(lines=lines, stem=stem, used=used, shape=self.shape, advice=self._advice),
            avoid=tuple(avoid),
        )


def choices(template: str, options: Mapping[str, Sequence[str]], **values: object) -> Form:
    """Such a template sets `task`, `case`, `examples`, and `leads` by the name of each choice."""
    parts: Any = _environment().get_template(f"{template}.j2").make_module(values)
    fields = tuple(Choice(name, tuple(among), parts.leads[name], fixed=True) for name, among in options.items())
    examples = (
        Example(case, tuple(Entry(one.name, one.lead, answer) for one, answer in zip(fields, answers, strict=True)))
        for case, *answers in parts.examples
    )
    return Form(template, parts.task.strip(), parts.case.strip(), fields, tuple(examples))


@cache
def _environment() -> Environment:
    return Environment(loader=PackageLoader(__package__, "prompts"), undefined=StrictUndefined, trim_blocks=True)
