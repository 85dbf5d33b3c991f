"""A question as a typed form, whose fields are choices and short texts. No caller need know what model fills it in."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

Odds = dict[str, int]
"""By option, in thousandths that add up to 1,000."""
ONE_LINE = r'root ::= " " [^\n]+ "\n"'
CLOSING = "Answer with one JSON object. For each key, give only what goes in its gap."
"""The last line of a server's prompt."""
_ODDS = "\nodds: "
_MOST_BRACES = 20
"""How many opening braces are tried for the start of the JSON."""


@dataclass(frozen=True)
class Choice:
    name: str
    options: tuple[str, ...]
    lead: str = ""
    """The words that the answer follows, such as `Ann will`."""
    drawn: bool = False
    """The seed draws from the odds. Otherwise the likeliest option is chosen."""
    fixed: bool = False
    """Every case has these options, so a schema may name them. Some providers compile each new schema."""
    ends: tuple[str, ...] = ()
    """After one of these, the later fields are left blank."""


@dataclass(frozen=True)
class Text:
    """One line."""

    name: str
    max_tokens: int = 30
    lead: str = ""
    grammar: str = ONE_LINE
    """GBNF for what follows the lead, for a model that can be held to it."""
    optional: bool = False
    """If it is missing, the form is not asked for again."""
    after: tuple[tuple[str, str], ...] = ()
    """Options of an earlier choice, each with the grammar that holds in place of `grammar` if it was chosen."""


class Entry(NamedTuple):
    name: str
    lead: str
    answer: str


@dataclass(frozen=True)
class Example:
    case: str
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class Form:
    purpose: str
    task: str
    case: str
    """All that differs from one asking to the next is here, so that the task and the examples stay cached."""
    fields: tuple[Choice | Text, ...]
    """They are filled in this order, each in the light of those before it."""
    examples: tuple[Example, ...] = ()
    temperature: float = 0

    @property
    def choices(self) -> list[Choice]:
        return [one for one in self.fields if isinstance(one, Choice)]

    @property
    def schema(self) -> dict[str, Any]:
        fixed = {one.name: one.options for one in self.choices if one.fixed}
        return schema_of({one.name: fixed.get(one.name, ()) for one in self.fields})

    @property
    def gaps(self) -> str:
        """The fields, for a model that answers them all at once."""
        among = {one.name: f" one of {json.dumps(one.options, ensure_ascii=False)}" for one in self.choices}
        lines = (f"[{one.name}] {one.lead} …{among.get(one.name, '')}" for one in self.fields)
        return "\n".join([*lines, CLOSING])

    def read(self, text: str) -> "Filled":
        """From a recorded answer. Raises ValueError, which says what is wrong with it."""
        answer, _, odds = text.rpartition(_ODDS)
        # Some servers send the prompt back first, and its examples would pass for the answer.
        said, answers = first_object(answer.rpartition(CLOSING)[2]), dict[str, str]()
        for one in self.fields:
            value = said.get(one.name)
            words = str(value).strip() if isinstance(value, str | int | float) else ""
            # Asked to fill a gap, a model may well write out the words before it.
            rest = words.removeprefix(one.lead).strip()
            if isinstance(one, Text):
                if not (rest or one.optional):
                    raise ValueError(f"its {one.name} is missing")
                # JSON can spell half a character, which no file can hold.
                answers[one.name] = rest.encode(errors="replace").decode()
            elif (found := option_named(words, one.options) or option_named(rest, one.options)) is None:
                raise ValueError(f"its {one.name} is {'none of the options' if words else 'missing'}")
            else:
                answers[one.name] = found
                if found in one.ends:
                    break
        return Filled(answers, json.loads(odds))


@dataclass(frozen=True)
class Filled:
    answers: dict[str, str]
    odds: dict[str, Odds] = field(default_factory=dict)
    """For each choice, where the model gives them."""

    def __getitem__(self, name: str) -> str:
        """A field that was left blank, or not asked for, is empty."""
        return self.answers.get(name, "")

    def odds_of(self, name: str) -> Odds:
        """A model that gives none is taken to be sure."""
        return self.odds.get(name) or {self[name]: 1000}

    def dump(self) -> str:
        """As it is recorded: the model's own answer, and on a last line the odds."""
        return with_odds(json.dumps(self.answers, ensure_ascii=False), self.odds)


def schema_of(options: Mapping[str, Sequence[str]]) -> dict[str, Any]:
    """Of an object of texts, by key. One with no options may be any text. Every provider takes this much."""
    properties = {key: {"type": "string"} | ({"enum": list(among)} if among else {}) for key, among in options.items()}
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def with_odds(answer: str, odds: Mapping[str, Odds]) -> str:
    """The line is there even if it is empty, so that a model cannot write its own."""
    return f"{answer}{_ODDS}{json.dumps(odds, ensure_ascii=False)}"


def without_odds(recorded: str) -> str:
    return recorded.rpartition(_ODDS)[0] if _ODDS in recorded else recorded


def page_of(entries: Iterable[Entry]) -> str:
    """Answers as an embedded model writes them: each after its lead, on a line. A quotation that it opens is closed."""
    lines = (f'{lead}{answer}"' if lead.endswith('"') else f"{lead} {answer}".strip() for _, lead, answer in entries)
    return "\n".join(lines)


def first_object(answer: str) -> dict[str, Any]:
    """The first JSON object after any reasoning that holds anything, with its keys in lower case."""
    answer = re.sub(r"(?is)^.*</think(?:ing)?>|<think(?:ing)?>.*", "", answer)
    decoder = json.JSONDecoder(strict=False, object_hook=lambda row: {key.casefold(): row[key] for key in row})
    # Prose before it may have braces of its own.
    for brace in islice(re.finditer(r'\{\s*"', answer), _MOST_BRACES):
        with suppress(ValueError, RecursionError):
            found: dict[str, Any] = decoder.raw_decode(answer, brace.start())[0]
            return found
    raise ValueError("the answer is not a whole JSON object")


def option_named(said: str, options: Sequence[str]) -> str | None:
    """The one option that is named, as by `Kitchen.`, `the kitchen` or `b) kitchen`. A letter alone names none."""
    # Two options may differ only in what a later form passes over.
    for form in (str, str.casefold, _bare, lambda name: _bare(re.sub(r"^\W*[A-Za-z]\) ", "", name))):
        if named := [name for name in dict.fromkeys(options) if form(name) == form(said) != ""]:
            return named[0] if len(named) == 1 else None
    return None


def _bare(name: str) -> str:
    name = " ".join(name.replace("_", " ").replace("’", "'").casefold().split())
    return name.lstrip("(*\"'“ ").rstrip(").,!*\"'” ").removeprefix("the ")
