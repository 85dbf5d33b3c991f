"""A form as a server is sent it, and how the stand-in fills one in."""

import importlib
import json
import random
import re
from dataclasses import dataclass

from townsfolk.models.form import CLOSING

_GAP = re.compile(r"\[(\w+)\] (.*) …(?: one of (\[.*\]))?")
_PARTS = ("talk", "consequences", "plans", "insights", "interviews", "concerns", "mechanisms")
"""Each has `ANSWERS`: by purpose, a function from an `Asked` to the answers that it has an opinion on."""


@dataclass(frozen=True)
class Asked:
    purpose: str
    task: str
    case: str
    leads: dict
    options: dict
    chance: random.Random

    @property
    def lines(self):
        return self.case.splitlines()


def asked_in(body):
    """None if the request is no form."""
    case, _, gaps = body["messages"][-1]["content"].rpartition("\n\n")
    if not gaps.endswith(CLOSING):
        return None
    fields = [_GAP.fullmatch(line).groups() for line in gaps.splitlines()[:-1]]
    purpose = body.get("response_format", {}).get("json_schema", {}).get("name", "")
    options = {name: json.loads(among) for name, _, among in fields if among}
    chance = random.Random(json.dumps([body["messages"], body.get("seed")]))
    return Asked(purpose, body["messages"][0]["content"], case, {one[0]: one[1] for one in fields}, options, chance)


def fill(asked):
    """A choice that no part has an opinion on is made at random."""
    parts = [importlib.import_module(f"tests.standin.{part}").ANSWERS for part in _PARTS]
    answer = next((part[asked.purpose] for part in parts if asked.purpose in part), None)
    given = answer(asked) if answer else {}

    def otherwise(name):
        return asked.chance.choice(asked.options[name]) if name in asked.options else "something or other"

    return json.dumps({name: str(given.get(name, otherwise(name))) for name in asked.leads}, ensure_ascii=False)
