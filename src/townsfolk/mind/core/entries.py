"""The records of dealings with other people: ties, beliefs, secrets, commitments and goals, and the acts of talk."""

from typing import Literal

from townsfolk.mind.core.clock import LONG_AGO, Time
from townsfolk.mind.core.offers import Attempt
from townsfolk.mind.core.records import Person, Plain, Record

IRKED, ACQUAINTED, FRIEND, DEAR = -10, 15, 45, 70
"""Levels of closeness."""


class Relationship(Record):
    """Keyed by the other's id."""

    name: str
    closeness: int = 0
    """From -100, an enemy, through 0, a stranger, to 100."""
    tie: str = ""
    """What the resident's own story says of the other."""
    feeling: str = ""
    cause: str = ""
    moved: Time | None = None
    """What last moved the closeness, and when."""
    hurt: int = 0
    """How far it has fallen since they last made it up."""
    grievance: str = ""
    """What the resident has yet to take up with them."""
    regret: str = ""
    """What the resident has yet to apologise to them for."""
    talks: int = 0
    last_talk: Time | None = None
    opening: str = ""
    """How the resident began their last conversation."""
    told: tuple[int, ...] = ()
    """The memories that the resident has brought up with the other."""
    their_news: str = ""
    """What the other last said of their own life, until it has been asked after."""
    their_news_at: Time = LONG_AGO
    haunt: str | None = None
    """Where they are likely to be found."""
    unread: str = ""
    """The part of a story from which the closeness has yet to be read."""

    @property
    def person(self) -> Person:
        return Person(id=self.key, name=self.name)


class Impression(Record):
    """Something that another has done, until the resident has made up their mind about it."""

    person: Person
    text: str
    memory: int
    weighed: bool = False
    change: int = 0
    """What it did to the closeness, which is undone if it turns out not to be true."""


class Event(Plain):
    """Something that is to happen, as it is told."""

    what: str
    place: str
    start: Time
    end: Time | None = None
    host: Person | None = None


MatterKind = Literal[
    "invite", "request", "propose", "raise", "tell", "share", "ask", "complain", "insult", "confide", "betray", "urge",
    "apology", "deal", "deed",
]  # fmt: skip
ActKind = Literal[
    MatterKind,
    "accept", "refuse", "confirm", "believe", "relate", "doubt", "dispute", "enquire", "encourage", "advise", "tease",
    "agree", "disagree", "answer", "elaborate", "guess", "shrug", "dodge", "apologise", "forgive", "rebuff", "deny",
    "retort", "sympathise", "insist", "concede", "snub", "reassure", "promise", "remark", "part", "care",
    "acknowledge",
]  # fmt: skip
"""An act raises a matter, responds to one, or stands alone. A `deal` is a `deed` that waits for the other's yes."""
IN_CONFIDENCE = ("confide", "betray")


class Act(Plain):
    """What a line does. It holds nothing that the words don't say."""

    kind: ActKind
    claim: str = ""
    """What they state, with its speaker called by name."""
    until: Time | None = None
    """When the claim will be out of date."""
    event: Event | None = None


class Matter(Plain):
    """Something that a resident might bring up with someone."""

    kind: MatterKind
    to: Person
    text: str
    memory: int = 0
    appointment: str | None = None
    intention: str | None = None
    news: str | None = None
    secret: str | None = None
    goal: str | None = None
    """Each of the five is the key of the record that it comes from."""
    event: Event | None = None
    """The meeting that it proposes."""
    attempt: Attempt | None = None


class Commitment(Record):
    """An appointment, or a promise. A promise has no place, and is due at its `start`."""

    what: str
    place: str
    start: Time
    end: Time
    status: Literal["hosting", "proposed", "heard", "invited", "accepted", "declined", "promised", "owed"]
    """A promise is `promised` in the books of the one who made it, and `owed` in the other's."""
    other: Person | None = None
    """The other party to a promise."""
    host: Person | None = None
    inviter: Person | None = None
    reason: str = ""
    helping: Literal["no", "asked", "agreed", "refused"] = "no"
    knowing: tuple[str, ...] = ()
    """Those who are known to know of it."""
    awaiting: tuple[str, ...] = ()
    """Those whom this resident has invited, and who have not answered."""
    refusing: tuple[str, ...] = ()
    coming: tuple[str, ...] = ()
    """Those who have said that they will not come, and those who have said that they will."""
    seen: tuple[str, ...] = ()
    """Those who were seen there."""
    absent: tuple[str, ...] = ()
    """Those who had said that they would come, and have been missed."""
    outcome: Literal["", "kept", "missed"] = ""
    excuse: str = ""
    """Why it was missed."""
    memory: int

    @property
    def is_promise(self) -> bool:
        return self.status in ("promised", "owed")

    @property
    def binds(self) -> bool:
        """Whether the resident is to be there."""
        return self.status in ("hosting", "accepted") and self.outcome != "missed"

    @property
    def to(self) -> Person | None:
        """Whom the resident has given their word to, or who has given theirs."""
        return None if self.status == "hosting" else self.other or self.inviter


class Intention(Record):
    aim: Literal["do", "talk", "propose", "invite", "help"]
    text: str
    """In the resident's own voice."""
    person: Person | None = None
    appointment: str | None = None
    event: Event | None = None
    """What is to be proposed, if it has a place and a time."""
    attempt: Attempt | None = None
    when: Time
    """When to act on it next."""
    pressing: bool = False
    """It is worth leaving work for."""
    fixed: bool = False
    """It is for the hour that it names, so an invitation can clash with it."""
    searched: tuple[str, ...] = ()
    """The places where the person has been looked for, in order."""
    status: Literal["open", "done", "lapsed"] = "open"
    memory: int

    @property
    def tries(self) -> int:
        return len(self.searched)


class News(Record):
    """Something worth passing on."""

    text: str
    time: Time
    own: bool
    importance: int = 0
    intimate: bool = False
    """It is of someone dear, and of interest only to others who are."""
    until: Time | None = None
    """When it will be out of date, if it names a time."""
    knowing: tuple[str, ...] = ()
    memory: int


Stance = Literal["believes", "doubts", "rejects"]


class Evidence(Plain):
    """A line that tells a claim, or with no `teller` a fact that may go against it."""

    text: str
    time: Time
    teller: Person | None = None
    seen: str = ""
    """The name of someone, if the fact is only that they have been seen."""


class Belief(Record):
    """How a resident holds a piece of news, under the same key. An older run's news has none, and is believed."""

    claim: str
    stance: Stance
    source: str
    """The name of whoever first told them. It is their own if nobody did."""
    cause: str = ""
    """It is empty until they have made up their mind."""
    time: Time
    pending: Evidence | None = None
    """What they have yet to weigh."""
    stake: int | None = None
    """The memory of their own life that it bears on, or 0 for none. None until that has been asked."""
    checked: tuple[str, ...] = ()
    """The people and places that it names, which they have since seen for themselves."""
    memory: int


class Goal(Record):
    """Something that takes days. Keyed by its memory."""

    text: str
    """With the resident called by name."""
    origin: Literal["scenario", "story", "whisper", "reflection"]
    kind: Literal["", "project", "campaign"] = ""
    """A campaign takes other people's support. It is empty until it has been read."""
    state: Literal["new", "advancing", "stalled", "finished", "dropped"] = "new"
    progress: str = ""
    """The resident's latest account of it."""
    cause: str = ""
    advances: int = 0
    stalls: int = 0
    """In a row."""
    time: Time
    """When it came to be in this state."""
    worked: Time = LONG_AGO
    """The end of the last block that has been taken stock of."""
    learnt: int = 0
    """A memory that may have settled it, and has yet to be thought over."""
    told: tuple[str, ...] = ()
    """Those who have heard the latest account."""
    backers: tuple[str, ...] = ()
    refusers: tuple[str, ...] = ()
    """The names of those who have said yes to it, and no."""
    memory: int

    @property
    def is_open(self) -> bool:
        return self.state not in ("finished", "dropped")

    @property
    def in_words(self) -> str:
        state = {"stalled": "It has stalled:", "finished": "It is done:", "dropped": "It is given up:"}
        return f"{self.text} {state.get(self.state, 'The latest:')} {self.progress}" if self.progress else self.text


class Thread(Record):
    """A resident's side of their latest conversation."""

    conversation: str
    raised: tuple[Matter, ...] = ()
    read: tuple[tuple[str, Act], ...] = ()
    """The latest lines that came with no act, each with the one that was read from it."""


class Opening(Record):
    """The matter for which a resident has just stopped someone."""

    matter: Matter
    time: Time


class Secret(Record):
    """Whether a text, the key, is something that the resident keeps to themselves."""

    kept: bool
    fact: str = ""
    """It, as it could be confided. A text that only touches on a secret has none."""
    owner: Person | None = None
    """Who confided it, unless it is the resident's own."""
    told: tuple[str, ...] = ()
    """Those who are known to know it."""
