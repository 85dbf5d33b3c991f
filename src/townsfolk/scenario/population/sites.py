"""The places of a town, while those that its drawn residents need are added."""

from townsfolk.scenario.document import Node
from townsfolk.scenario.drafts import entries, get, put_list
from townsfolk.scenario.extending import with_default_places
from townsfolk.scenario.hours import within
from townsfolk.scenario.mistakes import Mistakes
from townsfolk.scenario.population.life import as_node
from townsfolk.scenario.schema import PlaceEntry
from townsfolk.world.town_map import Hours

_TO_MEET = ("Pub", "Library", "Square", "Hall", "Garden")
_PER_PLACE = 16
"""Residents for each place to meet in, in a town that lists none."""


class Sites:
    """A drawn map has all the places that there can be, so none is added to it."""

    def __init__(self, root: Node, homes: set[str]) -> None:
        self.are_fixed = get(root, "map") is not None
        self._root, self._homes = root, {one.partition("/")[0].strip().casefold() for one in homes}
        self._own = {one.name.casefold() for one in _read(entries(root, "places", PlaceEntry))}
        self._nodes = entries(with_default_places(root), "places", PlaceEntry)
        self._given = _read(self._nodes)
        self._names = {one.name.casefold(): one.name for one in self._given}

    def root(self) -> Node:
        return put_list(self._root, "places", self._nodes) if len(self._nodes) > len(self._given) else self._root

    def is_own(self, name: str) -> bool:
        """Whether the scenario lists it."""
        return name.casefold() in self._own

    def own_public(self) -> list[str]:
        return [one.name for one in self._public() if self.is_own(one.name)]

    def ensure(self, name: str, **fields: str) -> str | None:
        """Its name as the town spells it."""
        if name.casefold() not in self._names and not self.are_fixed:
            self._names[name.casefold()] = name
            self._nodes.append(as_node({"name": name, **fields}, self._root.line))
        return self._names.get(name.casefold())

    def new_home(self, family: str) -> str | None:
        names = (f"{family} House" + f" {number}" * (number > 1) for number in range(1, len(self._names) + 2))
        return self.ensure(next(one for one in names if one.casefold() not in self._names), kind="home")

    def to_meet(self, hours: Hours, residents: int) -> list[str]:
        """Those that are open then."""
        places = [one.name for one in self._public() if one.hours is None or within(hours, one.hours)]
        for number in range(0 if self._own or self.are_fixed else residents // _PER_PLACE - len(self._given)):
            again, kind = divmod(number, len(_TO_MEET))
            places += filter(None, [self.ensure(_TO_MEET[kind] + f" {again + 1}" * bool(again))])
        return places

    def _public(self) -> list[PlaceEntry]:
        return [one for one in self._given if one.kind != "home" and one.name.casefold() not in self._homes]


def _read(nodes: list[Node]) -> list[PlaceEntry]:
    """Their mistakes are reported when the whole scenario is read."""
    return [PlaceEntry.read(node, Mistakes("")) for node in nodes]
