"""Energy, hunger, company and mood: how they drift, what moves them, and what a resident does when one presses."""

import tomllib
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files

from townsfolk.mechanism import Condition, Experience, Mechanism, Row, World

_HOUR = 3600
_TIRED, _HUNGRY, _LONELY, _LOW, _HIGH = 200, 750, 250, 350, 680
_CALM = 500
_RATES = {
    "idle": (-45, 110, -70),
    "exerting": (-130, 160, -70),
    "eating": (0, -1800, -70),
    "resting": (200, 80, -70),
    "sleeping": (110, 35, 0),
}
"""Energy, hunger and company, in thousandths an hour. A day with three meals and eight hours' sleep comes out even."""
_CALMING = 60
"""How far a mood goes back towards calm in an hour."""
_ALIKE = 0.5
"""The likeness below which an example shows nothing."""
_ACQUAINTED = 15


class Levels(Row):
    """As they were at `time`, each from 0 to 1000. They drift from there at a rate that depends on `doing`."""

    resident: str
    time: int
    """In seconds since 1970."""
    energy: int
    hunger: int
    company: int
    mood: int
    doing: str = "idle"
    cause: str = ""
    """What last moved the mood."""
    tended: int | None = None
    """When the resident last considered seeing to a need."""

    def at(self, time: int) -> "Levels":
        passed = max(0, time - self.time)
        energy, hunger, company = (
            _bounded(level + rate * passed // _HOUR)
            for level, rate in zip((self.energy, self.hunger, self.company), _RATES[self.doing], strict=True)
        )
        calming = min(abs(self.mood - _CALM), _CALMING * passed // _HOUR)
        mood = self.mood + (calming if self.mood < _CALM else -calming)
        cause = "" if mood == _CALM else self.cause
        return self.but(time=time, energy=energy, hunger=hunger, company=company, mood=mood, cause=cause)

    @property
    def wants(self) -> list[str]:
        pressing = {"hungry": self.hunger >= _HUNGRY, "tired": self.energy <= _TIRED, "lonely": self.company <= _LONELY}
        return [word for word, holds in pressing.items() if holds]

    @property
    def spirits(self) -> int:
        """The mood as it shows: each pressing need takes from it."""
        return _bounded(self.mood - 80 * len(self.wants))

    @property
    def feeling(self) -> str:
        """`hungry and gloomy`, or nothing for one who is fine."""
        mood = self.spirits
        temper = ["miserable"] if mood <= 150 else ["gloomy"] if mood <= _LOW else ["cheerful"] if mood >= _HIGH else []
        return " and ".join([*self.wants[:2], *temper])

    @property
    def shown(self) -> dict[str, int | str]:
        """The levels are in per cent."""
        levels = {"energy": self.energy, "hunger": self.hunger, "company": self.company, "mood": self.spirits}
        return {**{name: level // 10 for name, level in levels.items()}, "feeling": self.feeling, "cause": self.cause}


class Needs(Mechanism):
    name = "needs and mood"
    tables = {"needs": Levels}
    every = timedelta(minutes=5)

    residents: frozenset[str] = frozenset()
    """The ids of those who have them."""

    def brief(self, world: World, resident: str) -> None:
        """As if they had had an ordinary day so far."""
        if (one := world.resident(resident)).id in self.residents:
            now, hunger = _seconds(world), 250 + int(300 * world.chance(resident))
            awake = (now - 60 * (60 * one.rises.hour + one.rises.minute)) % (24 * _HOUR) if one.rises else 0
            levels = {"energy": max(300, 950 - 45 * awake // _HOUR), "hunger": hunger, "company": 600, "mood": _CALM}
            world.table(Levels)[resident] = Levels.model_validate({"resident": resident, "time": now, **levels})

    def notice(self, world: World, resident: str, experience: Experience) -> None:
        if (now := _now(world, resident)) is None:
            return
        change, company = round(1000 * experience.pleasure), 0
        if experience.kind in ("doing", "sleeping"):
            if (doing := sort_of(world, experience)) != now.doing:
                world.table(Levels)[resident] = now.but(doing=doing)
            return
        if experience.kind == "talk":
            company = 200 + 2 * world.ties(resident).get(experience.other or "", 0)
        if change or company:
            # The cause that is kept is the one that the mood mostly comes from.
            cause = experience.text[:200] if abs(change) * 2 >= abs(now.mood - _CALM) else now.cause
            mood, company = _bounded(now.mood + change), _bounded(now.company + company)
            world.table(Levels)[resident] = now.but(mood=mood, company=company, cause=cause)

    def condition(self, world: World, resident: str) -> Condition | None:
        if (now := _now(world, resident)) is None or not now.feeling:
            return None
        wants, mood = now.wants, now.spirits
        lift = 35 * ("lonely" in wants) - 20 * ("tired" in wants) + 10 * (mood >= _HIGH) - 20 * (mood <= _LOW)
        return Condition(now.feeling, lift)

    def tick(self, world: World) -> None:
        for resident in world.residents:
            now = _now(world, resident)
            if now is None or now.doing in ("sleeping", "eating") or not now.wants:
                continue
            if now.tended is None or now.tended + _HOUR <= now.time:
                world.table(Levels)[resident] = now.but(tended=now.time)
                _see_to(world, resident, now)


def _see_to(world: World, resident: str, now: Levels) -> None:
    want = now.wants[0]
    why = f"energy {now.energy // 10}, hunger {now.hunger // 10} and company {now.company // 10}, of 100"
    if want == "hungry":
        world.direct(resident, "having something to eat", want, why=why, takes=timedelta(minutes=30), pressing=True)
    elif want == "tired":
        world.direct(
            resident, "taking a nap", want, why=why, at=world.resident(resident).home, takes=timedelta(hours=1)
        )
    elif friends := {name: closeness for name, closeness in world.ties(resident).items() if closeness >= _ACQUAINTED}:
        friend = max(friends, key=friends.__getitem__)
        world.direct(resident, f"ask {friend} how things are going", want, why=why, to=friend)


def _now(world: World, resident: str) -> Levels | None:
    return kept.at(_seconds(world)) if (kept := world.table(Levels).get(resident)) else None


def _seconds(world: World) -> int:
    return (world.now - datetime(1970, 1, 1)) // timedelta(seconds=1)


def sort_of(world: World, experience: Experience) -> str:
    if experience.kind == "sleeping":
        return "sleeping"
    # The steps of a meal may be laying the table and washing up.
    for activity in (experience.text, experience.part_of or experience.text):
        likeness = {sort: world.likeness(activity, examples) for sort, examples in _examples().items()}
        if (best := max(likeness, key=likeness.__getitem__)) != "idle" and likeness[best] >= _ALIKE:
            return best
    return "idle"


@cache
def _examples() -> dict[str, list[str]]:
    return tomllib.loads(files("townsfolk.mechanisms").joinpath("activities.toml").read_text(encoding="utf-8"))


def _bounded(level: int) -> int:
    return max(0, min(1000, level))
