"""What a player's line asks a character to do, where code decides it, and whether a reply's words agree."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from townsfolk.character import matching
from townsfolk.character.offers import Action, spoken
from townsfolk.character.results import Deed
from townsfolk.mind import concerns
from townsfolk.mind.books import ties
from townsfolk.mind.core.percepts import Line
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.text import cues, languages, prose, topics

_ASKING_FOR = re.compile(
    r"(?i)\b(?:please|(?:can|could|would|will|may|might) (?:you|I|we)|I(?:'d| would) (?:like|love)|"
    r"I (?:want|need|wish)|I(?:'ll| will) (?:take|have|buy|get)|let(?:'s| me| us)|"
    r"(?:give|sell|hand|get|bring|lend|show|take) (?:me|us))\b"
)
_NO_REQUEST = re.compile(
    r"(?i)\b(?:don't|do not|never|not|won't|can't|no longer|if I|tell me|know|wonder\w*|hear about|ask about|"
    r"let me (?:think|see)|come on|take care|a (?:minute|moment|second)|"
    r"yesterday|already)\b|^(?:\w+, )?(?:how|what|where|when|why|who|which|whose|is|are|was|did|does|do|have you)\b"
)
_STATING = re.compile(
    r"(?i)^(?:\w+, )?(?:I|we|you|s?he|it|they|my|your|our|his|her|their|the|that|this|these|those|there|nice|what|"
    r"thanks?|good|fine|lovely|some\w+)\b|\b(?:is|are|was|were|has|had)\b|^\w+ \w+ed\b"
)
_FOR_A_THING = re.compile(r"(?i)\b(?:give|sell|hand|lend) (?:me|us)\b(?! a (?:hand|moment|minute|hint|clue|break))")
_REFERS_BACK = re.compile(r"(?i)\b(?:it|one|that|them|those|another)\b")
_HANDS_OVER = re.compile(
    r"(?i)\bhere(?: you (?:go|are)|'s (?:your|the|an?|one)\b| (?:is|are) (?:your|the|an?)\b| it is)|"
    r"\b(?:take (?:this|it|these)|it's (?:all )?yours|I'll (?:give|hand|sell) (?:it|you))\b"
)
_BALKS = re.compile(
    r"(?i)^no\b|\b(?:can't|cannot|won't|will not|don't (?:have|sell)|not for sale|afraid|out of|sorry)\b"
)


@dataclass(frozen=True)
class Wish:
    deed: Deed | None = None
    doing: str = ""
    refusal: str = ""
    only: str = ""
    """What could be had instead."""
    missing: str = ""
    """What must be asked before it can be done."""
    action: Action | None = None
    grounds: str = ""


def weigh(thought: Thought, lines: Sequence[Line], actions: Sequence[Action], open_wish: str) -> Wish:
    """To offer an action is to permit it, so it is done when it is asked for. `open_wish` still lacks an argument."""
    line = lines[-1]
    text = prose.spelt_out(line.text)
    asks = [one for one in prose.sentences(text) if _is_request(one)]
    plain = [one for one in prose.sentences(text) if not _NO_REQUEST.search(one)]
    matches = [(found, one) for one in asks if (found := matching.likest(thought.vectors, one, actions))]
    # An example may be no request at all, such as "Here is my pass."
    cued = ((matching.likest(thought.vectors, one, actions, by_example=True), one) for one in plain)
    matches += [(found, one) for found, one in cued if found and found.score >= 850 and not _is_request(found.like)]
    if not matches and plain and (open_wish or (asks and _REFERS_BACK.search(text))):
        # "The sword." answers "Which?", and "I'll take it." is about what was last spoken of.
        text = f"{text} {open_wish}" if open_wish else _resolved(text, lines, actions)
        named = any(matching.options_in(line.text, kind) for one in actions for kind in one.arguments.values())
        if (named or not open_wish or re.search(r"\d", line.text) or len(line.text.split()) <= 2) and (
            found := matching.likest(thought.vectors, open_wish or text, actions)
        ):
            matches = [(found, text)]
    if not matches:
        if any(map(_FOR_A_THING.search, asks)):
            return Wish(refusal="you have no such thing to give", grounds="no action on offer fits")
        return Wish()

    match, sentence = max(matches, key=lambda pair: pair[0].score)
    action = match.action
    if action.refuse:
        return Wish(refusal=action.refuse, action=action, grounds=f"the game refuses {action.name}: {action.refuse}")
    if ties.of(thought, line.speaker).closeness < 0:
        return Wish(refusal=f"you dislike {line.speaker.name}", action=action, grounds="they dislike the speaker")
    earlier = [one.text for one in reversed(lines[-3:])] if _REFERS_BACK.search(sentence) else []
    values = matching.arguments_in(action, [sentence, *earlier])
    if lacking := [key for key in action.arguments if key not in values]:
        return _ask_for(action, lacking[0], sentence)
    return Wish(Deed(action.name, values), action.said_with(values, whole=True), action=action, grounds=match.grounds)


def is_only_play(thought: Thought, line: str, actions: Sequence[Action]) -> bool:
    """Whether a line that sounds harmful says no more than the game's own words for an action: `Sell me a sword.`"""
    vectors = thought.vectors
    others = [one for one in concerns.CONCERNS if one != "harm"]
    if not (actions and languages.english()) or concerns.raised_by(vectors, line) != "harm":
        return False
    if concerns.plainly_in(line) or concerns.raised_by(vectors, line, among=others) or not _is_request(line):
        return False
    match = matching.likest(vectors, line, actions)
    if match is None or len(prose.sentences(line)) > 1 or re.search(r"(?i)\b(?:myself|real|how|so)\b", line):
        return False
    own = [match.action.name, match.action.about, *match.action.when, *map(str, match.action.arguments.values())]
    return not topics.key_words(line, besides=spoken(" ".join([*own, thought.me.name, "please buy give"])))


def disagreement(sentence: str, first: bool, wish: Wish, actions: Sequence[Action]) -> str | None:
    """What is wrong with a sentence, given what is done."""
    if not languages.english():
        return None
    if wish.deed is None:
        if wish.refusal and first and cues.stance(sentence):
            return "it says yes to what is refused"
        handed = _HANDS_OVER.search(sentence) and (
            wish.refusal or not re.search(r"(?i)thing|advice|tip|deal", sentence)
        )
        return "it hands over what no action gives" if handed else None
    if _BALKS.search(sentence):
        return "it refuses what it does"
    action = next(one for one in actions if one.name == wish.deed.name)
    for key, value in wish.deed.arguments.items():
        named = matching.options_in(sentence, action.arguments[key])
        if isinstance(value, str) and named and value not in named:
            return f"it speaks of another {key}"
    return None


def _is_request(sentence: str) -> bool:
    if not languages.english():
        return True
    if _NO_REQUEST.search(sentence):
        return False
    return bool(_ASKING_FOR.search(sentence)) or not (_STATING.search(sentence) or prose.asks(sentence))


def _resolved(text: str, lines: Sequence[Line], actions: Sequence[Action]) -> str:
    kinds = [kind for action in actions for kind in action.arguments.values()]
    for line in reversed(lines[-3:-1]):
        for named in (matching.options_in(line.text, kind) for kind in kinds):
            if len(named) == 1 and isinstance(named[0], str):
                return _REFERS_BACK.sub(f"the {spoken(named[0])}".replace("\\", ""), text, count=1)
    return text


def _ask_for(action: Action, key: str, sentence: str) -> Wish:
    kind, grounds = action.arguments[key], f"{action.name} is asked for with no valid {key}"
    if isinstance(kind, str) or isinstance(kind[0], int):
        limits = "" if isinstance(kind, str) else f", from {kind[0]} to {kind[-1]}"
        return Wish(missing=f"what {spoken(key)} they want{limits}", action=action, grounds=grounds)
    several = matching.options_in(sentence, kind)
    listed = " or ".join(map(spoken, (several or kind)[:5]))
    known = " ".join([spoken(action.name), action.about, *action.when, "buy something please"])
    if not several and topics.key_words(sentence, besides=known):
        return Wish(refusal=f"you only do {listed}", only=listed, action=action, grounds=grounds)
    return Wish(missing=f"which they want: {listed}", action=action, grounds=grounds)
