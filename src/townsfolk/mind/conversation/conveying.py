"""Whether a listener, who has only the words, would learn from a line what its speaker meant them to."""

import re

from townsfolk.mind.books import ties
from townsfolk.mind.books.commitments import GATHERING
from townsfolk.mind.conversation import grounding
from townsfolk.mind.conversation.contradictions import is_flipped
from townsfolk.mind.conversation.moves import Move
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.records import KnownPlace
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.mechanisms import clues
from townsfolk.mind.text import cues, mentions, prose, topics, voice
from townsfolk.mind.text.mentions import first_name
from townsfolk.mind.text.times import find_when, names_hour

_RETOLD = 750
"""The likeness, in thousandths, from which other words are taken to tell the same news."""
_FOR_HELP = re.compile(r"(?i)\b(?:help|hand|set\w* ?up)\b")


def shortfall(thought: Thought, text: str, move: Move, place: str | None, yes: bool | None) -> str | None:
    """What the listener would miss. `yes` is the model's own verdict on an invitation, if it gave one."""
    if move.answer:
        meant = move.answer.yes if yes is None or move.answer.certain else yes
        return "it says the opposite of what was decided" if cues.stance(text) == (not meant) else None
    if move.unheard:
        return None if grounding.owns_ignorance(text) else "it does not own to not knowing"
    if move.kind == "ask_help":
        for_help = _FOR_HELP.search(text) or cues.HELPING.search(text)
        return None if for_help and cues.SECOND_PERSON.search(text) else "it does not ask for help"
    if move.kind in ("invite", "mention") and (one := move.appointment):
        # Any party will not do for a harvest party.
        telling = topics.stems(cues.OCCASION.sub("", one.what)) or topics.stems(one.what)
        if telling and one.what != GATHERING and not telling & topics.stems(text):
            return "it does not say what the occasion is"
        if one.host and one.status != "hosting" and not mentions.has_name(text, first_name(one.host.name)):
            return "it does not say whose it is"
        if move.kind == "invite" and not (cues.invites(text) or one.status == "hosting"):
            return "it does not invite"
        return _unplaced(thought, text, one.start, one.place, place)
    if move.kind == "ask_after" and not any(map(prose.asks, prose.sentences(text))):
        return "it does not ask"
    if move.fact and move.kind != "open" and not point_of(thought, text, move):
        return "it leaves out what it was meant to say"
    if move.passes_on and (when := find_when(move.fact, thought.now)):
        return _unplaced(thought, text, when.start, mentions.place_in(move.fact, thought.mind.all(KnownPlace)), place)
    return None


def point_of(thought: Thought, text: str, move: Move) -> str:
    """The sentences of a line that hold the move's fact. Empty if too little of it is there."""
    name, people = first_name(thought.me.name), [thought.me.person, *ties.known_people(thought)]
    fact = voice.about_speaker(move.fact, name)
    if move.intention:
        fact = cues.CONTACTING.sub("", fact)  # an apology need not have the word in it
    wanted = topics.stems(fact, besides=" ".join(person.name for person in (*people, move.to)))
    if not wanted:
        return text if move.fact else ""
    when = find_when(move.fact, thought.now)
    holding = [
        one
        for one in prose.sentences(text)
        if wanted & topics.stems(one) or find_when(one, thought.now) or (when and names_hour(one, when.start))
    ]
    asks = move.kind in ("errand", "suggest", "ask_after")
    point = " ".join(one for one in holding if asks or not is_flipped(one, move))
    found = wanted & topics.stems(point)
    if move.kind != "tell":
        return point if found and (not move.passes_on or 2 * len(found) >= len(wanted)) else ""
    retold = voice.about_speaker(point, name)
    named = all(mentions.has_name(retold, first_name(one.name)) for one in mentions.people_in(fact, people))
    # A name is the kind of detail that cannot be put in other words. Places are checked apart.
    places = topics.stems(*(place.key for place in thought.mind.all(KnownPlace)))
    whole = topics.stems(*re.findall(r"(?<=[a-z] )[A-Z]\w+", fact)) & wanted - places <= found
    # To the encoder, any two sentences with the same names in them are alike.
    telling = found - topics.stems(*re.findall(r"(?<=[a-z] )[A-Z]\w+", fact))
    enough = 3 * len(found) >= 2 * len(wanted) or (telling and thought.vectors.likeness(fact, [retold])[0] >= _RETOLD)
    return point if named and whole and enough and clues.is_faithful(thought.mind, point, fact) else ""


def _unplaced(thought: Thought, text: str, start: Time, place: str | None, here: str | None) -> str | None:
    when = find_when(text, thought.now)
    if when is None or when.start != start:
        return "it leaves out the day or the hour"
    if place and mentions.place_in(text, thought.mind.all(KnownPlace), here, thought.me.home) != place:
        return "it leaves out the place"
    return None
