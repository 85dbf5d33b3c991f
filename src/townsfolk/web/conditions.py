"""How a resident is at a moment: a person's needs, or a robot's battery and tasks."""

from dataclasses import asdict

from townsfolk.engine import battery
from townsfolk.engine.bodies import Machine
from townsfolk.engine.setup import Setup
from townsfolk.mind import clock, needs
from townsfolk.mind.clock import Time
from townsfolk.mind.records import Needs
from townsfolk.store import RunFile, moments
from townsfolk.web import scenes
from townsfolk.web.scenes import Json

_TASKS = 12


def feelings(run: RunFile, key: str, time: Time) -> Json | None:
    """Levels are in per cent."""
    if (kept := moments.books_at(run, key, time).get(Needs)) is None:
        return None
    now = needs.at(kept, time)
    levels = {"energy": now.energy, "hunger": now.hunger, "company": now.company, "mood": needs.spirits(now)}
    return {name: level // 10 for name, level in levels.items()} | {"feeling": needs.described(now), "cause": now.cause}


def robot(run: RunFile, setup: Setup, key: str, time: Time) -> Json | None:
    """Its latest tasks come first."""
    from townsfolk.study.measures.record import Record
    from townsfolk.study.measures.robots import services

    if key not in setup.robots or time < setup.stays[key][0]:
        return None
    spec, kept = setup.robots[key], scenes.latest(run, "machine", key, time)
    machine = Machine.model_validate(kept) if kept else battery.on_arrival(spec, setup.stays[key][0])
    service = next(one for one in services(Record(run, time)) if one.robot == setup.names[key])
    return {
        "battery": battery.per_cent(spec, machine, time),
        "mode": machine.mode,
        "by": machine.by,
        "can": [one.what for one in spec.can],
        "asked": len(service.tasks),
        "done": sum(one.outcome == "done" for one in service.tasks),
        "tasks": [asdict(one) | {"time": clock.from_datetime(one.time)} for one in service.tasks[::-1][:_TASKS]],
        "satisfaction": service.satisfaction,
    }
