"""The driver's part: it hands runs out, makes their calls under the one cap, and takes their files back."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, contextmanager, suppress
from dataclasses import replace

from townsfolk.engine import mechanisms
from townsfolk.engine.running import Watcher
from townsfolk.mind.core import clock
from townsfolk.models import Entailer, ModelChoice, ModelStopped, SentenceEncoder, Switchboard
from townsfolk.models.purse import Purse
from townsfolk.store import RunFile
from townsfolk.study.experiments import playing, receipts
from townsfolk.study.experiments.cluster import parcels
from townsfolk.study.experiments.cluster.crew import Crew
from townsfolk.study.experiments.cluster.messages import (
    Ask,
    Cluster,
    Ended,
    Failure,
    Notice,
    Order,
    Reached,
    Remote,
    WorkerLost,
)
from townsfolk.study.experiments.observer import Observer
from townsfolk.study.experiments.receipts import Answer, Receipts
from townsfolk.study.experiments.scheduling import Schedule, is_capped, waves
from townsfolk.study.experiments.tasks import Task

COPY_EVERY = 15.0
"""Seconds. A worker that is lost takes that much computing with it, and no answer."""
_MOST_AT_ONCE = 256
"""Runs. The driver holds several files open for each."""
_MOST_LOSSES = 3
"""Workers in a row that one run may lose without getting any further."""


async def play_on(
    cluster: Cluster, tasks: Sequence[Task], models: Mapping[str, ModelChoice], purse: Purse, observer: Observer
) -> None:
    """As `play_all` does in one process."""
    every = dict.fromkeys(one for task in tasks for one in models[task.condition].models)
    alone = any(one.embedded for one in every)  # such a model takes the cores of its machine
    async with AsyncExitStack() as stack:
        servers = {
            one: await stack.enter_async_context(Switchboard(one, purse, observer)) for one in every if not one.embedded
        }
        for language in dict.fromkeys(task.scenario.language for task in tasks):
            await asyncio.to_thread(SentenceEncoder(language).prepare, observer)
            await asyncio.to_thread(Entailer(language).prepare, observer)
        for server in servers.values() if len(every) > 1 else ():
            await server.check(observer)
        nodes, cpus = cluster.size()
        places = nodes if alone else cpus
        observer.announce(f"The cluster has {nodes} node{'s' * (nodes != 1)}, with room for {places} at a time.")
        crew = await stack.enter_async_context(Crew(cluster, alone, observer))
        ranks = {task.path: rank for rank, task in enumerate(tasks)}

        async def play(task: Task, watcher: Watcher) -> None:
            await _Run(task, models[task.condition], servers, purse, watcher).play(crew, ranks[task.path])

        def starts_at_once(task: Task) -> bool:
            return task.parent not in ranks

        schedule = Schedule(tasks, play, purse, observer, _MOST_AT_ONCE, on_failure=crew.close)
        for wave in waves(tasks, max(1, places), starts_at_once) if is_capped(purse, models) else [list(tasks)]:
            await schedule.play(wave)


class _Run:
    def __init__(
        self,
        task: Task,
        choice: ModelChoice,
        servers: Mapping[ModelChoice, Switchboard],
        purse: Purse,
        watcher: Watcher,
    ) -> None:
        self._task, self._choice, self._servers, self._purse, self._watcher = task, choice, servers, purse, watcher
        self._refusal: Exception | None = None
        self._attended = False
        self._losses = 0

    async def play(self, crew: Crew, rank: int) -> None:
        name = self._task.path.stem
        while True:
            try:
                async with crew.worker(rank) as worker:
                    await self._play_on(worker)
            except WorkerLost as lost:
                if self._refusal:
                    raise self._refusal from None
                if self._losses >= _MOST_LOSSES:
                    cause = f"{name} lost {self._losses} workers in a row, and got no further. The last: {lost}"
                    raise ModelStopped(f"{cause}\nIs there memory enough on the nodes?") from None
                self._watcher.announce(f"{name} lost its worker on {worker.node}, and goes on with another.")
            else:
                receipts.discard(self._task.path)
                return

    async def _play_on(self, worker: Remote) -> None:
        task = self._task
        # The run is made here, so it holds all that the scenario's files and a fork's parent have to give it.
        await asyncio.to_thread(playing.create, task, self._choice)
        # While the lock is held, nothing else plays the run.
        with RunFile.write(task.path) as run:
            paid, before = Receipts(task.path), run.clock
            self._watcher.begin(clock.to_datetime(max(before, task.scenario.start)), clock.to_datetime(task.until))
            most = self._purse.limits.max_fallbacks
            code = tuple(map(mechanisms.code_of, task.scenario.mechanisms))
            order = Order(task, parcels.pack(task.path), _without_secrets(self._choice), most, COPY_EVERY, code)
            try:
                await worker.call("begin", order)
                failure = await self._attend(worker, run, paid)
            except WorkerLost:
                self._losses = 0 if paid.added or run.clock > before else self._losses + 1
                raise
        if failure:
            raise self._refusal or _error(failure, worker)

    async def _attend(self, worker: Remote, run: RunFile, paid: Receipts) -> Failure | None:
        calls: set[asyncio.Task[None]] = set()
        self._attended = True
        try:
            while True:
                for message in await worker.call("hear"):
                    match message:
                        case Ask():
                            calls.add(call := asyncio.create_task(self._serve(message, worker, paid)))
                            call.add_done_callback(calls.discard)
                        case Reached(now):
                            self._watcher.reach(now, [])
                        case Notice(text):
                            self._watcher.announce(f"On {worker.node}: {text}")
                        case parcels.Parcel():
                            parcels.take_in(message, run)
                        case Ended(failure):
                            return failure
        except asyncio.CancelledError:
            for call in calls:
                call.cancel()
            raise
        finally:
            # Calls in flight are paid for, so their answers are kept. Those that still queue are not sent.
            self._attended = False
            await asyncio.gather(*calls, return_exceptions=True)

    async def _serve(self, ask: Ask, worker: Remote, paid: Receipts) -> None:
        model = self._choice.for_purpose(ask.request.purpose)
        key = receipts.key_of(model.model, ask.request, ask.seed, ask.sender)
        answer = paid.find(key)
        try:
            if answer is None:
                answer = await (self._compute(model, ask, worker) if model.embedded else self._send(model, ask))
                paid.add(key, answer)
                self._watcher.spend(self._purse.spent)
        except WorkerLost:
            return
        except Exception as error:  # raised once the worker has saved what it has
            self._refusal = self._refusal or error
        with suppress(WorkerLost):
            await worker.call("tell", ask.number, answer)

    async def _send(self, model: ModelChoice, ask: Ask) -> Answer:
        sender = replace(ask.sender, in_flight=self._wanted, on_setback=self._watcher.set_back)
        return await self._servers[model].send(ask.request, ask.seed, sender)

    async def _compute(self, model: ModelChoice, ask: Ask, worker: Remote) -> Answer:
        held, reply = await self._purse.hold(lambda: 0.0), None
        try:
            with self._wanted():
                answer: Answer | Failure = await worker.call("compute", model, ask)
            if isinstance(answer, Failure):
                raise _error(answer, worker)
            reply = answer[0]
            return answer
        finally:
            self._purse.settle(held, reply)

    @contextmanager
    def _wanted(self) -> Iterator[None]:
        if not self._attended:
            raise WorkerLost
        if self._refusal:
            raise ModelStopped("the run has stopped.")
        yield


def _error(failure: Failure, worker: Remote) -> Exception:
    return failure.kind(f"on {worker.node}: {failure.text}")


def _without_secrets(choice: ModelChoice) -> ModelChoice:
    others = tuple((purpose, _without_secrets(one)) for purpose, one in choice.others)
    address = choice.address
    return replace(choice, base_url=tuple(address) if isinstance(address, list) else address, others=others)
