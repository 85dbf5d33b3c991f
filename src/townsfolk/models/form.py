"""A question as a typed form, whose fields are choices and short texts. No caller need know what model fills it in."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

Values = Mapping[str, Any]
"""What a form's `case` and leads name. An example also has its answers, under the fields' names."""
Odds = dict[str, int]
"""By option, in thousandths that add up to 1,000."""
_ODDS = "\nodds: "


@dataclass(frozen=True)
class Choice:
    name: str
    lead: str
    """The words that the answer follows, such as `Towards {whom}, {who} is`."""
    options: Mapping[str, str] | str
    """Each with its meaning, which may be empty. Or the name of a value that lists them, if cases differ in them."""

    def among(self, values: Values) -> list[str]:
        return list(dict.fromkeys(values[self.options] if isinstance(self.options, str) else self.options))


@dataclass(frozen=True)
class Text:
    """One line."""

    name: str
    lead: str
    max_tokens: int = 30
    grammar: str = r'root ::= " " [^\n]+ "\n"'
    """GBNF for what follows the lead, for a model that can be held to it."""


@dataclass(frozen=True)
class Form:
    purpose: str
    task: str
    case: str
    """With the values' names in braces. All that differs from case to case is here, so that the rest stays cached."""
    fields: tuple[Choice | Text, ...]
    """They are filled in this order, each in the light of those before it."""
    examples: tuple[Values, ...] = ()
    temperature: float = 0
    """At 0 the likeliest option is chosen. Otherwise the seed draws from the odds."""

    @property
    def choices(self) -> list[Choice]:
        return [one for one in self.fields if isinstance(one, Choice)]

    @property
    def instructions(self) -> str:
        lines = [self.task]
        for options in (one.options for one in self.choices if not isinstance(one.options, str)):
            listed = [f"{option}: {meaning}" for option, meaning in options.items() if meaning]
            lines += listed or [f"Choose from: {', '.join(options)}."]
        return "\n".join(lines)

    @property
    def schema(self) -> dict[str, Any]:
        """It names no option that differs from case to case, since some providers compile each schema."""
        fixed = {one.name: {"enum": list(one.options)} for one in self.choices if not isinstance(one.options, str)}
        properties = {one.name: {"type": "string", **fixed.get(one.name, {})} for one in self.fields}
        return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}

    def describe(self, values: Values) -> str:
        listed = [one for one in self.choices if isinstance(one.options, str)]
        lines = [f"{one.name.capitalize()} options: {', '.join(one.among(values))}" for one in listed]
        return "\n".join([*lines, worded(self.case, values)])

    def read(self, text: str, values: Values) -> "Filled":
        """From a recorded answer. Raises ValueError, which says what is wrong with it."""
        answer, _, odds = text.rpartition(_ODDS)
        answer = answer.rpartition("</think>")[2]
        try:
            said = json.JSONDecoder(strict=False).raw_decode(answer, answer.index("{"))[0]
        except (ValueError, RecursionError):
            raise ValueError("the answer is not a whole JSON object") from None
        answers = {}
        for one in self.fields:
            value = said.get(one.name)
            words = " ".join(str(value).split()) if isinstance(value, str | int | float) else ""
            # Asked to fill a gap, a model may well write out the words before it.
            words = words.removeprefix(worded(one.lead, values)).strip()
            if not (found := _option_named(words, one.among(values)) if isinstance(one, Choice) else words):
                raise ValueError(f"its {one.name} is {'none of the options' if words else 'missing'}")
            answers[one.name] = found
        return Filled(answers, json.loads(odds))


@dataclass(frozen=True)
class Filled:
    answers: dict[str, str]
    odds: dict[str, Odds] = field(default_factory=dict)
    """For each choice, where the model gives them."""

    def __getitem__(self, name: str) -> str:
        return self.answers[name]

    def odds_of(self, name: str) -> Odds:
        """A model that gives none is taken to be sure."""
        return self.odds.get(name) or {self[name]: 1000}

    def dump(self) -> str:
        """As it is recorded: the model's own answer, and on a last line the odds."""
        return with_odds(json.dumps(self.answers, ensure_ascii=False), self.odds)


def examples(names: str, *rows: Sequence[object]) -> tuple[Values, ...]:
    """Each row has a value for each of the `names`, which spaces part."""
    return tuple(dict(zip(names.split(), row, strict=True)) for row in rows)


def with_odds(answer: str, odds: Mapping[str, Odds]) -> str:
    """The line is there even if it is empty, so that a model cannot write its own."""
    return f"{answer}{_ODDS}{json.dumps(odds, ensure_ascii=False)}"


def worded(template: str, values: Values) -> str:
    """A value stays on its line, so that it cannot pass for an answer or for another case."""
    return template.format_map({name: " ".join(str(value).split()) for name, value in values.items()})


def _option_named(said: str, options: Sequence[str]) -> str | None:
    """Some providers do not keep to an option's letter case."""
    named = [one for one in options if " ".join(one.casefold().split()).rstrip(".") == said.casefold().rstrip(".")]
    return said if said in options else named[0] if len(named) == 1 else None
