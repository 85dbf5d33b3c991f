"""A scenario after it has been read and checked: every name resolved, every default filled in."""

from typing import Any, Literal

from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.records import Plain
from townsfolk.mind.core.settings import Detail
from townsfolk.scenario.drawn.drawing import Drawing
from townsfolk.world.town_map import Hours, Kind

_NEVER = 2**62


class ObjectSpec(Plain):
    """What is left unset comes from the catalogue of furniture."""

    name: str
    uses: tuple[str, ...] = ()
    capacity: int | None = None
    state: str | None = None


class RoomSpec(Plain):
    name: str
    objects: tuple[ObjectSpec, ...] = ()
    capacity: int | None = None
    owners: tuple[str, ...] = ()
    """Resident ids."""


class PlaceSpec(Plain):
    name: str
    kind: Kind
    hours: Hours | None = None
    uses: tuple[str, ...] = ()
    owners: tuple[str, ...] = ()
    """Ids of the residents who live or work here."""
    rooms: tuple[RoomSpec, ...]


class Habit(Plain):
    """Hours that a resident spends at one place: work, or a part of their routine."""

    at: str
    hours: Hours
    doing: str | None = None
    """An activity such as `having coffee`."""
    days: tuple[int, ...] = (0, 1, 2, 3, 4, 5, 6)
    """Monday is 0."""


class Ability(Plain):
    what: str
    """As it is asked for: `bring me a coffee`."""
    object: str | None = None
    """Where the robot must go first."""
    takes: int
    """In seconds."""


class Robot(Plain):
    can: tuple[Ability, ...]
    cannot: tuple[str, ...] = ()
    """What people ask of it in vain."""
    battery: int
    """Seconds of work on a full charge."""
    charges_in: int
    dock: str | None = None
    """An object. Without one, it charges where it stands."""


class Resident(Plain):
    id: str
    name: str
    about: str
    age: int | None = None
    traits: str = ""
    knows: tuple[str, ...] = ()
    goals: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()
    ties: dict[str, int] = {}
    """Closeness, by the other's id."""
    home: str
    memories: tuple[str, ...] = ()
    """Further first memories. Unlike `knows`, they are not news to pass on."""
    knows_places: tuple[str, ...] = ()
    sleeps: Hours | None
    """None for one who never does."""
    confined_to: str | None = None
    arrives: Time | None = None
    leaves: Time | None = None
    works: Habit | None = None
    routine: tuple[Habit, ...] = ()
    attributes: dict[str, str | int | float | bool] = {}
    robot: Robot | None = None
    settings: dict[str, Any] = {}

    def stay(self, start: Time) -> tuple[Time, Time]:
        return max(start, self.arrives or start), self.leaves or _NEVER


class TimelineInput(Plain):
    at: Time
    kind: Literal["whisper", "set"]
    target: str
    """A resident's id, or an object's. Empty for a whisper to a group."""
    text: str
    """The whisper, or the object's new state."""
    group: tuple[str, ...] = ()
    hearers: int = 0
    """How many of the group hear it. The run's seed picks them."""


class Trigger(Plain):
    """An input that depends on who has heard some news."""

    at: Time
    """It is not before this."""
    awaits: str = ""
    share: float = 1
    knower: str = ""
    """It waits until this share of the town, or else this resident, has heard that news."""
    kind: Literal["whisper", "set"]
    target: str
    text: str
    group: tuple[str, ...] = ()
    only: str = ""
    hearing: float = 1
    """Of the group, only those who have heard that news get the whisper, and only this share of them."""


class Tracked(Plain):
    """News or a gathering to be measured. No mind sees it."""

    news: str
    at: str | None = None
    start: Time | None = None
    end: Time | None = None


class Notice(Plain):
    """A post that is on a board from the start, by someone who need not live in the town."""

    by: str
    text: str


class Board(Plain):
    name: str
    object: str | None = None
    """None if it is online, and read from anywhere."""
    topic: str = ""
    rules: tuple[str, ...] = ()
    every: int
    """About how many seconds a resident lets pass between two visits."""
    posts: tuple[Notice, ...] = ()


class Clue(Plain):
    """It rules `option` out, provided that `given` is a part of the answer."""

    text: str
    option: str
    given: str | None = None
    holders: tuple[str, ...] = ()


class Puzzle(Plain):
    parts: dict[str, tuple[str, ...]]
    links: int = 0
    deal: Literal["split", "all"] = "split"
    answer_at: Time
    answer: tuple[str, ...] = ()
    """It and the clues are made up when a run begins, from its seed."""
    clues: tuple[Clue, ...] = ()


class Scenario(Plain):
    name: str
    description: str = ""
    start: Time
    duration: int
    """In seconds."""
    detail: Detail | None = None
    settings: dict[str, Any] = {}
    language: str = "en"
    """An ISO 639-1 code."""
    drawing: Drawing | None = None
    places: tuple[PlaceSpec, ...]
    residents: tuple[Resident, ...]
    timeline: tuple[TimelineInput, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    track: dict[str, Tracked] = {}
    boards: tuple[Board, ...] = ()
    puzzle: Puzzle | None = None
    mechanisms: dict[str, dict[str, Any]] = {}
    """The options of each, by its name."""
