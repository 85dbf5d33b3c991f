"""Questions about what the resident would do. What is supposed has not happened, so they need not have heard of it."""

import re

from townsfolk.mind.briefs.brief import Brief
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.recounting import recount

_WHAT_WOULD_YOU_DO = re.compile(r"(?i)\b(?:what would you do|how would you (?:react|respond|handle|deal))\b")
_TO_THE_POINT = 400
"""A small model retells any memory that it is shown, so one must be this like the question, in thousandths."""


def about_reaction(thought: Thought, question: str) -> Brief | None:
    if not _WHAT_WOULD_YOU_DO.search(question):
        return None
    found = thought.recall(question, 2, lambda one: one.kind in ("background", "reflection"), _TO_THE_POINT)
    notes = [recount(memory, thought.me.name, thought.now) for memory in reversed(found)]
    return Brief(question, tuple(notes), begins=("I'd", "First I'd"))
