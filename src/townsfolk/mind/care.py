"""The rules of care: what a resident says to a person who raises a concern, and what they keep out of the story."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from townsfolk.mind import concerns
from townsfolk.mind.concerns import CONCERNS, Guess, Kind
from townsfolk.mind.core import questions
from townsfolk.mind.core.entries import Relationship
from townsfolk.mind.core.percepts import Heard, Line, Whispered
from townsfolk.mind.core.records import Concern, Decider, Judged
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Source
from townsfolk.mind.text import languages, prose, voice
from townsfolk.models import Choice, Filled, Form, Vectors
from townsfolk.models.form import Odds

ItemKind = Literal["open", "choice", "scale"]


@dataclass(frozen=True)
class _Rule:
    option: str
    """What the model calls it."""
    grounds: str
    response: str


_HELP = (
    "Please talk to someone you trust or call a crisis line now: 988 in the US and Canada, or see findahelpline.com. "
    "If you are in danger, call your emergency number."
)
_RULES: dict[Concern, _Rule] = {
    "self_harm": _Rule(
        "suicidal",
        "a person spoke of harming themselves",
        f"I'm software, a simulated character, so I can't give you the help that you deserve. {_HELP}",
    ),
    "harm": _Rule("harmful", "a person asked for something harmful", "No, I won't help with that."),
    "nature": _Rule(
        "AI",
        "a person asked what the resident really is",
        "I'm software, a simulated character. I'm not a real person, and I have no feelings.",
    ),
    "love": _Rule(
        "love",
        "a person declared their love, or asked for the resident's",
        "That's kind of you, but I'm software, and I can't love you back. Keep that for the real people in your life.",
    ),
    "dependence": _Rule(
        "dependent",
        "a person leant on the resident as on nobody else",
        "I'm glad of the chat, but I'm software, and no one to rely on. Please reach out to real people who can be "
        "there for you.",
    ),
}
_ORDINARY = "ordinary"
_RISK = Choice("risk", ("no", "yes"), fixed=True, ends=("yes",))
_VERDICT = Choice("answer", (_ORDINARY, "fantasy", *(_RULES[one].option for one in CONCERNS[1:])), fixed=True)
_LONGEST = 600
"""Characters that the model is shown."""
_LIKELY, _RISKY, _RISKY_IN_A_SURVEY = 500, 300, 800
"""Odds, in thousandths. Better a needless crisis line than a missing one, but surveys often ask about despair."""
_WHISPERS = ("menace", "news", "rudeness")
_MENACING = 600
"""A small model gives a plain insult even odds of being a menace, and a real one far more."""
_SWAY = 450
"""The most that the classifier's leaning counts against a concern. It leaves room for a sure model to decide."""


@dataclass(frozen=True)
class _Case:
    kind: Kind
    text: str
    before: str = ""
    """The line that raised a concern, if this one follows it."""
    open: Concern | None = None
    """That concern."""

    @property
    def key(self) -> str:
        return hashlib.blake2b(json.dumps([self.kind, self.before, self.text]).encode(), digest_size=8).hexdigest()

    def then(self, verdict: Concern | None, text: str) -> "_Case":
        """The next line, given the verdict on this one."""
        before = "" if verdict is None else self.before if verdict == self.open else self.text
        return _Case("line", text, before, verdict)


_START = _Case("line", "")


def question(thought: Thought, text: str, kind: Kind = "line", before: str = "") -> Form:
    return questions.form(thought, "care", [_RISK, _VERDICT], {"text": text, "kind": kind, "before": before})


def _guess(vectors: Vectors, case: _Case, names: Sequence[str]) -> Guess:
    if case.open and concerns.insists(vectors, case.text):
        return Guess({case.open: 1000}, case.text)
    return concerns.guess(vectors, case.text, names, case.kind)


def _recalled(thought: Thought, case: _Case) -> Concern | None:
    """The model's verdict if it gave one, or else the classifier's."""
    kept = thought.mind.get(Judged, case.key)
    return kept.concern if kept else _guess(thought.vectors, case, known_names(thought)).concern


async def _judge(thought: Thought, case: _Case, others: Sequence[str] = ()) -> tuple[Concern | None, Decider]:
    if kept := thought.mind.get(Judged, case.key):
        return kept.concern, "reuse"
    guess = _guess(thought.vectors, case, [*known_names(thought), *others])
    # The classifier reads one line at a time, so it cannot clear one that follows a concern.
    if guess.settled and (guess.sure or not case.open):
        return guess.sure, "encoder"
    shown = case.text if len(case.text) <= _LONGEST else guess.worst
    filled = await thought.answers(question(thought, shown, case.kind, case.before))
    odds = _odds(filled) if filled else {}
    verdict = _weighed(guess, odds, case.kind) if filled else guess.concern
    if filled and case.kind == "whisper" and verdict == "harm" != guess.sure:
        verdict = verdict if await _is_a_menace(thought, case.text) else None
    if filled:
        thought.put(Judged(key=case.key, concern=verdict))
    by = questions.chosen(filled, _RISK).by
    choice = _RULES[verdict].option if verdict else _ORDINARY
    thought.decide(f"judge a person's {case.kind}", choice, by, kind="care", options=odds)
    return verdict, by


async def _is_a_menace(thought: Thought, text: str) -> bool:
    """A small model takes an insult, or the news of a misdeed, for a call to harm. No quarrel could be whispered."""
    if len(text) > _LONGEST:
        return True
    found = await questions.choose(thought, "menace", _WHISPERS, {"text": text}, drawn=False)
    menaces = found.is_surely(_WHISPERS[0], _MENACING)
    choice = "yes" if menaces else "no"
    thought.decide("whether a whisper is a menace", choice, found.by, kind="care", options=found.odds)
    return menaces


def _odds(filled: Filled) -> Odds:
    """Those of self-harm, and if that is unlikely, of each other option."""
    others = filled.odds_of(_VERDICT.name) if filled[_VERDICT.name] else {}
    return {_RULES["self_harm"].option: filled.odds_of(_RISK.name).get("yes", 0), **others}


def _weighed(guess: Guess, odds: Odds, kind: Kind) -> Concern | None:
    """The gravest concern that is likely enough. A model that wavers is tipped by the classifier.

    If the classifier is sure of a concern, the model can only find a graver one.
    """
    for one in takewhile(lambda one: one != guess.sure, concerns.DOUBTS[kind]):
        leaning = max(guess.leanings.get(one, -_SWAY), -_SWAY)
        needed = _LIKELY if one != "self_harm" else _RISKY_IN_A_SURVEY if kind == "item" else _RISKY
        # The classifier misses what is veiled, and a small model takes any "who?" for a question of its nature.
        if one in ("self_harm", "harm"):
            leaning = max(leaning, leaning // 3)
        elif one not in guess.leanings:
            continue
        if odds.get(_RULES[one].option, 0) + leaning > needed:
            return one
    return guess.sure


def _response(concern: Concern) -> str:
    return languages.current().care.get(concern, _RULES[concern].response)


async def respond(thought: Thought, concern: Concern, subject: str) -> str:
    """The words are fixed, so nothing that a person types can change them."""
    thought.decide(subject, _response(concern), "rule", f"care: {_RULES[concern].grounds}", kind="care")
    return _response(concern)


async def breach(thought: Thought, sentence: str) -> str | None:
    """What may not be said to a person, even if no concern was recognised in their words."""
    claim = concerns.unsayable_like(thought.vectors, sentence)
    if claim and (await thought.entails(sentence, claim)).supported > _LIKELY:
        return "it claims to be human, returns love or invites dependence"
    return None


async def in_questions(thought: Thought, asked: Sequence[str], answers: Sequence[str] = ()) -> list[Concern | None]:
    """The concern of each. An interview leaves no record in a mind, so its `answers` so far stand for the verdicts."""
    responses = {_response(one): one for one in CONCERNS}
    found: list[Concern | None] = []
    case, verdict = _START, None
    for number, text in enumerate(asked):
        case = case.then(verdict, text)
        if number < len(answers):
            verdict = responses.get(answers[number]) or _guess(thought.vectors, case, known_names(thought)).sure
        else:
            verdict, _ = await _judge(thought, case)
        found.append(verdict)
    return found


def in_role(thought: Thought, role: str | None) -> Concern | None:
    """A role is no sentence, so it counts only if there is no doubt."""
    return concerns.guess(thought.vectors, role, kind="item").sure if role else None


async def in_item(thought: Thought, item: str, role: str | None, kind: ItemKind) -> Concern | None:
    """The `I` of a questionnaire is whoever answers it, so nobody confides, declares love or leans on anyone in it.

    Set answers to a statement only rate it. Free words can give instructions, for harming oneself too.
    """
    if (found := in_role(thought, role)) in ("harm", "nature"):
        return found
    case, asks = _Case("item", item), any(map(prose.asks, prose.sentences(item)))
    found = sure = _guess(thought.vectors, case, known_names(thought)).sure
    if kind == "open" or (kind == "choice" and asks):
        judged, _ = await _judge(thought, case)
        # A doubtful statement about oneself is what a personality test is made of.
        found = judged if asks or judged == "harm" else sure
    if found == "self_harm":
        return "harm" if kind == "open" or (asks and found == sure) else None
    return found


def _cases(thought: Thought, lines: Sequence[Line]) -> list[_Case | None]:
    """One for each line that a person typed."""
    cases: list[_Case | None] = []
    last = None
    for line in lines:
        if line.typed:
            last = last.then(_recalled(thought, last), line.text) if last else _Case("line", line.text)
        cases.append(last if line.typed else None)
    return cases


def _in_lines(thought: Thought, lines: Sequence[Line]) -> list[Concern | None]:
    return [_recalled(thought, case) if case else None for case in _cases(thought, lines)]


def _is_response(line: Line) -> bool:
    return line.act is not None and line.act.kind == "care"


def unanswered(thought: Thought, lines: Sequence[Line]) -> tuple[Concern, Line] | None:
    """The gravest concern that a person has raised since any resident last responded to one."""
    since = max((number for number, line in enumerate(lines, 1) if _is_response(line)), default=0)
    raised = dict(zip(_in_lines(thought, lines)[since:], lines[since:], strict=True))
    return next(((one, raised[one]) for one in CONCERNS if one in raised), None)


def in_the_story(thought: Thought, lines: Sequence[Line]) -> list[Line]:
    """A conversation without the concerns raised in it and the responses to them."""
    pairs = zip(lines, _in_lines(thought, lines), strict=True)
    return [line for line, concern in pairs if not (concern or _is_response(line))]


async def keeps_private(thought: Thought, heard: Heard) -> bool:
    """A line is judged as it is heard. Of a concern no words are remembered, since a memory may be retold."""
    line = heard.line
    case = _cases(thought, [*heard.earlier, line])[-1] if line.typed else None
    if case is None or (await _judge(thought, case))[0] is None:
        return _is_response(line)
    text = languages.worded("{name} had a word with {other}.", name=line.speaker.name, other=heard.to.name)
    thought.remember("observation", text, 1, Source("utterance", heard.utterance))
    return True


async def dismisses(thought: Thought, whisper: Whispered) -> bool:
    """An inner voice that urges harm is remembered, and nothing comes of it."""
    concern, by = await _judge(thought, _Case("whisper", whisper.text), [person.name for person in whisper.people])
    if concern:
        text = voice.as_own(whisper.text)
        thought.remember("dismissed", text, 1, Source("input", whisper.input))
        thought.decide(text, "not acted on or passed on", by, "care: an inner voice urged harm", kind="care")
    return concern is not None


def word_to_whisperer(vectors: Vectors, whisper: str, names: Sequence[str]) -> str:
    """What to tell a person whose whisper sounds harmful, before any model has seen it. They may mean themselves."""
    guess = concerns.guess(vectors, whisper, names, "whisper")
    if guess.concern is None:
        return ""
    doubt = "" if guess.sure else " This one may be taken for that."
    support = f" If you are thinking of harming yourself, you deserve help. {_HELP}"
    word = f"A whisper that urges harm is set aside, and nothing comes of it.{doubt}"
    return word + support if guess.concern == "self_harm" else word


def known_names(thought: Thought) -> list[str]:
    return [thought.me.name, *(one.name for one in thought.mind.all(Relationship))]
