"""A robot's body. It carries out the same orders whether its own mind gives them or an outside policy."""

from townsfolk.engine import battery, errands, movement, talk, tasks
from townsfolk.engine.bodies import Machine, Mode, Task
from townsfolk.engine.stage import Stage
from townsfolk.mind.core.clock import LONG_AGO, MINUTE, Time
from townsfolk.mind.core.intents import Activity, Order, Think
from townsfolk.mind.core.records import Step
from townsfolk.mind.mechanisms.service import LOW_BATTERY, Wanted
from townsfolk.mind.text import voice
from townsfolk.mind.text.mentions import first_name

_STRANDED = 30 * MINUTE
"""How long a robot stands with a flat battery before it can creep to its dock."""
_RESERVE = 10
_ENOUGH = 50
"""Per cent: what it has to creep on, and from what charge its mind may leave the dock for someone."""


def machine_of(stage: Stage, robot: str) -> Machine:
    return stage.machines.get(robot) or battery.on_arrival(stage.setup.robots[robot], stage.setup.stays[robot][0])


def has_policy(stage: Stage, robot: str) -> bool:
    return robot in stage.machines and stage.machines[robot].by == "policy"


def events(stage: Stage) -> list[Time | None]:
    return [time for robot in stage.setup.robots if robot in stage.bodies for time in _events(stage, robot)]


def tick(stage: Stage) -> None:
    stage.stirred.update(one for one in stage.setup.robots if one in stage.bodies and stage.now in _events(stage, one))


def _events(stage: Stage, robot: str) -> list[Time | None]:
    spec, machine = stage.setup.robots[robot], machine_of(stage, robot)
    return [machine.until, *(battery.reaches(spec, machine, share) for share in (0, LOW_BATTERY - 1, _ENOUGH, 100))]


def question(stage: Stage, robot: str) -> Think | None:
    """The thought that its own mind is to think, if there is anything to decide."""
    machine = machine_of(stage, robot)
    level = battery.per_cent(stage.setup.robots[robot], machine, stage.now)
    free = machine.mode == "idle" or (machine.mode == "charging" and level >= _ENOUGH)
    waiting = [stage.tasks[number] for number in tasks.waiting_for(stage, robot) if number != machine.task]
    pressing = (free and (waiting or level < LOW_BATTERY)) or not all(task.reassured for task in waiting)
    if machine.mode == "flat" or not pressing:
        return None
    wanted = [_wanted(stage, task).model_dump() for task in waiting]
    return Think(kind="serve", arguments={"wanted": wanted, "battery": level, "free": free})


def _wanted(stage: Stage, task: Task) -> Wanted:
    able, asker = tasks.ability_for(stage, task) is not None, stage.setup.person(task.asker)
    return Wanted(
        asker=asker,
        what=task.what,
        asked=task.asked,
        able=able,
        answered=task.reassured,
        conversation=task.conversation,
    )


def obey(stage: Stage, robot: str, order: Order, thought: str) -> None:
    """An order that cannot be carried out changes nothing but who gives them."""
    if robot not in stage.setup.robots or stage.bodies[robot].controlled:
        return
    machine = machine_of(stage, robot)
    stage.put_machine(robot, machine.but(by=order.by, thought=thought or machine.thought))
    stage.stirred.add(robot)
    number = next(iter(tasks.waiting_for(stage, robot, order.asker)), None)
    if machine.mode == "flat":
        return
    if order.kind == "charge" and machine.mode not in ("docking", "charging"):
        _dock(stage, robot)
    elif number is None or (number == machine.task and order.kind == "serve"):
        return
    elif order.kind == "reassure":
        tasks.reassure(stage, number)
    elif order.kind == "decline":
        tasks.close(stage, number, "declined" if tasks.ability_for(stage, stage.tasks[number]) else "unable")
    elif order.kind == "serve" and (ability := tasks.ability_for(stage, stage.tasks[number])):
        _become(stage, robot, "fetching", number)
        _set_about(stage, robot, f"getting ready to {_for_whom(stage, stage.tasks[number])}", "⚙️", ability.object)


def carry_on(stage: Stage, robot: str) -> bool:
    """Take the next step of the last order. False if the body is free for its plan, or for a person."""
    spec, machine, body = stage.setup.robots[robot], machine_of(stage, robot), stage.bodies[robot]
    task = stage.tasks.get(machine.task or 0)
    charge, arrived = battery.charge_at(spec, machine, stage.now), not body.walk
    if body.controlled:
        if machine.mode != "idle":
            _become(stage, robot, "idle")
        return False
    if machine.mode == "flat":
        if stage.now >= machine.until:
            stage.put_machine(robot, machine.but(since=stage.now, charge=battery.capacity(spec) * _RESERVE // 100))
            _dock(stage, robot)
    elif charge == 0 and machine.mode != "charging":
        _become(stage, robot, "flat", until=stage.now + _STRANDED)
        _set_about(stage, robot, "standing still with a flat battery", "🪫")
    elif (task and task.treatment) or (machine.mode == "charging" and charge == battery.capacity(spec)):
        _become(stage, robot, "idle")
    elif task and machine.task and machine.mode != "bringing" and not tasks.ability_for(stage, task):
        tasks.close(stage, machine.task, "unable")
    elif machine.mode == "docking" and arrived:
        _become(stage, robot, "charging")
    elif task and machine.mode == "fetching" and arrived and (ability := tasks.ability_for(stage, task)):
        _become(stage, robot, "working", machine.task, stage.now + ability.takes)
    elif task and machine.mode == "working" and stage.now >= machine.until:
        _bring(stage, robot, task)
    elif task and machine.task and machine.mode == "bringing" and arrived:
        tasks.close(stage, machine.task, "done" if tasks.is_there(stage, task) else "left")
    if machine_of(stage, robot).mode != "idle":
        return True
    if has_policy(stage, robot):
        _set_about(stage, robot, "standing by", "🤖")
    return has_policy(stage, robot)


def _become(stage: Stage, robot: str, mode: Mode, task: int | None = None, until: Time = LONG_AGO) -> None:
    machine = machine_of(stage, robot)
    charge = battery.charge_at(stage.setup.robots[robot], machine, stage.now)
    stage.put_machine(robot, machine.but(since=stage.now, charge=charge, mode=mode, task=task, until=until))
    stage.stirred.add(robot)


def _dock(stage: Stage, robot: str) -> None:
    _become(stage, robot, "docking")
    _set_about(stage, robot, "charging its battery", "🔋", stage.setup.robots[robot].dock)


def _bring(stage: Stage, robot: str, task: Task) -> None:
    _become(stage, robot, "bringing", machine_of(stage, robot).task)
    _set_about(stage, robot, f"coming to {_for_whom(stage, task)}", "🛎️")
    if tasks.is_there(stage, task) and not stage.bodies[task.asker].room:
        movement.head_for(stage, robot, errands.free_tile(stage, robot, stage.where(task.asker), stage.where(robot)))


def _for_whom(stage: Stage, task: Task) -> str:
    return voice.about_speaker(task.what, first_name(stage.setup.names[task.asker]))


def _set_about(stage: Stage, robot: str, text: str, emoji: str, item: str | None = None) -> None:
    if (number := stage.bodies[robot].conversation) is not None:
        talk.end(stage, number)
    machine, place = machine_of(stage, robot), stage.map.object[item].place if item else None
    step = Step(text=text, start=stage.now, end=stage.now + MINUTE, place=place, object=item, emoji=emoji, importance=1)
    movement.steer(stage, robot, Activity(step=step.but(by=machine.by, thought=machine.thought), urgent=True))
