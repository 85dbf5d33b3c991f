"""What the stand-in answers to a player. It has no understanding, so it goes by a few turns of phrase."""

import json
import re

from tests.standin import forms, talk
from tests.standin.server import StandIn

_NUMBERS = {"a": "1", "one": "1", "five": "5"}
_NO_REQUEST = r"(?i)^(?:how|where|who|what|that|my)\b|don't|sell my"
_GIVING = r"(?i)\b(?:sell|give|spare|have|take|buy|borrow|lend)\b|, please"


def answering(purpose, **answers):
    """A script by which the stand-in gives these answers to one kind of question."""

    def script(body):
        asked = forms.asked_in(body)
        return json.dumps(answers) if asked and asked.purpose == purpose else None

    return script


def purpose_of(body):
    asked = forms.asked_in(body)
    return asked and asked.purpose


def answer(body):
    """None where the town's stand-in will do."""
    asked = forms.asked_in(body)
    found = asked and asked.purpose in _ANSWERS and _ANSWERS[asked.purpose](asked)
    return json.dumps(found) if found else None


def _deed(asked):
    said = [line.partition(": ")[2].strip('"') for line in asked.lines if line.startswith("Bo: ")]
    menu = {
        line.partition(":")[0]: line
        for line in asked.lines
        if not line.startswith(("Ann: ", "Bo: ", "other: ", "talk: "))
    }
    if re.search(_NO_REQUEST, said[-1]):
        return {"action": "talk"}
    for line in reversed(said):
        words = set(re.findall(r"\w{3,}", line.lower())) - {"the", "can", "some", "have", "you", "give"}
        shared = {name: len(words & set(re.findall(r"\w+", about.lower()))) for name, about in menu.items()}
        if any(shared.values()):
            name = max(shared, key=shared.get)
            return {"action": name, **{key: _detail(one, line, menu[name]) for key, one in [*asked.leads.items()][2:]}}
    return {"action": "other" if re.search(_GIVING, said[-1]) else "talk"}


def _detail(lead, line, offer):
    words = re.findall(r"\w+", line.lower())
    if quoted := re.search(r'"(.+)"', line):
        return quoted[1]
    if re.search(rf"{lead} (?:a number|\d+ to)", offer):
        return next((_NUMBERS.get(one, one) for one in words if one in _NUMBERS or one.isdigit()), "unsaid")
    return next(iter(re.findall(r"\b(?:an?|one|the) (\w+)", line.lower())), "unsaid")


def _speak(asked):
    order = asked.lines[-1]
    known = [line.partition(" knows: ")[2] for line in asked.lines if " knows: " in line]
    if found := re.search(r"says yes, and will (.*)\.$", order):
        return {"say": f"Very well, I'll {found[1].replace('them', 'you')}."}
    if found := re.search(r"has never heard of (.*), and says so", order):
        return {"say": f"{found[1]} means nothing to me."}
    if re.search(r"asks what \w+ \w+ wants", order):
        return {"say": "Which will it be?"}
    if " answers that" in order and known:
        told = re.sub(r'^.* said to .*?: "|"$', "", known[-1]).replace("My ", "a ")
        return {"say": talk.HEDGES[1].format(told)}
    return None


def _accept(asked):
    return {"answer": "accepts"} if " Will you " in asked.case else None


_ANSWERS = {"deed": _deed, "speak": _speak, "accept": _accept}


class GameStandIn(StandIn):
    """`script(body)` may interfere first."""

    def __init__(self):
        self.script = lambda body: None
        super().__init__(interfere=lambda body: self.script(body) or answer(body))

    def asked(self, purpose):
        return [one for one in map(forms.asked_in, self.requests) if one and one.purpose == purpose]
