"""Who sees what. A resident is told only of what has come into sight or has changed."""

from townsfolk.engine import offers
from townsfolk.engine.bodies import View
from townsfolk.engine.stage import Stage
from townsfolk.mind.core.percepts import SawObject, SawPerson, SawPlace
from townsfolk.store.visitors import is_visitor
from townsfolk.world import Object, Tile

_NEAR, _INSIDE, _OBJECT, _HIDDEN = "near", "inside", "object", "hidden"
_NOTHING = View()


def look_round(stage: Stage) -> None:
    """Bring up to date the view of everyone who has moved or changed, and of everyone around them."""
    active = stage.moved | stage.changed
    if not active:
        return
    sight, concerned = stage.setup.settings.sight, set(active)
    for who in active:
        concerned |= stage.watchers[who]
        if who in stage.bodies:
            tile = stage.where(who)
            concerned.update(one for one in stage.census.around(tile, sight) if _within(tile, stage.where(one), sight))
    for resident in sorted(concerned):
        if resident in stage.bodies and resident in stage.setup.people:
            _look(stage, resident)
    stage.moved, stage.changed = set(), set()


def can_talk(stage: Stage, resident: str, other: str) -> bool:
    """Whether two are placed to speak, leaving aside any conversation that they are in."""
    here, there = stage.where(resident), stage.where(other)
    return (
        not (stage.bodies[resident].engaged or stage.bodies[other].engaged)
        and stage.grid.place_at(here) is stage.grid.place_at(there)
        and stage.grid.sees(here, there, stage.setup.settings.sight)
    )


def _within(a: Tile, b: Tile, distance: int) -> bool:
    return abs(a[0] - b[0]) <= distance and abs(a[1] - b[1]) <= distance


def _look(stage: Stage, resident: str) -> None:
    tile, sight, old = stage.where(resident), stage.setup.settings.sight, stage.views.get(resident, _NOTHING)
    awake = not stage.bodies[resident].asleep
    inside = stage.grid.place_at(tile)
    things = []
    if awake and inside:
        things.append(f"{_INSIDE}:{inside.name}")
    elif awake:
        things += [f"{_NEAR}:{place.name}" for place in stage.grid.places_near(tile, sight) if place.kind != "home"]
    for key in sorted(stage.unusual):
        if _notices(stage, resident, stage.map.object[key]):
            things.append(f"{_OBJECT}:{stage.objects[key].input}:{key}")
        elif inside and inside.name == stage.map.object[key].place:
            things.append(f"{_HIDDEN}:{stage.objects[key].input}:{key}")
    for thing in old.things:
        kind, _, name = thing.partition(":")
        key = name.partition(":")[2]
        if kind in (_OBJECT, _HIDDEN) and key not in stage.unusual:
            stage.percepts[resident].append(_saw_object(stage, stage.map.object[key]))
    for thing in things:
        if thing not in old.things:
            stage.percepts[resident].append(_saw_thing(stage, resident, thing))

    around = stage.census.around(tile, sight) if awake else ()
    people = [other for other in around if other != resident and stage.grid.sees(tile, stage.where(other), sight)]
    for other in people:
        if other not in old.people or other in stage.changed or resident in stage.changed:
            stage.percepts[resident].append(_saw_person(stage, resident, other))
    if (tuple(people), tuple(things)) != (old.people, old.things):
        stage.put_view(resident, View(people=tuple(people), things=tuple(things)))


def _notices(stage: Stage, resident: str, item: Object) -> bool:
    awake = not stage.bodies[resident].asleep
    return awake and stage.grid.sees(stage.where(resident), item.tile, stage.setup.settings.sight)


def _saw_thing(stage: Stage, resident: str, thing: str) -> SawPlace | SawObject:
    kind, _, name = thing.partition(":")
    if kind in (_OBJECT, _HIDDEN):
        return _saw_object(stage, stage.map.object[name.partition(":")[2]]).but(hidden=kind == _HIDDEN)
    describe = offers.from_inside if kind == _INSIDE else offers.from_outside
    return SawPlace(place=describe(stage.map.place[name], resident))


def _saw_object(stage: Stage, item: Object) -> SawObject:
    seen = SawObject(object=item.id, name=item.name, room=stage.map.room[item.room].name, place=item.place, state=None)
    state = stage.objects[item.id]
    if state.input is None:
        return seen
    return seen.but(state=state.state, input=str(state.input))


def _saw_person(stage: Stage, resident: str, other: str) -> SawPerson:
    body = stage.bodies[other]
    assert body.act
    step = body.act.step
    # Where someone is going, and why, cannot be seen.
    travelling = _is_travelling(stage, other)
    free = body.conversation is None and stage.bodies[resident].conversation is None
    return SawPerson(
        person=stage.setup.person(other),
        action=stage.action_of(other),
        doing="walking by" if travelling else step.text,
        place=None if travelling else stage.place_of(other),
        importance=1 if travelling else step.importance,
        rated_by="rule" if travelling or body.controlled else stage.setup.settings.judge,
        approachable=free and can_talk(stage, resident, other),
        passing=travelling or _is_travelling(stage, resident),
        outsider=is_visitor(other),
    )


def _is_travelling(stage: Stage, resident: str) -> bool:
    act = stage.bodies[resident].act
    return bool(act and act.step.place and act.step.place != stage.place_of(resident))
