"""How far a run has got, whether it is still the run that the file describes, and what the rest will take."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from townsfolk.engine.errors import BadInput
from townsfolk.engine.model_options import Remembered
from townsfolk.engine.setup import Setup
from townsfolk.mind.core.clock import Time
from townsfolk.models import ModelChoice
from townsfolk.scenario import Scenario
from townsfolk.scenario.seeding import seeded
from townsfolk.store import RunFile
from townsfolk.store.history import legs_of
from townsfolk.study.estimates import Estimate, estimate, rough
from townsfolk.study.experiments import playing
from townsfolk.study.experiments.tasks import Task
from townsfolk.world.names import listed

State = Literal["not begun", "stopped", "being asked", "finished"]

_UNSEEN = {"description", "track"}
"""No mind sees them, so a run that was played with others is the same run."""
_A_QUESTION = {"lean": (250, 30), "full": (600, 60)}
"""Roughly, the tokens in and out."""


@dataclass(frozen=True)
class Standing:
    state: State
    reached: Time | None = None


async def standing_of(task: Task, model: ModelChoice) -> Standing:
    if not task.path.exists():
        return Standing("not begun")
    with RunFile.read(task.path) as run:
        reached = run.clock
    if reached < task.until:
        return Standing("stopped", reached)
    try:
        await playing.ask(task, model)
    except (playing.Unanswered, BadInput):  # the second is a question about news that it does not track yet
        return Standing("being asked", reached)
    return Standing("finished", reached)


def require_unchanged(tasks: Iterable[tuple[Task, ModelChoice]]) -> None:
    changed: dict[str, list[str]] = {}
    for task, model in tasks:
        if task.path.exists() and (change := _change(task, model)):
            changed.setdefault(change, []).append(str(task.path))
    if changed:
        lines = [f"  {listed(files, 'and')}: {change}." for change, files in changed.items()]
        cure = "Undo the change, give the condition a new name, move those runs away, or pick another --out."
        raise BadInput(
            "\n".join(["some runs are not what the experiment now describes, and nothing was run.", *lines, cure])
        )


def _change(task: Task, model: ModelChoice) -> str:
    with RunFile.read(task.path) as run:
        setup, saved = Setup.of(run), Remembered.of(run)
        origin = run.meta("forked_from"), run.meta("forked_at")
        legs = [leg for leg in legs_of(run) if task.shared_until is None or leg.after >= task.shared_until]
        by_hand = run.db.execute("SELECT 1 FROM inputs WHERE origin = 'user' AND time <= ?", (task.until,)).fetchone()
    old, new = (
        one.model_dump(mode="json", exclude=_UNSEEN) for one in (setup.scenario, seeded(task.scenario, task.seed))
    )
    if differing := [f"`{key}`" for key in new if old[key] != new[key]]:
        return f"{listed(differing, 'and')} changed"
    if setup.seed != task.seed:
        return f"made with the seed {setup.seed}"
    if other := {saved.model, *(leg.model for leg in legs)} - {model.model}:
        return f"made with {min(other)}, not {model.model}"
    if any(leg.model_for != {purpose: one.model for purpose, one in model.others} for leg in legs):
        return "made with another --model-for"
    if saved.templates != dict(model.templates or ()):
        return "made with other --prompts"
    if setup.detail != task.detail:
        return f"made at {setup.detail} detail, not {task.detail}"
    if origin != (task.parent and task.parent.name, task.shared_until):
        return (
            "played from the start, not forked" if origin[0] is None else "forked at another time, or from another run"
        )
    if task.parent and not task.parent.exists():
        return "forked from a run that is gone"
    return "given an input by hand" if by_hand else ""


def update_tracking(task: Task) -> None:
    """So that news can be added to `track` after a run is paid for."""
    if not task.path.exists():
        return
    with RunFile.read(task.path) as run:
        saved: Scenario = Setup.of(run).scenario
    if saved.track != task.scenario.track:
        with RunFile.write(task.path) as run:
            run.set_meta(scenario=saved.model_copy(update={"track": task.scenario.track}).model_dump(mode="json"))


def remaining(work: Sequence[tuple[Task, ModelChoice, Standing]]) -> Estimate:
    """A survey counts in full until its run's last answer is in."""
    parts = []
    for task, model, standing in work:
        scenario = task.scenario
        after = standing.reached or task.shared_until or scenario.start - 1
        if after < task.until:
            parts.append(estimate(scenario, task.detail, model, after, task.until))
        # A small model is asked for its words, and then for its choice.
        choosing = 2 if task.detail == "lean" else 1
        asked = [(one.kind, len(poll.residents)) for poll in task.polls for one in poll.survey.questions]
        counts = {
            "interview": sum(people for kind, people in asked if kind == "open") + _interviewed(task),
            "poll": sum(people for kind, people in asked if kind != "open") * choosing,
        }
        for purpose, calls in counts.items():
            read, written = (calls * tokens for tokens in _A_QUESTION[task.detail])
            price = model.for_purpose(purpose).price
            parts.append(Estimate(calls, read, written, price.of(read, written) if price else None if calls else 0))
    costs = [one.cost for one in parts if one.cost is not None]
    totals = (sum(getattr(one, count) for one in parts) for count in ("calls", "tokens_in", "tokens_out"))
    calls, read, written = (int(rough(total)) for total in totals)
    return Estimate(calls, read, written, rough(sum(costs)) if len(costs) == len(parts) else None)


def _interviewed(task: Task) -> int:
    if task.interview is None:
        return 0
    people = len(task.scenario.residents)
    every = people * (people - 1)
    return people * len(task.scenario.track) + min(
        every, every if task.interview.pairs is None else 2 * task.interview.pairs
    )
