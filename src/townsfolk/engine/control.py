"""A person in the town: coming as a visitor or taking over a resident, giving orders to that body, and leaving."""

from collections import Counter

from townsfolk.engine import errands, movement, robots, talk
from townsfolk.engine.bodies import Body
from townsfolk.engine.stage import Stage
from townsfolk.mind.core.clock import LONG_AGO
from townsfolk.mind.core.intents import Order
from townsfolk.store.rows import InputRow
from townsfolk.store.visitors import is_visitor, visitor_id
from townsfolk.world import Place, Tile

KINDS = ("visit", "take_over", "leave", "move", "address", "say", "order")


def apply(stage: Stage, row: InputRow) -> None:
    """An input that has become impossible since it was submitted does nothing."""
    stage.instant.inputs.append(row)
    who = row.target
    if row.kind == "visit":
        _visit(stage, visitor_id(row.text), row.target)
    elif who not in stage.bodies or (row.kind == "address" and row.text not in stage.bodies):
        return
    elif row.kind == "order":
        kind, _, asker = row.text.partition(" ")
        robots.obey(stage, who, Order.model_validate({"kind": kind, "asker": asker}), "")
    elif row.kind == "take_over":
        _take_over(stage, who)
    elif not stage.bodies[who].controlled:
        return
    elif row.kind == "leave":
        (_depart if is_visitor(who) else _hand_back)(stage, who)
    elif row.kind == "move":
        errands.walk_to(stage, who, tile_of(row.text))
    elif row.kind == "address":
        errands.seek(stage, who, row.text)
    else:
        errands.speak(stage, who, row.text)


def tile_of(text: str) -> Tile:
    x, y = text.split(",")
    return int(x), int(y)


def _visit(stage: Stage, visitor: str, place: str) -> None:
    if any(map(is_visitor, stage.bodies)):
        return
    near = _way_in(stage, visitor, stage.map.place[place]) if place else _liveliest(stage, visitor)
    stage.put_body(visitor, Body(tile=errands.free_tile(stage, visitor, near, near), controlled=True))
    errands.rest(stage, visitor)


def _way_in(stage: Stage, visitor: str, place: Place) -> Tile:
    """In its first room, or outside if the door is shut."""
    if movement.bar(stage, visitor, place, stage.now):
        around = stage.grid.nearest(place.entrance, place.entrance)
        return next((tile for tile in around if stage.grid.place_at(tile) is None), place.entrance)
    return next(iter(stage.grid.floor(place.rooms[0].id)), place.entrance)


def _liveliest(stage: Stage, visitor: str) -> Tile:
    awake = [resident for resident, body in sorted(stage.bodies.items()) if not body.asleep]
    crowds = Counter(place for resident in awake if (place := stage.place_of(resident)))
    if awake and not crowds:
        return stage.where(awake[0])
    # Among equals, and when all are asleep, a public place comes before a home.
    return _way_in(stage, visitor, max(stage.map.places, key=lambda place: (crowds[place.name], place.kind != "home")))


def _take_over(stage: Stage, resident: str) -> None:
    if stage.bodies[resident].controlled:
        return
    body = stage.change(resident, controlled=True, held_until=LONG_AGO, waits_for=None)
    if body.conversation is None:
        movement.put_down(stage, resident)
        errands.rest(stage, resident)
    else:
        talk.change_hands(stage, resident)


def _hand_back(stage: Stage, resident: str) -> None:
    body = stage.change(resident, controlled=False, aim=None, seeks=None, words=(), held_until=LONG_AGO, waits_for=None)
    stage.stirred.add(resident)
    if body.conversation is not None:
        talk.change_hands(stage, resident)


def _depart(stage: Stage, visitor: str) -> None:
    errands.break_off(stage, visitor)
    errands.begin(stage, visitor, "away from the town", "👋")
    movement.give_up_room(stage, visitor)
    stage.remove_body(visitor)
