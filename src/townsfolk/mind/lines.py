"""Reading a line of speech, and checking that it says what its speaker meant."""

import re
from dataclasses import dataclass, replace

from rapidfuzz import fuzz

from townsfolk.mind import (
    answers,
    cues,
    mentions,
    news,
    relationships,
    voice,
)
from townsfolk.mind.memory import words
from townsfolk.mind.mentions import first_name
from townsfolk.mind.moves import Move
from townsfolk.mind.percepts import Line
from townsfolk.mind.records import KnownPlace, News
from townsfolk.mind.thought import Thought
from townsfolk.mind.times import find_when
from townsfolk.models import Flawed

_ECHO = 85
"""A line this much like an earlier one, in per cent, repeats it."""


@dataclass(frozen=True)
class Spoken:
    text: str
    ends: bool = False
    importance: int | None = None
    yes: bool | None = None
    conveyed: bool = True
    """False if a listener would miss or mistake what the move was meant to tell them."""


def read_line(
    thought: Thought, answer: str, move: Move, lines: list[Line], place: str | None
) -> Spoken | Flawed[Spoken]:
    name = first_name(thought.me.name)
    said = answers.fields(answer) if thought.model_judges else {"say": answer}
    text = answers.speech(said.get("say"), name, 4 if thought.model_judges else 3)
    importance = answers.number(said.get("importance"), 1, 10)
    turn = Spoken(text, bool(answers.flag(said.get("end"))), importance, answers.flag(said.get("yes")))

    earlier = [relationships.of(thought, move.to).opening, *(line.text for line in lines)]
    if any(fuzz.ratio(text, before) >= _ECHO for before in earlier):
        return Flawed(replace(turn, ends=True), "it repeats an earlier line")
    if re.search(rf"(?:^|, |Hey |Hi |Hello ){re.escape(name)}[,.!?]", text) and name != first_name(move.to.name):
        return Flawed(turn, "the speaker addresses themselves")
    if fault := _shortfall(thought, move, turn, place):
        return Flawed(replace(turn, conveyed=False), fault)
    return turn


def _shortfall(thought: Thought, move: Move, turn: Spoken, place: str | None) -> str | None:
    """What a listener, who has only the words, would get wrong."""
    if move.answer:
        meant = move.answer.yes if turn.yes is None or move.answer.certain else turn.yes
        return "it says the opposite of what was decided" if cues.stance(turn.text) == (not meant) else None
    if move.kind in ("invite", "mention") and move.appointment:
        when = find_when(turn.text, thought.now)
        if when is None or when.start != move.appointment.start:
            return "it leaves out or changes the day or the hour"
        if mentions.place_in(turn.text, thought.mind.all(KnownPlace), place, thought.me.home) != move.appointment.place:
            return "it leaves out or changes the place"
        if move.appointment.what.split()[-1].casefold() not in turn.text.casefold() and not cues.occasion_in(turn.text):
            return "it does not say what the occasion is"
        if move.kind == "invite" and move.appointment.status != "hosting" and not cues.invites(turn.text):
            return "it does not invite"
    if move.kind == "ask_help" and not (cues.HELPING.search(turn.text) and cues.SECOND_PERSON.search(turn.text)):
        return "it does not ask for help"
    if move.news and not _carries(thought, turn.text, move.news):
        return "it leaves out the news, or tells it of the wrong person"
    return None


def _carries(thought: Thought, line: str, item: News) -> bool:
    name = first_name(thought.me.name)
    fact = voice.about_speaker(item.text, name)
    # Told "you are moving away", a small model may say just that to its listener.
    flipped = re.compile(rf"(?i)\byou(?:'re| are|r) (?:{'|'.join(map(re.escape, sorted(words(fact))))})")
    told = [voice.about_speaker(sentence, name) for sentence in voice.sentences(line) if not flipped.search(sentence)]
    if not told:
        return False
    subjects = mentions.people_in(fact, [thought.me.person, *relationships.known_people(thought)])
    named = all(mentions.has_name(" ".join(told), first_name(person.name)) for person in subjects)
    in_its_words = 2 * len(words(fact) & words(" ".join(told))) >= len(words(fact))
    return named and (in_its_words or max(thought.vectors.likeness(fact, told)) >= news.SAME_NEWS)
