"""Questions about someone."""

import re

from townsfolk.mind import unknowns
from townsfolk.mind.books import ties
from townsfolk.mind.books.news import NEWSWORTHY
from townsfolk.mind.briefs.brief import Brief
from townsfolk.mind.briefs.happenings import OPINION, news_on, recollect
from townsfolk.mind.core.records import Dealing, KnownPlace, News, Relationship
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Memory
from townsfolk.mind.old import grounding
from townsfolk.mind.recounting import recount
from townsfolk.mind.text import mentions, topics, voice
from townsfolk.mind.text.mentions import first_name

_IN_OTHER_WORDS = 550
_STANDING_OUT = 2
_TO_SUIT_THEM = {
    r"(?i)\bwould you (?:give|get|buy)\b|\b(?:gift|present) (?:for|would)\b": ("I'd buy {} a", "I'd make {} a"),
    r"(?i)\b(?:book|novel)\b.*\b(?:would|might)\b|\bwould\b.*\b(?:book|novel)\b": ("A book about", "Maybe a book on"),
    r"(?i)\bcompliment\b": ("I'd say that {} is", "I admire how {}"),
}
"""Questions that ask for an idea and no fact, each with how an answer may begin."""


def person_in(thought: Thought, question: str) -> str | None:
    """A resident, or someone who is only named in a memory."""
    if named := mentions.people_in(question, ties.known_people(thought)):
        return named[0].name
    places = " ".join([thought.me.name, *(place.key for place in thought.mind.all(KnownPlace))])
    others = [name for name in unknowns.names_in(question) if " " in name and topics.key_words(name, places)]
    others = [name for name in others if grounding.has_heard_of(thought, name)]
    return next((name for name in others if not re.search(rf"(?i)\b(?:the|at|in) {name}", question)), None)


def what_stands_out(thought: Thought, name: str) -> list[str]:
    """The resident's tie to someone, then the weightiest things that they know of them, such as a rumour."""
    first, me = first_name(name), thought.me.name
    known = next((one for one in thought.mind.all(Relationship) if one.name == name), None)

    def told(memory: Memory) -> str:
        return recount(memory, me, thought.now).replace(name, first)

    def is_of_them(memory: Memory) -> bool:
        mine = memory.text.startswith(f"{me} said to ") or memory.kind in ("plan", "dismissed")
        return not (mine or (known and memory.text == known.tie)) and mentions.has_name(told(memory), first)

    found = [one for one in thought.mind.stream.mentioning(first) if is_of_them(one)]
    # Whatever was news counts, though the line that brought it was rated low.
    news = {one.memory for one in thought.mind.all(News)}
    ranked = sorted(found, key=lambda one: (max(one.importance, NEWSWORTHY * (one.id in news)), one.id))
    once_each = {told(memory): memory for memory in reversed(ranked)}
    best = sorted(list(once_each.values())[:_STANDING_OUT], key=lambda one: one.id)
    recalled = thought.recall(first, _STANDING_OUT, best.__contains__)
    ties = [_tie(thought, known).replace(name, first), *filter(None, [known.feeling])] if known else []
    return list(dict.fromkeys([*ties, *(told(memory) for memory in best if memory in recalled)]))


def _tie(thought: Thought, known: Relationship) -> str:
    me = first_name(thought.me.name)
    return voice.to_resident(known.tie.replace(thought.me.name, me), me) or f"You have met {first_name(known.name)}."


def _pursuits(thought: Thought, name: str) -> list[str]:
    """What someone has been seen or heard to do and like. The best comes last."""
    first = first_name(name)

    def shows_them(memory: Memory) -> bool:
        opens = memory.text.startswith((f"{name} ", f"{first} ")) and memory.kind != "plan"
        note = recount(memory, thought.me.name, thought.now) if opens else ""
        return note.startswith(first) and len(topics.key_words(note, name)) > 1

    found = thought.recall(f"{first} loves, studies and is working on something", 2, shows_them)
    return [recount(memory, thought.me.name, thought.now) for memory in reversed(found)]


def _about_robot(thought: Thought, question: str, dealing: Dealing) -> Brief:
    """Most memories of it are other people's orders, which a small model would repeat."""
    me, robot = first_name(thought.me.name), first_name(dealing.name)
    served = thought.recall(question, 2, lambda memory: memory.text.startswith(f"{me} asked {robot} to "))
    known = ties.of(thought, dealing.person)
    notes = [
        known.tie,
        *(recount(one, me, thought.now) for one in reversed(served)),
        voice.to_resident(known.feeling, me),
    ]
    return Brief(
        question, tuple(filter(None, notes)), begins=(f"{robot} is", f"{robot} has", f"{robot}'s", "I asked", "I'm")
    )


def about_person(thought: Thought, question: str, name: str) -> Brief:
    """They go by their first name alone, since a full one may be famous."""
    first, asked = first_name(name), topics.key_words(question, name)
    if dealing := next((one for one in thought.mind.all(Dealing) if one.name == name and one.asked), None):
        return _about_robot(thought, question, dealing)
    begins = next((ways for cue, ways in _TO_SUIT_THEM.items() if re.search(cue, question)), ())
    notes = _pursuits(thought, name) if begins or not asked else []
    notes = notes or recollect(thought, question if asked else f"{first} is working on something", question, first)
    known = next((one for one in thought.mind.all(Relationship) if one.name == name), None)
    if known:
        tie = _tie(thought, known)
        theirs = [voice.about_speaker(known.their_news, first)] if known.their_news and not asked else []
        theirs = [note for note in theirs if first in note]
        notes = [tie, *filter(None, [known.feeling]), *(note for note in notes if note != tie), *theirs]
    notes += [note for note in news_on(thought, question, name) if first in note and note not in notes[-1:]]
    notes = list(dict.fromkeys(note.replace(name, first) for note in notes))
    asking = question.replace(name, first)
    if not notes:
        return Brief(asking, unheard=first)
    if begins:
        return Brief(asking, tuple(notes), begins=tuple(way.format(first) for way in begins))
    if known and OPINION.search(question):
        return Brief(asking, tuple(notes))
    backed, _ = topics.split_by_support(question, notes, name)
    leading = bool(asked) and not backed and max(thought.vectors.likeness(question, notes), default=0) < _IN_OTHER_WORDS
    wanted = notes[-1:] if asked and not leading else notes
    expected = " ".join(topics.key_words(" ".join(wanted), f"{question} {thought.me.name}"))
    # Asked about a friend and nothing more, a small model starts talking to them.
    openings = [f"{first}{verb}" for verb in (" is", "'s", " has", " and I")]
    ways = tuple([] if asked else [*openings, *(f"Oh, {one}" for one in openings)])
    if known and not asked and re.match(r"(?i)do you know\b", question):
        ways = tuple(f"{yes} {first} is" for yes in ("Yes.", "Of course.", "I do."))
    return Brief(asking, tuple(notes), subject=first, expected=expected, leading=leading, begins=ways)
