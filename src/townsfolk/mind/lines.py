"""Reading a line of speech, and checking that it says what its speaker meant and nothing that they cannot know."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from townsfolk.mind import (
    answers,
    cues,
    grounding,
    manner,
    mentions,
    news,
    relationships,
    times,
    topics,
    unknowns,
    voice,
)
from townsfolk.mind.appointments import GATHERING
from townsfolk.mind.mentions import first_name
from townsfolk.mind.moves import Move
from townsfolk.mind.percepts import Line
from townsfolk.mind.records import Appointment, KnownPlace
from townsfolk.mind.thought import Thought
from townsfolk.mind.times import find_when
from townsfolk.models import BadAnswer, Flawed

_TRIMMED, _UNCONVEYED = 1, 2
"""How bad a flawed line is."""
_YOUR = re.compile(r"(?i)\byour ((?:[\w-]+ ?){1,2})")
_YOU = re.compile(r"(?i)\b(?:you(?:'re| are|'ve| have| just| finally)|your) ((?:\w+ ?){1,2})")
_SHORTEST = 3
"""Words that a line must keep once its bad sentences are cut."""


@dataclass(frozen=True)
class Spoken:
    text: str
    ends: bool = False
    importance: int | None = None
    yes: bool | None = None
    conveyed: bool = True
    """False if a listener would miss what the move was meant to tell them."""
    point: str = ""
    """The sentences that carry the move's fact."""


@dataclass(frozen=True)
class Situation:
    move: Move
    lines: Sequence[Line] = ()
    place: str | None = None
    shown: Sequence[str] = ()
    """What the model was given."""


def read_line(thought: Thought, answer: str, situation: Situation) -> Spoken | Flawed[Spoken]:
    """A false or ill-put sentence has the line asked for again, and is cut if no better one comes."""
    said = answers.fields(answer) if thought.model_judges else {"say": answer}
    sentences = voice.sentences(answers.speech(said.get("say"), first_name(thought.me.name), 4))
    faults = _faults(thought, sentences, situation)
    fault = next(filter(None, faults), None)
    text = " ".join(sentence for sentence, wrong in zip(sentences, faults, strict=True) if not wrong)
    if fault and len(text.split()) < _SHORTEST:
        raise BadAnswer(fault)
    listener = first_name(situation.move.to.name)
    if any(line.speaker.id == thought.me.id and listener in line.text for line in situation.lines):
        text = manner.without_vocative(text, listener)
    importance = answers.number(said.get("importance"), 1, 10)
    point = _carrier(thought, text, situation.move)
    turn = Spoken(text, bool(answers.flag(said.get("end"))), importance, answers.flag(said.get("yes")), point=point)
    if missing := _shortfall(thought, turn, situation):
        return Flawed(replace(turn, conveyed=False, point=""), fault or missing, _UNCONVEYED)
    return Flawed(turn, fault, _TRIMMED) if fault else turn


def _faults(thought: Thought, sentences: list[str], situation: Situation) -> list[str | None]:
    move, lines = situation.move, situation.lines
    names = first_name(thought.me.name), first_name(move.to.name)
    stranger = relationships.is_stranger(thought, move.to)
    # What has to be said again, such as an invitation that came out wrong, cannot help sounding alike.
    before = [] if move.kind in ("invite", "mention", "tell") else [line.text for line in lines]
    before = [part for text in (relationships.of(thought, move.to).opening, *before) for part in voice.sentences(text)]
    invented = grounding.inventions(thought, sentences, grounding.Grounds(situation.shown, move.to))
    return [
        manner.fault(sentence, *names, [*before, *sentences[:number]], stranger)
        or (move.unheard and unknowns.claim_in(sentence, lines[-1].text))
        or _contradiction(thought, sentence, situation)
        or invented[number]
        for number, sentence in enumerate(sentences)
    ]


def _contradiction(thought: Thought, sentence: str, situation: Situation) -> str | None:
    """Where a sentence goes against the fact that the speaker is telling, or the gathering that is under discussion."""
    move, places = situation.move, thought.mind.all(KnownPlace)
    gathering = move.appointment or _under_discussion(thought, situation.lines)
    told = find_when(move.fact, thought.now) if move.kind in ("tell", "errand", "suggest") else None
    start = told.start if told and told.exact else gathering.start if gathering and not move.fact else None
    if start and times.is_at_odds(sentence, start, thought.now):
        return "it changes the day or the hour"
    if move.kind in ("invite", "mention", "tell"):
        right = move.appointment.place if move.appointment else mentions.place_in(move.fact, places)
        named = [place.key for place in places if mentions.names_place(sentence, place.key)]
        if right and named and right not in named:
            return "it changes the place"
    if move.kind in ("tell", "invite") and _is_flipped(sentence, move):
        return "it tells the speaker's own affairs as the listener's"
    if move.kind == "tell" and 2 * len(topics.stems(sentence) & topics.stems(move.fact)) >= len(
        topics.stems(move.fact)
    ):
        if bool(cues.NEGATION.search(sentence)) != bool(cues.NEGATION.search(move.fact)):
            return "it turns the news into its opposite"
        if not told and times.numbers_in(move.fact) and not times.numbers_in(sentence) <= times.numbers_in(move.fact):
            return "it changes a number"
    refuses = move.answer and not move.answer.yes and (move.answer.certain or not thought.model_judges)
    declined = refuses or move.kind == "let_go" or (gathering and gathering.status == "declined")
    if declined and cues.COMMITTING.search(sentence):
        return "it promises to come to what was turned down"
    if move.answer and move.answer.yes and cues.RESERVATION.search(sentence):
        return None if thought.model_judges else "it takes back its yes"
    return None


def _under_discussion(thought: Thought, lines: Sequence[Line]) -> Appointment | None:
    named = {when.start for line in lines if (when := find_when(line.text, thought.now))}
    return next((one for one in thought.mind.all(Appointment) if one.start in named), None)


def _shortfall(thought: Thought, turn: Spoken, situation: Situation) -> str | None:
    """What a listener, who has only the words, would not learn."""
    move = situation.move
    if move.answer:
        meant = move.answer.yes if turn.yes is None or move.answer.certain else turn.yes
        return "it says the opposite of what was decided" if cues.stance(turn.text) == (not meant) else None
    if move.unheard:
        return None if grounding.owns_ignorance(turn.text) else "it does not own to not knowing"
    if move.kind == "ask_help":
        asks = re.search(r"(?i)\b(?:help|hand|set\w* ?up)\b", turn.text) and cues.SECOND_PERSON.search(turn.text)
        return None if asks else "it does not ask for help"
    if move.kind in ("invite", "mention") and move.appointment:
        one = move.appointment
        if one.what != GATHERING and not (
            topics.stems(one.what) & topics.stems(turn.text) or cues.OCCASION.search(turn.text)
        ):
            return "it does not say what the occasion is"
        if move.kind == "invite" and not (cues.invites(turn.text) or one.status == "hosting"):
            return "it does not invite"
        return _unplaced(thought, turn.text, one.start, one.place, situation.place)
    if move.kind == "ask_after" and "?" not in turn.text:
        return "it does not ask"
    if move.kind in ("tell", "errand", "suggest", "ask_after", "introduce") and move.fact and not turn.point:
        return "it leaves out what it was meant to say, or says it of the wrong person"
    if move.kind in ("tell", "errand", "suggest") and (when := find_when(move.fact, thought.now)):
        place = mentions.place_in(move.fact, thought.mind.all(KnownPlace))
        return _unplaced(thought, turn.text, when.start, place, situation.place)
    return None


def _unplaced(thought: Thought, text: str, start: int, place: str | None, here: str | None) -> str | None:
    when = find_when(text, thought.now)
    if when is None or when.start != start:
        return "it leaves out the day or the hour"
    if place and mentions.place_in(text, thought.mind.all(KnownPlace), here, thought.me.home) != place:
        return "it leaves out the place"
    return None


def _carrier(thought: Thought, text: str, move: Move) -> str:
    """The sentences of a line that hold the move's fact. Empty if too little of it is there."""
    name = first_name(thought.me.name)
    fact = voice.about_speaker(move.fact, name)
    people = [thought.me.person, *relationships.known_people(thought), move.to]
    wanted = topics.stems(fact, besides=" ".join(person.name for person in people))
    if not wanted:
        return text if move.fact else ""
    holding = [one for one in voice.sentences(text) if wanted & topics.stems(one) or find_when(one, thought.now)]
    if move.kind not in ("errand", "suggest", "ask_after"):
        holding = [one for one in holding if not _is_flipped(one, move)]
    point = " ".join(holding)
    found = wanted & topics.stems(point)
    if move.kind != "tell":
        return point if found and (move.kind not in ("errand", "suggest") or 2 * len(found) >= len(wanted)) else ""
    retold = voice.about_speaker(point, name)
    named = all(mentions.has_name(retold, first_name(one.name)) for one in mentions.people_in(fact, people[:-1]))
    proper = topics.stems(*re.findall(r"(?<=[a-z] )[A-Z]\w+", fact)) & wanted
    # A name is the kind of detail that cannot be put in other words. Places are checked apart.
    whole = proper - topics.stems(*(place.key for place in thought.mind.all(KnownPlace))) <= found
    alike = point and thought.vectors.likeness(fact, [retold])[0] >= news.SAME_NEWS + 150
    return point if named and whole and (3 * len(found) >= 2 * len(wanted) or alike) else ""


def _is_flipped(sentence: str, move: Move) -> bool:
    """Told "you are moving away", a small model may say just that to its listener."""
    if move.appointment:
        return any(topics.stems(move.appointment.what) & topics.stems(one) for one in _YOUR.findall(sentence))
    of_them = cues.SECOND_PERSON.search(move.fact) or move.to.name.split()[0] in move.fact
    return not of_them and any(topics.stems(move.fact) & topics.stems(one) for one in _YOU.findall(sentence))
