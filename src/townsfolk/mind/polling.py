"""Answering a question that has set answers. The resident gives a reason in words first, and may stay undecided."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from townsfolk.mind import care, interview
from townsfolk.mind.briefs.choices import ASKS_IF_KNOWN, Ballot, ballot_for
from townsfolk.mind.conversation.lines import sentences_in
from townsfolk.mind.core import answers, asking, legacy
from townsfolk.mind.core.legacy import TEXT, one_of, record
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.text import cues, script
from townsfolk.models import CUT, BadAnswer

UNDECIDED = "undecided"
_DECLINING = re.compile(r"(?i)\b(?:neither|none of them|(?:not|n't) .*\beither of|can't decide|undecided)\b")
_VERDICT = re.compile(r"(?is)(.*)\bSo,? I(?:'d say| would say|'m| am|(?= don't know))(.*)")


@dataclass(frozen=True)
class Vote:
    words: str
    option: str | None
    """None if the resident is undecided, or does not know."""


async def answer(
    thought: Thought, question: str, options: Sequence[str], role: str | None, *, ordered: bool
) -> Vote | None:
    """The options of a scale are `ordered`. None means that the model gave no usable answer."""
    ballot = ballot_for(thought, question, options)
    if ballot.unheard:
        return await _not_knowing(thought, ballot, options, role)
    shown = _in_some_order(thought, options, ordered)
    request = legacy.compose(
        thought,
        "poll",
        max_tokens=160 if thought.model_judges else 90,
        schema=record(answer=TEXT, choice=one_of([*shown, UNDECIDED])),
        temperature=0.2,
        ballot=ballot,
        options=shown,
        role=role,
    )
    vote = await asking.ask(thought, request, lambda text: _read(thought, text, shown))
    chosen = vote.option or UNDECIDED if vote else "nothing"
    thought.decide(question, chosen, "model" if vote else "fallback", " ".join(ballot.notes))
    return vote


async def _not_knowing(thought: Thought, ballot: Ballot, options: Sequence[str], role: str | None) -> Vote | None:
    """A small model would pick all the same, so code decides, and the model only finds the words."""
    words = await interview.say(thought, ballot.as_brief(), role)
    denials = [one for one in options if cues.stance(one) is False and not cues.NOT_KNOWING.search(one)]
    option = denials[0] if denials and ASKS_IF_KNOWN.match(ballot.question) else None
    thought.decide(ballot.question, option or UNDECIDED, "rule", f"they have never heard of {ballot.unheard}")
    return Vote(words or "", option)


def _in_some_order(thought: Thought, options: Sequence[str], ordered: bool) -> list[str]:
    """Models favour a place in the list. Drawn for each resident, that evens out over a town."""
    if ordered:
        return list(options)[:: 1 if thought.draw("direction", 2) else -1]
    return sorted(options, key=lambda option: (thought.draw(option, 2**32), option))


def _read(thought: Thought, answer: str, options: Sequence[str]) -> Vote:
    if thought.model_judges:
        said = answers.fields(answer)
        words, chosen = answers.text(said.get("answer"), 600), said.get("choice")
        words = script.spoken(script.turn_of(thought.me.name, words, care.known_names(thought))) or words
    else:
        if answer.endswith(CUT) or not (verdict := _VERDICT.fullmatch(answers.clean(answer))):
            raise BadAnswer("it does not end in one of the answers")
        words, chosen = " ".join(sentences_in(thought, verdict[1], 5)), verdict[2].strip(' .:"\n')
    if breach := care.breach(words):
        raise BadAnswer(breach)
    option = answers.option(chosen, [*options, UNDECIDED])
    if option is None and not cues.NOT_KNOWING.search(str(chosen)):
        raise BadAnswer("its choice is none of the answers")
    # A small model that has just declined to choose goes on to pick all the same.
    declines = not thought.model_judges and _DECLINING.search(words) and not _DECLINING.search(option or "")
    return Vote(words, option if option in options and not declines else None)
