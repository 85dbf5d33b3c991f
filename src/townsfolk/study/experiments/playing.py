"""Playing one run of an experiment, from wherever it has got to. It knows nothing of the other runs."""

from collections.abc import Awaitable, Callable
from pathlib import Path

from townsfolk.engine import model_options
from townsfolk.engine.running import Watcher, run_until
from townsfolk.engine.setup import create_run
from townsfolk.models import ModelChoice, Progress, Switchboard
from townsfolk.scenario.seeding import seeded
from townsfolk.store import RunFile, fork
from townsfolk.study.experiments import receipts
from townsfolk.study.experiments.design import Poll
from townsfolk.study.experiments.tasks import Task
from townsfolk.study.measures.testimony import Testimony, testify
from townsfolk.study.surveys import Row, conduct

Connect = Callable[[], Awaitable[Switchboard]]


class Unanswered(Exception):
    """An answer is not saved, and no model may be called."""


async def _no_model() -> Switchboard:
    raise Unanswered


async def play(task: Task, models: Switchboard, watcher: Watcher) -> None:
    """Create or fork the run, take it to its end, and ask its surveys. What is saved already is not done again."""
    create(task, models.choice)
    paid = receipts.Receipts(task.path)
    await go_on(task, receipts.Prepaid(models, paid) if paid else models, watcher)
    receipts.discard(task.path)


def create(task: Task, model: ModelChoice) -> None:
    if task.path.exists():
        return
    receipts.discard(task.path)  # whoever removed the run wants it played afresh
    if task.parent is None:
        create_run(task.path, task.scenario, model, task.seed, task.detail, task.until)
    else:
        _branch(task, task.parent, model)


async def go_on(task: Task, models: Switchboard, watcher: Watcher) -> None:
    with RunFile.write(task.path) as run:
        if run.clock < task.until:
            await run_until(run, task.until, models, watcher)

    async def connect() -> Switchboard:
        return models

    await ask(task, models.choice, connect)


async def ask(task: Task, model: ModelChoice, connect: Connect = _no_model) -> None:
    """Its surveys and interview. With nothing to `connect` to, this raises `Unanswered` unless all are saved."""
    for poll in task.polls:
        await answers(task.path, poll, model, connect)
    await testimony(task, model, connect)


async def answers(path: Path, poll: Poll, model: ModelChoice, connect: Connect = _no_model) -> list[Row]:
    surveys = dict.fromkeys(poll.residents, poll.survey)
    return await conduct(path, surveys, at=poll.time, connect=connect, progress=Progress(), model=model)


async def testimony(task: Task, model: ModelChoice, connect: Connect = _no_model) -> Testimony | None:
    if task.interview is None:
        return None
    return await testify(task.path, model, connect, task.until, (), task.interview.pairs, Progress())


def _branch(task: Task, parent: Path, model: ModelChoice) -> None:
    """Under another name until it has its own timeline, or a kill could leave a fork that is only its parent again."""
    assert task.shared_until is not None
    scenario, partial = seeded(task.scenario, task.seed), task.path.with_name(f"{task.path.name}.partial")
    partial.unlink(missing_ok=True)
    meta = {**model_options.to_remember(model), "scenario": scenario.model_dump(mode="json"), "until": task.until}
    fork(parent, task.shared_until, partial, meta=meta | model_options.own_account(model))
    later = [(one.at, one.kind, one.target, one.text) for one in scenario.timeline if one.at > task.shared_until]
    with RunFile.write(partial) as run, run.transaction():
        run.db.execute("DELETE FROM inputs WHERE time > ?", (task.shared_until,))
        run.db.executemany("INSERT INTO inputs VALUES (NULL, ?, ?, ?, ?, 'timeline', NULL)", later)
    partial.replace(task.path)
