"""What a town is given where its file says nothing: public places, rooms and furniture."""

from townsfolk.scenario.scenario import ObjectSpec, PlaceSpec, RoomSpec
from townsfolk.world.names import words
from townsfolk.world.town_map import Kind

_OUTDOORS = {
    *("park", "beach", "square", "garden", "gardens", "plaza", "green", "common", "field", "fields", "meadow"),
    *("forest", "woods", "lake", "pond", "river", "riverbank", "shore", "harbor", "harbour", "pier", "dock", "docks"),
    *("playground", "orchard", "cemetery", "trail", "yard", "courtyard", "allotments", "promenade"),
}
_EATERIES = {"cafe", "coffee", "bakery", "pub", "bar", "tavern", "inn", "restaurant", "diner", "canteen"}
_SHOPS = {"shop", "store", "market", "grocery", "pharmacy", "supermarket"}
_BATHROOMS = {"bathroom", "restroom", "washroom", "lavatory", "toilet", "wc"}

_FURNITURE = (
    (_BATHROOMS, ("shower", "sink", "toilet")),
    ({"bedroom"}, ("bed", "closet", "desk")),
    ({"kitchen"}, ("stove", "refrigerator", "sink")),
    ({"living", "lounge"}, ("sofa", "table", "bookshelf")),
    ({"library", "study", "office"}, ("desk", "bookshelf", "table")),
    (_EATERIES, ("counter", "table", "table", "table")),
    (_SHOPS, ("counter", "shelf", "shelf")),
    (_OUTDOORS | {"grounds"}, ("bench", "bench", "picnic table")),
)


def sounds_outdoors(name: str) -> bool:
    """By the noun that the name is about: `Rose Garden` and `Garden of Rest`, but not `Garden Cafe`."""
    name_words = words(name)
    head = name_words[: name_words.index("of")] if "of" in name_words else name_words
    return bool(head) and head[-1] in _OUTDOORS


def furniture(name: str) -> tuple[ObjectSpec, ...]:
    """What a room of this name usually holds."""
    usual = next((items for signs, items in _FURNITURE if not signs.isdisjoint(words(name))), ("table", "table"))
    return tuple(ObjectSpec(name=item) for item in usual)


def bedroom(name: str, owners: tuple[str, ...]) -> RoomSpec:
    return RoomSpec(name=name, objects=furniture("bedroom"), owners=owners)


def default_rooms(place: str, kind: Kind) -> tuple[RoomSpec, ...]:
    """A home's bedrooms come with its residents."""
    if kind == "outdoors":
        return (_room("grounds"),)
    if kind == "home":
        return (_room("living room"), _room("kitchen"), _room("bathroom"))
    if not _EATERIES.isdisjoint(words(place)):
        return (RoomSpec(name="main room", objects=furniture("cafe")), _room("kitchen"))
    return (RoomSpec(name="main room", objects=furniture("shop" if _SHOPS & set(words(place)) else place)),)


def default_places() -> list[PlaceSpec]:
    """Somewhere to meet, for a town that lists no places."""
    return [
        _place("Cafe", "building", (7 * 60, 21 * 60), ("having coffee", "eating a meal", "meeting friends")),
        _place("Park", "outdoors", None, ("taking a walk", "exercising", "sitting outside")),
        _place("Shop", "building", (8 * 60, 20 * 60), ("buying groceries", "shopping", "running errands")),
    ]


def _room(name: str) -> RoomSpec:
    return RoomSpec(name=name, objects=furniture(name))


def _place(name: str, kind: Kind, hours: tuple[int, int] | None, uses: tuple[str, ...]) -> PlaceSpec:
    return PlaceSpec(name=name, kind=kind, hours=hours, uses=uses, rooms=default_rooms(name, kind))
