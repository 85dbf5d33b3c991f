"""What a mind asks of a world."""

from typing import Any, Literal

from townsfolk.mind.percepts import Stress
from townsfolk.mind.records import Person, Plain, Step

ThoughtKind = Literal["observe", "approach", "react", "speak", "look_back", "pursue", "steps", "reflect", "plan_day"]
"""In the order in which they land within an instant."""


class Act(Plain):
    step: Step
    asleep: bool = False
    urgent: bool = False
    """It is worth walking out of a conversation for."""


class Think(Plain):
    """Start a thought, unless one of this kind and subject is pending."""

    kind: ThoughtKind
    subject: str = ""
    arguments: dict[str, Any] = {}
    at_once: bool = False
    """Its lead is 0: it follows a hazard or an input, or there is no plan to act on meanwhile."""
    holds: str | None = None
    """Someone who pauses, as the thinker does, until it is due."""


class Talk(Plain):
    """Start a conversation with someone, or join theirs."""

    to: Person
    eager: bool = False
    """They have something to say, and get the first word if the other begins at the same moment."""


class Say(Plain):
    conversation: str
    text: str | None
    """None if the resident found nothing to say."""
    to: str
    ends: bool = False
    expects_answer: bool = False
    importance: int | None = None
    stress: Stress | None = None


Intent = Think | Talk | Say
