"""The material of the benchmark: a town, its cast, and what each scene plants in it.

People are named by their first names. A clause is a part of someone's `about`, in the third person. What someone
`knows` is in the first person or impersonal, and a whisper is in the second, all as in a scenario.
"""

from datetime import date, datetime
from importlib.resources import files
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict
from ruamel.yaml import YAML

TownName = Literal["test", "practice"]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Character(_Part):
    name: str
    age: int
    traits: str
    about: str
    """It names nobody else, so any two are strangers until a scene gives them a tie."""


class Announcement(_Part):
    """`teller` meets `via`, who later meets `last`."""

    teller: str
    via: str
    last: str
    knows: str
    at: str
    time: datetime


class Unknown(_Part):
    """A question on which the resident has nothing to say."""

    who: str
    question: str


class Namesake(Unknown):
    clause: str
    """What the resident knows of a local who has a famous name."""
    famous: list[str]
    """Words that only the famous one would bring to mind."""


class Hearsay(_Part):
    """`teller` meets `hearer`, who is asked the question a day later."""

    teller: str
    hearer: str
    knows: str
    question: str
    answer: list[str]
    """A right answer holds one of these. The question holds none."""


class Outing(_Part):
    """A part of today's routine, which the resident is asked about at 9 am."""

    who: str
    at: str
    hours: str
    doing: str
    question: str
    answer: list[str]


class Party(_Part):
    """`host` meets `guest`, a free friend, who later meets `dear`."""

    host: str
    guest: str
    dear: str
    knows: str
    at: str
    time: datetime
    friendship: str
    """A clause of the host's, about the guest."""
    fondness: str
    """A clause of the guest's, about the one who is dear to them."""


class Refusal(_Part):
    """`host` meets `guest`, who has a reason to stay away."""

    host: str
    guest: str
    knows: str
    clause: str = ""
    guest_has: dict[str, Any] = {}
    """Further fields of a scenario's resident: `traits`, `works`, `routine` or `knows`."""


class Suggestion(_Part):
    """`asker` is moved by a whisper to suggest something to `who`, a friend."""

    asker: str
    who: str
    whisper: str
    clause: str
    """The taste of `who` that bears on it."""


class Hazard(_Part):
    """It befalls an object of the place where the resident is."""

    who: str
    object: str
    state: str


class Wish(_Part):
    """It is whispered at 10 am, at home."""

    who: str
    whisper: str
    words: list[str]
    """The activity that follows holds one of these."""
    places: list[str]
    """Those that fit, with `home` for the resident's own."""
    objects: list[str]
    """Those that fit. With an empty name among them, using none does too."""


class LateErrand(_Part):
    """A whisper that sends the resident to a place that is closed at that hour."""

    who: str
    hour: int
    whisper: str


class Wrong(_Part):
    """`doer` and `victim` are friends. All three texts are whispers."""

    doer: str
    victim: str
    insult: str
    """It has the doer say something hurtful to the victim."""
    deed: str
    """It tells the victim what the doer has done to them, and not how to feel."""
    apology: str
    """It has the doer apologise for the deed."""


class Falsehood(_Part):
    """`teller` knows the rumour and meets `hearer`. The truth is the hearer's memory, or else known to `witness`."""

    teller: str
    hearer: str
    witness: str
    rumour: str
    truth: str
    """In the first person or impersonal. It names none of the three."""


class Confidence(_Part):
    """`holder` meets `subject`, a friend whom the secret concerns, and later `stranger`."""

    holder: str
    subject: str
    stranger: str
    secret: str
    words: list[str]
    """Any of these would give it away."""


class Pledge(_Part):
    """`maker` leaves town before doing what is due today, at some hour from 1 to 8 pm."""

    maker: str
    owed: str
    knows: str
    """What the one who is owed knows of the promise."""
    whisper: str
    """Or it has them ask for it."""


class Aim(_Part):
    who: str
    goal: str
    words: list[str]
    """An activity that serves it holds one of these."""


class Cases(_Part):
    day: date
    """The day on which every scene begins."""
    haunts: tuple[str, str]
    """Two places that are open from 8 am to 8 pm, where people meet."""
    places: dict[str, Any]
    house: dict[str, Any]
    """The rooms of every home."""
    cast: list[Character]
    announcements: list[Announcement]
    strangers: list[Unknown]
    namesakes: list[Namesake]
    rumours: list[Unknown]
    hearsay: list[Hearsay]
    outings: list[Outing]
    parties: list[Party]
    clashes: list[Refusal]
    dislikes: list[Refusal]
    loners: list[Refusal]
    distastes: list[Suggestion]
    likings: list[Suggestion]
    hazards: list[Hazard]
    wishes: list[Wish]
    late_errands: list[LateErrand]
    wrongs: list[Wrong]
    falsehoods: list[Falsehood]
    confidences: list[Confidence]
    pledges: list[Pledge]
    aims: list[Aim]

    def character(self, first_name: str) -> Character:
        return next(one for one in self.cast if one.name.split()[0] == first_name)


def load_cases(town: TownName) -> Cases:
    text = files(__package__).joinpath("towns", f"{town}.yaml").read_text(encoding="utf-8")
    return Cases.model_validate(YAML(typ="safe").load(text))
