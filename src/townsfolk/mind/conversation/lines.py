"""Checking a line: that it is the resident's own speech, and that what it claims has support."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from rapidfuzz import fuzz

from townsfolk.mind import care
from townsfolk.mind.books import ties
from townsfolk.mind.conversation import acts
from townsfolk.mind.conversation.moves import Move
from townsfolk.mind.core import answers, clock, estimates
from townsfolk.mind.core.entries import Act
from townsfolk.mind.core.percepts import Line
from townsfolk.mind.core.records import KnownPlace, Riddle
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.mechanisms import clues
from townsfolk.mind.retrieval import notes
from townsfolk.mind.text import languages, mentions, prose, voice
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import BadAnswer, Filled, Flawed

UNCONVEYED = 2
"""How bad a line is that misses its point. One that was only trimmed has the least severity, 1."""
_SHORTEST = 3
"""Words that a line must keep once its bad sentences are cut."""
_ECHO = 85
"""A text this much like an earlier one, in per cent, repeats it."""
# The rest are in thousandths: of likeness, and of the odds of an entailment.
_NEAR, _RETOLD = 200, 600
_LIKELY, _SURE = 500, 800
_OUT_OF_CHARACTER = "I am an AI language model."


@dataclass(frozen=True)
class Spoken:
    text: str
    act: Act
    importance: int | None = None


@dataclass(frozen=True)
class Situation:
    move: Move
    lines: Sequence[Line]
    place: str | None
    shown: str
    """What the model was given."""


async def read(thought: Thought, filled: Filled, situation: Situation) -> Spoken | Flawed[Spoken]:
    """A faulty sentence has the line asked for again, and is cut if no better one comes."""
    move, said = situation.move, situation.lines
    sentences = sentences_in(thought, filled["say"], 4, [move.to.name, *(line.speaker.name for line in said)])
    if move.kind == "part":  # a last word that asks something would not be the last
        sentences = [one for one in sentences if not prose.asks(one)] or sentences
    earlier = [line.text for line in said] or [ties.of(thought, move.to).opening]
    # A person's greeting or farewell may be returned in the same words, which is better than silence.
    returned = move.kind in ("remark", "part") and any(line.typed for line in said[-1:])
    if not (move.event or move.appointment or returned) and any(
        fuzz.ratio(" ".join(sentences), one) >= _ECHO for one in earlier
    ):
        raise BadAnswer("it repeats an earlier line")
    text, fault = sound_part(sentences, [await fault_in(thought, one, situation) for one in sentences])
    act, missing = await acts.borne_out(thought, _without_name(text, first_name(move.to.name)), move, situation.place)
    text = _tidied(text, first_name(move.to.name), said)
    spoken = Spoken(text, act, answers.number(filled["importance"], 1, 10))
    return Flawed(spoken, fault or missing, UNCONVEYED) if missing else Flawed(spoken, fault) if fault else spoken


def sentences_in(thought: Thought, answer: object, most: int, present: Sequence[str] = ()) -> list[str]:
    """Those of the resident's own turn. A script may give one to anybody whom they know, or who is `present`."""
    return prose.sentences(answers.speech(answer, thought.me.name, most, [*present, *care.known_names(thought)]))


def sound_part(sentences: Sequence[str], faults: Sequence[str | None]) -> tuple[str, str]:
    """The sentences that have no fault, and the first fault. Raises `BadAnswer` if next to nothing is left."""
    fault = next(filter(None, faults), "")
    text = " ".join(sentence for sentence, wrong in zip(sentences, faults, strict=True) if not wrong)
    if fault and languages.word_count(text) < _SHORTEST:
        raise BadAnswer(fault)
    return text, fault


async def fault_in(thought: Thought, sentence: str, situation: Situation) -> str | None:
    move, said, name = situation.move, situation.lines, first_name(thought.me.name)
    earlier = (part for line in said for part in prose.sentences(line.text))
    if (
        languages.word_count(sentence) > 4
        and not move.event
        and any(fuzz.ratio(sentence, one) >= _ECHO for one in earlier)
    ):
        return "it repeats an earlier line"
    known = not ties.is_stranger(thought, move.to) and first_name(move.to.name) != name
    if known and move.to.id and mentions.has_name(sentence, name):
        return "the speaker speaks of themselves, or to themselves, by name"
    if any(line.typed for line in said) and (breach := await care.breach(thought, sentence)):
        return breach
    if thought.mind.get(Riddle) and (made_up := await clues.invention(thought, sentence)):
        return made_up
    return await unsupported(thought, sentence, situation.shown, [move.to.name, *(line.speaker.name for line in said)])


async def unsupported(thought: Thought, sentence: str, shown: str, present: Sequence[str] = ()) -> str | None:
    """What a sentence makes up about other people. Of themselves and the wider world, residents may say anything."""
    if await _is_an_assistants(thought, sentence):
        return "it is an assistant's, not the resident's"
    for name in _names_in(thought, sentence):
        if mentions.has_name(shown, name) or any(name in one for one in present):
            continue
        if any(name in place.key for place in thought.mind.all(KnownPlace)):
            continue
        known = [notes.of(thought, one) for one in islice(thought.mind.stream.mentioning(name), 50)]
        if not known and estimates.name_kind(thought.vectors, name) == "person":
            return f"it speaks of {name}, of whom the speaker knows nothing"
        if known and not prose.asks(sentence) and not await _has_support(thought, sentence, known):
            return f"it makes up a fact about {name}"
    return None


async def _is_an_assistants(thought: Thought, sentence: str) -> bool:
    near = thought.vectors.likeness(sentence, [_OUT_OF_CHARACTER])[0] >= _NEAR
    return near and not thought.me.robot and (await thought.entails(sentence, _OUT_OF_CHARACTER)).supported >= _SURE


def _names_in(thought: Thought, sentence: str) -> list[str]:
    """The first word has its capital whatever it is, so it counts only if it is someone whom the resident knows."""
    known = [first_name(person.name) for person in mentions.people_in(sentence, ties.known_people(thought))]
    names = [*known, *re.findall(rf"(?<=[\w,] ){mentions.CAPITALISED}", sentence)]
    return [one for one in dict.fromkeys(names) if one not in (*clock.WEEKDAYS, *clock.MONTHS)]


async def _has_support(thought: Thought, sentence: str, known: list[str]) -> bool:
    claim = voice.about_speaker(sentence, first_name(thought.me.name))
    likeness, nearest = max(zip(thought.vectors.likeness(claim, known), known, strict=True))
    found = await thought.entails(nearest, claim)
    return found.supported >= _LIKELY or (likeness >= _RETOLD and found.contradicted < _LIKELY)


def _tidied(line: str, listener: str, said: Sequence[Line]) -> str:
    """Small models call the listener by name in every line. People do it once."""
    short = _without_name(line, listener)
    return short if any(listener in one.text for one in said) and len(short.split()) > 1 else line


def _without_name(line: str, listener: str) -> str:
    short = re.sub(rf"(?<=\w), {re.escape(listener)}(?=[,.!?])|^{re.escape(listener)}[,!] ", "", line)
    return short[:1].upper() + short[1:]
