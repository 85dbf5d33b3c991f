"""The stand-in's answer to a request that may carry no schema, or one with no name."""

import re
from dataclasses import replace
from functools import cache

from tests.standin import forms
from tests.standin.writer import write
from townsfolk.mind.core import templates

_PURPOSES = {
    "with the keys": "plan_day", '"ratings"': "importance", '"character"': "summary", '"steps"': "steps",
    '"react"': "react", '"talk"': "approach", '"say"': "speak", '"warmth"': "look_back", '"questions"': "questions",
    '"insights"': "insights", '"place"': "wish",
}  # fmt: skip


def is_check(messages):
    return messages[-1]["content"].startswith("Say OK.")


def answer(messages, seed, schema, held_to_json):
    if is_check(messages):
        return "OK"
    if asked := forms.asked_in({"messages": messages, "seed": seed}):
        text = forms.fill(replace(asked, purpose=_purpose_of(asked)))
        return text if held_to_json else f"```json\n{text}\n```"
    prompt = messages[-1]["content"]
    _, asks_for_json, shape = prompt.rpartition("Answer in JSON")
    if not asks_for_json:
        return write({"messages": messages, "seed": seed})
    purpose = next(purpose for sign, purpose in _PURPOSES.items() if sign in shape)
    named = {"name": purpose, "schema": schema if "enum" in str(schema) else _schema_in_words(purpose, prompt, shape)}
    text = write({"messages": messages, "seed": seed, "response_format": {"json_schema": named}})
    return text if held_to_json else f"```json\n{text}\n```"


def _purpose_of(asked):
    """That of the template which has most of the question's wording. Only some providers are told it."""
    words = _triples(asked.task) | _triples(asked.case)
    name = max(templates.built_in().items(), key=lambda one: len(words & _triples(one[1])))[0]
    return name.removesuffix(".j2")


@cache
def _triples(text):
    words = re.findall(r"\w+", text)
    return frozenset(zip(words, words[1:], words[2:], strict=False))


def _schema_in_words(purpose, prompt, shape):
    """As much of the schema as the writer needs, gathered from the prompt as a model would gather it."""
    fields = {name: {} for name in re.findall(r'"(\w+)":', shape)}
    if purpose == "plan_day":
        slots = re.findall(r'"(.+)", free\. Open: (.+)', prompt)
        fields = {label: {"properties": {"place": {"enum": places.split(", ")}}} for label, places in slots}
    elif purpose == "wish":
        fields["place"] = {"enum": re.search(r"Open: (.+)\.", prompt)[1].split(", ")}
    elif purpose == "steps":
        fields["steps"] = {"items": {"properties": {"object": {"enum": ["none"]}}}}
    return {"properties": fields}
