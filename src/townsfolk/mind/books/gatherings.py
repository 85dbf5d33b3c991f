"""Reading a resident's own thought of something at a set time: a gathering to host, or one to go to."""

import re

from townsfolk.mind.books import commitments
from townsfolk.mind.core.records import Appointment, KnownPlace
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.text import cues, languages, mentions
from townsfolk.mind.text.mentions import first_name
from townsfolk.mind.text.times import find_when

_REPORTS = re.compile(r"(?i)\bto (?:know|tell|warn)\b|\b(?:am|was|been|'m) invited\b")
_PRIVATE = re.compile(
    r"(?i)\b(?:appointment|check-?up|operation|haircut|interview|exam|test|tooth|lesson|nap|baby|delivery|statement)\b"
)


def read_gathering(thought: Thought, text: str, memory: int) -> bool:
    """False if the thought is of none, or only of one that the resident has heard of."""
    when, me = find_when(text, thought.now), thought.me
    if when is None or cues.NEGATION.search(text):
        return False
    what, hosts = cues.occasion_in(text), _hosts(text, first_name(me.name))
    what = None if what and what.endswith(("people", "friends")) else what
    place = mentions.place_in(text, thought.mind.all(KnownPlace), home=me.home)
    if hosts:
        hosted = commitments.new(thought, what or commitments.GATHERING, place or me.home, when, "hosting", memory)
        if when.end is None and (earlier := thought.mind.get(Appointment, hosted.key)):
            hosted = hosted.but(end=earlier.end)
        commitments.host(thought, hosted)
    elif what and place and cues.WISHING.search(text) and not cues.SPREADING.search(text):
        commitments.attend_alone(thought, commitments.new(thought, what, place, when, "accepted", memory))
    else:
        return False
    return True


def note_end(thought: Thought, text: str) -> None:
    """A gathering that was first told of by its beginning alone is booked for an hour, until `text` gives its end."""
    when = find_when(text, thought.now)
    for one in commitments.upcoming(thought):
        if when and when.end and when.start == one.start and when.end != one.end and cues.occasion_in(text):
            thought.put(commitments.ending_at(thought, one, when.end))


def _hosts(text: str, name: str) -> bool:
    holding = cues.HOSTING.search(text)
    subject = text[: holding.start()] if holding else text
    own = bool(re.search(r"\b(?:I|[Ww]e)\b", subject) or subject.startswith(f"{name} "))
    own = own or (not languages.english() and bool(cues.FIRST_PERSON.search(subject)))
    mine = re.search(rf"(?i)\b(?:my|our) (?:[\w'-]+ ){{0,2}}{cues.OCCASION.pattern}", text)
    if cues.WELCOMING.search(text) and (mine or own) and not cues.HEARSAY.search(text) and not _REPORTS.search(text):
        return True
    with_company = cues.PUTTING_ON.search(text) or cues.occasion_in(text) or cues.SPREADING.search(text)
    return bool(holding and own and with_company and not _PRIVATE.search(text) and not cues.PROMISED.search(subject))
