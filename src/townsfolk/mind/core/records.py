"""What a mind keeps beside its memories, of itself, its places and its plans. A record is replaced, never edited."""

from typing import Any, ClassVar, Literal, Self

from pydantic import BaseModel, ConfigDict

from townsfolk.mind.core.clock import DAY, LONG_AGO, MINUTE, Time

Decider = Literal["model", "encoder", "rule", "reuse", "fallback", "policy"]
Concern = Literal["self_harm", "harm", "nature", "love", "dependence"]
Hours = tuple[int, int]
"""Minutes after midnight, from and to. A span whose end is not after its start runs past midnight."""


class Plain(BaseModel):
    """Immutable, and whole as JSON."""

    model_config = ConfigDict(frozen=True)

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


class Record(Plain):
    key: str = ""
    """Unique among a mind's records of one type. Empty where there is only one."""


class Person(Plain):
    id: str
    name: str


class Habit(Plain):
    place: str
    hours: Hours
    doing: str | None = None
    days: tuple[int, ...] = (0, 1, 2, 3, 4, 5, 6)
    work: bool = False


class Profile(Record):
    id: str
    name: str
    about: str
    age: int | None = None
    traits: str = ""
    knows: tuple[str, ...] = ()
    home: str = ""
    sleeps: Hours | None = (23 * 60, 7 * 60)
    confined_to: str | None = None
    habits: tuple[Habit, ...] = ()
    """Where two overlap, the later wins."""
    robot: bool = False
    settings: dict[str, Any] = {}
    """Those in which the resident differs from the town."""

    @property
    def person(self) -> Person:
        return Person(id=self.id, name=self.name)

    def sees_as(self, place: "KnownPlace") -> "KnownPlace":
        """To one who is confined, their own place never closes and every other is out of bounds."""
        if self.confined_to is None:
            return place
        return place.but(own=True, hours=None) if place.key == self.confined_to else place.but(barred=True)


class Forgotten(Record):
    """The resident has been reset. Their other records from before `time` are void, and so are so many memories."""

    time: Time
    memories: int


class Summary(Record):
    """Who a resident is, cached so that it need not be retrieved for every prompt."""

    character: str
    occupation: str = ""
    progress: str = ""


class KnownObject(Plain):
    id: str
    name: str
    room: str
    uses: tuple[str, ...]
    kind: str = ""


class KnownPlace(Record):
    """Keyed by name. It has no objects until the resident has been inside."""

    private: bool = False
    outdoors: bool = False
    own: bool = False
    """The resident lives or works here."""
    barred: bool = False
    hours: Hours | None = None
    uses: tuple[str, ...] = ()
    objects: tuple[KnownObject, ...] = ()

    def admits(self, start: Time, end: Time) -> bool:
        """Whether the resident can count on being let in from `start` to `end`."""
        return not self.barred and (self.own or (not self.private and self.is_open(start, end)))

    def is_open(self, start: Time, end: Time) -> bool:
        if self.hours is None or (self.hours[1] - self.hours[0]) * MINUTE % DAY == 0:
            return True
        opens, closes = (minute * MINUTE for minute in self.hours)
        return (start - opens) % DAY + end - start <= (closes - opens) % DAY


class Sighting(Record):
    """The unusual state in which an object, the key, was last seen."""

    state: str
    ref: str = ""


class Step(Plain):
    """Something to do, where, and with what."""

    text: str
    start: Time
    end: Time
    place: str | None
    """None means wherever the resident is."""
    object: str | None = None
    emoji: str
    importance: int = 2
    state: str | None = None
    """The object's state meanwhile, if not its usual one when in use."""
    restores: bool = False
    """Whether it leaves the object as it should be: a fire out, a leak mended."""
    reads: str | None = None
    """The notice board that it is for."""
    by: Decider = "rule"
    thought: str = ""


BlockKind = Literal["sleep", "work", "habit", "free", "wish", "search", "appointment", "wait", "reaction"]


class Block(Step):
    id: str
    kind: BlockKind
    sociable: bool = False
    """It is for being with others, so it is spent in the main room and not at any object."""
    goal: str | None = None
    """The key of the one that it is for."""


class DayPlan(Record):
    """Keyed by date. Its blocks cover the day once, from the resident's arrival on their first."""

    outline: str
    blocks: tuple[Block, ...]
    provisional: bool = False
    """It is only the frame of a first day, whose free hours are yet to be planned."""


class Steps(Record):
    """Keyed by the id of the block that they fill."""

    steps: tuple[Step, ...]


class Revision(Record):
    """A block laid over the day's plan. Keyed by the block's id."""

    block: Block
    reason: str
    made: Time
    cancelled: bool = False


class KnowHow(Record):
    """How a resident goes about an activity, kept to be used again. Keyed by place and activity."""

    activity: str
    place: str
    steps: tuple[str, ...]


class Glimpse(Record):
    """When and where someone, the key, was last noted, and when speaking to them was last considered."""

    time: Time
    place: str | None
    considered: Time = LONG_AGO


class Imported(Plain):
    """A text of an imported run that is no memory: a part of the resident's story, or a line of a conversation."""

    kind: Literal["story", "knows", "line"]
    text: str
    time: Time
    between: tuple[Person, ...] = ()
    """A line's speaker and listener."""
    place: str | None = None
    yes: bool | None = None
    """Whether the reply to a line says yes or no."""
    memory: int = 0
    """That of a line's conversation."""


class Unread(Record):
    """The memories of a resident's story that the reader has yet to see."""

    story: tuple[int, ...] = ()
    knows: tuple[int, ...] = ()
    imported: tuple[Imported, ...] = ()
    aims: bool = False
    """Whether the story has yet to be looked through for goals."""
    people: tuple[Person, ...] = ()
    """Those whom they may name."""
    due: Time | None
    """When to read them, and the ties, if nothing needs them sooner. None once all is read."""


class Judged(Record):
    """The model's verdict on something that a person typed. The key is a digest, so that the words are not kept."""

    concern: Concern | None


class Reflected(Record):
    experience: int
    """The stream's `experience` at the last reflection."""
    upto: int
    """The id of the last memory at that time."""


class Talks(Record):
    """How many conversations the resident has had on a day."""

    day: Time
    count: int


class Dealing(Record):
    """A resident's dealings with a robot, the key."""

    AT_FIRST: ClassVar[int] = 50

    name: str
    place: str
    requests: tuple[str, ...]
    """What one might ask of it. Whether it can is found out by asking."""
    satisfaction: int = AT_FIRST
    """From 0 to 100."""
    next: Time | None = None
    """When they will next want something. None until they see it, and while they wait."""
    waiting: bool = False
    asked: int = 0

    @property
    def person(self) -> Person:
        return Person(id=self.key, name=self.name)


class KnownBoard(Record):
    """Keyed by name."""

    place: str | None = None
    """None if it is online."""
    object: str | None = None
    topic: str = ""
    rules: tuple[str, ...] = ()
    every: int
    next: Time = LONG_AGO
    """When they will next think of reading it."""
    read_up_to: int = 0


class Posted(Record):
    """The memories that the resident has posted about on a board, the key."""

    memories: tuple[int, ...] = ()


class Riddle(Record):
    """A puzzle that the resident has been set."""

    parts: dict[str, tuple[str, ...]]
    due: Time
    answer: tuple[str, ...] | None = None
    """One option for each part, or nothing for a part that they could not answer."""
