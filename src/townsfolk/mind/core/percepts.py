"""What a world tells a mind."""

from typing import Literal

from townsfolk.mechanism import Tidings
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.entries import Act
from townsfolk.mind.core.offers import Conditions, KnownOffer
from townsfolk.mind.core.records import Dealing, KnownBoard, KnownPlace, Person, Plain, Riddle


class Arrived(Plain):
    """The resident's first moment."""

    places: tuple[KnownPlace, ...]
    """Those that the resident knows from the start."""
    people: tuple[Person, ...]
    """Those whom the resident's own story may name."""
    housemates: tuple[Person, ...] = ()
    named_by: tuple[tuple[Person, str], ...] = ()
    """Those whose own story names the resident, each with the clauses that do. A tie need be written only once."""
    memories: tuple[str, ...] = ()
    """More of their story. It may be long, and so is not in their profile."""
    goals: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()
    ties: tuple[tuple[Person, int], ...] = ()
    """Each with a closeness that holds whatever the story implies."""
    robots: tuple[Dealing, ...] = ()
    boards: tuple[KnownBoard, ...] = ()
    riddle: Riddle | None = None


class Did(Plain):
    action: str
    text: str
    place: str | None
    importance: int
    rated_by: str


class SawPerson(Plain):
    person: Person
    action: str
    doing: str
    place: str | None
    importance: int
    rated_by: str
    approachable: bool
    """They are awake, near, and in no conversation; and so is the resident."""
    passing: bool
    """One of the two is on the way somewhere."""
    outsider: bool = False
    """They are plainly not from the town."""


class SawObject(Plain):
    object: str
    name: str
    room: str
    place: str
    state: str | None
    """None once it is as usual again."""
    hidden: bool = False
    """It is in the building but out of sight, so only a danger can be noticed, by its noise or smell."""
    input: str = ""


class SawPlace(Plain):
    place: KnownPlace


class Line(Plain):
    speaker: Person
    text: str
    act: Act | None = None
    """None if it comes from outside, and has to be read."""
    to: str = ""
    """The id of whoever it was said to."""
    typed: bool = False
    """A person typed it, as a visitor or in a resident's body."""


class Heard(Plain):
    """Someone spoke, perhaps the resident."""

    utterance: str
    conversation: str
    line: Line
    earlier: tuple[Line, ...]
    """What the resident has heard of this conversation before."""
    members: tuple[Person, ...]
    to: Person
    place: str | None
    named: tuple[KnownPlace, ...] = ()
    """The places that the line names, as an outsider would know them."""
    importance: int | None = None
    """As rated by the model that wrote the line, if it did."""
    joinable: bool = False


class TalkEnded(Plain):
    conversation: str
    others: tuple[Person, ...]
    lines: tuple[Line, ...]


class Refused(Plain):
    """The world would not let the resident do something."""

    action: str
    cause: str
    """`closed`, `private`, `occupied` or `gone` (a partner)."""
    what: str


class Freed(Plain):
    """The room that the resident was waiting for is free."""


class Whispered(Plain):
    input: str
    text: str
    people: tuple[Person, ...] = ()
    named: tuple[KnownPlace, ...] = ()


class Told(Plain):
    """By a mechanism."""

    mechanism: str
    text: str
    kind: Tidings = "fact"
    by: Person | None = None
    """Whose doing it is."""
    named: tuple[KnownPlace, ...] = ()
    own: bool = False
    """It is what came of a deed that the resident had a part in."""
    refused: str = ""
    """Why that was not done, if it was not."""


class Offered(Plain):
    """All that the mechanisms now leave open to the resident, and how they have them be."""

    open: tuple[KnownOffer, ...]
    conditions: Conditions
    named: tuple[KnownPlace, ...] = ()


class Directed(Plain):
    """By a mechanism, which leaves no choice."""

    mechanism: str
    text: str
    being: str
    why: str
    at: KnownPlace | None
    to: Person | None
    takes: int
    pressing: bool


class Bound(Plain):
    """A commitment that a mechanism keeps count of has been made, changed or kept."""

    mechanism: str
    key: str
    by: Person
    to: Person
    what: str = ""
    due: Time = 0
    kept: bool = False


class Post(Plain):
    number: int
    author: Person
    """One with no id does not live in the town."""
    text: str
    reply_to: int | None = None
    act: Act | None = None


class Read(Plain):
    """The resident is at a notice board."""

    board: str
    posts: tuple[Post, ...]
    """The latest, and those that they answer, oldest first."""
    named: tuple[KnownPlace, ...] = ()
    own: bool = False
    """They have only just put up the last one."""


Treatment = Literal["done", "declined", "unable", "ignored", "left", "unheard"]


class Treated(Plain):
    """What came of asking a robot for something."""

    robot: Person
    what: str
    treatment: Treatment
    waited: int = 0
    patience: int = 1
    """Both in seconds."""
    reassured: bool = False
    possible: bool = True
    """False if it was never built for that."""
    conversation: int | None = None
    action: str = ""


Percept = (
    Arrived | Did | SawPerson | SawObject | SawPlace | Heard | TalkEnded | Refused | Freed | Whispered | Read | Treated
    | Told | Offered | Directed | Bound
)  # fmt: skip
