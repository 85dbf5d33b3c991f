"""Questions about what has happened, what is going on, and the resident's own life."""

import re

from townsfolk.mind.books import commitments, ties
from townsfolk.mind.briefs.brief import Brief
from townsfolk.mind.core import clock
from townsfolk.mind.core.records import Appointment, KnownPlace, News
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Memory
from townsfolk.mind.planning import agenda
from townsfolk.mind.reader import MEETING
from townsfolk.mind.recounting import recount
from townsfolk.mind.text import cues, mentions, times, topics, voice
from townsfolk.mind.text.mentions import first_name

OPINION = re.compile(r"(?i)\b(?:would|should|feel|think of|think about|opinion|like best|admire)\b")

_RELEVANT = 200
_ABOUT_NEWS = re.compile(r"(?i)\b(?:news|gossip|rumou?rs?|going on|happening|happened|what's new)\b")
_ABOUT_NOW = re.compile(r"(?i)\b(?:what|where) are you\b(?! going)|\bright now\b")
_ALL_ABOUT = re.compile(r"(?i)^what (?:do you know|can you tell me) about the\b")
_WHETHER_KNOWN = re.compile(r"(?i)^(?:do you know|have you heard|can you tell me) (?=wh)")
_WE = re.compile(r"^(?:We|Our)\b")
_STANDING = {"hosting": "You are hosting", "accepted": "You are going to", "declined": "You turned down"}


def from_memory(thought: Thought, question: str) -> Brief:
    about_them = re.sub(r"(?i)\byour(?:self)?\b|\byou\b", lambda _: first_name(thought.me.name), question)
    notes = recollect(thought, about_them, question)
    wants_news = bool(_ABOUT_NEWS.search(question)) and not topics.key_words(_ABOUT_NEWS.sub("", question))
    if wants_news:
        notes = [retold(thought, one) for one in thought.mind.all(News)[-2:]] or notes
    else:
        # Two things that happened at one place are not one.
        places = " ".join(place.key for place in thought.mind.all(KnownPlace))
        besides = places if topics.key_words(question, places) else ""
        notes += [note for note in news_on(thought, question, besides) if note not in notes[-1:]]
    hour = who = None
    for one in [*_gatherings_past(thought, question), *commitments.upcoming(thought)]:
        if one.status != "proposed" and (wants_news or topics.stems(one.what) & topics.stems(question)):
            where = f"at {one.place} {clock.say_when(one.start, thought.now)}"
            notes.append(f"{_standing(thought, one)} {commitments.title(thought, one)} {where}.")
            hour = one.start if _ALL_ABOUT.search(question) and not wants_news else None
            who = one.host.name if one.host and cues.HOLDING.search(question) else None
    # Someone else's "we" would be taken for the resident's own.
    notes = [note for note in notes if not _WE.search(note)] or notes
    if _ABOUT_NOW.search(question) and (block := agenda.block_at(thought.mind, thought.now)):
        return Brief(
            question, (*notes, f"You are {agenda.step_at(thought.mind, block, thought.now).text}."), dated=True
        )
    # "Do you know who…" is no question about them, and one who plainly does know must say so.
    wanted = topics.stems(question)
    knows = 2 * len(wanted & topics.stems(*notes[-1:])) > len(wanted)
    asked = _WHETHER_KNOWN.sub("", question) if knows else question
    factual = not (cues.SECOND_PERSON.search(asked) or OPINION.search(asked))
    bearing = notes[-2:] if wants_news else notes[-1:] * bool(factual and wanted & topics.stems(*notes[-1:]))
    expected = " ".join(topics.key_words(" ".join(bearing), question))
    if knows and factual and re.match(r"(?i)who\b", asked) and (begins := _naming(thought, who, notes[-1], asked)):
        return Brief(question, tuple(notes), begins=begins)
    # Left to itself, a small model says only how much fun it will be.
    return Brief(question, tuple(notes), expected=expected, hour=hour, begins=("It's at",) if hour else ())


def _gatherings_past(thought: Thought, question: str) -> list[Appointment]:
    """The latest of those asked about, which may still be going on."""
    begun = [one for one in thought.mind.all(Appointment) if one.start <= thought.now]
    asked = [one for one in begun if one.what != MEETING and topics.stems(one.what) & topics.stems(question)]
    return sorted(asked, key=lambda one: one.start)[-1:]


def _standing(thought: Thought, appointment: Appointment) -> str:
    if appointment.status == "accepted" and appointment.outcome:
        over = appointment.end <= thought.now
        return "You missed" if appointment.outcome == "missed" else "You went to" if over else "You are at"
    if appointment.status == "hosting" and appointment.end <= thought.now:
        return "You hosted"
    return _STANDING.get(appointment.status, "You heard of")


def _naming(thought: Thought, host: str | None, note: str, question: str) -> tuple[str, ...]:
    """How to begin saying who it is. With the name before its eyes, a small model still says that it is not sure."""
    if host is None and _is_the_point(note, question):
        people = {first_name(one.name): one.name for one in ties.known_people(thought)}
        host = (people | {"You": thought.me.name}).get(note.split()[0])
    if host == thought.me.name:
        return "I am", "That's me", "That would be me"
    name = first_name(host or "")
    return (f"{name} is", f"It's {name}", f"That's {name}") if name and name not in question else ()


def _is_the_point(note: str, question: str) -> bool:
    """`Ann is selling a boat` says who is selling, and `Ann is looking at Bo's boat` not who is selling it."""
    return note.rstrip(".").split()[2:3] == question.rstrip("?").split()[2:3]


def recollect(thought: Thought, query: str, question: str, naming: str | None = None) -> list[str]:
    """The best comes last."""

    def serves(memory: Memory) -> bool:
        # A small model that is shown its own lines goes on with them, as if to whoever it said them to.
        own_line = memory.text.startswith(f"{thought.me.name} said to ")
        return not own_line and (naming is None or mentions.has_name(memory.text, naming))

    count = max(3, thought.settings.memories_in_prompt)
    found = thought.recall(query, count, serves, -1000 if naming else _RELEVANT, rerank=True)
    return [note for memory in reversed(found) if (note := recount(memory, thought.me.name, thought.now, question))]


def news_on(thought: Thought, question: str, besides: str = "") -> list[str]:
    """It is the point of a whole talk."""
    best = best_news(thought, question, besides)
    if best is None:
        return []
    if best.memory not in thought.outcome.accessed:
        thought.recall(question, 1, lambda memory: memory.id == best.memory)
    return [retold(thought, best)]


def best_news(thought: Thought, question: str, besides: str = "") -> News | None:
    """The piece of news that shares most words with the question, if any does."""
    asked = topics.stems(question, besides=besides)
    best = max(reversed(thought.mind.all(News)), key=lambda one: len(asked & topics.stems(one.text)), default=None)
    return best if best and 3 * len(asked & topics.stems(best.text)) >= max(1, len(asked)) else None


def retold(thought: Thought, item: News) -> str:
    return voice.to_speaker(times.as_of(item.text, item.time, thought.now), first_name(thought.me.name))
