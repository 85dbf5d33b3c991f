"""What a player's line asks of a character: one of the game's actions, or something that the game has no place for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice

from townsfolk.character import matching
from townsfolk.character.matching import Match
from townsfolk.character.offers import Action, Options, spoken
from townsfolk.mechanism import Deed, Value
from townsfolk.mind.books import ties
from townsfolk.mind.conversation import moves, offers
from townsfolk.mind.conversation.moves import Move
from townsfolk.mind.core import clock, questions
from townsfolk.mind.core.entries import IRKED
from townsfolk.mind.core.percepts import Line
from townsfolk.mind.core.records import KnownPlace
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.text import languages, mentions, prose
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import CUT, Choice, Form, Text

TALK, OTHER, UNSAID = "talk", "other", "unsaid"
_MOST_SHOWN = 5
"""Of the actions, of an action's examples, and of an argument's options. The encoder picks them."""
_MAY_ASK = ("request", "accept", "promise", "propose")
"""Such a line may ask for an action without being like it: `I'll take it.`"""
_HANDING_OVER = {"Here it is, it is yours.": 750, "Take this.": 900, "I am giving you something.": 900}
"""Each with the odds, in thousandths, from which a sentence is taken to say so."""
_WORTH_WEIGHING, _SURE = 250, 800


@dataclass(frozen=True)
class Wish:
    move: Move | None = None
    """None leaves the character to choose, as a resident does."""
    deed: Deed | None = None
    grounds: str = ""


@dataclass(frozen=True)
class _Asked:
    action: Action | None
    """None for a thing that is not on offer."""
    grounds: str
    values: dict[str, Value] = field(default_factory=dict)


async def weigh(
    thought: Thought, unaided: Thought, lines: Sequence[Line], actions: Sequence[Action], may_refuse: bool
) -> Wish:
    """The last of `lines` has its act. `unaided` is a thought that has no model to wait for."""
    line = lines[-1]
    if asked := await _asked_for(thought, unaided, lines, actions):
        return await _answer(thought, line, asked, may_refuse)
    if moves.kind_of(line) == "ask" and (name := _unheard_of(thought, line, actions)):
        move = Move("shrug", line.speaker, direction=f"has never heard of {name}, and says so")
        return Wish(move, grounds=f"they have never heard of {name}")
    return Wish()


async def disagreement(thought: Thought, deed: Deed | None, actions: Sequence[Action], sentence: str) -> str | None:
    """What is wrong with a sentence, given what is done."""
    if deed is None:
        return "it hands over what no action gives" if await _hands_over(thought, sentence) else None
    action = next(one for one in actions if one.name == deed.name)
    for key, value in deed.arguments.items():
        named = matching.options_in(sentence, action.arguments[key])
        if isinstance(value, str) and named and value not in named:
            return f"it speaks of another {key}"
    return "it refuses what it does" if (await thought.entails(sentence, "I refuse.")).supported >= _SURE else None


def question(thought: Thought, lines: Sequence[Line], shown: Sequence[Action], likest: Action | None) -> Form:
    """It goes on to the arguments of the `likest` action alone."""
    labels, text = {_label(one): one for one in shown}, lines[-1].text
    options = (*labels, OTHER, TALK)
    kinds = likest.arguments if likest and not likest.refuse else {}
    fields: list[questions.Field] = [
        Text("meaning", 10, optional=True),
        Choice("action", options, ends=tuple(one for one in options if not likest or one != _label(likest))),
        *(Text(f"argument{n}", 50 if kind == "str" else 12, optional=True) for n, kind in enumerate(kinds.values(), 1)),
    ]
    leads = {f"argument{n}": f"{key}:" for n, key in enumerate(kinds, 1)}
    menu = [
        {
            "label": label,
            "about": one.said_with({key: f"({key})" for key in one.arguments}),
            "arguments": {key: _described(thought, text, kind) for key, kind in one.arguments.items()},
            "when": _likest(thought, text, one.when),
        }
        for label, one in labels.items()
    ]
    return questions.form(thought, "deed", fields, {"menu": menu, "arguments": leads, "lines": lines[-3:]})


def shortlist(matches: Sequence[Match], actions: Sequence[Action]) -> list[Action]:
    """In the game's order, so that a prompt's beginning stays cached."""
    names = list(dict.fromkeys(one.action.name for one in matches))[:_MOST_SHOWN]
    return [one for one in actions if one.name in names]


async def _asked_for(
    thought: Thought, unaided: Thought, lines: Sequence[Line], actions: Sequence[Action]
) -> _Asked | None:
    line, kind = lines[-1], moves.kind_of(lines[-1])
    matches = matching.ranked(thought.vectors, line.text, actions)
    if sure := await _matched(thought, unaided, line, matches, surely=True):
        return sure
    answering = len(lines) > 1 and moves.kind_of(lines[-2]) == "enquire"
    likely = matches and (matches[0].score >= matching.RELATED or kind in _MAY_ASK or answering)
    if not (likely or kind == "request") or (line.act and line.act.event):
        return None
    if kind == "ask" and not await matching.meant(unaided, line.text, matches, surely=False):
        return None  # a small model takes a question about a thing for an order
    shown = shortlist(matches, actions)
    likest = next((one.action for one in matches if one.action in shown and one.action.arguments), None)
    while True:
        form = question(thought, lines, shown, likest)
        if (filled := await thought.answers(form)) is None:
            return await _matched(thought, unaided, line, matches, surely=False)
        chosen = questions.chosen(filled, form.choices[0])
        action = next((one for one in shown if _label(one) == chosen.option), None)
        if action is None or action is likest or action.refuse or not action.arguments:
            break
        shown, likest = [action], action  # once more, for its own arguments
    thought.decide(_subject(line), chosen.option, "model", filled["meaning"], kind="reading", options=chosen.odds)
    if action is None:
        return _Asked(None, "no action on offer fits") if chosen.option == OTHER else None
    said = (filled[f"argument{n}"].removesuffix(CUT) for n in range(1, len(action.arguments) + 1))
    values = {key: _value(words, kind) for (key, kind), words in zip(action.arguments.items(), said, strict=True)}
    valid = {key: one for key, one in values.items() if one is not None}
    if len(valid) == len(values) and await matching.is_opposite(unaided, line.text, action, valid):
        return None
    return _Asked(action, "the model chose the action", valid)


async def _matched(
    thought: Thought, unaided: Thought, line: Line, matches: Sequence[Match], surely: bool
) -> _Asked | None:
    if (match := await matching.meant(unaided, line.text, matches, surely)) is None:
        return None
    action, values = match.action, matching.values_in(match.action, [line.text])
    by_name = len(values) == len(action.arguments) and not {"str", "bool"} & set(action.arguments.values())
    if surely and not (by_name or action.refuse):
        return None
    thought.decide(_subject(line), action.name, "encoder", match.grounds, kind="reading")
    return _Asked(action, match.grounds, values)


async def _answer(thought: Thought, line: Line, asked: _Asked, may_refuse: bool) -> Wish:
    """Unless the character `may_refuse`, to offer an action is to permit it."""
    action, other, them = asked.action, line.speaker, first_name(line.speaker.name)

    def refusal(reason: str, grounds: str) -> Wish:
        return Wish(Move("refuse", other, direction=f"says no, {reason}"), grounds=grounds)

    if action is None:
        return refusal("having no such thing to give", asked.grounds)
    if action.refuse:
        return refusal(f"because {action.refuse}", f"the game refuses {action.name}: {action.refuse}")
    if not may_refuse and ties.of(thought, other).closeness < IRKED:
        return refusal(f"out of dislike for {them}", "they dislike the speaker")
    if key := next((one for one in action.arguments if one not in asked.values), None):
        kind = action.arguments[key]
        among = "" if isinstance(kind, str) else f", as there is only: {_described(thought, line.text, kind)}"
        move = Move("enquire", other, direction=f"asks what {spoken(key)} {them} wants{among}")
        return Wish(move, grounds=f"{action.name} is asked for with no valid {key}")
    if may_refuse:
        words = f"{line.text} Will you {matching.as_asked(action, asked.values)}?"
        verdict = await offers.weigh(thought, other, words, None)
        if not verdict.yes or thought.outcome.decisions[-1].by == "fallback":
            return Wish(Move("refuse", other, notes=verdict.reasons), grounds=f"they do not agree to {action.name}")
    move = Move("accept", other, direction=f"says yes, and will {action.said_with(asked.values, whole=True)}")
    return Wish(move, Deed(action.name, asked.values), asked.grounds)


async def _hands_over(thought: Thought, sentence: str) -> bool:
    if prose.asks(sentence) or max(thought.vectors.likeness(sentence, list(_HANDING_OVER))) < _WORTH_WEIGHING:
        return False
    for claim, least in _HANDING_OVER.items():
        if (await thought.entails(sentence, claim)).supported >= least:
            return True
    return False


def _unheard_of(thought: Thought, line: Line, actions: Sequence[Action]) -> str:
    """A name that the line asks about, and that nobody has said anything of. A model would claim to know it."""
    if languages.current().code == "de":
        return ""  # every noun has a capital
    sentences, places = prose.sentences(line.text), [one.key for one in thought.mind.all(KnownPlace)]
    asking = [one for one in sentences if prose.asks(one)] or sentences
    offered = [f"{one.about} {one.arguments} {one.when}" for one in actions]
    given = [thought.me.name, thought.me.about, line.speaker.name, *places, *offered, *clock.WEEKDAYS, *clock.MONTHS]
    known = spoken(" ".join([*given, *(one for one in sentences if one not in asking)]))
    for name in re.findall(rf"(?<=\w ){mentions.CAPITALISED}(?: {mentions.CAPITALISED})*", " \n".join(asking)):
        if not any(mentions.has_name(known, one, True) or _was_told_of(thought, one, line) for one in name.split()):
            return str(name)
    return ""


def _was_told_of(thought: Thought, name: str, besides: Line) -> bool:
    memories = islice(thought.mind.stream.mentioning(name), 50)
    told = (one.text for one in memories if one.speaker != thought.me.name and f'"{besides.text}"' not in one.text)
    sentences = (one for text in told for one in prose.sentences(text.rstrip('"')))
    return any(mentions.has_name(one, name) and not prose.asks(one) for one in sentences)


def _value(words: str, kind: str | Options) -> Value | None:
    unsaid = words.strip(" .").casefold() == UNSAID
    return matching.typed("" if unsaid else words.strip('"“” ') if kind == "str" else words.strip(" ."), kind)


def _described(thought: Thought, text: str, kind: str | Options) -> str:
    if isinstance(kind, str):
        return {"bool": "yes or no", "str": "any words"}.get(kind, "a number")
    if matching.is_number(kind) and len(kind) > _MOST_SHOWN:
        return f"{min(kind)} to {max(kind)}"
    return " or ".join(_likest(thought, text, [spoken(one) for one in kind]))


def _likest(thought: Thought, text: str, phrases: Sequence[str]) -> list[str]:
    if len(phrases) <= _MOST_SHOWN:
        return list(phrases)
    best = sorted(zip(thought.vectors.likeness(text, phrases), phrases, strict=True))[-_MOST_SHOWN:]
    return [one for one in phrases if any(one == phrase for _, phrase in best)]


def _label(action: Action) -> str:
    return f"do {action.name}" if action.name.casefold() in (TALK, OTHER) else action.name


def _subject(line: Line) -> str:
    return f'{line.speaker.name}: "{line.text}"'
