"""Tastes: what a resident's own story says for or against something that is put to them."""

import re
from dataclasses import dataclass

from townsfolk.mind.books import ties
from townsfolk.mind.core import estimates
from townsfolk.mind.core.records import KnownPlace
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.text import cues, mentions, prose, topics, voice
from townsfolk.mind.text.mentions import first_name

_BEARS_ON = 420
"""The likeness, in thousandths, from which a taste is taken to bear on a suggestion."""
_FIRST_MEMORIES = 200
_FOR_SOME = re.compile(r"\bfor (?:(?!other )\w+ ){1,2}people\b")
"""To think that the town needs a bus for its older people is nothing against company."""


@dataclass(frozen=True)
class Taste:
    text: str
    """As it is put to the resident: `you hate dancing`."""
    liked: bool


def bearing_on(thought: Thought, suggestion: str) -> Taste | None:
    """The taste that has most to do with a suggestion, if any has much."""
    names = [person.name for person in (thought.me.person, *ties.known_people(thought))]
    places = [place.key for place in thought.mind.all(KnownPlace) if mentions.names_place(suggestion, place.key)]
    proposed = topics.key_words(re.sub("|".join(map(re.escape, [*places, *names])), "", suggestion), " ".join(names))
    scored = []
    for clause in _story(thought):
        liked = cues.leaning(clause)
        about = topics.key_words(cues.LIKING.sub("", cues.AVERSION.sub("", clause)), thought.me.name)
        about += estimates.implied_by(clause)
        # A dislike is a surer ground than a mere pastime.
        scored.append((estimates.kinship(thought.vectors, proposed, about) - 100 * (liked is None), clause, liked))
    score, clause, liked = max(scored, key=lambda one: one[0], default=(0, "", None))
    return Taste(_put_to(thought, clause), liked is not False) if score >= _BEARS_ON else None


def against_company(thought: Thought) -> str | None:
    """What in the resident's character is against gatherings as such."""
    for clause in _story(thought):
        shuns = cues.leaning(clause) is False and cues.COMPANY.search(_FOR_SOME.sub("", clause))
        if shuns or cues.SOLITARY.search(clause) or estimates.is_withdrawn(thought.vectors, clause, thought.me):
            return _put_to(thought, clause)
    if cues.SOLITARY.search(thought.me.traits) or (
        cues.leaning(thought.me.traits) is False and cues.COMPANY.search(thought.me.traits)
    ):
        return "you would rather be alone"
    return None


def _story(thought: Thought) -> list[str]:
    """Their first memories and inner voices, less those about other people, which are ties."""
    stream, people = thought.mind.stream, ties.known_people(thought)
    first = [stream.get(number + 1) for number in range(min(len(stream), _FIRST_MEMORIES))]
    own = [one.text for one in first if one.kind == "background" and one.text not in thought.me.knows]
    whispers = [one for one in stream.latest(_FIRST_MEMORIES) if one.source.kind == "input"]
    told = [*thought.me.knows, *(one.text for one in whispers if one.kind != "dismissed")]
    own += [text for text in told if cues.leaning(text) is not None]
    return [text for text in own if not mentions.people_in(text, people)]


def _put_to(thought: Thought, clause: str) -> str:
    name = first_name(thought.me.name)
    text = prose.clip(voice.to_speaker(clause.replace(thought.me.name, name), name), 140)
    return text[0].lower() + text[1:].rstrip(".")
