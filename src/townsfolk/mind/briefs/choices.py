"""Questions with set answers: what the resident knows of the matter, and of whoever an answer names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from townsfolk.mind import unknowns
from townsfolk.mind.books import ties
from townsfolk.mind.briefs import spelling
from townsfolk.mind.briefs.brief import Brief
from townsfolk.mind.briefs.happenings import from_memory, recollect
from townsfolk.mind.briefs.people import person_in, what_stands_out
from townsfolk.mind.briefs.plans import about_plans
from townsfolk.mind.core import estimates
from townsfolk.mind.core.records import KnownPlace, Summary
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.old import grounding
from townsfolk.mind.text import cues, languages, mentions, prose, times, topics, voice
from townsfolk.mind.text.mentions import first_name

ASKS_IF_KNOWN = re.compile(r"(?i)^(?:do|did|have|are|were) you (?:ever )?(?:know|heard?|met|seen|aware|been told)\b")
_OF_FACT = re.compile(r"(?i)^is it true\b")
_WHO = re.compile(r"(?i)\b(?:whom?|which candidate)\b")
_REGARD = (
    "He was caught stealing, lying and cheating.",
    "She is corrupt, and took money that was not hers.",
    "He was cruel and rude, and hurt someone.",
    "She generously helped people and saved them.",
    "He is honest and kind, and did a good deed for free.",
    "You dislike and distrust him.",
    "You love her, and she is your close friend.",
)
_TELLING = 250
"""The likeness to one of those, in thousandths, below which a note is mere routine."""
_OF_A_TIE = re.compile(r"You (?!(?:have )?(?:hear|saw|seen|were told|learn|read))")
_MOST_PEOPLE = 6


@dataclass(frozen=True)
class Ballot:
    question: str
    notes: tuple[str, ...] = ()
    person: str = ""
    """The first name of the one, of those in question, of whom the resident has learnt the weightiest thing."""
    telling: str = ""
    """That thing, in their own voice."""
    unheard: str = ""
    """What it asks about that the resident has never heard of, so that they cannot choose."""

    def as_brief(self) -> Brief:
        return Brief(self.question, unheard=self.unheard)


def ballot_for(thought: Thought, question: str, options: Sequence[str]) -> Ballot:
    if not languages.english():
        return Ballot(question, _as_they_stand(thought, question, options))
    question = spelling.respelt(thought, question)
    named = {one: name for one in options if (name := _person(thought, one, bool(_WHO.search(question))))}
    strangers = [name for name in named.values() if not grounding.has_heard_of(thought, first_name(name))]
    if len(strangers) == len(named) > 1:
        return Ballot(question, unheard=" or ".join(strangers[:3]))
    unheard = None if named else unknowns.gap(thought, question)
    # Anyone can have a view of something new to them, but not of someone.
    if unheard and (unheard != unknowns.SOMETHING or ASKS_IF_KNOWN.match(question) or _OF_FACT.match(question)):
        return Ballot(spelling.without_titles(question), unheard=unheard)
    plans = about_plans(thought, question) if times.find_when(question, thought.now) else None
    notes = [*(plans.notes if plans else ()), *from_memory(thought, question).notes]
    if not named and not any(cues.stance(one) is not None for one in options):
        notes = [*recollect(thought, f"{question} {', '.join(options)}", question), *notes]
    places = " ".join(place.key for place in thought.mind.all(KnownPlace))
    asked_of = [
        name
        for name in unknowns.names_in(question)
        if topics.key_words(name, places) and estimates.name_kind(thought.vectors, name) != "renowned"
    ]
    people = [*filter(None, [person_in(thought, question) or next(iter(asked_of), None)]), *named.values()]
    for name in list(dict.fromkeys(people))[:_MOST_PEOPLE]:
        first = first_name(name)
        found = [f"You have never heard of {first}."] if name in strangers else what_stands_out(thought, name)
        notes = [note for note in notes if note.replace(name, first) not in found] + found
    # What heads every prompt comes up for any question.
    head = thought.mind.get(Summary)
    notes = [
        note for note in notes if not head or note != voice.to_resident(head.character, first_name(thought.me.name))
    ]
    known = [first_name(name) for name in people if name not in strangers]
    notes = list(dict.fromkeys(notes))
    return Ballot(question, tuple(notes), *_most_telling(thought, notes, known))


def _most_telling(thought: Thought, notes: Sequence[str], people: Sequence[str]) -> tuple[str, str]:
    """A note that names two of them tells neither from the other."""
    naming = {note: {name for name in people if mentions.has_name(note, name)} for note in notes}
    weights = {note: _weight(thought, note) for note, names in naming.items() if len(names) == 1}
    telling = [note for note, weight in weights.items() if weight >= _TELLING and not note.startswith("You have met")]
    if not telling:
        return "", ""
    # A tie is among the notes in any case, and would otherwise hide whatever has been learnt since.
    best = max(telling, key=lambda note: (not _OF_A_TIE.match(note), weights[note]))
    (name,) = naming[best]
    return name, prose.as_sentence(prose.clip(voice.as_own(best), 200).replace('"', ""))


def _weight(thought: Thought, note: str) -> int:
    """How far it is to someone's credit or discredit, or tells what they are to the resident."""
    return max(thought.vectors.likeness(note, _REGARD))


def _person(thought: Thought, option: str, expected: bool) -> str | None:
    if known := mentions.people_in(option, [thought.me.person, *ties.known_people(thought)]):
        return known[0].name
    if not re.fullmatch(rf"{mentions.CAPITALISED}(?: {mentions.CAPITALISED}){{0,2}}", option):
        return None
    if not topics.key_words(option):
        return None
    return option if expected or estimates.name_kind(thought.vectors, first_name(option)) == "person" else None


def _as_they_stand(thought: Thought, question: str, options: Sequence[str]) -> tuple[str, ...]:
    recalled = thought.recall(question, thought.settings.memories_in_prompt + 2)
    for option in options[:_MOST_PEOPLE]:
        naming = thought.mind.stream.mentioning(first_name(option))
        recalled += sorted(naming, key=lambda one: (one.importance, one.id))[-2:]
    found = (times.as_of(one.text, one.time, thought.now) for one in reversed(recalled) if one.kind != "dismissed")
    return tuple(dict.fromkeys(found))
