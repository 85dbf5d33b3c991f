"""Checking a line: that it is speech, that its words do its act, and that what it claims has support."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from rapidfuzz import fuzz

from townsfolk.mind import care
from townsfolk.mind.books import ties
from townsfolk.mind.conversation.moves import Move
from townsfolk.mind.core import answers, clock, estimates
from townsfolk.mind.core.percepts import Line
from townsfolk.mind.core.records import Act, Event, KnownPlace, News, Riddle
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.mechanisms import clues
from townsfolk.mind.retrieval import notes
from townsfolk.mind.text import languages, mentions, prose, times, voice
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import BadAnswer, Filled, Flawed

UNCONVEYED = 2
"""How bad a line is that misses its point. One that was only trimmed has the least severity, 1."""
_SHORTEST = 3
"""Words that a line must keep once its bad sentences are cut."""
_ECHO = 85
"""A text this much like an earlier one, in per cent, repeats it."""
# The rest are in thousandths: of likeness, and of the odds of an entailment.
_ON_THE_MATTER, _RETOLD = 400, 600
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
    sentences = sentences_in(thought, filled["say"], 3, [move.to.name, *(line.speaker.name for line in said)])
    earlier = [line.text for line in said] or [ties.of(thought, move.to).opening]
    # A person's greeting or farewell may be returned in the same words, which is better than silence.
    returned = move.kind in ("remark", "part") and any(line.typed for line in said[-1:])
    if not (move.event or returned) and any(fuzz.ratio(" ".join(sentences), one) >= _ECHO for one in earlier):
        raise BadAnswer("it repeats an earlier line")
    text, fault = sound_part(sentences, [await fault_in(thought, one, situation) for one in sentences])
    act, missing = await _act_of(thought, text, situation)
    text = _tidied(
        f"{await _reply(thought, filled['reply'], situation)} {text}".strip(), first_name(move.to.name), said
    )
    spoken = Spoken(text, act, answers.number(filled["importance"], 1, 10))
    return Flawed(spoken, fault or missing, UNCONVEYED) if missing else Flawed(spoken, fault) if fault else spoken


async def _reply(thought: Thought, words: str, situation: Situation) -> str:
    """What is said of the last matter, before the new one. It is done without rather than asked for again."""
    with suppress(BadAnswer):
        sentences = sentences_in(thought, words, 2, [situation.move.to.name])
        return " ".join(
            [one for one in sentences if not prose.asks(one) and not await fault_in(thought, one, situation)]
        )
    return ""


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
    near = thought.vectors.likeness(sentence, [_OUT_OF_CHARACTER])[0] >= _ON_THE_MATTER // 2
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


async def _act_of(thought: Thought, text: str, situation: Situation) -> tuple[Act, str]:
    """The act as far as the words bear it out, and what they leave out."""
    move = situation.move
    act = Act(kind=move.kind)
    if move.kind in ("accept", "confirm", "refuse"):
        found = await thought.entails(text, "Yes, I will.")
        if found.supported >= _SURE if move.kind == "refuse" else found.contradicted >= _RETOLD:
            raise BadAnswer("it says the opposite of what was decided")
    elif move.event and move.kind == "request":
        return act.but(event=move.event), ""
    elif move.event:
        missing = _unsaid(thought, text, move.event, situation.place)
        ends = move.event.end and _names_hour(text, move.event.end)
        return act if missing else act.but(event=move.event if ends else move.event.but(end=None)), missing
    elif move.matter and move.kind == "request":
        asked = prose.sentences(_without_name(text, first_name(move.to.name)))
        if max(thought.vectors.likeness(move.matter.text, asked), default=0) < _ON_THE_MATTER:
            return act, "it does not say what is wanted"
    elif move.matter and move.kind in ("tell", "share"):
        them = first_name(move.to.name)
        claim = await _claim(thought, voice.about_listener(_without_name(text, them), them), move.matter.text)
        item = thought.mind.get(News, move.matter.news or "")
        missing = "" if claim else "it leaves out what it was meant to say"
        if times.numbers_in(move.matter.text) and not times.numbers_in(text) <= times.numbers_in(move.matter.text) | {
            1
        }:
            claim, missing = "", "it changes a number"
        if item and item.until and not _has_figures(text, move.matter.text):
            missing = "it leaves out the day or the hour"
        places = thought.mind.all(KnownPlace)
        if (place := mentions.place_in(move.matter.text, places)) and item and item.until:
            missing = missing or "it leaves out the place" * (not _names_place(thought, text, place, situation.place))
        return act.but(claim=claim, until=item.until if item and not missing else None), missing
    return act, ""


async def _claim(thought: Thought, text: str, fact: str) -> str:
    """The fact if the words tell it whole, or else the sentence that tells a part of it."""
    name = first_name(thought.me.name)
    if clues.named_in(thought.mind, fact):  # a part of a clue is a false one
        return fact if await clues.is_told(thought, text, fact) else ""
    if (await thought.entails(voice.about_speaker(text, name), fact)).supported >= _SURE:
        return fact if languages.english() else voice.reported(text, name)
    told = [voice.reported(one, name) for one in prose.sentences(text)]
    # To the encoder, any two sentences about one person are alike.
    nameless = [one.replace(name, "") for one in (fact, *told)]
    likeness, nearest = max(zip(thought.vectors.likeness(nameless[0], nameless[1:]), told, strict=True))
    # Told to tell of their own life, a small model may tell it as the listener's.
    unnamed = mentions.has_name(fact, name) and not mentions.has_name(nearest, name)
    if likeness < _ON_THE_MATTER or unnamed or (await thought.entails(nearest, fact)).contradicted >= _SURE:
        return ""
    return nearest


def _has_figures(text: str, fact: str) -> bool:
    days = [one for one in clock.WEEKDAYS if one in fact]
    return times.numbers_in(fact) - {0} <= times.numbers_in(text) and all(one in text for one in days)


def _unsaid(thought: Thought, text: str, event: Event, here: str | None) -> str:
    """Code gave the model the words for the place and the time, so it can look for them."""
    plain, today = mentions.folded(text), clock.midnight(event.start) == clock.midnight(thought.now)
    days = [clock.say_day(event.start, thought.now).removeprefix("on "), clock.weekday(event.start)]
    if not (today or any(mentions.folded(one) in plain for one in days)):
        return "it leaves out the day"
    if not _names_hour(text, event.start):
        return "it leaves out the hour"
    if not _names_place(thought, text, event.place, here):
        return "it leaves out the place"
    guest = event.host and event.host.id != thought.me.id
    return "it does not say whose it is" if event.host and guest and first_name(event.host.name) not in text else ""


def _names_place(thought: Thought, text: str, place: str, here: str | None) -> bool:
    """Where the speaker is, or lives, goes without saying unless another place is named."""
    words = [word for word in mentions.folded(mentions.bare_name(place)).split() if len(word) > 2]
    if not words or any(word in mentions.folded(text) for word in words):
        return True
    return place in (here, thought.me.home) and mentions.place_in(text, thought.mind.all(KnownPlace)) is None


def _names_hour(text: str, time: clock.Time) -> bool:
    hour, plain = clock.to_datetime(time).hour, text.casefold().replace("noon", "12").replace(".", "")
    other_half = re.search(rf"\b{hour % 12 or 12}(?::\d\d)? ?{'am' if hour >= 12 else 'pm'}\b", plain)
    return not other_half and bool({hour, hour % 12 or 12} & times.numbers_in(plain))
