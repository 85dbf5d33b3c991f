"""The stand-in's answer to a request that may carry no schema, or one with no name."""

import re
from dataclasses import replace
from functools import cache

from tests.standin import forms
from tests.standin.writer import write
from townsfolk.mind.core import templates


def is_check(messages):
    return messages[-1]["content"].startswith("Say OK.")


def answer(messages, seed, schema, held_to_json):
    if is_check(messages):
        return "OK"
    if asked := forms.asked_in({"messages": messages, "seed": seed}):
        text = forms.fill(replace(asked, purpose=_purpose_of(asked)))
        return text if held_to_json else f"```json\n{text}\n```"
    return write({"messages": messages, "seed": seed})


def _purpose_of(asked):
    """That of the template which has most of the question's wording. Only some providers are told it."""
    words = _triples(asked.task) | _triples(asked.case)
    name = max(templates.built_in().items(), key=lambda one: len(words & _triples(one[1])))[0]
    return name.removesuffix(".j2")


@cache
def _triples(text):
    words = re.findall(r"\w+", text)
    return frozenset(zip(words, words[1:], words[2:], strict=False))
