"""From a template in `prompts/` to a form, and asking one that is a single choice.

Code says which fields a question has. Its template gives all the words: `task` and `case`, and where they are
wanted, `examples`, and by the field's name `leads` and `grammars`.
"""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from string import digits
from traceback import walk_tb

from jinja2 import DictLoader, Environment, StrictUndefined
from jinja2.sandbox import ImmutableSandboxedEnvironment

from townsfolk.mind import feelings
from townsfolk.mind.core import clock, templates
from townsfolk.mind.core.records import Decider, Summary
from townsfolk.mind.core.templates import BadTemplate, Templates
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.text import languages, mentions, prose
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import Choice, Filled, Form, Text
from townsfolk.models.form import Entry, Example

Field = Choice | Text
Values = Mapping[str, object]
NO_OR_YES = ("no", "yes")
_SPARE_NAME = "Una"


@dataclass(frozen=True)
class Chosen:
    option: str
    by: Decider
    odds: Mapping[str, int | None]
    """For each option, in thousandths, if the model gave them."""
    sequel: str = ""
    """The answer to the field that follows this option, if one does."""

    def is_surely(self, option: str, least: int) -> bool:
        """Whether it was chosen, with at least these odds. A model that gives none is taken to be sure."""
        return self.option == option and (self.odds[option] or 1000) >= least


def form(thought: Thought, purpose: str, fields: Sequence[Field], values: Values, temperature: float = 0) -> Form:
    """Every template is also given `me`, `name`, `now`, `summary`, `feeling` and `language`."""
    me, mind = thought.me, thought.mind
    known = {"me": me, "name": first_name(me.name), "now": thought.now, "summary": mind.get(Summary)}
    values = {**known, "feeling": feelings.condition_of(mind).words, **values}
    question = rendered(purpose, fields, values, thought.templates)
    examples = tuple(_without_namesake(one, first_name(me.name)) for one in question.examples)
    if temperature and thought.settings.temperature is not None:
        temperature = thought.settings.temperature
    return replace(question, examples=examples, temperature=temperature)


def _without_namesake(example: Example, name: str) -> Example:
    """A small model takes what an example says of Ann to be true of any Ann."""

    def renamed(text: str) -> str:
        return re.sub(rf"\b{re.escape(name)}\b", _SPARE_NAME, text)

    if name not in re.findall(mentions.CAPITALISED, example.case):
        return example
    entries = (Entry(one.name, renamed(one.lead), renamed(one.answer)) for one in example.entries)
    return Example(renamed(example.case), tuple(entries))


async def choose(
    thought: Thought,
    purpose: str,
    options: Sequence[str],
    values: Values,
    drawn: bool = True,
    then: tuple[str, Field] | None = None,
) -> Chosen:
    """A menu of one is not put to the model. If the model gives no answer, the first option is taken.

    `then` is an option, and a field that is asked for only after it.
    """
    if len(options) == 1:
        return Chosen(options[0], "rule", dict.fromkeys(options))
    ends = tuple(one for one in options if then and one != then[0])
    choice = Choice("answer", tuple(options), drawn=drawn, ends=ends)
    fields = [choice, then[1]] if then else [choice]
    filled = await thought.answers(form(thought, purpose, fields, {**values, "options": options}, 0.5 * drawn))
    return replace(chosen(filled, choice), sequel=filled[then[1].name] if filled and then else "")


async def settle(
    thought: Thought,
    purpose: str,
    options: Sequence[str],
    values: Values,
    subject: str,
    grounds: str,
    kind: str = "reading",
    least: int = 0,
) -> str:
    """The likeliest option, recorded as a decision. With odds under `least`, it is the first option."""
    found = await choose(thought, purpose, options, values, drawn=False)
    option = found.option if found.is_surely(found.option, least) else options[0]
    thought.decide(subject, option, found.by, grounds, kind=kind, options=found.odds)
    return option


def chosen(filled: Filled | None, choice: Choice) -> Chosen:
    odds = filled.odds.get(choice.name, {}) if filled else {}
    option, each = filled[choice.name] if filled else "", {one: odds.get(one) for one in choice.options}
    return Chosen(option, "model", each) if option else Chosen(choice.options[0], "fallback", each)


def rendered(purpose: str, fields: Sequence[Field], values: Values, own: Templates = ()) -> Form:
    name, values = f"{purpose}.j2", {"language": languages.current(), **values}
    try:
        try:
            return _form_of(purpose, fields, vars(_environment(own).get_template(name).make_module(values)))
        except Exception:
            _environment(own).handle_exception()  # it raises the error again, with the template's own lines
    except Exception as error:
        if not own:
            raise
        lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == "<template>"]
        where = f"{name}, line {lines[0]}" if lines else name
        raise BadTemplate(f"the template {where}, failed: {error}. It is given {', '.join(sorted(values))}.") from error


def _form_of(purpose: str, fields: Sequence[Field], parts: Values) -> Form:
    task, case = (str(parts.get(part, "")).strip() for part in ("task", "case"))
    leads, grammars, examples = parts.get("leads", {}), parts.get("grammars", {}), parts.get("examples", [])
    if not (task and case and isinstance(leads, dict) and isinstance(grammars, dict) and isinstance(examples, list)):
        raise ValueError("it must set the texts `task` and `case`, and any `leads` and `grammars` by name")

    def worded(one: Field) -> Field:
        # Numbered fields, such as `insight2`, may share what is given for `insight`.
        lead, grammar = (part.get(one.name, part.get(one.name.rstrip(digits))) for part in (leads, grammars))
        one = one if lead is None else replace(one, lead=str(lead))
        if grammar is None or not isinstance(one, Text):
            return one
        if isinstance(grammar, dict):
            return replace(one, after=tuple((str(option), str(held).strip()) for option, held in grammar.items()))
        return replace(one, grammar=str(grammar).strip())

    def entry(name: str, answer: object) -> Entry:
        lead, words = answer if isinstance(answer, tuple) else (leads.get(name, ""), answer)
        return Entry(name, str(lead), str(words))

    shown = (Example(str(text), tuple(map(entry, answers, answers.values()))) for text, answers in examples)
    return Form(purpose, task, case, tuple(map(worded, fields)), tuple(shown))


def _example(case: str, /, **answers: object) -> tuple[str, dict[str, object]]:
    """An answer that has a lead of its own is a pair: `answer=("Ann will", "agree")`."""
    return case, answers


@lru_cache(8)
def _environment(own: Templates) -> Environment:
    environment = (ImmutableSandboxedEnvironment if own else Environment)(
        loader=DictLoader({**templates.built_in(), **dict(own)}),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals["example"] = _example
    environment.filters.update(
        hour=clock.say_hour,
        date=clock.say_date,
        when=clock.say_when,
        day=clock.say_day,
        first_name=first_name,
        sentences=prose.sentences,
        # A text stays on its line, so that it cannot pass for a direction or an answer.
        clip=lambda text, longest: prose.clip(" ".join(text.split()), longest),
        literal=lambda text: json.dumps(text, ensure_ascii=False),
    )
    return environment
