"""An answer that is one of those set. The resident gives a reason in words first, and may stay undecided."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from townsfolk.mind import care
from townsfolk.mind.books import ties
from townsfolk.mind.conversation.lines import sentences_in
from townsfolk.mind.core import estimates, questions
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.interview import grounds, inquiry
from townsfolk.mind.interview.sides import BETWEEN, Sides
from townsfolk.mind.text import mentions, prose, voice
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import BadAnswer, Choice, Filled, Text

UNDECIDED = "undecided"
_MOST_PEOPLE = 6
_NAME = re.compile(rf"{mentions.CAPITALISED}\.?(?: {mentions.CAPITALISED}){{0,2}}")
_ABSTENTIONS = ("I don't know", UNDECIDED, "not sure")
# In thousandths: of likeness to one of those, and of the odds of an entailment.
_NEAR, _ALIKE, _SURE = 400, 600, 800


@dataclass(frozen=True)
class Vote:
    words: str
    option: str | None
    """None if the resident is undecided, or does not know."""
    odds: dict[str, int] | None


async def answer(
    thought: Thought,
    question: str,
    options: Sequence[str],
    role: str | None,
    instruction: str,
    ordered: bool,
    ends: Sequence[str] = (),
) -> Vote | None:
    """The options of a scale are `ordered`, and its `ends` may have labels. None means no usable answer."""
    asked = await inquiry.read(thought, question, options=() if ordered else options)
    candidates = {} if ordered else {name: grounds.known_as(thought, name) for name in _people_among(thought, options)}
    # What an answer names may be nowhere in the question, such as tea for a drink.
    asked = asked if ordered or candidates else replace(asked, topic=" ".join([asked.topic, *options]).strip())
    found = await grounds.fetch(thought, asked)
    notes = list(found.notes)
    for name in dict.fromkeys(filter(None, [found.person, *list(candidates.values())[:_MOST_PEOPLE]])):
        notes += map(found.familiar, await grounds.about(thought, name))
    notes = list(dict.fromkeys(reversed(notes)))[::-1]
    strangers = [name for name, known in candidates.items() if not known and asked.kind != "world"]
    # A small model would rate a stranger, or pick one of two, all the same.
    blind = len(strangers) == len(candidates) > 1 or (ordered and _is_a_person(thought, found.stranger))
    strangers = [*filter(None, [found.stranger]), *strangers][:_MOST_PEOPLE]
    sides = Sides(options, ends) if ends else None
    offered = _in_some_order(thought, sides.options if sides else options, ordered)
    choice = Choice("choice", (*offered, UNDECIDED), ends=(BETWEEN, UNDECIDED))
    fields: list[questions.Field] = [
        Text("answer", 60),
        choice,
        *([Choice("degree", sides.degrees, "How far:", drawn=True)] if sides else []),
    ]
    # A model takes the `I` of a statement for whoever reads it out.
    statement = (
        ""
        if any(map(prose.asks, prose.sentences(question)))
        else voice.about_speaker(question, first_name(thought.me.name))
    )
    values: dict[str, object] = {
        "question": found.familiar(f"{instruction} {question}".strip()),
        "role": role,
        "notes": notes,
        "strangers": strangers,
    }
    values |= {"options": offered, "degrees": sides.degrees if sides else ()}
    values |= {"statement": found.familiar(statement) * (statement != question), "instruction": instruction}

    async def read(filled: Filled) -> tuple[str, Filled]:
        sentences = sentences_in(thought, filled["answer"], 3)
        for sentence in sentences:
            if breach := await care.breach(thought, sentence):
                raise BadAnswer(breach)
        return " ".join(sentences), filled

    said = await thought.fill(questions.form(thought, "poll", fields, values, 0.2), read)
    chosen = questions.chosen(said[1] if said else None, choice)
    unheard = f"they have never heard of {' or '.join(strangers)}" if strangers else ""
    option, odds = chosen.option, said[1].odds.get(choice.name) if said else None
    if said and sides:
        option, odds = sides.point(option, said[1]["degree"]), sides.odds_in(said[1])
    option = "nothing" if said is None else UNDECIDED if blind else option
    by, shown = "rule" if said and blind else chosen.by, " ".join([*notes, unheard]).strip()
    thought.decide(question, option, by, shown, kind="response", options=odds or dict.fromkeys([*options, UNDECIDED]))
    return Vote(said[0], None if option == UNDECIDED else option, None if blind else odds) if said else None


async def abstention_among(thought: Thought, choices: Sequence[str]) -> str:
    """A survey may have a name of its own for being undecided, beside two other choices."""
    likeness = {one: max(thought.vectors.likeness(one, _ABSTENTIONS)) for one in choices if len(choices) > 2}
    for one in sorted(likeness, key=lambda one: -likeness[one]):
        if likeness[one] >= _ALIKE:
            return one
        if likeness[one] >= _NEAR and (await thought.entails(one, "I don't know.")).supported >= _SURE:
            return one
    return UNDECIDED


def _people_among(thought: Thought, options: Sequence[str]) -> list[str]:
    """Capitals do not show that options are names, but one that is plainly a person's shows it of the rest."""
    names, known = [one for one in options if _NAME.fullmatch(one)], ties.known_people(thought)
    return names if any(mentions.people_in(one, known) or _is_a_person(thought, one) for one in names) else []


def _is_a_person(thought: Thought, name: str) -> bool:
    return bool(name) and estimates.name_kind(thought.vectors, first_name(name)) == "person"


def _in_some_order(thought: Thought, options: Sequence[str], ordered: bool) -> list[str]:
    """Models favour a place in the list. Drawn for each resident, that evens out over a town."""
    if ordered:
        return list(options)[:: 1 if thought.draw("direction", 2) else -1]
    return sorted(options, key=lambda option: (thought.draw(option, 2**32), option))
