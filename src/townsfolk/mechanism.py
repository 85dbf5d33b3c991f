"""The public interface for a user's own rules of the world. The built-in ones in `mechanisms/` use nothing else."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from datetime import datetime, time, timedelta
from typing import Any, ClassVar, Literal, Protocol, Self, TypeVar

from pydantic import BaseModel, ConfigDict

Value = str | int | float | bool
ExperienceKind = Literal["doing", "sleeping", "line", "talk", "event"]
Tidings = Literal["fact", "news", "secret", "goal"]

DEFINED: dict[str, type["Mechanism"]] = {}
"""By name, every mechanism whose code has been run in this process. Of two with one name, the later holds."""


@dataclass(frozen=True)
class Deed:
    """An action that has been chosen, with a valid value for each of its arguments."""

    name: str
    arguments: dict[str, Value] = field(default_factory=dict)

    def __str__(self) -> str:
        return f"{self.name}({', '.join(f'{name}={value!r}' for name, value in self.arguments.items())})"


@dataclass(frozen=True)
class Offer:
    """Something that a resident may do, if they choose to."""

    name: str
    about: str
    """It completes `Ann wants to …`, and may name arguments in braces. `{them}` is whoever it is done with."""
    arguments: Mapping[str, Value | Sequence[Value] | type[int]] = field(default_factory=dict)
    """Each is a value, a list to choose from, or `int` for a whole number that only a whisper or a story can give."""
    _: KW_ONLY
    why: str = ""
    """What the resident has in mind as they weigh it."""
    at: str | None = None
    to: str | Sequence[str] | bool = False
    """Whom it is done with, in talk: a resident, one of several, or with True anyone."""
    asks: bool = False
    """They must say yes to it."""
    start: datetime | None = None
    end: datetime | None = None
    takes: timedelta = timedelta(minutes=15)
    pressing: bool = False
    """It is worth leaving work for."""

    def __post_init__(self) -> None:
        types = {"name": str, "about": str, "why": str, "arguments": Mapping, "takes": timedelta}
        for part, kind in (types | {part: datetime for part in ("start", "end") if getattr(self, part)}).items():
            if not isinstance(getattr(self, part), kind):
                raise TypeError(f"an offer's `{part}` must be a {kind.__name__}, not {getattr(self, part)!r:.40}")
        for key, one in self.arguments.items():
            if not (one is int or isinstance(one, Value) or (isinstance(one, Sequence) and one)):
                raise TypeError(f"the argument {key} must be a value, a list of some, or int, not {one!r:.40}")
        if strangers := set(re.findall(r"\{(\w+)\}", self.about)) - {*self.arguments, *["them"] * bool(self.to)}:
            raise ValueError(f"the offer {self.name} has {{{min(strangers)}}}, which is none of its arguments")
        if self.asks and not self.to:
            raise ValueError(f"the offer {self.name} `asks`, and so needs `to`")
        if self.start and self.end and self.end <= self.start:
            raise ValueError(f"the offer {self.name} ends before it starts")


class Refusal(Exception):
    """Raise it in `carry_out`, with the reason as a sentence. What was written before it stands."""


class Row(BaseModel):
    """A piece of a mechanism's state. Each version of it is a row of an exported table."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    def but(self, **changes: object) -> Self:
        return self.model_validate({**dict(self), **changes})


R = TypeVar("R", bound=Row)


class Table(Protocol[R]):
    """Rows by key. Going through it gives the rows, in order of key. A row can be replaced, but not removed."""

    def __getitem__(self, key: str) -> R: ...

    def __setitem__(self, key: str, row: R) -> None: ...

    def __contains__(self, key: str) -> bool: ...

    def __iter__(self) -> Iterator[R]: ...

    def __len__(self) -> int: ...

    def get(self, key: str) -> R | None: ...

    def add(self, row: R) -> None:
        """Under the next number, as in a log."""


@dataclass(frozen=True)
class Resident:
    id: str
    name: str
    age: int | None
    home: str
    works: str | None
    rises: time | None
    attributes: Mapping[str, Value]


@dataclass(frozen=True)
class Experience:
    """Something that a resident has just lived through."""

    kind: ExperienceKind
    text: str
    other: str | None = None
    """The resident who said the line, or with whom they talked."""
    pleasure: float = 0
    """From -1, if it hurt, to 1."""
    part_of: str = ""
    """The larger activity that what they are doing belongs to."""


@dataclass(frozen=True)
class Condition:
    words: str
    """They complete `Ann is …`, and are in mind whenever the resident speaks or chooses."""
    sociability: int = 0
    """What it adds to the chance, in per cent, that they think of starting a talk."""


class World(Protocol):
    """The town at one instant. Residents and places go by their full names."""

    @property
    def now(self) -> datetime: ...

    @property
    def residents(self) -> list[str]:
        """Those who are in the town, without robots and visitors."""

    def resident(self, name: str) -> Resident:
        """By their id or any part of their name, whether or not they are in the town."""

    def place_of(self, resident: str) -> str | None:
        """None in the street, and before they have come."""

    def near(self, who: str) -> list[str]:
        """The residents who are awake and can see a resident, or are in a place."""

    def ties(self, resident: str) -> dict[str, int]:
        """Their closeness to each resident whom they know, from -100 to 100."""

    def likeness(self, text: str, examples: Sequence[str]) -> float:
        """How near in meaning it is to the nearest example, up to 1. The sentence encoder judges."""

    def table(self, kind: type[R]) -> Table[R]: ...

    def chance(self, *about: object) -> float:
        """From 0 up to 1. It depends only on the seed, the time and `about`, so a run repeats."""

    def tell(self, resident: str, text: str, kind: Tidings = "fact", *, by: str | None = None) -> None:
        """Give them a memory. They pass `news` on, keep a `secret`, and pursue a `goal`.

        `by` is someone whose doing it is, and may change their tie to that person.
        """

    def show(self, who: str, text: str, kind: Tidings = "fact") -> None:
        """Tell a resident and those `near` them, or those in a place, and put it in the story."""

    def direct(
        self,
        resident: str,
        text: str,
        being: str,
        *,
        why: str = "",
        at: str | None = None,
        to: str | None = None,
        takes: timedelta = timedelta(minutes=15),
        pressing: bool = False,
    ) -> None:
        """Have them do something with no choice, since they are `being` so: `taking a nap`, `tired`.

        With `to`, they look for that resident, and the text completes `Ann wants to …`.
        """

    def bind(self, key: str, by: str, to: str, what: str, due: datetime) -> None:
        """Enter a commitment in the books of both, or change the one with this key. Both notice if it is overdue."""

    def release(self, key: str) -> None:
        """The commitment has been kept."""


class Mechanism(BaseModel):
    """Rules of the world. Its fields are its options. All that changes is kept in its tables, and so in the run."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: ClassVar[str]
    """As a scenario names it. By default it is the class's, in lower case."""
    tables: ClassVar[Mapping[str, type[Row]]] = {}
    every: ClassVar[timedelta | None] = None
    """How often `tick` is called."""

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        cls.name = vars(cls).get("name", cls.__name__).casefold()
        if not (cls.name in DEFINED and cls.__module__.startswith("townsfolk.")):
            DEFINED[cls.name] = cls

    def begin(self, world: World) -> None:
        """Once, as the run begins."""

    def brief(self, world: World, resident: str) -> None:
        """Tell a resident what they start out knowing. It is called as they arrive, and after a daily reset."""

    def offers(self, world: World, resident: str) -> Iterable[Offer]:
        """What they may do. It is asked again when they turn to something new, or a row about them changes."""
        return ()

    def condition(self, world: World, resident: str) -> Condition | None:
        """How they are, if it is out of the ordinary. It is asked whenever `offers` is."""
        return None

    def notice(self, world: World, resident: str, experience: Experience) -> None: ...

    def carry_out(self, world: World, resident: str, deed: Deed) -> str | None:
        """They are at the offer's place, in its hours, and with `deed.arguments["them"]`.

        Returns what those near them see, if anything.
        """
        return None

    def times(self) -> Iterable[datetime]:
        """When `tick` is called, beside `every`."""
        return ()

    def tick(self, world: World) -> None: ...
