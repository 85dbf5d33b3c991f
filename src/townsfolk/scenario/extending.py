"""Lay a scenario over the one that it extends."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from townsfolk.scenario import defaults, values
from townsfolk.scenario.document import Node
from townsfolk.scenario.drafts import Draft, Person, entries, get, name_of, people_by_id, put, put_list
from townsfolk.scenario.entry import Entry, field_key, spelt_out
from townsfolk.scenario.hours import say_hours
from townsfolk.scenario.inherited import Mentions
from townsfolk.scenario.mistakes import Mistakes
from townsfolk.scenario.residents import finder
from townsfolk.scenario.schema import BoardEntry, PlaceEntry, RemovalEntry, RoomEntry, TrackEntry, VoteEntry, WorkEntry
from townsfolk.world.names import find_name, words

_Merge = Callable[[Node, Node], Node]


def extend(parent: Draft, child: Draft, mistakes: Mistakes) -> Draft:
    removal = RemovalEntry.read(get(child.root, "remove") or Node({}, child.root.line), mistakes)
    root = _with_places(parent.root, child.root)
    if removal.places and get(root, "map"):
        mistakes.add(removal.line_of("places"), "`places`: A place that is drawn can only be removed from the map.")
        removal = removal.model_copy(update={"places": ()})
    mentions = Mentions(root, parent.people)

    everyone = people_by_id(parent.people)
    names = {key: person.name for key, person in everyone.items()}
    gone = {everyone[key] for key in _removed(removal.residents, names, "resident", mistakes)}
    places = _amended(root, child.root, "places", PlaceEntry, removal.places, "place", mistakes)
    mentions.keep_places(map(name_of, places))

    staying = {key: person for key, person in everyone.items() if person not in gone}
    for person in staying.values():
        person.node = mentions.in_ties(mentions.in_resident(person.node), staying)
    people = [person for person in parent.people if person not in gone] + _newcomers(staying, child.people, mistakes)

    root = put_list(root, "track", mentions.in_track(entries(root, "track", TrackEntry)))
    track = _amended(root, child.root, "track", TrackEntry, removal.track, "tracked news", mistakes)
    timeline = [] if removal.timeline else mentions.in_timeline(_inputs(root), people)
    boards = _amended(root, child.root, "boards", BoardEntry, removal.boards, "board", mistakes)

    root = put_list(root, "votes", mentions.in_track(entries(root, "votes", VoteEntry)))
    votes = _amended(root, child.root, "votes", VoteEntry, removal.votes, "vote", mistakes)
    root = put(_overlaid(root, child.root), "remove", None)
    timeline += _inputs(child.root)
    lists = {"places": places, "track": track, "timeline": timeline, "boards": boards, "votes": votes}
    for key, items in lists.items():
        root = put_list(root, key, items)
    return Draft(root, people, parent.notes + child.notes, parent.is_drawn or child.is_drawn)


def _with_places(parent: Node, child: Node) -> Node:
    """The parent, with the places that the child starts from."""
    if get(child, "map"):
        return put(put(parent, "places", None), "map", get(child, "map"))
    return with_default_places(parent) if get(child, "places") or get(child, "remove") else parent


def with_default_places(root: Node) -> Node:
    """Listing a place would otherwise take away those that a town has by default."""
    if get(root, "map") or entries(root, "places", PlaceEntry):
        return root
    places = []
    for place in defaults.default_places():
        fields = {"name": place.name, "kind": place.kind, "uses": ", ".join(place.uses)}
        fields |= {"hours": say_hours(place.hours)} if place.hours else {}
        places.append(Node({key: Node(text, root.line) for key, text in fields.items()}, root.line))
    return put_list(root, "places", places)


def _removed(asked: Sequence[Node], names: Mapping[str, str], what: str, mistakes: Mistakes) -> set[str]:
    found: set[str] = set()
    for node in asked:
        with mistakes.noting(node.line, "remove"):
            query = values.text(node)
            found |= set(names) if query.casefold() == "all" else {find_name(query, names, what)}
    return found


def _amended(
    parent: Node, child: Node, key: str, entry: type[Entry], removed: Sequence[Node], what: str, mistakes: Mistakes
) -> list[Node]:
    inherited = entries(parent, key, entry)
    gone = _removed(removed, {name: name for name in map(name_of, inherited)}, what, mistakes)
    return _by_name([node for node in inherited if name_of(node) not in gone], entries(child, key, entry))


def _by_name(inherited: Sequence[Node], own: Sequence[Node]) -> list[Node]:
    """Each of `own` changes the entry of its name, where that stands, or else is added."""
    merged = list(inherited)
    unchanged = {_spelling(node): index for index, node in enumerate(merged) if name_of(node)}
    for node in own:
        if (index := unchanged.pop(_spelling(node), None)) is None:
            merged.append(node)
        else:
            merged[index] = _overlaid(merged[index], put(node, "name", None))
    return merged


def _spelling(node: Node) -> tuple[str, ...]:
    return words(name_of(node)) or (name_of(node),)


def _newcomers(inherited: Mapping[str, Person], own: Sequence[Person], mistakes: Mistakes) -> list[Person]:
    """Those of `own` who are not changes to someone inherited. The changes are made."""
    names = {key: person.name for key, person in inherited.items()}
    namesakes: dict[tuple[str, ...], dict[str, str]] = {}
    for key, name in names.items():
        for spelling in (name, key):
            namesakes.setdefault(words(spelling), {})[key] = name
    find = finder(names)
    changed: set[str] = set()
    added = []
    for person in own:
        # Without `about` it can't be anyone new, so a first or last name is enough.
        complete = get(person.node, "about") is not None
        among = namesakes.get(words(person.name)) or ({} if complete else names)
        if not (among and person.name and isinstance(person.node.value, dict)) or (complete and changed >= set(among)):
            added.append(person)
            continue
        with mistakes.noting(person.node.line, cure="Someone new needs a name of their own, and `about`."):
            key = next(iter(among)) if among is not names and len(among) == 1 else find(person.name)
            changed.add(key)
            inherited[key].node = _overlaid(inherited[key].node, put(person.node, "name", None))
    return added


def _inputs(root: Node) -> list[Node]:
    return values.items(listed) if (listed := get(root, "timeline")) else []


def _overlaid(base: Node, changes: Node) -> Node:
    """A field replaces that of its name, but for those that hold several. An empty one restores the default."""
    if not (isinstance(base.value, dict) and isinstance(changes.value, dict)):
        return changes
    for name, node in changes.value.items():
        merge, before = _MERGED.get(field_key(name)), get(base, field_key(name))
        base = put(base, name, merge(before, node) if merge and before else node)
    return replace(changes, value=base.value)


def _attributes(base: Node, changes: Node) -> Node:
    if isinstance(base.value, dict) and isinstance(changes.value, dict):
        return replace(changes, value=base.value | changes.value)
    return changes


def _rooms(base: Node, changes: Node) -> Node:
    inherited, own = (entries(Node({"rooms": node}, node.line), "rooms", RoomEntry) for node in (base, changes))
    return Node(_by_name(inherited, own), changes.line) if own else changes


def _job(base: Node, changes: Node) -> Node:
    """Without a place it is the same job, at other hours or on other days."""
    return changes if get(changes, "at") else _overlaid(spelt_out(base, WorkEntry), changes)


_MERGED: dict[str, _Merge] = {
    "settings": _overlaid,
    "leads": _overlaid,
    "puzzle": _overlaid,
    "robot": _overlaid,
    "attributes": _attributes,
    "mechanisms": _attributes,
    "rooms": _rooms,
    "works": _job,
}
