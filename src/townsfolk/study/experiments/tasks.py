"""An experiment as a list of runs to be played, each described in full."""

from collections.abc import Iterator
from pathlib import Path

from townsfolk.engine import mechanisms
from townsfolk.engine.setup import Setup, settings_of
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.settings import Detail
from townsfolk.scenario import Scenario
from townsfolk.scenario.maps import map_of
from townsfolk.study.experiments.design import SHARED, Design, Interview, Part, Poll
from townsfolk.study.surveys.placeholders import Placeholders


class Task(Part):
    """All that playing one run needs, but its models."""

    condition: str
    seed: int
    path: Path
    scenario: Scenario
    detail: Detail
    until: Time
    parent: Path | None = None
    """For a fork, the run that it comes from, which must be played first."""
    shared_until: Time | None = None
    polls: tuple[Poll, ...] = ()
    """Those in a part that is shared are asked once, in the parent."""
    interview: Interview | None = None


def tasks_of(design: Design, folder: Path, detail: Detail) -> list[Task]:
    """Seed by seed, and a parent before its forks."""
    return [task for seed in design.seeds for task in _of_seed(design.of(seed), seed, folder, detail)]


def _of_seed(design: Design, seed: int, folder: Path, detail: Detail) -> Iterator[Task]:
    def path(name: str) -> Path:
        return folder / f"{name}-{seed}.run"

    forks = [one for one in design.conditions if one.shared_until is not None]
    early = tuple(dict.fromkeys(poll for one in forks for poll in one.polls if one.shares(poll.time)))
    # A condition that changes nothing is the shared part, played on to the end.
    plain = (
        one for one in design.conditions if one.shared_until is None and not (one.model or one.detail or one.prompts)
    )
    trunk = next((one.name for one in plain if one.scenario == design.scenario), SHARED)
    if forks and trunk == SHARED:
        yield Task(
            condition=SHARED,
            seed=seed,
            path=path(SHARED),
            scenario=design.scenario,
            detail=detail,
            until=max(one.shared_until or 0 for one in forks),
            polls=early,
        )
    for one in sorted(design.conditions, key=lambda one: bool(forks) and one.name != trunk):
        own = tuple(poll for poll in one.polls if not one.shares(poll.time))
        yield Task(
            condition=one.name,
            seed=seed,
            path=path(one.name),
            scenario=one.scenario,
            detail=one.detail or detail,
            until=one.end,
            parent=None if one.shared_until is None else path(trunk),
            shared_until=one.shared_until,
            polls=tuple(dict.fromkeys(own + early)) if one.name == trunk else own,
            interview=design.interview,
        )


def rehearse(task: Task) -> None:
    """Raise now what would otherwise show only once runs are paid for."""
    scenario = task.scenario
    mechanisms.described(scenario)
    setup = Setup(scenario, map_of(scenario), settings_of(scenario, task.detail), task.detail, task.seed)
    Placeholders(setup, scenario.start).check(one for poll in task.polls for one in poll.survey.questions)
