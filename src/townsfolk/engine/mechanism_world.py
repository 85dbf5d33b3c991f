"""The `World` that a mechanism is given: the stage, by names and dates, and its own tables."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from functools import cache, lru_cache
from types import MappingProxyType
from typing import Generic, get_args

from townsfolk.engine import offers, stays
from townsfolk.engine.bodies import Shown
from townsfolk.engine.inputs import LONGEST_TEXT, plain_text
from townsfolk.engine.stage import TABLE, Stage
from townsfolk.mechanism import Mechanism, R, Resident, Tidings
from townsfolk.mind.core import clock
from townsfolk.mind.core.entries import Relationship
from townsfolk.mind.core.percepts import Bound, Directed, Percept, Told
from townsfolk.mind.core.state import MindState
from townsfolk.mind.text import prose
from townsfolk.models import Vectors
from townsfolk.world.names import find_name

_BOUND = "bound"


class SavedTable(Generic[R]):
    """A row is read back from its JSON, so a mechanism sees the same whether or not the run has been resumed."""

    def __init__(self, world: "StageWorld", name: str, kind: type[R]) -> None:
        self._world, self._name, self._kind = world, name, kind
        self._rows = world.stage.rows[f"{TABLE}{name}"]

    def __getitem__(self, key: str) -> R:
        return self._kind.model_validate_json(self._rows[key])

    def __setitem__(self, key: str, row: R) -> None:
        if not (isinstance(key, str) and isinstance(row, self._kind)):
            raise TypeError(f"a key of the table {self._name} must be a str, and its row a {self._kind.__name__}")
        self._world.require_writable()
        self._world.stage.put_row(f"{TABLE}{self._name}", key, row.model_dump_json())
        self._world.concern(getattr(row, "resident", ""))

    def __contains__(self, key: str) -> bool:
        return key in self._rows

    def __iter__(self) -> Iterator[R]:
        return (self[key] for key in sorted(self._rows))

    def __len__(self) -> int:
        return len(self._rows)

    def __delitem__(self, key: str) -> None:
        raise TypeError("a row can't be removed, since a run keeps its past. Give it a field that says it is over")

    def get(self, key: str) -> R | None:
        return self[key] if key in self._rows else None

    def add(self, row: R) -> None:
        self[f"{len(self._rows) + 1:09}"] = row


class StageWorld:
    def __init__(self, stage: Stage, mechanism: Mechanism, minds: Mapping[str, MindState], vectors: Vectors) -> None:
        self.stage, self.mechanism, self._minds, self._vectors = stage, mechanism, minds, vectors
        self.read_only = False
        self._people = {one.id: one for one in stage.setup.scenario.residents}
        self._names = {key: stage.setup.names[key] for key in self._people}
        self._ids = {name: key for key, name in self._names.items()}
        self._namesakes = {self._names[key]: one.name for key, one in self._people.items() if one.name not in self._ids}
        self._present, self._resident = lru_cache(1)(self._present_at), cache(self._resident_of)

    @property
    def now(self) -> datetime:
        return clock.to_datetime(self.stage.now)

    @property
    def residents(self) -> list[str]:
        return list(self._present(self.stage.now).values())

    def _present_at(self, time: int) -> dict[str, str]:
        return {key: self._names[key] for key in stays.present(self.stage.setup, time) if not self._people[key].robot}

    def id_of(self, name: str) -> str:
        if not isinstance(name, str):
            raise TypeError(f"a resident's name is needed, not {name!r:.40}")
        return self._ids.get(name) or (name if name in self._names else find_name(name, self._names, "resident"))

    def place_named(self, name: str) -> str:
        places = self.stage.map.place
        return name if name in places else find_name(name, {one: one for one in places}, "place")

    def resident(self, name: str) -> Resident:
        return self._resident(self.id_of(name))

    def _resident_of(self, key: str) -> Resident:
        one = self._people[key]
        works = one.works.at if one.works else None
        rises = clock.to_datetime(one.sleeps[1] * clock.MINUTE).time() if one.sleeps else None
        return Resident(one.id, self._names[one.id], one.age, one.home, works, rises, MappingProxyType(one.attributes))

    def place_of(self, resident: str) -> str | None:
        return self.stage.place_of(key) if (key := self.id_of(resident)) in self.stage.bodies else None

    def near(self, who: str) -> list[str]:
        stage, present = self.stage, self._present(self.stage.now)
        if who in stage.map.place:
            found = [key for key in present if key in stage.bodies and stage.place_of(key) == who]
        else:
            found = sorted(stage.watchers[self.id_of(who)] & present.keys())
        return [present[key] for key in found if not stage.bodies[key].asleep]

    def ties(self, resident: str) -> dict[str, int]:
        known = mind.all(Relationship) if (mind := self._minds.get(self.id_of(resident))) else ()
        return {self._names[one.key]: one.closeness for one in known if one.key in self._names}

    def likeness(self, text: str, examples: Sequence[str]) -> float:
        return (
            max(self._vectors.likeness_to_examples(text, [examples] if isinstance(examples, str) else examples)) / 1000
        )

    def concern(self, name: object) -> None:
        """A row that names no resident may bear on anyone."""
        self.stage.reoffer.update([self._ids[name]] if isinstance(name, str) and name in self._ids else self._minds)

    def table(self, kind: type[R]) -> SavedTable[R]:
        for name, own in self.mechanism.tables.items():
            if own is kind:
                return SavedTable(self, name, kind)
        raise TypeError(f"`table` takes one of the Row classes in the mechanism's `tables`, not {kind!r:.40}")

    def chance(self, *about: object) -> float:
        key = "/".join(map(str, (self.stage.setup.seed, self.mechanism.name, self.stage.now, *about)))
        return int.from_bytes(hashlib.blake2b(key.encode(), digest_size=6).digest()) / 2**48

    def tell(self, resident: str, text: str, kind: Tidings = "fact", *, by: str | None = None) -> None:
        if kind not in get_args(Tidings):
            raise ValueError(f"{kind!r} is none of {', '.join(get_args(Tidings))}")
        doer = None if by is None else self.stage.setup.person(self.id_of(by))
        self.send(key := self.id_of(resident), self.told(key, text).but(kind=kind, by=doer))

    def show(self, who: str, text: str, kind: Tidings = "fact") -> None:
        self.require_writable()
        doer = None if who in self.stage.map.place else self.id_of(who)
        self.stage.put_shown(Shown(mechanism=self.mechanism.name, resident=doer, text=self.plain(text)))
        for resident in [*filter(None, [doer]), *self.near(who)]:
            self.tell(resident, text, kind)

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
        key = self.id_of(resident)
        order = Directed(
            mechanism=self.mechanism.name,
            text=self.phrase(text),
            being=self.phrase(being),
            why=why and self.phrase(why),
            at=offers.from_outside(self.stage.map.place[self.place_named(at)], key) if at else None,
            to=self.stage.setup.person(self.id_of(to)) if to else None,
            takes=max(clock.MINUTE, takes // timedelta(seconds=1)),
            pressing=pressing,
        )
        self.send(key, order)

    def bind(self, key: str, by: str, to: str, what: str, due: datetime) -> None:
        debtor, creditor = (self.stage.setup.person(self.id_of(one)) for one in (by, to))
        terms = {"by": debtor, "to": creditor, "what": self.plain(what), "due": game_time(due)}
        self._commit(Bound.model_validate({"mechanism": self.mechanism.name, "key": key, **terms}))

    def release(self, key: str) -> None:
        if (saved := self.stage.rows[_BOUND].get(f"{self.mechanism.name}/{key}")) is None:
            raise ValueError(f"no commitment has been bound under the key {key!r}")
        self._commit(Bound.model_validate_json(saved).but(kept=True))

    def _commit(self, bound: Bound) -> None:
        for person in (bound.by, bound.to):
            self.send(person.id, bound)
        self.stage.put_row(_BOUND, f"{bound.mechanism}/{bound.key}", bound.model_dump_json())

    def told(self, resident: str, text: str) -> Told:
        places = offers.places_meant(self.stage.setup, text := self.plain(text))
        named = tuple(offers.from_outside(one, resident) for one in places)
        return Told(mechanism=self.mechanism.name, text=text, named=named)

    def plain(self, text: str) -> str:
        return prose.as_sentence(self.phrase(text))

    def phrase(self, text: str) -> str:
        """For a mind, which knows namesakes only by their name."""
        if not isinstance(text, str):
            raise TypeError(f"a text is needed, not {text!r:.40}")
        text = plain_text(prose.clip(text, LONGEST_TEXT - 1), "text", LONGEST_TEXT)
        for shown, name in self._namesakes.items():
            text = text.replace(shown, name)
        return text

    def send(self, resident: str, percept: Percept) -> None:
        """One who is not in the town learns nothing."""
        self.require_writable()
        if resident in self._present(self.stage.now):
            self.stage.tell(resident, percept)
            self.stage.reoffer.add(resident)

    def require_writable(self) -> None:
        if self.read_only:
            raise RuntimeError("`offers` and `condition` may only read the world, since they are asked at any time")


def game_time(moment: datetime) -> int:
    if not isinstance(moment, datetime):
        raise TypeError(f"a datetime is needed, not {moment!r:.40}")
    return clock.from_datetime(moment)
