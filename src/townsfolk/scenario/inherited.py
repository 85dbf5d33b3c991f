"""What an extended scenario mentions keeps its meaning, whatever is added, and goes with what is removed."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from townsfolk.scenario import values
from townsfolk.scenario.document import Node
from townsfolk.scenario.drafts import Person, entries, get, name_of, people_by_id, put, put_list, text_of
from townsfolk.scenario.entry import spelt_out
from townsfolk.scenario.groups import is_everyone
from townsfolk.scenario.homes import settle
from townsfolk.scenario.mistakes import Mistakes, Stopped
from townsfolk.scenario.places import object_ids
from townsfolk.scenario.residents import by_id
from townsfolk.scenario.schema import PlaceEntry, ResidentEntry, WorkEntry
from townsfolk.world.names import NameNotFound, find_name, find_object


class Mentions:
    """Writes the parent's mentions out in full. One that fits nothing is left for the check of the whole to report."""

    def __init__(self, parent: Node, people: Sequence[Person]) -> None:
        self._people = people_by_id(people)
        self._residents = {key: person.node for key, person in self._people.items()}
        # With a map, `places` lists only a part of the town.
        self._entries = [] if get(parent, "map") else entries(parent, "places", PlaceEntry)
        self._places = {name: name for name in map(name_of, self._entries)}
        self._gone: set[str] = set()

    def keep_places(self, names: Iterable[str]) -> None:
        kept = set(map(str.casefold, names))
        self._gone = {name for name in self._places if name.casefold() not in kept}

    def in_resident(self, node: Node) -> Node:
        for key in ("home", "confined_to"):
            if mention := get(node, key):
                node = put(node, key, self._place(mention))
        if works := get(node, "works"):
            node = put(node, "works", self._held_at(spelt_out(works, WorkEntry)))
        if routine := get(node, "routine"):
            node = put_list(node, "routine", filter(None, map(self._held_at, values.items(routine))))
        if known := get(node, "knows_places"):
            node = put_list(node, "knows_places", filter(None, map(self._place, values.comma_items(known))))
        return node

    def in_ties(self, node: Node, staying: Collection[str]) -> Node:
        """And in debts. `staying` are the ids of those who are not removed."""
        for field in ("ties", "owes"):
            if (given := get(node, field)) and isinstance(given.value, dict):
                kept, names = {}, {key: person.name for key, person in self._people.items()}
                for name, number in given.value.items():
                    with suppress(NameNotFound):
                        if (key := find_name(name, names, "resident")) not in staying:
                            continue
                        name = names[key]
                    kept[name] = number
                node = put(node, field, Node(kept, given.line) if kept else None)
        return node

    def in_track(self, track: Iterable[Node]) -> list[Node]:
        return list(filter(None, map(self._held_at, track)))

    def in_timeline(self, inputs: Iterable[Node], people: Sequence[Person]) -> list[Node]:
        """`people` are those of the new town."""
        ids = {person: key for key, person in people_by_id(people).items()}
        names = {key: person.name for key, person in self._people.items()}
        kept = []
        for node in inputs:
            with suppress(NameNotFound):
                if (who := get(node, "whisper")) and not is_everyone(text_of(who)):
                    if (person := self._people[find_name(text_of(who), names, "resident")]) not in ids:
                        continue
                    node = put(node, "whisper", replace(who, value=ids[person]))
                elif (what := get(node, "set")) and self._entries:
                    objects, homes = self._furnished
                    place = (target := find_object(text_of(what), objects)).partition("/")[0]
                    builder = None if place in self._places else homes.get(place)
                    if place in self._gone or (builder and self._people[builder] not in ids):
                        continue
                    node = node if builder else put(node, "set", replace(what, value=target))
            kept.append(node)
        return kept

    @cached_property
    def _furnished(self) -> tuple[list[str], dict[str, str]]:
        """The parent's objects, and for each of its homes someone who lives there."""
        unheard = Mistakes("")
        try:
            residents = by_id(ResidentEntry.read(node, unheard) for node in self._residents.values())
            places, homes = settle([PlaceEntry.read(node, unheard) for node in self._entries], residents, unheard)
        except Stopped:
            return [], {}
        return object_ids(places.values()), {home: key for key, home in homes.items() if key in self._people}

    def _held_at(self, node: Node) -> Node | None:
        if (mention := get(node, "at")) is None:
            return node
        return put(node, "at", place) if (place := self._place(mention)) else None

    def _place(self, mention: Node) -> Node | None:
        """None if it is removed."""
        query, slash, room = text_of(mention).partition("/")
        if query.casefold() == "home" and query not in self._places:
            return mention
        try:
            name = find_name(query.strip(), self._places, "place")
        except NameNotFound:
            return mention
        return None if name in self._gone else replace(mention, value=name + slash + room)
