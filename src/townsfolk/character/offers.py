"""What a game allows: its actions and places. Both are checked when they are made, and are plain data after that."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from townsfolk.engine.errors import BadInput
from townsfolk.engine.inputs import plain_text
from townsfolk.mind.core.records import Habit, Hours, KnownObject, KnownPlace

T = TypeVar("T")

LONGEST_NAME = 60
LONGEST_PHRASE = 200
MOST = 100
"""Of the things in any one list."""
_TYPES = ("int", "float", "str", "bool")

Options = tuple[str | int, ...]


@dataclass(frozen=True, init=False)
class Action:
    """Something that the game lets a character do.

    `about` completes "You …", and may name arguments in braces: `sell them a {item}`. Each of `arguments` is a list of
    options, a `range`, or `int`, `float`, `str` or `bool`, as the type or its name. `when` has examples of what brings
    it on: a player's lines, or things perceived. With `refuse`, the character turns it down for that reason.
    """

    name: str
    about: str = ""
    arguments: dict[str, str | Options] = field(default_factory=dict)
    when: tuple[str, ...] = ()
    refuse: str = ""

    def __init__(
        self,
        name: str,
        about: str = "",
        arguments: Mapping[str, type | str | Sequence[str | int]] | None = None,
        when: Sequence[str] = (),
        refuse: str = "",
    ) -> None:
        name = words(name, "action's name", LONGEST_NAME)
        if not isinstance(arguments, Mapping | None) or len(arguments or ()) > 8:
            raise BadInput(f'the arguments of {name} must be a dict of at most 8, such as {{"item": ["sword"]}}.')
        kinds = {words(key, "argument's name", LONGEST_NAME): _kind(key, one) for key, one in (arguments or {}).items()}
        about = words(about or name.replace("_", " "), f"description of {name}")
        if strangers := set(re.findall(r"\{([^{}]*)\}", about)) - set(kinds):
            raise BadInput(f"the description of {name} has {{{min(strangers)}}}, which is none of its arguments.")
        refuse = refuse and words(refuse, f"reason to refuse {name}")
        vars(self).update(name=name, about=about, arguments=kinds, when=_phrases(when, "when"), refuse=refuse)

    def said_with(self, values: Mapping[str, object], whole: bool = False) -> str:
        """`about`, with its braces filled in. To be `whole`, it ends with the values that it has no braces for."""
        text = re.sub(r"\{([^{}]*)\}", lambda found: spoken(values.get(found[1], found[1])), self.about)
        rest = [f"{spoken(key)}: {spoken(value)}" for key, value in values.items() if f"{{{key}}}" not in self.about]
        return f"{text} ({', '.join(rest)})" if rest and whole else text


@dataclass(frozen=True, init=False)
class Place:
    """Somewhere that the game lets a character go.

    `uses` are what people do there, such as `drinking ale`, and `objects` has the uses of each thing in it. Hours run
    from 0 to 24: it is open for `hours`, and the character works there for `work`. They sleep at their `home`.
    """

    name: str
    uses: tuple[str, ...] = ()
    objects: dict[str, tuple[str, ...]] = field(default_factory=dict)
    hours: tuple[float, float] | None = None
    work: tuple[float, float] | None = None
    home: bool = False

    def __init__(
        self,
        name: str,
        uses: Sequence[str] = (),
        objects: Mapping[str, Sequence[str]] | None = None,
        hours: Sequence[float] | None = None,
        work: Sequence[float] | None = None,
        home: bool = False,
    ) -> None:
        name = words(name, "place's name", LONGEST_NAME)
        if not isinstance(objects, Mapping | None) or len(objects or ()) > MOST:
            raise BadInput(f'the objects of {name} must be a dict of at most {MOST}: {{"anvil": ["forging"]}}.')
        things = {words(key, "object", LONGEST_NAME): _phrases(its, "uses") for key, its in (objects or {}).items()}
        vars(self).update(name=name, uses=_phrases(uses, "uses"), objects=things, home=bool(home))
        vars(self).update(hours=span(hours, f"hours of {name}"), work=span(work, f"work at {name}"))


def as_known(place: Place) -> KnownPlace:
    objects = [KnownObject(id=name, name=name, room=place.name, uses=uses) for name, uses in place.objects.items()]
    known = KnownPlace(key=place.name, hours=in_minutes(place.hours), uses=place.uses, objects=tuple(objects))
    return known.but(private=place.home and not place.work, own=place.home or bool(place.work))


def as_habit(place: Place) -> Habit | None:
    hours = in_minutes(place.work)
    return hours and Habit(place=place.name, hours=hours, doing=next(iter(place.uses), None), work=True)


def in_minutes(hours: tuple[float, float] | None) -> Hours | None:
    return hours and (round(hours[0] * 60) % 1440, round(hours[1] * 60))


def span(hours: Sequence[float] | None, what: str) -> tuple[float, float] | None:
    match hours:
        case None:
            return None
        case [int() | float() as start, int() | float() as end] if 0 <= start <= 24 and 0 <= end <= 24:
            return start, end
    raise BadInput(f"the {what} must be two hours from 0 to 24, such as (8, 17.5), not {hours!r}.")


def words(text: object, what: str, longest: int = LONGEST_PHRASE) -> str:
    if not isinstance(text, str):
        raise BadInput(f"the {what} must be text, not {type(text).__name__}.")
    return plain_text(text, what, longest)


def spoken(value: object) -> str:
    """`iron_sword` is said with a space."""
    return str(value).replace("_", " ")


def named_once(things: Iterable[T], kind: type[T]) -> tuple[T, ...]:
    listed = tuple(things) if isinstance(things, Iterable) else None
    if listed is None or len(listed) > MOST or not all(isinstance(one, kind) for one in listed):
        raise BadInput(f"give a list of at most {MOST}, each of them made with {kind.__name__}(...).")
    names = [vars(one)["name"] for one in listed]
    if twice := [name for name in names if names.count(name) > 1]:
        raise BadInput(f"there are two of {kind.__name__}({twice[0]!r}). Give each a name of its own.")
    return listed


def _phrases(texts: Sequence[str], what: str) -> tuple[str, ...]:
    texts = [texts] if isinstance(texts, str) else texts
    if not isinstance(texts, Sequence) or len(texts) > MOST:
        raise BadInput(f"{what} must be a list of at most {MOST} phrases.")
    return tuple(words(text, f"phrase in {what}") for text in texts)


def _kind(name: str, kind: type | str | Sequence[str | int]) -> str | Options:
    if isinstance(kind, type | str):
        if (called := kind if isinstance(kind, str) else kind.__name__) in _TYPES:
            return called
    elif isinstance(kind, Sequence) and 0 < len(kind) <= MOST:
        return tuple(one if type(one) is int else words(one, f"option of {name}", LONGEST_NAME) for one in kind)
    raise BadInput(f"the argument {name} must be a list of 1 to {MOST} options, or {', '.join(_TYPES)}, not {kind!r}.")
