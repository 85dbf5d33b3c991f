"""What a body does for the person who controls it: walk to a tile, walk up to someone, and speak."""

from townsfolk.engine import movement, offers, talk
from townsfolk.engine.bodies import PACE, STRIDE
from townsfolk.engine.perception import can_talk
from townsfolk.engine.stage import Stage
from townsfolk.mind.core.clock import LONG_AGO, MINUTE
from townsfolk.mind.core.intents import Activity
from townsfolk.mind.core.percepts import Did
from townsfolk.mind.core.records import Step
from townsfolk.mind.text.mentions import first_name
from townsfolk.world import Tile
from townsfolk.world.tiles import squared_distance

_WALKING, _LOOKING = "🚶", "👀"
_LOOK_AGAIN = STRIDE * PACE
_SHUT = {"closed": "closed", "private": "shut", "occupied": "occupied"}


def walk_to(stage: Stage, who: str, tile: Tile) -> None:
    break_off(stage, who)
    aim = free_tile(stage, who, tile, stage.where(who))
    place = stage.grid.place_at(aim)
    text = f"walking to {place.name}" if place and place.name != stage.place_of(who) else "walking about"
    begin(stage, who, text, _WALKING, place.name if place else None)
    stage.change(who, aim=aim)
    carry_on(stage, who)


def seek(stage: Stage, who: str, resident: str) -> None:
    body = stage.bodies[who]
    if body.conversation is None or body.conversation != stage.bodies[resident].conversation:
        break_off(stage, who)
        _set_out(stage, who, resident)


def speak(stage: Stage, who: str, text: str) -> None:
    stage.change(who, words=(*stage.bodies[who].words, text))
    carry_on(stage, who)


def carry_on(stage: Stage, who: str) -> None:
    """Take the next step of whatever the person last asked for. It is harmless to call at any time."""
    body = stage.bodies[who]
    if body.conversation is not None:
        talk.await_person(stage, who)
    elif body.seeks:
        _close_in(stage, who, body.seeks)
    elif body.words and (listener := _listener(stage, who, body.words[0])):
        _set_out(stage, who, listener)
    elif body.words:
        stage.change(who, words=body.words[1:])
        carry_on(stage, who)
    elif body.aim and not (body.walk or body.waits_for):
        _walk_on(stage, who, body.aim)
    elif body.act and body.act.step.emoji == talk.TALKING:
        rest(stage, who)


def break_off(stage: Stage, who: str) -> None:
    """Drop all that the person asked for before, and walk out of any conversation."""
    body = stage.change(who, aim=None, seeks=None, words=(), waits_for=None, held_until=LONG_AGO)
    if body.conversation is not None:
        talk.end(stage, body.conversation)
    movement.put_down(stage, who)
    movement.halt(stage, who)


def begin(stage: Stage, who: str, text: str, emoji: str, place: str | None = None) -> None:
    step = Step(text=text, start=stage.now, end=stage.now + MINUTE, place=place, emoji=emoji, importance=1)
    stage.start_action(who, Activity(step=step))


def rest(stage: Stage, who: str, text: str = "looking around") -> None:
    movement.halt(stage, who)
    stage.change(who, aim=None, seeks=None, goal=None, stage="doing")
    movement.vacate(stage, who)
    begin(stage, who, text, _LOOKING)
    stage.tell(
        who, Did(action=stage.action_of(who), text=text, place=stage.place_of(who), importance=1, rated_by="rule")
    )


def free_tile(stage: Stage, who: str, near: Tile, start: Tile) -> Tile:
    """The tile nearest to `near` that nobody has and that can be walked to, on the same side of any wall."""
    taken = {body.goal or body.tile for other, body in stage.bodies.items() if other != who}
    taken.update(stage.where(other) for other in stage.bodies if other != who)
    free = [tile for tile in stage.grid.nearest(near, start) if tile not in taken] or [start]
    room, place = stage.grid.room_at(near), stage.grid.place_at(near)
    # A tile that is in a place but in no room is a wall or a door, and has no side.
    alike = (tile for tile in free if stage.grid.room_at(tile) is room and stage.grid.place_at(tile) is place)
    return next(alike, free[0]) if room or not place else free[0]


def _walk_on(stage: Stage, who: str, aim: Tile) -> None:
    refusal = movement.head_for(stage, who, aim)
    if refusal:
        _stop_outside(stage, who, refusal)
        if stage.bodies[who].waits_for:
            stage.change(who, aim=aim, stage="refused")
    elif not stage.bodies[who].walk:
        rest(stage, who)
    elif (act := stage.bodies[who].act) and act.step.emoji != _WALKING:
        begin(stage, who, "walking about", _WALKING)


def _stop_outside(stage: Stage, who: str, refusal: movement.Refusal) -> None:
    rest(stage, who, f"standing outside {refusal.what}, which is {_SHUT[refusal.cause]}")


def _set_out(stage: Stage, who: str, resident: str) -> None:
    movement.halt(stage, who)
    stage.change(who, seeks=resident, aim=None, waits_for=None)
    begin(stage, who, f"walking up to {first_name(stage.setup.names[resident])}", _WALKING)
    _close_in(stage, who, resident)


def _close_in(stage: Stage, who: str, resident: str) -> None:
    here, there = stage.where(who), stage.where(resident)
    if can_talk(stage, who, resident):
        reach = stage.setup.settings.earshot if stage.bodies[who].words else talk.TALKING_DISTANCE
        if stage.grid.sees(here, there, reach):
            talk.join(stage, who, resident)
            return
        talk.hold(stage, resident, stage.now + 2 * _LOOK_AGAIN)
    goal, body = free_tile(stage, who, there, here), stage.bodies[who]
    if body.walk and body.goal == goal:
        return
    movement.halt(stage, who)
    beside = squared_distance(here, there) <= 1
    refusal = None if beside else movement.head_for(stage, who, goal)
    if stage.bodies[who].walk:
        return
    stage.change(who, waits_for=None)
    if stage.bodies[resident].walk:
        stage.change(who, held_until=stage.now + _LOOK_AGAIN)
        return
    stage.change(who, words=())
    if refusal:
        _stop_outside(stage, who, refusal)
    else:
        rest(stage, who)


def _listener(stage: Stage, who: str, text: str) -> str | None:
    """Someone in sight comes before someone named, who may only be spoken of; last comes anyone in the next room."""
    here, place = stage.where(who), stage.place_of(who)
    others = [resident for resident in stage.setup.people if resident != who and resident in stage.bodies]
    others.sort(key=lambda resident: squared_distance(here, stage.where(resident)))
    if near := [resident for resident in others if can_talk(stage, who, resident)]:
        return talk.named_in(stage, text, near) or near[0]
    named = [person.id for person in offers.people_named(stage.setup, text) if person.id in others]
    inside = [one for one in others if place and stage.place_of(one) == place and not stage.bodies[one].engaged]
    return next(iter(named + inside), None)
