"""What a resident does with free hours for which the model had no idea that the town allows."""

import re
from collections.abc import Collection

from townsfolk.mind.core import estimates
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.planning import activities
from townsfolk.mind.planning.blocks import Idea, open_places
from townsfolk.mind.planning.slots import Slot
from townsfolk.mind.text import cues, languages

_NO_PASTIME = re.compile(
    r"(?:eating|meeting|attending|seeing|asking|using|taking \w* ?class|paying|renting|filing|depositing|withdrawing)"
)
_LIKELIEST = 4


def pastime(thought: Thought, slot: Slot, taken: Collection[str]) -> Idea:
    """One of the things on offer that are most like the resident's story, and that they are not doing already."""
    offers = dict.fromkeys(estimates.examples("settings")["pastimes"], thought.me.home)
    for place in open_places(thought, slot.start, slot.end):
        uses = () if place.private or place.own else place.uses
        offers |= {use: place.key for use in uses if not (_NO_PASTIME.match(use) or cues.NEEDING_OTHERS.search(use))}
    texts = [text for text in offers if text not in taken and slot.place in (None, offers[text])]
    texts = [text for text in texts if not activities.is_untimely(text, slot.start, slot.start + 1)]
    if not (texts and languages.english()):
        return Idea("taking it easy", "fallback")
    ranked = sorted(zip(thought.vectors.likeness(thought.me.about[:400], texts), texts, strict=True))[-_LIKELIEST:]
    _, text = ranked[thought.draw(slot.label, len(ranked))]
    return Idea(text, "encoder", offers[text])
