"""What a mind asks of a world."""

from typing import Any, Literal

from townsfolk.mechanism import ExperienceKind, Value
from townsfolk.mind.core.entries import Act
from townsfolk.mind.core.records import Decider, Person, Plain, Step

ThoughtKind = Literal[
    "observe", "read", "heed", "hear", "approach", "react", "speak", "weigh", "look_back", "believe", "regard",
    "notice", "settle", "review", "pursue", "steps", "reflect", "plan_day", "browse", "post", "request",
    "serve", "thank", "solve", "consider", "attempt",
]  # fmt: skip
"""In the order in which they land within an instant."""


class Activity(Plain):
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
    act: Act | None = None


class Do(Plain):
    """Take up a mechanism's offer."""

    mechanism: str
    offer: str
    values: dict[str, Value]
    to: str | None
    text: str
    """It completes `Ann wants to …`."""


class Felt(Plain):
    """For the mechanisms that take notice."""

    kind: ExperienceKind
    text: str
    other: str | None = None
    pleasure: int = 0
    """In thousandths."""
    part_of: str = ""


class Pin(Plain):
    """Put a post on a notice board."""

    board: str
    text: str
    reply_to: int | None = None
    act: Act | None = None


class Ask(Plain):
    """Ask a robot for something."""

    robot: str
    what: str
    patience: int
    """In seconds."""
    text: str | None
    """None if they only wave."""


class Remark(Plain):
    """Call out to someone, without either stopping what they are doing."""

    to: str
    text: str
    conversation: int | None = None


OrderKind = Literal["serve", "reassure", "decline", "charge", "wait"]


class Order(Plain):
    """What a robot's body is to do, and for whom."""

    kind: OrderKind
    asker: str = ""
    by: Decider = "policy"


Intent = Think | Talk | Say | Do | Felt | Pin | Ask | Remark | Order
