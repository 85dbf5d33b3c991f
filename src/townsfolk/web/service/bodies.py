"""What a game sends, and what it gets back. The OpenAPI description is made from these."""

from contextlib import suppress
from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, PlainValidator, StringConstraints

from townsfolk.character import offers
from townsfolk.character.offers import LONGEST_NAME, LONGEST_PHRASE, MOST
from townsfolk.character.results import Belief, Goal, Intent, Recollection, Reply, Tie
from townsfolk.engine.inputs import LONGEST_STATE, LONGEST_TEXT
from townsfolk.mind.text import languages
from townsfolk.web.service.limits import LONGEST_STORY


def _game_time(text: object) -> datetime:
    if isinstance(text, str):
        with suppress(ValueError):
            return datetime.fromisoformat(text)
    raise ValueError('give a time such as "1250-05-06T09:30"')


# No capitals, since some disks would take two such ids for one file.
Id = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9_-]*$", max_length=64)]
Key = Annotated[str, StringConstraints(pattern=r"^[!-~]+$", max_length=128)]
Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]
Phrase = Annotated[str, Field(min_length=1, max_length=LONGEST_PHRASE)]
Phrases = Annotated[list[Phrase], Field(max_length=MOST)]
Line = Annotated[str, Field(min_length=1, max_length=LONGEST_TEXT)]
Story = Annotated[str, Field(min_length=1, max_length=LONGEST_STORY)]
Hours = Annotated[list[Annotated[float, Field(ge=0, le=24)]], Field(min_length=2, max_length=2)]
Seed = Annotated[int, Field(ge=0, lt=2**31)]
Options = Annotated[list[Name | int], Field(min_length=1, max_length=MOST)]
Time = Annotated[datetime, PlainValidator(_game_time, json_schema_input_type=datetime)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class Action(Body):
    """Something that the game lets a character do."""

    name: Name
    about: Annotated[str, Field(max_length=LONGEST_PHRASE)] = ""
    """It completes "You …", and may name arguments in braces: `sell them a {item}`."""
    arguments: Annotated[dict[Name, Literal["int", "float", "str", "bool"] | Options], Field(max_length=8)] = {}
    """For each, its type or a list of options."""
    when: Phrases = []
    """Examples of what brings it on: a player's lines, or things perceived."""
    refuse: Annotated[str, Field(max_length=LONGEST_PHRASE)] = ""
    """If it is set, the character turns the action down for this reason."""

    def checked(self) -> offers.Action:
        return offers.Action(**vars(self))


class Place(Body):
    """Somewhere that the game lets a character go."""

    name: Name
    uses: Phrases = []
    """What people do there: `drinking ale`. The first use of a workplace is the work."""
    objects: Annotated[dict[Name, Phrases], Field(max_length=MOST)] = {}
    """The uses of each thing in it."""
    hours: Hours | None = None
    """When it opens and closes."""
    work: Hours | None = None
    """When the character works there."""
    home: bool = False

    def checked(self) -> offers.Place:
        return offers.Place(**vars(self))


Actions = Annotated[list[Action], Field(max_length=MOST)]


class Describe(Body):
    about: Story
    """Who they are. It is split at semicolons and full stops into first memories."""


class Make(Describe):
    name: Name
    language: Annotated[str, Field(json_schema_extra={"enum": [*languages.NAMES]})] = "en"
    retrieval: Literal["balanced", "paper"] = "balanced"
    seed: Seed = 0


class Allow(Body):
    actions: Actions = []
    places: Annotated[list[Place], Field(max_length=MOST)] = []
    sleeps: Hours | None = [23, 7]
    """Null for never."""


class Timed(Body):
    at: Time | None = None
    """The game's time. The character's clock stays there until it is given another."""


class Remember(Body):
    text: Story
    at: Time | None = None
    """When it happened. The clock is left alone."""


class Recall(Body):
    query: Line
    k: Annotated[int, Field(ge=1, le=MOST)] = 10
    at: Time | None = None
    """Only memories made by then count. The clock is left alone."""


class Perceive(Timed):
    text: Line


class SeePerson(Timed):
    name: Name
    doing: Phrase
    """It completes `Ann is …`."""
    place: Phrase | None = None


class SeeObject(Timed):
    name: Name
    state: Annotated[str, Field(max_length=LONGEST_STATE)] | None
    """Null when it is as usual again."""
    place: Phrase | None = None


class Part(Timed):
    speaker: Name


class Say(Part):
    text: Line
    actions: Actions = []
    """The reply may carry one of them."""


class Converse(Timed):
    other: Id
    turns: Annotated[int, Field(ge=1, le=40)] = 4


class Prepare(Body):
    speaker: Name | None = None
    """Who is about to speak."""
    draft: Annotated[str, Field(max_length=LONGEST_TEXT)] = ""
    """What they have typed so far. The character does not hear it."""
    actions: Actions = []
    """Those that will go with the line."""


class Audit(Body):
    after: Annotated[int, Field(ge=0, le=2**53 - 1)] = 0
    """The `id` of the last row that you have."""
    limit: Annotated[int, Field(ge=1, le=1000)] = 100


class Character(BaseModel):
    id: str
    name: str
    about: str
    language: str
    retrieval: str
    seed: int
    actions: list[Action]
    places: list[Place]
    sleeps: Hours | None
    time: datetime | None = Field(description="The game's clock, once it has given one.")
    intent: Intent | None = Field(description="What the last `act` came to, since the service started.")
    fault: str = Field(description="Why the character's file cannot be written, if it cannot.")


class Ids(BaseModel):
    ids: list[str]


class Memories(BaseModel):
    memories: list[Recollection]


class Ties(BaseModel):
    ties: list[Tie]


class Beliefs(BaseModel):
    beliefs: list[Belief]


class Goals(BaseModel):
    goals: list[Goal]


class Intents(BaseModel):
    intents: list[Intent]


class Replies(BaseModel):
    replies: list[Reply]


class AuditRow(BaseModel):
    id: int
    time: datetime
    who: Literal["person", "game", "model", "mind"]
    kind: str
    text: str
    prompt: str
    note: str


class AuditRows(BaseModel):
    rows: list[AuditRow]
