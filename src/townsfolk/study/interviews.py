"""Asking a resident a question at any moment of a run. It leaves no trace in their mind."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from townsfolk.engine import mechanisms, stays
from townsfolk.engine.errors import BadInput
from townsfolk.engine.inputs import LONGEST_STATE, LONGEST_TEXT, find_resident, plain_text
from townsfolk.engine.setup import Setup
from townsfolk.mind import interview
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.records import Decider
from townsfolk.mind.core.thought import Faculties, Thought
from townsfolk.models import (
    Call,
    Caller,
    Entailer,
    Gateway,
    ModelStopped,
    Progress,
    Reranker,
    SentenceEncoder,
    Switchboard,
    Vectors,
)
from townsfolk.store import RunFile, RunJournal, moments, save_interview


@dataclass(frozen=True)
class Recollection:
    """A memory that came up. Its three parts run from 0 to 1000, and the score is their weighted sum, or above it."""

    text: str
    score: int
    recency: int
    importance: int
    relevance: int


@dataclass(frozen=True)
class Exchange:
    """One call to the model."""

    prompt: str
    answer: str
    verdict: str
    fault: str


@dataclass(frozen=True)
class Answer:
    resident: str
    time: datetime
    question: str
    text: str
    memories: tuple[str, ...]
    """What the resident recalled in order to answer."""
    grounds: str
    """The facts that the model was given, or after `care: ` the rule of care that applied."""
    decided_by: Decider
    recalled: tuple[Recollection, ...]
    calls: tuple[Exchange, ...]


class NoAnswer(ModelStopped):
    """The model was reached, and none of its answers could be used."""


class _Unsaved(RunJournal):
    """Reads the run's vectors, and adds nothing to its story's calls."""

    def __init__(self, run: RunFile, made: list[Call]) -> None:
        super().__init__(run)
        self._made = made

    def save_call(self, call: Call) -> None:
        self._made.append(call)


def moment_of(run: RunFile, setup: Setup, at: Time | None) -> Time:
    """`at`, which must lie within the run, or else the run's last moment."""
    start, time = setup.scenario.start, run.clock if at is None else at
    if run.clock < start:
        raise BadInput(f"{run.path} has not begun, so nobody can be asked yet. Resume it first.")
    if not start <= time <= run.clock:
        span = f"{clock.stamp(start)} to {clock.stamp(run.clock)}"
        raise BadInput(f"{clock.stamp(time)} is outside this run, which goes from {span}.")
    return time


def require_arrived(setup: Setup, resident: str, time: Time) -> None:
    if time < setup.stays[resident][0]:
        raise BadInput(f"{stays.absence(setup, resident, time)} Ask about a later moment.")


async def faculties_for(
    setup: Setup, models: Switchboard, journal: RunJournal, reranker: Reranker | None, progress: Progress
) -> Faculties:
    """What residents answer with, once all of it is downloaded."""
    encoder, own = SentenceEncoder(setup.scenario.language), models.choice.templates or ()
    await asyncio.to_thread(encoder.prepare, progress)
    entailer = Entailer(setup.scenario.language, journal)
    await asyncio.to_thread(entailer.prepare, progress)
    if reranker:
        await asyncio.to_thread(reranker.prepare, progress)
    gateway = Gateway(models, journal, seed=setup.seed, reasks=setup.settings.reasks, on_setback=progress.set_back)
    score = mechanisms.score_of(setup.scenario)
    return Faculties(gateway, Vectors(encoder, journal), entailer, setup.settings, setup.seed, own, reranker, score)


async def ask(
    path: Path,
    who: str,
    question: str,
    role: str | None,
    at: Time | None,
    connect: Callable[[], Awaitable[Switchboard]],
    progress: Progress,
    *,
    earlier: Sequence[tuple[str, str]] = (),
    rerank: bool = False,
) -> Answer:
    """`earlier` holds the interview's questions and answers so far, oldest first.

    `connect` is called once the question is known to be in order, since it may begin a download.
    """
    earlier = [
        (plain_text(asked, "earlier question", LONGEST_TEXT), plain_text(said, "earlier answer", LONGEST_TEXT))
        for asked, said in earlier
    ]
    question = plain_text(question, "question", LONGEST_TEXT)
    role = plain_text(role, "role", LONGEST_STATE) if role else None
    calls: list[Call] = []
    with RunFile.read(path) as run:
        setup = Setup.of(run)
        resident, time = find_resident(setup, who), moment_of(run, setup, at)
        require_arrived(setup, resident, time)
        reranker = Reranker(setup.scenario.language) if rerank else None
        mind = moments.mind_at(run, resident, time)
        run.db.commit()  # a reader that held on while the model thinks would keep the run from being resumed
        faculties = await faculties_for(setup, await connect(), _Unsaved(run, calls), reranker, progress)
        thought = Thought(mind, faculties, Caller(resident, f"{time}-interview", time, time))
        try:
            with setup.speaking():
                text = await interview.answer(thought, question, role, earlier, list(setup.visitors.values()))
        except BaseException:
            save_interview(path, time, resident, role, question, None, calls, finished=False)
            raise
    save_interview(path, time, resident, role, question, text, calls)
    if text is None:
        raise NoAnswer(f"the model gave no usable answer in {len(calls)} tries: {calls[-1].fault}.")
    decision = thought.outcome.decisions[-1]
    recalled = {
        one.memory.text: Recollection(one.memory.text, one.score, one.recency, one.importance, one.relevance)
        for step in thought.outcome.decisions
        for one in step.recalled
    }
    return Answer(
        resident=setup.names[resident],
        time=clock.to_datetime(time),
        question=question,
        text=text,
        memories=tuple(recalled),
        grounds=decision.grounds,
        decided_by=decision.by,
        recalled=tuple(recalled.values()),
        calls=tuple(Exchange(call.reply.prompt, call.reply.text, call.verdict, call.fault) for call in calls),
    )
