"""A robot's service: what it was asked for, what came of that, and how satisfied people are."""

from dataclasses import dataclass
from datetime import datetime

from townsfolk.engine.bodies import Task
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import MINUTE
from townsfolk.mind.core.records import Dealing
from townsfolk.store.moments import WORLD, state_at
from townsfolk.study.measures.record import Record


@dataclass(frozen=True)
class Errand:
    time: datetime
    asker: str
    what: str
    outcome: str
    """`done`, `declined`, `unable`, `ignored`, `left` or `waiting`."""
    minutes: float
    reassured: bool


@dataclass(frozen=True)
class Service:
    robot: str
    tasks: tuple[Errand, ...]
    satisfaction: dict[str, int]
    """From 0 to 100, of those who have asked for something. They began at 50."""

    @property
    def mean_satisfaction(self) -> float | None:
        return round(sum(self.satisfaction.values()) / len(self.satisfaction), 1) if self.satisfaction else None


def services(record: Record) -> tuple[Service, ...]:
    if not record.setup.robots:
        return ()
    rows = sorted(
        (row for row in state_at(record.run, WORLD, record.at) if row.kind == "task"), key=lambda r: int(r.key)
    )
    tasks = [(row.time, Task.model_validate_json(row.value)) for row in rows]
    dealings = {(owner, key): Dealing.model_validate_json(value) for _, owner, key, value in record.versions("dealing")}

    def errand(changed: int, task: Task) -> Errand:
        minutes = round(((changed if task.treatment else record.at) - task.asked) / MINUTE, 1)
        asked, outcome = clock.to_datetime(task.asked), task.treatment or "waiting"
        return Errand(asked, record.name(task.asker), task.what, outcome, minutes, task.reassured)

    return tuple(
        Service(
            record.name(robot),
            tuple(errand(changed, task) for changed, task in tasks if task.robot == robot),
            {record.name(who): one.satisfaction for (who, key), one in dealings.items() if key == robot and one.asked},
        )
        for robot in record.setup.robots
    )
