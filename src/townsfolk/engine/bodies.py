"""The state of the world that changes: bodies, objects, conversations, posts and robots."""

from functools import lru_cache
from itertools import accumulate, pairwise
from typing import Literal

from townsfolk.mind.core.clock import LONG_AGO, Time
from townsfolk.mind.core.entries import Act
from townsfolk.mind.core.intents import Activity
from townsfolk.mind.core.percepts import Post, Treatment
from townsfolk.mind.core.records import Decider, Plain
from townsfolk.world import Tile

PACE = 3
"""Seconds a tile. Crossing a town of twenty places takes six or seven minutes."""
STRIDE = 3
"""A walker looks round every this many tiles. Two who pass close six tiles in that time, well within sight."""

_MOVES = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
_LETTERS = {move: letter for letter, move in _MOVES.items()}


class Walk(Plain):
    start: Time
    moves: str
    """One of N, E, S and W for each tile, from the body's own."""
    pace: int

    @classmethod
    def along(cls, path: list[Tile], start: Time) -> "Walk":
        return cls(start=start, moves="".join(_LETTERS[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(path)), pace=PACE)

    @property
    def end(self) -> Time:
        return self.start + len(self.moves) * self.pace

    def next_look(self, after: Time) -> Time:
        stride = STRIDE * self.pace
        return min(self.end, self.start + ((after - self.start) // stride + 1) * stride)


class Body(Plain):
    tile: Tile
    """Where it stands, or where its walk began."""
    walk: Walk | None = None
    goal: Tile | None = None
    """The tile that it is heading for or has reached, which nobody else will pick."""
    act: Activity | None = None
    began: Time = 0
    """When its action began, which with the resident's id names the action."""
    stage: Literal["going", "doing", "refused", "paused"] = "paused"
    done: str = ""
    """The last step that it remembered doing, so that taking it up again is no new memory."""
    object: str | None = None
    room: str | None = None
    """The room with a capacity in which it holds a place."""
    waits_for: str | None = None
    held_until: Time = LONG_AGO
    """Until when it stands still. At a person's turn to speak, it is when the others stop waiting."""
    conversation: int | None = None
    controlled: bool = False
    """A person has it, and no mind steers it."""
    aim: Tile | None = None
    """Where the person has sent it."""
    seeks: str | None = None
    """The resident whom the person wants to talk to."""
    words: tuple[str, ...] = ()
    """What the person has typed and not yet had a turn to say."""
    gone: bool = False
    """A visitor who has left."""

    def at(self, time: Time) -> Tile:
        if self.walk is None:
            return self.tile
        return _tiles(self.tile, self.walk.moves)[min(len(self.walk.moves), (time - self.walk.start) // self.walk.pace)]

    @property
    def asleep(self) -> bool:
        return bool(self.act and self.act.asleep and self.stage == "doing")

    @property
    def engaged(self) -> bool:
        """It cannot be spoken to, whoever else it may be talking with."""
        return bool(self.room or self.act is None or self.act.asleep or self.act.urgent)


@lru_cache(4096)
def _tiles(origin: Tile, moves: str) -> list[Tile]:
    return list(accumulate(moves, lambda at, move: (at[0] + _MOVES[move][0], at[1] + _MOVES[move][1]), initial=origin))


class View(Plain):
    """What a resident had in sight when they last looked, so that they perceive only changes."""

    people: tuple[str, ...] = ()
    things: tuple[str, ...] = ()
    """Unusual objects, the places nearby, and the place that they are in."""


class ObjectState(Plain):
    state: str
    resident: str | None = None
    """Who left it so."""
    input: int | None = None
    """The input that put it into an unusual state, which lasts until someone puts it right."""


class Turn(Plain):
    speaker: str
    text: str
    heard_by: tuple[str, ...]
    act: Act | None = None
    to: str = ""
    typed: bool = False


class Conversation(Plain):
    members: tuple[str, ...]
    speaker: str | None
    """Whose turn it is. None once it has ended."""
    turns: tuple[Turn, ...] = ()


class Shown(Plain):
    """A deed, or something else that a mechanism has put in the story."""

    mechanism: str
    resident: str | None
    text: str
    refused: bool = False


class Pinned(Plain):
    board: str
    post: Post
    thought: str = ""


class Task(Plain):
    """Something that a robot has been asked for."""

    robot: str
    asker: str
    what: str
    place: str
    asked: Time
    due: Time
    """When the asker gives up."""
    conversation: int | None = None
    reassured: bool = False
    treatment: Treatment | None = None


Mode = Literal["idle", "fetching", "working", "bringing", "docking", "charging", "flat"]


class Machine(Plain):
    """A robot's battery, and what its body is about."""

    since: Time
    charge: int
    """At `since`, in seconds of standing by."""
    mode: Mode = "idle"
    task: int | None = None
    until: Time = LONG_AGO
    by: Decider = "rule"
    """Who gave the last order. After a policy has, the robot's own mind gives none."""
    thought: str = ""
