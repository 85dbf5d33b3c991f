"""What a resident brings to a question from outside the story: the few facts that bear on it, in plain words."""

import re
from dataclasses import dataclass, replace

from townsfolk.mind import (
    agenda,
    appointments,
    clock,
    cues,
    mentions,
    relationships,
    tastes,
    times,
    topics,
    unknowns,
    voice,
)
from townsfolk.mind.clock import DAY, HOUR, Time
from townsfolk.mind.memory import Memory
from townsfolk.mind.mentions import first_name
from townsfolk.mind.records import Block, KnownPlace, News
from townsfolk.mind.recounting import recount
from townsfolk.mind.thought import Thought

_RELEVANT = 200
_ABOUT_PLANS = re.compile(
    r"(?i)\b(?:plans?|planning|schedule|going to|will you|you be|up to|got on|tonight|tomorrow|later|today|"
    r"(?:this|the) (?:morning|afternoon|evening)|(?:when|what time) (?:are|do|will) you)\b"
)
_ABOUT_NEWS = re.compile(r"(?i)\b(?:news|gossip|rumou?rs?|going on|happening|happened|what's new)\b")
_ABOUT_NOW = re.compile(r"(?i)\b(?:what|where) are you\b(?! going)|\bright now\b")
_WHEN = re.compile(r"(?i)\b(?:when|what time)\b")
_OPINION = re.compile(r"(?i)\b(?:would|should|feel|think of|think about|opinion|like best|admire)\b")
_PARTS = {"morning": (6, 12), "afternoon": (12, 18), "evening": (18, 23), "tonight": (18, 23)}
_FIXED_FIRST = {"appointment": 0, "habit": 1, "work": 1, "wish": 1}


@dataclass(frozen=True)
class Brief:
    question: str
    notes: tuple[str, ...] = ()
    """The one that matters most comes last, where a small model heeds it."""
    dated: bool = False
    """Whether the time of day bears on the answer."""
    unheard: str = ""
    refusal: str = ""
    subject: str | None = None
    """The first name of the person whom it is about."""
    expected: str = ""
    """Words of which a right answer has at least one."""
    leading: bool = False
    """It asks something about that person which the resident does not know."""
    hour: Time | None = None
    """The hour that a right answer gives."""


def brief_for(thought: Thought, question: str) -> Brief:
    taste = tastes.bearing_on(thought, question) if cues.SUGGESTING.search(question) else None
    if taste and not taste.liked:
        return Brief(question, refusal=taste.text)
    unheard = unknowns.gap(thought, question)
    if unheard not in (None, "that"):
        return Brief(question, unheard=unheard or "")
    if person := _person_in(thought, question):
        return _about_person(thought, question, person)
    if unheard:
        return Brief(question, unheard=unheard)
    if cues.SECOND_PERSON.search(question) or not topics.key_words(question):
        if plan := _about_plans(thought, question):
            return plan
    return _from_memory(thought, question)


def _person_in(thought: Thought, question: str) -> str | None:
    if named := mentions.people_in(question, relationships.known_people(thought)):
        return named[0].name
    places = " ".join([thought.me.name, *(place.key for place in thought.mind.all(KnownPlace))])
    others = [name for name in unknowns.names_in(question) if topics.key_words(name, places)]
    return next(
        (name for name in others if " " in name and not re.search(rf"(?i)\b(?:the|at|in) {name}", question)), None
    )


def _about_person(thought: Thought, question: str, name: str) -> Brief:
    """They go by their first name alone, since a full one may be famous."""
    first = first_name(name)
    asked = topics.key_words(question, name)

    def of_them(memory: Memory) -> bool:
        return mentions.has_name(memory.text, first) and _is_heard(thought, memory)

    query = question if asked else f"{first} is working on something"
    found = thought.recall(query, max(3, thought.settings.memories_in_prompt), of_them)
    notes = [note for memory in reversed(found) if (note := recount(memory, thought.me.name, thought.now, question))]
    known = next(
        (relationships.of(thought, one) for one in relationships.known_people(thought) if one.name == name), None
    )
    if known:
        me = first_name(thought.me.name)
        tie = voice.to_resident(known.tie, me) if known.tie else f"You have met {first}."
        theirs = [voice.about_speaker(known.their_news, first)] if known.their_news and not asked else []
        notes = [tie, *filter(None, [known.feeling]), *(note for note in notes if note != tie), *theirs]
    notes += [note for note in _news_on(thought, question, name) if first in note and note not in notes[-1:]]
    notes = list(dict.fromkeys(note.replace(name, first) for note in notes))
    backed, _ = topics.split_by_support(question, notes, name)
    opinion = bool(_OPINION.search(question)) and known is not None
    asking = question.replace(name, first)
    if opinion:
        return Brief(asking, tuple(notes))
    leading = bool(asked) and not backed and not _is_near(thought, question, notes)
    wanted = notes[-1:] if asked and not leading else notes
    expected = " ".join(topics.key_words(" ".join(wanted), f"{question} {thought.me.name}"))
    return Brief(asking, tuple(notes), subject=first, expected=expected, leading=leading)


def _news_on(thought: Thought, question: str, besides: str = "") -> list[str]:
    """The piece of news that shares most words with the question, if any does. It is the point of a whole talk."""
    name, asked = first_name(thought.me.name), topics.stems(question, besides=besides)
    best = max(reversed(thought.mind.all(News)), key=lambda one: len(asked & topics.stems(one.text)), default=None)
    if best is None or 3 * len(asked & topics.stems(best.text)) < max(1, len(asked)):
        return []
    return [voice.to_resident(voice.about_speaker(times.as_of(best.text, best.time, thought.now), name), name)]


def _is_near(thought: Thought, question: str, notes: list[str]) -> bool:
    return max(thought.vectors.likeness(question, notes), default=0) >= 550


def _is_heard(thought: Thought, memory: Memory) -> bool:
    # A small model that is shown its own lines goes on with them, as if to whoever it said them to.
    return not memory.text.startswith(f"{thought.me.name} said to ")


def _about_plans(thought: Thought, question: str) -> Brief | None:
    day = times.find_day(question, thought.now) or clock.midnight(thought.now)
    when = times.find_when(question, thought.now) or times.find_when(question, day)
    if not (when or _ABOUT_PLANS.search(question)):
        return None
    part = next((hours for word, hours in _PARTS.items() if word in question.casefold()), None)
    if when and when.exact:
        start, end = when.start, when.start + 1
    else:
        start, end = (day + part[0] * HOUR, day + part[1] * HOUR) if part else (max(day, thought.now), day + DAY)
    stretches = list(agenda.stretches(thought.mind, start, end))
    blocks = [block for _, _, block in stretches if block.kind != "sleep"] or [block for _, _, block in stretches]
    if not blocks:
        return None

    def rank(block: Block) -> tuple[int, int]:
        shared = topics.stems(question) & topics.stems(block.text, block.place or "")
        return -len(shared), _FIXED_FIRST.get(block.kind, 2)

    best = sorted({block.text: block for block in reversed(blocks)}.values(), key=lambda one: (rank(one), one.start))
    best = best[: 1 if rank(best[0])[0] or rank(best[0])[1] < 2 and part else 2 if part else 3]
    notes = tuple(_planned(thought, block, start if when and when.exact else block.start) for block in reversed(best))
    if _WHEN.search(question):
        return Brief(question, notes, hour=best[0].start if rank(best[0])[0] else None)
    where = question.casefold().startswith("where")
    wanted = (best[0].place or "") if where and best[0].place != thought.me.home else best[0].text
    return Brief(question, notes, expected=" ".join(topics.key_words(wanted)))


def _planned(thought: Thought, block: Block, time: Time) -> str:
    place = "home" if block.place == thought.me.home else block.place
    when, text = clock.say_when(time, thought.now), re.sub(r"\b(?:his|her)(?= \w)", "your", block.text)
    return f"{when[0].upper()}{when[1:]} you {'will be' if time >= thought.now else 'were'} {text}{f' at {place}' if place else ''}."


def _from_memory(thought: Thought, question: str) -> Brief:
    name, count = first_name(thought.me.name), max(3, thought.settings.memories_in_prompt)
    about_them = re.sub(r"(?i)\byour(?:self)?\b|\byou\b", lambda _: name, question)
    found = thought.recall(about_them, count, lambda memory: _is_heard(thought, memory), _RELEVANT)
    notes = [note for memory in reversed(found) if (note := recount(memory, thought.me.name, thought.now, question))]
    wants_news = bool(_ABOUT_NEWS.search(question)) and not topics.key_words(_ABOUT_NEWS.sub("", question))
    if wants_news:
        fresh = [times.as_of(one.text, one.time, thought.now) for one in thought.mind.all(News)][-2:]
        notes = [voice.to_resident(voice.about_speaker(text, name), name) for text in fresh] or notes
    else:
        notes += [note for note in _news_on(thought, question) if note not in notes[-1:]]
    for one in appointments.upcoming(thought):
        if one.status != "proposed" and (wants_news or topics.stems(one.what) & topics.stems(question)):
            stand = {"hosting": "You are hosting", "accepted": "You are going to", "declined": "You turned down"}
            where = f"at {one.place} {clock.say_when(one.start, thought.now)}"
            notes.append(f"{stand.get(one.status, 'You heard of')} {appointments.title(thought, one)} {where}.")
    brief = Brief(question, tuple(notes))
    if _ABOUT_NOW.search(question) and (block := agenda.block_at(thought.mind, thought.now)):
        return replace(
            brief, notes=(*notes, f"You are {agenda.step_at(thought.mind, block, thought.now).text}."), dated=True
        )
    factual = wants_news or not (cues.SECOND_PERSON.search(question) or _OPINION.search(question))
    if factual and notes and (wants_news or topics.stems(question) & topics.stems(notes[-1])):
        return replace(
            brief, expected=" ".join(topics.key_words(" ".join(notes[-2:]) if wants_news else notes[-1], question))
        )
    return brief
