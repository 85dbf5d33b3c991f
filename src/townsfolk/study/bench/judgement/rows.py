"""The rows of the table: how each one's cases are put to the residents' own forms, and how the answer is read."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from importlib.resources import files
from typing import Any, NamedTuple

from ruamel.yaml import YAML

from townsfolk.mind import arrival, reader
from townsfolk.mind.conversation import offers
from townsfolk.mind.core import clock, questions
from townsfolk.mind.core.questions import Field, Values
from townsfolk.mind.core.records import Profile, Summary
from townsfolk.mind.core.templates import Templates
from townsfolk.mind.text import voice
from townsfolk.models import Choice, Filled, Form, entailment

Case = Mapping[str, Any]

# A resident has more options than these, but no case is labelled with them.
_ACTS = tuple(one for one in reader.ACTS if one not in ("remark", "farewell"))
_KINDS = ("news", "secret", "wish", "plan")
_FEELINGS = {"loving": "warm", "friendly": "warm", "irked": "hostile", "strangers": "neutral"}


class Question(NamedTuple):
    purpose: str
    fields: Sequence[Field]
    values: Values


@dataclass(frozen=True)
class Row:
    text: str
    target: float | None
    """The share that is right, or for a rating the rank correlation."""
    cases: str
    question: Callable[[Case], Question | Form] | None
    """None for the entailment model."""
    right: Callable[[Case], object] = lambda case: case["answer"]
    given: Callable[[Filled, Case], object] = lambda filled, case: filled["answer"]

    def form(self, case: Case, own: Templates = ()) -> Form:
        assert self.question
        if isinstance(question := self.question(case), Form):
            return question
        name = case.get("name") or case.get("who") or "Ann"
        resident = {"me": Profile(id="", name=name, about=""), "name": name, "summary": Summary(character="")}
        values = {**resident, "now": _now(case), "feeling": "", **question.values}
        return questions.rendered(question.purpose, question.fields, values, own)


def _choice(purpose: str, options: Sequence[str], **values: object) -> Question:
    """As `questions.choose` puts it, except that the likeliest option is always taken."""
    return Question(purpose, [Choice("answer", tuple(options))], {**values, "options": options})


def _accept(case: Case) -> Question:
    return _choice("accept", offers.OPTIONS, story=case["story"], them="", offer=case["offer"])


def _act(case: Case) -> Question:
    options = [one for one in _ACTS if case["before"] or one not in ("acceptance", "refusal")]
    return _choice("hear", options, before=case["before"], line=case["line"])


def _kind(case: Case) -> Question:
    return _choice("read", _KINDS, text=voice.as_own(case["text"]))


def _tie(case: Case) -> Question:
    return Question("tie", reader.TIE_FIELDS, {"text": case["clause"], "who": case["who"], "whom": case["whom"]})


def _meeting(case: Case) -> Question:
    values = {"text": case["line"], "places": case["places"], "here": None, "home": "", "said": _now(case)}
    return Question("meeting", reader.meeting_fields(case["places"]), values)


def _importance(case: Case) -> Question:
    return Question("importance", arrival.rating_fields(1), {"texts": [case["memory"]]})


def _claim(case: Case) -> Form:
    return entailment.form_for(case["memory"], case["claim"])


def _place_and_time(filled: Filled, case: Case) -> str:
    found = reader.resolved(filled, _now(case))
    when = f"{clock.to_datetime(found.start):%Y-%m-%d %H:%M}" if found.start else "no time"
    return f"{found.place or 'no place'}, {when}"


def _now(case: Case) -> clock.Time:
    return clock.from_datetime(datetime.fromisoformat(case.get("now", "2024-05-06 09:00")))


ROWS = {
    "accept": Row("accepts or refuses, given a story", 0.9, "accept", _accept),
    "act": Row("which act a line is", 0.85, "act", _act),
    "tie": Row(
        "the tie that a clause implies",
        0.9,
        "tie",
        _tie,
        given=lambda filled, case: _FEELINGS.get(filled["answer"], filled["answer"]),
    ),
    "meeting": Row(
        "the time and the place that are meant",
        0.9,
        "meeting",
        _meeting,
        lambda case: f"{case['place']}, {case['time']}",
        _place_and_time,
    ),
    "kind": Row("a wish, a plan, news or a secret", 0.85, "kind", _kind),
    "claim": Row("a claim is supported, contradicted or open", 0.9, "claim", None),
    "claim-asked": Row("the same, asked of the language model", None, "claim", _claim),
    "importance": Row(
        "importance, by rank correlation",
        0.8,
        "importance",
        _importance,
        lambda case: case["rating"],
        lambda filled, case: arrival.rating(filled, arrival.rating_fields(1)[0]),
    ),
}


def load_cases(half: str) -> dict[str, list[Case]]:
    """`practice` or `test`."""
    found: dict[str, list[Case]] = YAML(typ="safe").load(files(__package__).joinpath(f"{half}.yaml").read_bytes())
    return found
