"""From an idea of what to do to a block of the plan, with its place and its object."""

import re
from dataclasses import dataclass

from townsfolk.mind.core import estimates
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.records import Block, BlockKind, Decider, KnownPlace
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.planning import placing
from townsfolk.mind.text import mentions

_COMPANY = re.compile(
    r" (?:together|with (?:(?:a|an|his|her|their|some|all|the|other|old|close|dear|younger|older) )*"
    r"(?:(?:ex-)?(?:girl|boy)?friends?|relatives|(?:sister|brother|partner|stranger)s?|"
    r"family|parents|classmates?|colleagues?|co-?workers|team|neighbou?rs?|"
    r"[A-Z]\w+(?: [A-Z]\w+)?(?!['\w])))\b.*"
)
_SOMEWHERE = re.compile(
    r"(?<=\w) (?:at|in|by|on) (?:home|(?:a|the) (?:local|nearby) \w+|(?:his|her) \w+'s|(?:a|the|his|her) (?:\w+ )?"
    r"(?:park|library|studio|office|field|garden|(?:back)?yard|room|camp\w+|lake|river|beach|woods|forest|gym|lab|"
    r"workshop|shop|store|caf[eé]|restaurant|pub|bar|porch|balcony|barn|garage|countryside))\b.*"
)


@dataclass(frozen=True)
class Idea:
    """An activity, with whatever the model said of it. The encoder supplies the rest."""

    text: str
    by: Decider = "model"
    place: str | None = None
    emoji: str | None = None
    importance: int | None = None
    setting: placing.Setting | None = None


def make_block(thought: Thought, key: str, kind: BlockKind, start: Time, end: Time, idea: Idea, place: str) -> Block:
    vectors, spot = thought.vectors, thought.mind.get(KnownPlace, place)
    text = idea.text if idea.by == "rule" and kind != "wish" else own_part(idea.text, thought.mind.all(KnownPlace))
    item = placing.object_for(vectors, text, spot.objects if spot else (), idea.setting)
    return Block(
        id=key,
        kind=kind,
        text=text,
        start=start,
        end=end,
        place=place,
        object=item.id if item else None,
        emoji=idea.emoji or estimates.emoji(vectors, text),
        importance=idea.importance or min(estimates.importance(vectors, text), 5),
        by=idea.by,
        thought=thought.id,
    )


def place_of(thought: Thought, idea: Idea, start: Time, end: Time, previous: str | None = None) -> KnownPlace | None:
    """The place that an idea names, or else one that suits it. None if no open place will do."""
    named = idea.place or mentions.place_in(idea.text, thought.mind.all(KnownPlace))
    found = next((one for one in open_places(thought, start, end) if one.key == named), None)
    return found or placing.place_for(thought, _COMPANY.sub("", idea.text), start, end, previous, idea.setting)


def own_part(activity: str, places: list[KnownPlace]) -> str:
    """Without its place, which is a field of its own, and without company, which a plan cannot promise."""
    for place in places:
        name = re.escape(mentions.bare_name(place.key))
        activity = re.sub(rf" (?:at|in|of) (?:the )?{name}(?![\w'])", "", activity, flags=re.IGNORECASE)
    return _COMPANY.sub("", _SOMEWHERE.sub("", activity))


def open_places(thought: Thought, start: Time, end: Time) -> list[KnownPlace]:
    # One's own shop is no place for leisure after hours, although one has the key.
    return [place for place in thought.mind.all(KnownPlace) if place.admits(start, end) and place.is_open(start, end)]
