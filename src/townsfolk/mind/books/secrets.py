"""Secrets. A small model blurts whatever it is shown, so no words are written from one until it is to be confided."""

from collections.abc import Iterable

from townsfolk.mind.core.entries import FRIEND, IN_CONFIDENCE, News, Relationship, Secret
from townsfolk.mind.core.percepts import Line
from townsfolk.mind.core.records import Person
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Memory
from townsfolk.mind.retrieval import notes
from townsfolk.mind.text import languages, prose, voice
from townsfolk.mind.text.mentions import first_name, has_name, names_person

_LIKELY = 500
"""The odds, in thousandths, from which a text is taken for a secret."""
_THE_SAME = 600
"""The likeness, in thousandths, from which a line may speak of one."""


def keep(thought: Thought, text: str, fact: str = "") -> None:
    """With a `fact`, it can be confided."""
    if not ((known := thought.mind.get(Secret, text)) and known.fact):
        thought.put(Secret(key=text, kept=True, fact=fact))


def is_hushed(lines: Iterable[Line]) -> bool:
    """From the moment that a secret is told, nobody overhears a talk, and all of it is secret."""
    return any(line.act and line.act.kind in IN_CONFIDENCE for line in lines)


def to_confide_in(thought: Thought, person: Person) -> list[Secret]:
    """Only a friend is told. Whom it concerns is never told by its owner, nor by one who is closer to the owner."""

    def closeness(key: str) -> int:
        return known.closeness if (known := thought.mind.get(Relationship, key)) else 0

    def is_for_them(one: Secret) -> bool:
        if not names_person(one.fact, person.name):
            return True
        return one.owner is not None and one.owner != person and closeness(person.id) >= closeness(one.owner.id)

    untold = (one for one in thought.mind.all(Secret) if one.fact and person.id not in one.told)
    return [one for one in untold if is_for_them(one)] if closeness(person.id) >= FRIEND else []


def share(thought: Thought, key: str, person: Person) -> None:
    if one := thought.mind.get(Secret, key):
        thought.put(one.but(told=(*one.told, person.id)))


def receive(thought: Thought, fact: str, teller: Person) -> None:
    known = thought.mind.get(Secret, fact) or Secret(key=fact, kept=True, fact=fact, owner=teller)
    thought.put(known.but(told=(*known.told, teller.id)))


async def given_away(thought: Thought, words: str, speaker: Person) -> Secret | None:
    """One of the resident's own that they have confided, if someone whom they did not tell lays it at their door."""
    name = first_name(thought.me.name)
    said = prose.sentences(voice.about_listener(voice.about_speaker(words, first_name(speaker.name)), name))
    for one in (one for one in thought.mind.all(Secret) if one.told and not one.owner and speaker.id not in one.told):
        for sentence, likeness in zip(said, thought.vectors.likeness(one.fact, said), strict=True):
            near = likeness >= _THE_SAME and has_name(sentence, name)
            if near and (await thought.entails(one.fact, sentence)).supported >= _LIKELY:
                return one
    return None


async def is_secret(thought: Thought, text: str) -> bool:
    if known := thought.mind.get(Secret, text):
        return known.kept
    kept = (await thought.entails(text, f"{first_name(thought.me.name)} has a secret.")).supported >= _LIKELY
    if languages.english():
        return kept or (await thought.entails(text, "This is not known to other people.")).supported >= _LIKELY
    thought.put(Secret(key=text, kept=kept))  # the language model was asked, which is too dear to do twice
    return kept


async def without(thought: Thought, memories: Iterable[Memory]) -> list[Memory]:
    """Less those that hold one. What was read as news holds none."""
    news = {one.memory for one in thought.mind.all(News)}
    return [one for one in memories if one.id in news or not await _holds_one(thought, one)]


async def _holds_one(thought: Thought, memory: Memory) -> bool:
    """A resident's story and their inner voice can. An insight that is drawn from one is marked when it is made."""
    if known := thought.mind.get(Secret, memory.text):
        return known.kept
    if memory.source.kind not in ("seed", "input") or not await is_secret(thought, memory.text):
        return False
    keep(thought, memory.text, notes.of(thought, memory))
    return True
