"""From a template in `prompts/` to a request.

A template sets `system` and `user`, and may set `example` (a question and its answer), `opening`, `grammar` and
`hint`. Those in `brief/` ask for plain words; those in `judged/` ask for JSON that holds the model's judgements too.
"""

import json
import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from townsfolk.mind import clock, voice
from townsfolk.mind.mentions import first_name
from townsfolk.mind.records import Summary
from townsfolk.mind.recounting import recount
from townsfolk.mind.thought import Thought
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
    heard = re.fullmatch(r'(.+?) said to .+?: (".*)', memory)
    return voice.clip(f"{first_name(heard[1])}: {heard[2]}" if heard else memory, 130)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("townsfolk.mind", "prompts"),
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
        clip=voice.clip,
        gist=_gist,
        recalled=recount,
        to_speaker=voice.to_speaker,
        to_resident=voice.to_resident,
        literal=lambda text: json.dumps(text, ensure_ascii=False),
    )
    return environment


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
    template = _environment().select_template([f"{folder}/{purpose}.j2", f"{purpose}.j2"])
    me = thought.me
    known = {"me": me, "name": first_name(me.name), "now": thought.now, "summary": thought.mind.get(Summary)}
    parts = template.make_module({**known, **values})

    def part(name: str) -> str:
        return str(getattr(parts, name, "")).strip()

    turns = [*getattr(parts, "example", ()), *earlier, part("user")]
    messages = [Message("assistant" if n % 2 else "user", turn) for n, turn in enumerate(turns)]
    return Request(
        purpose=purpose,
        messages=(Message("system", part("system")), *messages),
        max_tokens=max_tokens,
        temperature=temperature,
        schema=schema if thought.model_judges else None,
        opening=part("opening"),
        grammar=part("grammar"),
        hint=part("hint"),
    )
