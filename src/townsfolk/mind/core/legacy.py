"""TO BE DELETED: the older way from a template to a request. Questions go through `questions.py`.

A template sets `system` and `user`, and may set `example` (a question and its answer), `opening`, `grammar` and
`hint`. Those in `brief/` ask for plain words; those in `judged/` ask for JSON that holds the model's judgements too.
"""

import json
import re
from collections.abc import Sequence
from functools import lru_cache
from traceback import walk_tb
from typing import Any

from jinja2 import DictLoader, Environment, StrictUndefined
from jinja2.environment import TemplateModule
from jinja2.sandbox import ImmutableSandboxedEnvironment

from townsfolk.mind.core import clock, templates
from townsfolk.mind.core.records import Summary
from townsfolk.mind.core.templates import BadTemplate, Templates
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.mechanisms import needs
from townsfolk.mind.text import languages, prose, voice
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import Message, Request

Schema = dict[str, Any]

TEXT: Schema = {"type": "string"}
NUMBER: Schema = {"type": "integer"}
FLAG: Schema = {"type": "boolean"}


def record(**properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def list_of(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def one_of(options: Sequence[str]) -> Schema:
    return {"type": "string", "enum": list(options)}


def _gist(memory: str) -> str:
    """A memory in fewer tokens: `Ann: "…"` for a line that was heard."""
    heard = re.fullmatch(r'(.+?) (?:said to|posted on|replied to) .+?: "(.*)"', memory)
    return prose.clip(f'{first_name(heard[1])}: "{heard[2]}"' if heard else memory, 130)


@lru_cache(8)
def _environment(own: Templates) -> Environment:
    environment = (ImmutableSandboxedEnvironment if own else Environment)(
        loader=DictLoader({**templates.built_in(), **dict(own)}),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        hour=clock.say_hour,
        date=clock.say_date,
        when=clock.say_when,
        day=clock.say_day,
        first_name=first_name,
        clip=prose.clip,
        gist=_gist,
        to_speaker=voice.to_speaker,
        to_resident=voice.to_resident,
        literal=lambda text: json.dumps(text, ensure_ascii=False),
    )
    return environment


def _rendered(name: str, own: Templates, values: dict[str, object]) -> TemplateModule:
    try:
        try:
            parts = _environment(own).get_template(name).make_module(values)
        except Exception:
            _environment(own).handle_exception()  # it raises the error again, with the template's own lines
    except Exception as error:
        if not own:
            raise
        lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == "<template>"]
        where = f"{name}, line {lines[0]}" if lines else name
        raise BadTemplate(f"the template {where}, failed: {error}. It is given {', '.join(sorted(values))}.") from error
    if not str(getattr(parts, "user", "")).strip() or not isinstance(getattr(parts, "example", ()), list | tuple):
        shape = "{% set user %}…{% endset %}"
        raise BadTemplate(f"the template {name} must put its question between {shape}, and any example in a list.")
    return parts


def compose(
    thought: Thought,
    purpose: str,
    *,
    max_tokens: int,
    schema: Schema | None = None,
    earlier: Sequence[str] = (),
    temperature: float = 0.7,
    **values: object,
) -> Request:
    """`schema` applies only where the model judges. `earlier` holds previous prompts and answers, in turn."""
    folder = "judged" if thought.model_judges else "brief"
    name = next(one for one in (f"{folder}/{purpose}.j2", f"{purpose}.j2") if one in templates.built_in())
    me, language = thought.me, languages.current()
    known: dict[str, object] = {
        "me": me,
        "name": first_name(me.name),
        "now": thought.now,
        "summary": thought.mind.get(Summary),
    }
    known |= {"language": language, "feeling": needs.in_words(thought.mind, thought.now)}
    parts = _rendered(name, thought.templates, {**known, **values})

    def part(name: str) -> str:
        return str(getattr(parts, name, "")).strip()

    system, user, grammar = part("system"), part("user"), part("grammar")
    if not languages.english():
        # Said twice, since all around it is English. The grammars spell out English words.
        asked = f"Write in {language.name}, and keep any keys and options as they are. {language.instruction}"
        system, user, grammar = f"{system}\n{asked}", f"{user}\n{asked}", ""
    example = [*map(str, getattr(parts, "example", ()))]
    turns = [*example, *earlier, user]
    messages = [Message("assistant" if n % 2 else "user", turn) for n, turn in enumerate(turns)]
    return Request(
        purpose=purpose,
        messages=(Message("system", system), *messages),
        max_tokens=max_tokens,
        temperature=temperature,
        schema=schema if thought.model_judges else None,
        opening=part("opening"),
        grammar=grammar,
        hint=part("hint"),
        shared=1 + len(example) if example else 0,
    )
