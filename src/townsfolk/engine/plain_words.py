"""A sentence such as "the shop's door is stuck", read as an input that sets an object's state."""

import re
from collections.abc import Iterable

from townsfolk.engine.errors import BadInput
from townsfolk.engine.inputs import LONGEST_TEXT, Input, checked, plain_text
from townsfolk.engine.setup import Setup
from townsfolk.models import Entailer
from townsfolk.scenario.layout.catalogue import furniture
from townsfolk.scenario.scenario import ObjectSpec
from townsfolk.store import RunFile
from townsfolk.world import Object
from townsfolk.world.names import NameNotFound, listed, nearest, words

_VERB = re.compile(
    r"(?i) (?=(?:is|are|isn't|aren't|has|have|caught|catches|broke|breaks|leaks|stopped|exploded|ran out)\b)"
)
_AS_STATE = (
    (r"(?:(?:has|have) (?:just )?)?(?:caught|catches)(?: on)? fire", "on fire"),
    (r"(?:(?:has|have) (?:just )?broken|broke|breaks)(?: down)?$", "broken"),
    (r"(?:(?:has|have) (?:just )?)?stopped", "no longer"),
    (r"(?:has|have) (?:sprung )?a leak|leaks", "leaking"),
    (r"(?:has|have) run out|ran out", "out"),
    (r"(?:has|have) no", "out of"),
    (r"(?:has|have)(?= an? )", "left with"),
    (r"isn't|aren't", "not"),
    (r"(?:is|are|has|have)(?: just| now)?(?: been| started)?", ""),
)
"""A state must read well after "is"."""
_AS_USUAL = re.compile(r"(?i)(?:fixed|mended|repaired|fine|working|(?:back to )?normal|as usual)(?: again| now)?")
_ENDED = re.compile(r"(?i)(?:no longer|not) (.+?)(?: any ?more| any longer| now)?")
_WHERE = re.compile(r"(?i)(.+) ((?:at|in) .+)")
_FILLERS = frozenset({"the", "a", "an", "s", "at", "in", "inside", "on", "of", "own"})


def understood(setup: Setup, sentence: str) -> Input:
    line = plain_text(sentence, "sentence", LONGEST_TEXT).replace("’", "'").rstrip(".! ")
    subject, *predicate = _VERB.split(line, maxsplit=1)
    state = _as_state(predicate[0]) if predicate else ""
    if not state:
        raise BadInput(f'cannot tell an object and its state from {line!r}. Write it like "the oven is on fire".')
    found = _meant(setup, subject)
    if (where := _WHERE.fullmatch(state)) and (there := _meant(setup, f"{subject} {where[2]}")):
        found, state = there, where[1]
    if not found:
        raise NameNotFound(f"No object fits {subject!r}. {_cure(setup, subject)}")
    if len(found) > 1:
        choices = listed([item.id for item in found], "and")
        raise NameNotFound(f"{subject!r} fits more than one object: {choices}. Say whose it is, or its place or room.")
    return checked(setup, "set", found[0].id, found[0].state if _AS_USUAL.fullmatch(state) else state)


def ending_trouble(run: RunFile, setup: Setup, new: Input) -> Input:
    """`No longer on fire`, of what was last set on fire, is the object's usual state."""
    query = (
        "SELECT text FROM inputs WHERE kind = 'set' AND target = ? AND (time <= ? OR origin = 'user') ORDER BY time, id"
    )
    troubles = [state for (state,) in run.db.execute(query, (new.target, run.clock))][-1:]
    ended = _ENDED.fullmatch(new.text)
    if ended and troubles and not _ENDED.fullmatch(troubles[0]):
        told, denied = f"It is {troubles[0]}.", f"It is {ended[1]}."
        if _terms(ended[1]) <= _terms(troubles[0]) or Entailer().in_english(told, denied).verdict == "supported":
            return checked(setup, "set", new.target, setup.map.object[new.target].state)
    return new


def _as_state(predicate: str) -> str:
    for pattern, instead in _AS_STATE:
        if match := re.match(rf"(?:{pattern})\b", predicate, re.IGNORECASE):
            return (instead + predicate[match.end() :]).strip()
    return predicate


def _meant(setup: Setup, subject: str) -> list[Object]:
    """The objects that fit best. Of several alike in one room, the first stands for all."""
    asked = _terms(subject)
    fits = [(fit, item) for item in setup.map.object.values() if (fit := _fit(setup, asked, item))]
    best = min((fit for fit, _ in fits), default=None)
    return _one_of_each(item for fit, item in fits if fit == best)


def _fit(setup: Setup, asked: set[str], item: Object) -> tuple[int, int] | None:
    """Lower is better: its name or kind before another word for it; an owner's room, then home, then work."""
    place, room = setup.map.place[item.place], setup.map.room[item.room]
    loose = (item.name.split()[-1], *furniture(ObjectSpec(name=item.kind or item.name)).also)
    others = [name for name in map(_terms, loose) if name and name <= asked]
    if any(name and name <= asked for name in map(_terms, (item.name, item.kind))):
        naming = 0
    elif others:
        naming = 1
    else:
        return None
    about = _terms(f"{item.id} {item.kind}").union(*others)
    sharers = () if room.owners else place.owners
    for remove, owners in enumerate((room.owners, sharers if place.kind == "home" else (), sharers)):
        about |= _terms(" ".join(setup.names[owner] for owner in owners))
        if asked <= about | (_terms("home house flat place") if place.kind == "home" else set()):
            return naming, remove
    return None


def _cure(setup: Setup, subject: str) -> str:
    items = _one_of_each(setup.map.object.values())
    names = list(dict.fromkeys(item.name for item in items))
    near = {name for term in _terms(subject) for name in nearest(term, names)}
    asked = _terms(subject)
    alike = sorted((item for item in items if item.name in near), key=lambda item: -len(asked & _terms(item.id)))
    if alike:
        return f"Did you mean {listed([item.id for item in alike])}?"
    there = [item.id for item in items if asked & _terms(item.room)]
    return f"Choose from {listed(there or names)}."


def _one_of_each(items: Iterable[Object]) -> list[Object]:
    firsts: dict[tuple[str, str], Object] = {}
    for item in items:
        firsts.setdefault((item.room, item.name), item)
    return list(firsts.values())


def _terms(text: str) -> set[str]:
    """Without a final s, so that plurals, and owners typed without an apostrophe, still fit."""
    return {word.rstrip("s") or word for word in words(text) if word not in _FILLERS}
