"""What the rules of the world leave open to a resident, and what they have made of it."""

import re
from collections.abc import Mapping

from townsfolk.mechanism import Value
from townsfolk.mind.core.clock import LONG_AGO, Time
from townsfolk.mind.core.records import Person, Plain, Record


class KnownOffer(Plain):
    key: str
    mechanism: str
    name: str
    about: str
    """It completes `Ann wants to …`, with its arguments and `{them}` in braces."""
    fixed: dict[str, Value] = {}
    left: dict[str, tuple[Value, ...]] = {}
    """The arguments that are left to the resident, with their options. One with none is a whole number."""
    why: str = ""
    at: str | None = None
    people: tuple[Person, ...] = ()
    anyone: bool = False
    """It is done in talk with one of `people`, or with anyone."""
    asks: bool = False
    start: Time | None = None
    end: Time | None = None
    takes: int
    pressing: bool = False

    @property
    def is_social(self) -> bool:
        return self.anyone or bool(self.people)

    def said_with(self, values: Mapping[str, Value], them: str = "someone", vaguely: bool = False) -> str:
        """An argument that is still open is given by its options, or `vaguely` by its name."""
        words = {
            key: f"some {key}" if vaguely else " or ".join(map(str, it)) or "some" for key, it in self.left.items()
        }
        known = {**words, **self.fixed, **values, "them": them}
        return re.sub(r"\{(\w+)\}", lambda found: str(known.get(found[1], found[0])), self.about)

    def takes_these(self, values: Mapping[str, Value], them: str | None) -> bool:
        chosen = (values.get(key) in options for key, options in self.left.items() if options)
        return all(chosen) and (not self.people or any(one.id == them for one in self.people))


class Offers(Record):
    open: tuple[KnownOffer, ...] = ()

    def find(self, key: str) -> KnownOffer | None:
        return next((one for one in self.open if one.key == key), None)


class Conditions(Record):
    """How mechanisms have the resident be."""

    words: str = ""
    sociability: int = 0


class Weighed(Record):
    """The offers that the resident has thought about on a day."""

    day: Time = LONG_AGO
    offers: tuple[str, ...] = ()
    paused: Time = LONG_AGO
    """Until then they weigh no more, since they are waiting for the answer to a deal."""


class Attempt(Plain):
    """An offer that the resident means to take up, with what they have settled of it."""

    offer: str
    values: dict[str, Value] = {}
    since: Time = LONG_AGO
    """It is not for before this."""


class Upshot(Record):
    """What came of the last deed that the resident had a part in."""

    time: Time
    text: str
    refused: str = ""
    """The reason, if it was."""
