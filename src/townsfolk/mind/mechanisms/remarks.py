"""A single line called out between a robot and someone whom it serves."""

from townsfolk.mind.conversation import turn
from townsfolk.mind.conversation.moves import Move
from townsfolk.mind.core.entries import ActKind, Matter
from townsfolk.mind.core.percepts import Line
from townsfolk.mind.core.records import Person
from townsfolk.mind.core.thought import Thought

_ACTS: dict[str, ActKind] = {
    "ask": "request",
    "serve": "accept",
    **dict.fromkeys(("cannot", "decline"), "refuse"),
    **dict.fromkeys(("late", "declined", "ignored", "let down"), "complain"),
}
"""By the occasion. Any other is a plain remark."""


async def remark(thought: Thought, occasion: str, to: Person, what: str, minutes: int = 0) -> str | None:
    """`what` is as it was asked for: `bring me a coffee`. None where residents do not talk, or find no words."""
    if not thought.settings.talk:
        return None
    matter = Matter(kind="request", to=to, text=what) if occasion == "ask" else None
    asked = [] if matter else [Line(speaker=to if thought.me.robot else thought.me.person, text=f"Could you {what}?")]
    move, shown = Move(_ACTS.get(occasion, "remark"), to, matter), {"occasion": occasion, "minutes": minutes}
    spoken = await turn.write(thought, "remark", move, asked, None, f"say to {to.name}", shown)
    return spoken.text if spoken else None
