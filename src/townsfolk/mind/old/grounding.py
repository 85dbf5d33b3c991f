"""Whether what a resident says of others rests on anything that they know. Of themselves they may say anything."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import islice

from townsfolk.mind.books import ties
from townsfolk.mind.core import clock
from townsfolk.mind.core.records import KnownPlace, Person
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.text import cues, languages, mentions, prose, topics
from townsfolk.mind.text.mentions import first_name

_PARAPHRASE = 700
"""The likeness, in thousandths, from which a sentence is taken to retell a memory in other words."""
_NAME = rf"(?P<name>{mentions.CAPITALISED})"
_USED_AS_A_NAME = [
    re.compile(pattern)
    for pattern in (
        rf"\b(?:friend|neighbou?r|cousin|buddy|pal|Hey|Hi),? {_NAME}",
        rf"\b(?:it from|met|told|asked|saw|heard) {_NAME}",
        rf"\bat (?:the )?{_NAME}",
        rf", {_NAME}[.!?]",
        rf"\b{_NAME} (?:said|says|told|and I)\b",
        rf"[a-z,] {_NAME}(?:'s| is| was| has| had) (?!Day|Eve)",
    )
]
_TITLED = re.compile(rf"\b(?:Mrs?|Ms|Dr)\.? {_NAME}")
_PARENTS = ("Dad", "Mom", "Mum", "Father", "Mother")
_ANY_NAME = re.compile(rf"[a-z,] {_NAME}")
_PRONOUN = re.compile(r"(?i)\b(?:s?he|his)\b|^her\b")
_SUPPOSING = re.compile(r"(?i)\b(?:would|might|could|should|hope|wish|if|let's|I'll|we'll|say hi)\b|'d\b")
_REPORTING = re.compile(
    r"(?i)\b(?:(?:I|you)(?:'ve| have)?(?: just)? heard?|word is|rumou?r|apparently|did you know|"
    r"I (?:saw|noticed|remember|know) (?:that )?you|you (?:told me|mentioned|said)|remember when|"
    r"last time|there(?:'s| is) (?:a|an|been) .*\b(?:tonight|tomorrow|on \w+day|at \d))"
)
_TIE = r"(boss|wife|husband|partner|son|daughter|mother|father|sister|brother|cousin|aunt|uncle|landlord|teacher)\b"
_FIGURATIVE = re.compile(r"(?i)\b(?:bring|wear|bet|on|forget|take|it's|in|of) your\b[^?]*$")
_THEIRS = re.compile(r"(?i)\byour ((?:[\w'-]+ ?){1,3})")


@dataclass(frozen=True)
class Grounds:
    """What a speaker has to go on, beside their memories."""

    shown: Sequence[str]
    """What the model was given."""
    listener: Person | None = None
    subject: str | None = None
    """The first name of whoever was asked about. What is said of them is checked more strictly."""


def owns_ignorance(sentence: str) -> bool:
    return bool(cues.NOT_KNOWING.search(sentence))


def has_heard_of(thought: Thought, name: str, shown: Sequence[str] = (), besides: str | None = None) -> bool:
    if name in (*clock.WEEKDAYS, *clock.MONTHS):
        return True
    places = [place.key for place in thought.mind.all(KnownPlace)]
    people = [person.name for person in (thought.me.person, *ties.known_people(thought))]
    known = any(mentions.has_name(text, name, any_case=True) for text in (*shown, *places, *people))
    return known or any(not besides or besides not in memory.text for memory in thought.mind.stream.mentioning(name))


def inventions(thought: Thought, sentences: Sequence[str], grounds: Grounds) -> list[str | None]:
    """For each sentence, what it makes up, if anything. Code can tell only in English."""
    if not languages.english():
        return [None] * len(sentences)
    absent = [person for person in ties.known_people(thought) if person != grounds.listener]
    found, about = [], [grounds.subject] if grounds.subject else []
    for sentence in sentences:
        named = [first_name(person.name) for person in mentions.people_in(sentence, absent)]
        named += [grounds.subject] if grounds.subject and grounds.subject in sentence else []
        about = named or about
        # "A kind soul." is said of whoever was asked about.
        implied = grounds.subject and not cues.FIRST_PERSON.search(sentence)
        meant = about if named or implied or _PRONOUN.search(sentence) else []
        found.append(
            _unknown_name(thought, sentence, grounds)
            or _false_possession(thought, sentence, grounds)
            or _false_tie(thought, sentence, named)
            or _unfounded(thought, sentence, meant, grounds)
        )
    return found


def _unknown_name(thought: Thought, sentence: str, grounds: Grounds) -> str | None:
    # To know Baker Street is not to know a Mrs Baker.
    if (titled := _TITLED.search(sentence)) and not _is_someone(thought, titled["name"], grounds.shown):
        return f"it speaks of {titled['name']}, of whom or which the speaker knows nothing"
    for pattern in [_ANY_NAME] if grounds.subject else _USED_AS_A_NAME:
        for found in pattern.finditer(sentence):
            name = found["name"]
            if not (topics.is_common(name) or name in _PARENTS or has_heard_of(thought, name, grounds.shown)):
                return f"it speaks of {name}, of whom or which the speaker knows nothing"
    return None


def _is_someone(thought: Thought, name: str, shown: Sequence[str]) -> bool:
    places = [place.key for place in thought.mind.all(KnownPlace)]
    people = [person.name for person in (thought.me.person, *ties.known_people(thought))]
    texts = (*people, *shown, *(memory.text for memory in islice(thought.mind.stream.mentioning(name), 200)))
    return any(
        mentions.has_name(reduce(lambda rest, place: rest.replace(place, ""), places, text), name) for text in texts
    )


def _false_possession(thought: Thought, sentence: str, grounds: Grounds) -> str | None:
    """`How is your garden?` takes a garden for granted. `Bring your dancing shoes!` is a manner of speaking."""
    theirs = _THEIRS.search(sentence)
    if not (grounds.listener and theirs) or _SUPPOSING.search(sentence) or _FIGURATIVE.search(sentence):
        return None
    listener = first_name(grounds.listener.name)
    thing = re.split(r" (?:is|are|was|and|to|at|in|on|for|with|of)\b", theirs[1])[0]
    backed, new = topics.split_by_support(thing, [*grounds.shown, *_known_of(thought, listener, ())])
    return f"it makes up {listener}'s {new[0]}" if new and not backed else None


def _false_tie(thought: Thought, sentence: str, about: list[str]) -> str | None:
    for name in about:
        called = re.escape(name)
        tie = re.search(rf"\b{called},? (?:is )?my (?:\w+ ){{0,4}}?{_TIE}|\bmy (?:\w+ )?{_TIE},? {called}", sentence)
        if tie and not any((tie[1] or tie[2]) in text for text in _known_of(thought, name, ())):
            return f"it makes {name} the speaker's {tie[1] or tie[2]}"
    return None


def _unfounded(thought: Thought, sentence: str, about: list[str], grounds: Grounds) -> str | None:
    listener = first_name(grounds.listener.name) if grounds.listener else ""
    reports = _REPORTING.search(sentence)
    claim = sentence.partition(", but ")[2] if owns_ignorance(sentence) else sentence
    if not (reports or (about and not sentence.endswith("?") and not _SUPPOSING.search(sentence))):
        return None
    if about:
        sources = [text for name in about for text in _known_of(thought, name, grounds.shown)]
    else:
        sources = [*grounds.shown, *(memory.text for memory in thought.search(sentence, 4))]
    backed, new = topics.split_by_support(claim, sources, besides=" ".join([*about, listener, thought.me.name]))
    too_many = 2 * len(new) > len(backed) + 1 if grounds.subject else False
    if (too_many or len(new) > len(backed)) and not _retells(thought, claim, sources):
        return f"it makes up a fact{f' about {about[0]}' if about else ''}: {', '.join(new)}"
    return None


def _known_of(thought: Thought, name: str, shown: Sequence[str]) -> list[str]:
    remembered = [memory.text for memory in islice(thought.mind.stream.mentioning(name), 200)]
    return [*remembered, *(line for text in shown for line in text.splitlines() if name in line)]


def _retells(thought: Thought, claim: str, sources: Sequence[str]) -> bool:
    sharing = [text for text in sources if topics.stems(text) & topics.stems(claim)][-8:]
    parts = [part for text in sharing for part in prose.sentences(text)]
    return max(thought.vectors.likeness(claim, parts), default=0) >= _PARAPHRASE
