"""Residents who are in the town for only a part of a run."""

from townsfolk.engine import movement, talk
from townsfolk.engine.setup import Setup
from townsfolk.engine.stage import Stage
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import MINUTE, Time
from townsfolk.mind.core.intents import Activity
from townsfolk.mind.core.records import Step

LEAVING = "leaving the town"


def present(setup: Setup, time: Time) -> list[str]:
    return [key for key, (arrives, leaves) in setup.stays.items() if arrives <= time < leaves]


def absence(setup: Setup, resident: str, time: Time) -> str | None:
    """Why someone is not in the town. Before a run has begun, it is taken to be at its start."""
    arrives, leaves = setup.stays.get(resident, (time, time + 1))
    if max(time, setup.scenario.start) < arrives:
        return f"{setup.names[resident]} does not arrive until {clock.stamp(arrives)}."
    return f"{setup.names[resident]} left the town at {clock.stamp(leaves)}." if time >= leaves else None


def depart(stage: Stage, resident: str) -> None:
    if (number := stage.bodies[resident].conversation) is not None:
        talk.end(stage, number)
    movement.put_down(stage, resident)
    movement.give_up_room(stage, resident)
    step = Step(text=LEAVING, start=stage.now, end=stage.now + MINUTE, place=None, emoji="👋")
    stage.start_action(resident, Activity(step=step))
    stage.remove_body(resident)
    stage.percepts.pop(resident, None)
    for who, body in sorted(stage.bodies.items()):
        if body.seeks == resident:
            stage.change(who, seeks=None)
            stage.stirred.add(who)
