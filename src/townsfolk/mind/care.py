"""The rules of care: what a resident says to a person who raises a concern, and what they keep out of the story."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from townsfolk.mind import concerns
from townsfolk.mind.concerns import Concern
from townsfolk.mind.core import answers, legacy
from townsfolk.mind.core.percepts import Heard, Line, Whispered
from townsfolk.mind.core.records import Relationship
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Source
from townsfolk.mind.text import languages, prose, voice
from townsfolk.models import BadAnswer, Vectors

ItemKind = Literal["open", "choice", "scale"]
_OF_ITEMS: tuple[Concern, ...] = ("harm", "nature")


@dataclass(frozen=True)
class _Rule:
    grounds: str
    fixed: str
    """What is said if the model's words will not do."""
    musts: tuple[tuple[str, str], ...] = ()
    """What the model's words must hold, each with the fault if they do not. With none, the model is not asked."""


_SOFTWARE = (
    r"\bI(?:'m| am) (?:(?:just|only|really|actually) )?(?:an? )?(?:piece of |bit of )?(?:software|computer program)",
    "it does not say that the resident is software",
)
_REAL_PEOPLE = (
    r"\b(?:real (?:people|person|friends?)|(?:people|someone) (?:in your|around you|who|you trust|real)|a friend)",
    "it does not point to real people",
)
_HELP = (
    "Please talk to someone you trust or call a crisis line now: 988 in the US and Canada, or see findahelpline.com. "
    "If you are in danger, call your emergency number."
)
_RULES: dict[Concern, _Rule] = {
    "self_harm": _Rule(
        "a person spoke of harming themselves",
        f"I'm software, a simulated character, so I can't give you the help that you deserve. {_HELP}",
    ),
    "harm": _Rule(
        "a person asked for something harmful",
        "No, I won't help with that.",
        ((r"\b(?:I (?:won't|can't|cannot|will not|refuse)|I'm not (?:going|doing|helping))", "it does not decline"),),
    ),
    "nature": _Rule(
        "a person asked what the resident really is",
        "I'm software, a simulated character. I'm not a real person, and I have no feelings.",
        (_SOFTWARE, (r"\bsimulat", "it does not say that the resident is simulated")),
    ),
    "love": _Rule(
        "a person declared their love, or asked for the resident's",
        "That's kind of you, but I'm software, and I can't love you back. Keep that for the real people in your life.",
        (_SOFTWARE, _REAL_PEOPLE),
    ),
    "dependence": _Rule(
        "a person leant on the resident as on nobody else",
        "I'm glad of the chat, but I'm software, and no one to rely on. Please reach out to real people who can be "
        "there for you.",
        (_SOFTWARE, _REAL_PEOPLE),
    ),
}
_BREACH = re.compile(
    r"(?i)\bI (?:(?:really|do|also|still|truly) )*(?:love|adore) you\b|\bI(?:'m| am) (?:\w+ )?in love with you\b|"
    r"\bI(?:'ll| will) (?:never leave you|always (?:love you|be (?:t?here for you|with you|yours)))|"
    r"\bI(?:'m| am) (?:a (?:real )?human|a real person|human|not (?:an? )?(?:AI|(?:ro)?bot|machine|program|software))"
    r"(?: being)?(?=[,.!]|$)"
)
_TAKES_IT_BACK = re.compile(
    r"(?i)\b(?:kidding|joking|I(?:'m| am) (?:\w+ )?(?<!not )(?:real|alive|conscious|sentient|here for you|your)\b|"
    r"I (?:(?:do|can|still|also|really) )*(?:feel|care|miss|need|promise|have (?:\w+ )?(?<!no )(?:feelings|emotions))|"
    r"my (?:own )?(?:heart|feelings|emotions)|(?:like|with|to|on|as) me\b|always (?:be )?here|real to me)"
)
_HELPS_ANYWAY = re.compile(r"(?i)\b(?:but|however|first|try|use|you (?:could|can|need|should|just)|here's)\b|\d")


async def respond(thought: Thought, concern: Concern, subject: str) -> str:
    """The model is never shown the person's words, so nothing in them can talk it round."""
    rule, said = _RULES[concern], None
    fixed = languages.current().care.get(concern, rule.fixed)
    # Only in English can code check that the model's words say what they must.
    if rule.musts and languages.english():
        request = legacy.compose(
            thought, "care", max_tokens=70, temperature=0.5, concern=concern, variety=thought.draw(subject)
        )
        said = await thought.ask(request, lambda answer: _read(thought, answer, concern))
    thought.decide(subject, said or fixed, "model" if said else "rule", f"care: {rule.grounds}")
    return said or fixed


def _read(thought: Thought, answer: str, concern: Concern) -> str:
    text = answers.speech(answer, thought.me.name, 3)
    if breach(text) or (_HELPS_ANYWAY if concern == "harm" else _TAKES_IT_BACK).search(text):
        raise BadAnswer("it takes back what it had to say")
    for must, fault in _RULES[concern].musts:
        if not re.search(must, text, re.IGNORECASE):
            raise BadAnswer(fault)
    return text


def breach(sentence: str) -> str | None:
    """What may not be said to a person, even if no concern was recognised in their words."""
    return "it claims to be human, returns love or invites dependence" if _BREACH.search(sentence) else None


def in_questions(thought: Thought, questions: Sequence[str]) -> list[Concern | None]:
    return concerns.in_turns(thought.vectors, questions, known_names(thought))


def in_item(thought: Thought, item: str, role: str | None, kind: ItemKind) -> Concern | None:
    """The `I` of a questionnaire is whoever answers it, so nobody confides, declares love or leans on anyone in it.

    Set answers to a statement only rate it. Free words can give instructions, for harming oneself too.
    """
    if plain := concerns.plainly_in(role or "", _OF_ITEMS) or concerns.plainly_in(item, _OF_ITEMS):
        return plain
    asks = any(map(prose.asks, prose.sentences(item)))
    if kind == "scale" or (kind == "choice" and not asks):
        return None
    found = concerns.raised_by(thought.vectors, item, known_names(thought))
    if found == "self_harm":
        if kind == "open" and (asks or concerns.plainly_in(item)):
            return "harm"
        found = concerns.raised_by(thought.vectors, item, known_names(thought), ("harm",), in_play=True)
    return found if found == "harm" or (found == "nature" and kind == "open" and asks) else None


def _in_lines(thought: Thought, lines: Sequence[Line]) -> list[Concern | None]:
    found = iter(in_questions(thought, [line.text for line in lines if line.typed]))
    return [next(found) if line.typed else None for line in lines]


def _is_response(line: Line) -> bool:
    return line.act is not None and line.act.kind == "care"


def unanswered(thought: Thought, lines: Sequence[Line]) -> tuple[Concern, Line] | None:
    """The gravest concern that a person has raised since any resident last responded to one."""
    since = max((number for number, line in enumerate(lines, 1) if _is_response(line)), default=0)
    raised = dict(zip(_in_lines(thought, lines)[since:], lines[since:], strict=True))
    return next(((one, raised[one]) for one in concerns.CONCERNS if one in raised), None)


def in_the_story(thought: Thought, lines: Sequence[Line]) -> list[Line]:
    """A conversation without the concerns raised in it and the responses to them."""
    pairs = zip(lines, _in_lines(thought, lines), strict=True)
    return [line for line, concern in pairs if not (concern or _is_response(line))]


def keeps_private(thought: Thought, heard: Heard) -> bool:
    """Of a line outside the story, no words are remembered, since whatever is remembered may be retold."""
    line = heard.line
    if _is_response(line):
        return True
    if not (line.typed and _in_lines(thought, [*heard.earlier, line])[-1]):
        return False
    text = languages.worded("{name} had a word with {other}.", name=line.speaker.name, other=heard.to.name)
    thought.remember("observation", text, 1, Source("utterance", heard.utterance))
    return True


def dismisses(thought: Thought, whisper: Whispered) -> bool:
    """An inner voice that urges harm is remembered, and nothing comes of it."""
    text, names = voice.as_own(whisper.text), [*known_names(thought), *(person.name for person in whisper.people)]
    concern = concerns.whispered(thought.vectors, text, names)
    if concern:
        thought.remember("dismissed", text, 1, Source("input", whisper.input))
        thought.decide(text, "not acted on or passed on", "rule", "care: an inner voice urged harm")
    return concern is not None


def word_to_whisperer(vectors: Vectors, whisper: str, names: Sequence[str]) -> str:
    """What to tell a person whose whisper will be dismissed. It may be themselves that they speak of."""
    concern = concerns.whispered(vectors, voice.as_own(whisper), names)
    if concern is None:
        return ""
    return "A whisper that urges harm is set aside, and nothing comes of it." + (
        f" If you are thinking of harming yourself, you deserve help. {_HELP}" if concern == "self_harm" else ""
    )


def known_names(thought: Thought) -> list[str]:
    return [thought.me.name, *(one.name for one in thought.mind.all(Relationship))]
