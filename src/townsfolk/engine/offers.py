"""Places as a mind is told of them."""

import re
from collections.abc import Sequence

from townsfolk.engine.setup import Setup
from townsfolk.mind.arrival import as_memory, clauses
from townsfolk.mind.core.percepts import Arrived
from townsfolk.mind.core.records import Dealing, KnownBoard, KnownObject, KnownPlace, Person, Riddle
from townsfolk.mind.text import mentions
from townsfolk.scenario import Resident
from townsfolk.scenario.scenario import Board
from townsfolk.world import Place, TownMap

_STAFF_ONLY = re.compile(r"(?i)kitchen|store ?room|stock|storage|cellar|office|staff|back room|bedroom")
_STAFF_EQUIPMENT = ("coffee machine", "beer tap", "stove", "oven", "generator", "safe")


def from_outside(place: Place, resident: str) -> KnownPlace:
    own, private, outdoors = resident in place.owners, place.kind == "home", place.kind == "outdoors"
    return KnownPlace(key=place.name, private=private, outdoors=outdoors, own=own, hours=place.hours, uses=place.uses)


def from_inside(place: Place, resident: str) -> KnownPlace:
    """With the objects that this resident may use, those in their own room first."""
    rooms = [
        room
        for room in sorted(place.rooms, key=lambda room: resident not in room.owners)
        if resident in room.owners
        or room is place.rooms[0]
        or (not room.owners and (resident in place.owners or not _STAFF_ONLY.search(room.name)))
    ]
    kinds = {(room.name, item.name): item for room in rooms for item in reversed(room.objects)}
    barred = () if resident in place.owners else _STAFF_EQUIPMENT
    objects = [
        KnownObject(id=item.id, name=name, room=room, uses=item.uses, kind=item.kind)
        for (room, name), item in kinds.items()
        if item.kind not in barred
    ]
    return from_outside(place, resident).but(objects=tuple(objects))


def places_meant(setup: Setup, text: str) -> list[Place]:
    """By name, or as `the library` where the town has one."""
    plain = mentions.folded(text)
    likely = [place for place, first, last in setup.place_words if first in plain or last in plain]
    if named := [place for place in likely if mentions.names_place(text, place.name)]:
        return named
    meant = mentions.place_in(text, [from_outside(place, "") for place in likely])
    return [setup.map.place[meant]] if meant else []


def people_named(setup: Setup, text: str) -> tuple[Person, ...]:
    return tuple(mentions.people_in(text, list(setup.people.values())))


def arrivals(setup: Setup) -> dict[str, Arrived]:
    """Each resident's first percept. A friendship need be written in only one of the two stories."""
    naming: dict[str, dict[Person, str]] = {resident: {} for resident in setup.people}
    for resident in setup.scenario.residents:
        for clause in _story(resident):
            for other in people_named(setup, clause):
                if other.id != resident.id:
                    naming[other.id].setdefault(setup.people[resident.id], clause)
        for key in resident.ties:
            naming[key].setdefault(setup.people[resident.id], f"{resident.name} knows {setup.names[key]}.")
    return {
        one.id: _arrival(setup, one).but(named_by=tuple(naming[one.id].items())) for one in setup.scenario.residents
    }


def _arrival(setup: Setup, resident: Resident) -> Arrived:
    """A resident starts out knowing where they live and go, what their story names, and what is near."""
    story = [*_story(resident), *resident.knows, *resident.goals, *resident.secrets]
    habits: Sequence[str] = [habit.at for habit in (resident.works, *resident.routine) if habit]
    familiar = {resident.home, *habits, *resident.knows_places}
    familiar.update(place.name for text in story for place in places_meant(setup, text))
    x, y = setup.map.place[resident.home].entrance
    public = [place for place in setup.map.places if place.kind != "home"]
    public.sort(key=lambda place: abs(place.entrance[0] - x) + abs(place.entrance[1] - y))
    outdoors = [place for place in public if place.kind == "outdoors"]
    familiar.update(place.name for place in public[: setup.settings.known_places] + outdoors[:1])
    hung = (setup.map.place[setup.map.object[one.object].place] for one in setup.scenario.boards if one.object)
    familiar.update(place.name for place in hung if place.kind != "home")
    places, puzzle = [setup.map.place[name] for name in sorted(familiar)], setup.scenario.puzzle
    housemates = [other for other in setup.scenario.residents if other.home == resident.home and other is not resident]
    return Arrived(
        places=tuple(from_inside(place, resident.id) for place in places),
        people=people_named(setup, " ".join(story)),
        housemates=tuple(setup.people[other.id] for other in housemates if not resident.confined_to),
        memories=resident.memories,
        goals=resident.goals,
        secrets=resident.secrets,
        ties=tuple((setup.people[key], closeness) for key, closeness in resident.ties.items()),
        robots=() if resident.robot else tuple(_dealing(one) for one in setup.scenario.residents if one.robot),
        boards=() if resident.robot else tuple(_board(setup.map, one) for one in setup.scenario.boards),
        riddle=Riddle(parts=puzzle.parts, due=puzzle.answer_at) if puzzle and not resident.robot else None,
    )


def _dealing(resident: Resident) -> Dealing:
    assert resident.robot
    requests = (*(one.what for one in resident.robot.can), *resident.robot.cannot)
    place = resident.works.at if resident.works else resident.home
    return Dealing(key=resident.id, name=resident.name, place=place, requests=requests)


def _board(town: TownMap, board: Board) -> KnownBoard:
    place = town.object[board.object].place if board.object else None
    return KnownBoard(key=board.name, place=place, **board.model_dump(exclude={"name", "posts"}))


def _story(resident: Resident) -> list[str]:
    return [*clauses(resident.about, resident.name), *(as_memory(text, resident.name) for text in resident.memories)]
