"""From an idea of what to do to a block of the plan, with its object."""

import re
from dataclasses import dataclass

from townsfolk.mind.core import answers, estimates
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.records import Block, BlockKind, Decider, KnownPlace
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.planning import placing
from townsfolk.mind.text import mentions
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import Filled, Text

ERRAND = "errand/"
"""The head of the id of a block that is kept free for someone who has yet to be asked."""
_ACTIVITY_TOKENS = 16


@dataclass(frozen=True)
class Idea:
    """An activity, with whatever the model said of it. The encoder supplies the rest."""

    text: str
    by: Decider = "model"
    place: str | None = None
    emoji: str | None = None
    importance: int | None = None


def idea_fields(thought: Thought, number: int | str = "") -> list[Text]:
    """`number` tells apart the ideas of one form."""
    judged = [
        Text(f"emoji{number}", 6, "Emoji:", optional=True),
        Text(f"importance{number}", 3, "Importance, 1 to 10:", optional=True),
    ]
    return [Text(f"activity{number}", _ACTIVITY_TOKENS), *judged * thought.model_judges]


def idea_in(thought: Thought, filled: Filled, number: int | str = "") -> Idea:
    """Raises `BadAnswer` if it is no activity."""
    text = answers.activity(filled[f"activity{number}"], first_name(thought.me.name))
    rating = answers.number(filled[f"importance{number}"], 1, 10)
    return Idea(text, emoji=answers.emoji(filled[f"emoji{number}"]), importance=rating)


def make_block(thought: Thought, key: str, kind: BlockKind, start: Time, end: Time, idea: Idea, place: str) -> Block:
    vectors, spot = thought.vectors, thought.mind.get(KnownPlace, place)
    text = without_place(idea.text, place) if idea.by == "model" else idea.text
    item = placing.object_for(vectors, text, spot.objects if spot else ())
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
    """The place that an idea names, or else the one most like it. None if no open place will do."""
    named = idea.place or mentions.place_in(idea.text, thought.mind.all(KnownPlace))
    found = next((one for one in open_places(thought, start, end) if one.key == named), None)
    return found or placing.place_for(thought, idea.text, start, end, previous)


def open_places(thought: Thought, start: Time, end: Time) -> list[KnownPlace]:
    # One's own shop is no place for leisure after hours, although one has the key.
    return [place for place in thought.mind.all(KnownPlace) if place.admits(start, end) and place.is_open(start, end)]


def without_place(activity: str, place: str) -> str:
    """The place is a field of its own, and would be told twice."""
    names = f"{re.escape(mentions.bare_name(place))}|{placing.HOME}"
    return re.sub(rf"(?i) (?:at|in|on) (?:the )?(?:{names})$", "", activity)
