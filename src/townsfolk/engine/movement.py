"""Carrying out an act: walking there, getting past doors, taking up an object and leaving it."""

from typing import NamedTuple

from townsfolk.engine import boards
from townsfolk.engine.bodies import PACE, Body, ObjectState, Walk
from townsfolk.engine.stage import Stage
from townsfolk.mind.core import clock
from townsfolk.mind.core.intents import Activity
from townsfolk.mind.core.percepts import Did, Freed, Refused
from townsfolk.mind.core.records import Step
from townsfolk.world import Object, Place, Tile


class Refusal(NamedTuple):
    cause: str
    what: str


def appear(stage: Stage, resident: str, act: Activity, home: str) -> None:
    """A resident's first moment finds them where their plan has them, if they could have got in."""
    place = stage.map.place[act.step.place or home]
    if bar(stage, resident, place, stage.now):
        place = stage.map.place[home]
    stage.put_body(resident, Body(tile=place.entrance))
    item = stage.map.object.get(act.step.object or "")
    usable = item and item.place == place.name and stage.map.room[item.room].capacity is None
    stage.change(resident, tile=_goal(stage, resident, place, item if usable else None)[0])
    stage.moved.add(resident)


def steer(stage: Stage, resident: str, act: Activity) -> None:
    body = stage.bodies[resident]
    if body.act and _gist(body.act.step) == _gist(act.step):
        if body.stage == "paused":
            _go(stage, resident)
        return
    finished = body.act.step if body.act and body.stage == "doing" else None
    if finished and finished.restores and finished.object in stage.unusual:
        stage.put_object(finished.object, ObjectState(state=stage.map.object[finished.object].state, resident=resident))
    put_down(stage, resident)
    halt(stage, resident)
    stage.start_action(resident, act)
    if act.step.place is not None:
        stage.change(resident, waits_for=None)
    _go(stage, resident)


def halt(stage: Stage, resident: str) -> None:
    if stage.bodies[resident].walk:
        stage.change(resident, tile=stage.where(resident), walk=None, goal=None, stage="paused")


def walk_on(stage: Stage, resident: str) -> None:
    """A walker has come to the end of a stride, or of the walk."""
    body = stage.bodies[resident]
    assert body.walk
    stage.moved.add(resident)
    stage.census.note(resident, body, stage.now)
    if stage.now >= body.walk.end:
        stage.change(resident, tile=stage.where(resident), walk=None)
        if body.conversation is None and not body.controlled:
            _go(stage, resident)
    if body.controlled:
        stage.stirred.add(resident)
    vacate(stage, resident)


def put_down(stage: Stage, resident: str) -> None:
    held = stage.bodies[resident].object
    if held is None:
        return
    stage.change(resident, object=None)
    if held not in stage.unusual and not stage.census.having("object", held):
        stage.put_object(held, ObjectState(state=stage.map.object[held].state, resident=resident))


def _gist(step: Step) -> tuple[str, str | None, str | None]:
    return step.text, step.place, step.object


def _go(stage: Stage, resident: str) -> None:
    body = stage.bodies[resident]
    assert body.act
    step = body.act.step
    if step.place is None:
        _settle(stage, resident, None)
        return
    goal, item = _goal(stage, resident, stage.map.place[step.place], stage.map.object.get(step.object or ""))
    if refusal := head_for(stage, resident, goal):
        stage.change(resident, stage="refused", goal=None)
        stage.tell(resident, Refused(action=stage.action_of(resident), cause=refusal.cause, what=refusal.what))
    elif not stage.bodies[resident].walk:
        _settle(stage, resident, item)


def head_for(stage: Stage, resident: str, goal: Tile) -> Refusal | None:
    """Walk to a tile, or as far as the next door that may be shut, and ask there. One who is there already stays."""
    body = stage.bodies[resident]
    path = stage.grid.path(body.tile, goal)

    if place := stage.grid.place_at(goal):
        door = next(n for n, tile in enumerate(path) if stage.grid.place_at(tile) is place)
        # Whether anyone is at home shows only at the door. Opening hours are certain in advance.
        knocks = door > 1 and place.kind == "home" and resident not in place.owners
        cause = bar(stage, resident, place, stage.now + door * PACE)
        if knocks or (cause and door > 1):
            _walk(stage, resident, path[:door], goal)
            return None
        # A mind that is turned out at closing time goes elsewhere, but a person would be rooted to the spot.
        if cause and (door == 1 or (cause == "closed" and not body.controlled)):
            return Refusal(cause, place.name)

    room = stage.grid.room_at(goal)
    if room and room.capacity is not None and body.room != room.id:
        threshold = next(n for n, tile in enumerate(path) if stage.grid.room_at(tile) is room) - 1
        if threshold > 1:
            _walk(stage, resident, path[:threshold], goal)
            return None
        if len(stage.census.having("room", room.id)) >= room.capacity:
            stage.change(resident, waits_for=room.id)
            return Refusal("occupied", f"the {room.name}")
        vacate(stage, resident)
        stage.change(resident, room=room.id)

    if len(path) > 1:
        _walk(stage, resident, path, goal)
    return None


def bar(stage: Stage, resident: str, place: Place, time: int) -> str | None:
    """Why a resident may not enter a place."""
    if resident in place.owners:
        return None
    if place.kind == "home":
        hosts = [owner for owner in place.owners if owner in stage.bodies and stage.place_of(owner) == place.name]
        return None if any(not stage.bodies[host].asleep for host in hosts) else "private"
    return None if place.is_open(clock.minute_of_day(time)) else "closed"


def _goal(stage: Stage, resident: str, place: Place, wanted: Object | None) -> tuple[Tile, Object | None]:
    """A free spot at the object or at another like it; failing that, free floor in its room or the first."""
    body = stage.bodies[resident]
    room = stage.map.room[wanted.room] if wanted else place.rooms[0]
    if wanted:
        twins = [wanted, *(item for item in room.objects if item.name == wanted.name)]
        spots = [(spot, item) for item in twins for spot in item.spots if not stage.census.is_taken(spot, resident)]
        if spots:
            return next((pair for pair in spots if pair[0] in (body.tile, body.goal)), spots[0])
    floor = stage.grid.floor(room.id) or [spot for item in room.objects for spot in item.spots]
    free = [tile for tile in floor if not stage.census.is_taken(tile, resident)] or floor
    return next((tile for tile in free if tile in (body.tile, body.goal)), free[0]), None


def _walk(stage: Stage, resident: str, path: list[Tile], goal: Tile) -> None:
    stage.change(resident, walk=Walk.along(path, stage.now), goal=goal, stage="going")


def _settle(stage: Stage, resident: str, item: Object | None) -> None:
    body = stage.bodies[resident]
    assert body.act
    step = body.act.step
    done = f"{step.start} {step.text}"
    stage.change(resident, stage="doing", goal=body.tile, object=item and item.id, done=done)
    stage.changed.add(resident)
    if item and item.id not in stage.unusual:
        stage.put_object(item.id, ObjectState(state=step.state or item.busy, resident=resident))
    if done != body.done:
        rated_by = stage.setup.settings.judge if step.by == "model" else "encoder"
        action, place = stage.action_of(resident), stage.place_of(resident)
        did = Did(action=action, text=step.text, place=place, importance=step.importance, rated_by=rated_by)
        stage.percepts[resident].append(did)
        boards.show(stage, resident, step.reads, item)


def vacate(stage: Stage, resident: str) -> None:
    """Give up a place in a room once the body is out of it and not on its way in."""
    body = stage.bodies[resident]
    if body.room is None:
        return
    room, here = stage.map.room[body.room], stage.where(resident)
    if stage.grid.room_at(here) is room or (body.goal and stage.grid.room_at(body.goal) is room):
        return
    give_up_room(stage, resident)


def give_up_room(stage: Stage, resident: str) -> None:
    """And tell those who wait for it."""
    room = stage.bodies[resident].room
    if room is None:
        return
    stage.change(resident, room=None)
    for name in stage.census.having("waits_for", room):
        other = stage.bodies[name]
        stage.change(name, waits_for=None, stage="paused" if other.stage == "refused" else other.stage)
        if other.controlled:
            stage.stirred.add(name)
        else:
            stage.tell(name, Freed())
