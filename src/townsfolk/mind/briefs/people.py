"""Questions about someone."""

import re

from townsfolk.mind import grounding, mentions, relationships, topics, unknowns, voice
from townsfolk.mind.briefs.brief import Brief
from townsfolk.mind.briefs.happenings import OPINION, news_on, recollect
from townsfolk.mind.mentions import first_name
from townsfolk.mind.records import KnownPlace, Relationship
from townsfolk.mind.thought import Thought

_IN_OTHER_WORDS = 550


def person_in(thought: Thought, question: str) -> str | None:
    """A resident, or someone who is only named in a memory."""
    if named := mentions.people_in(question, relationships.known_people(thought)):
        return named[0].name
    places = " ".join([thought.me.name, *(place.key for place in thought.mind.all(KnownPlace))])
    others = [name for name in unknowns.names_in(question) if " " in name and topics.key_words(name, places)]
    others = [name for name in others if grounding.has_heard_of(thought, name)]
    return next((name for name in others if not re.search(rf"(?i)\b(?:the|at|in) {name}", question)), None)


def about_person(thought: Thought, question: str, name: str) -> Brief:
    """They go by their first name alone, since a full one may be famous."""
    first, asked = first_name(name), topics.key_words(question, name)
    notes = recollect(thought, question if asked else f"{first} is working on something", question, naming=first)
    known = next((one for one in thought.mind.all(Relationship) if one.name == name), None)
    if known:
        me = first_name(thought.me.name)
        tie = voice.to_resident(known.tie.replace(thought.me.name, me), me) if known.tie else f"You have met {first}."
        theirs = [voice.about_speaker(known.their_news, first)] if known.their_news and not asked else []
        notes = [tie, *filter(None, [known.feeling]), *(note for note in notes if note != tie), *theirs]
    notes += [note for note in news_on(thought, question, name) if first in note and note not in notes[-1:]]
    notes = list(dict.fromkeys(note.replace(name, first) for note in notes))
    asking = question.replace(name, first)
    if not notes:
        return Brief(asking, unheard=first)
    if known and OPINION.search(question):
        return Brief(asking, tuple(notes))
    backed, _ = topics.split_by_support(question, notes, name)
    leading = bool(asked) and not backed and max(thought.vectors.likeness(question, notes), default=0) < _IN_OTHER_WORDS
    wanted = notes[-1:] if asked and not leading else notes
    expected = " ".join(topics.key_words(" ".join(wanted), f"{question} {thought.me.name}"))
    return Brief(asking, tuple(notes), subject=first, expected=expected, leading=leading)
