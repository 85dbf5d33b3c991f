"""A robot's battery. Charge is counted in seconds of standing by."""

from townsfolk.engine.bodies import Machine
from townsfolk.mind.core.clock import Time
from townsfolk.scenario.scenario import Robot

_WORKING = 4
"""Work and walking drain it this many times as fast as standing by."""


def capacity(robot: Robot) -> int:
    return robot.battery * _WORKING


def on_arrival(robot: Robot, time: Time) -> Machine:
    return Machine(since=time, charge=capacity(robot))


def charge_at(robot: Robot, machine: Machine, time: Time) -> int:
    return max(0, min(capacity(robot), machine.charge + _rate(robot, machine) * (time - machine.since)))


def per_cent(robot: Robot, machine: Machine, time: Time) -> int:
    return 100 * charge_at(robot, machine, time) // capacity(robot)


def reaches(robot: Robot, machine: Machine, share: int) -> Time | None:
    """When it will have come to so many per cent, if it goes on as it is."""
    gap, rate = -(-capacity(robot) * share // 100) - machine.charge, _rate(robot, machine)
    return machine.since - (-gap // rate) if gap * rate > 0 else None


def _rate(robot: Robot, machine: Machine) -> int:
    rates = {"idle": -1, "flat": 0, "charging": -(-capacity(robot) // robot.charges_in)}
    return rates.get(machine.mode, -_WORKING)
