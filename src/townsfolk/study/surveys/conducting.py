"""Putting a survey to residents. It leaves no trace in their minds, and the run's digest stays as it is."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, astuple, dataclass, replace
from itertools import chain, groupby
from pathlib import Path
from typing import Any

from townsfolk.engine.inputs import LONGEST_STATE, find_resident, plain_text
from townsfolk.engine.setup import Setup
from townsfolk.mind.core import ablation, clock
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.settings import MemoryCondition
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Faculties, Thought
from townsfolk.models import Caller, ModelChoice, Progress, Reranker, Switchboard
from townsfolk.store import RunFile, moments
from townsfolk.study import interviews
from townsfolk.study.surveys import answering, samples, scores
from townsfolk.study.surveys.ledger import Entry, Ledger, fingerprint
from townsfolk.study.surveys.placeholders import Placeholders, filled
from townsfolk.study.surveys.survey import Question, Survey

Row = dict[str, Any]


async def conduct(
    path: Path,
    survey: Survey | Mapping[str, Survey],
    *,
    residents: Sequence[str] | None = None,
    at: Time | None = None,
    conditions: Sequence[str] = ("full",),
    role: str | None = None,
    connect: Callable[[], Awaitable[Switchboard]],
    progress: Progress,
    model: ModelChoice,
    retry: bool = False,
    rerank: bool = False,
) -> list[Row]:
    """A row for each resident, question and condition, in that order. A resident's scores follow their answers.

    A mapping gives each resident that it names a survey of their own. Otherwise `residents` are names or ids, by
    default all who are in the town at `at`. `connect` is called once, and only if an answer is missing. `model` is
    what it would connect to, and so whose saved answers count. `retry` asks again if one was unusable.
    """
    hidings = samples.conditions_named(conditions)
    role = plain_text(role, "role", LONGEST_STATE) if role else None
    with RunFile.read(path) as run:
        setup = Setup.of(run)
        time = interviews.moment_of(run, setup, at)
        if isinstance(survey, Survey):
            surveys = dict.fromkeys(samples.respondents(setup, time, residents), survey)
        else:
            surveys = {find_resident(setup, who): own for who, own in survey.items()}
            samples.respondents(setup, time, list(surveys))
        ledger = Ledger(run, time, retry)
        run.db.commit()  # a reader that held on would keep answers from being saved, and the run from being resumed
        reranker = Reranker(setup.scenario.language) if rerank else None
        sitting = _Sitting(run, setup, time, ledger, surveys, hidings, role, progress, reranker)
        with setup.speaking():
            missing = sitting.missing(model)
            if first := next(missing, None):
                await sitting.ask(chain([first], missing), await connect())
        return sitting.rows()


@dataclass(frozen=True)
class _Job:
    """One question to one resident. Its conditions are asked in turn, since they often come to the same prompt."""

    question: Question
    role: str | None
    minds: list[tuple[Entry, MindState]]


@dataclass
class _Sitting:
    run: RunFile
    setup: Setup
    time: Time
    ledger: Ledger
    surveys: Mapping[str, Survey]
    conditions: Sequence[MemoryCondition]
    role: str | None
    progress: Progress
    reranker: Reranker | None

    def __post_init__(self) -> None:
        self._placeholders = Placeholders(self.setup, self.time)
        self._placeholders.check({one: None for survey in self.surveys.values() for one in survey.questions})
        self._entries: list[tuple[Question, Entry]] = []
        self._done = 0

    def missing(self, model: ModelChoice) -> Iterator[_Job]:
        """Resident by resident, so that each mind is loaded once and let go, and a prefix cache keeps their summary."""
        for resident, survey in self.surveys.items():
            mind, role = moments.mind_at(self.run, resident, self.time), self.role or survey.role
            values, begun = self._placeholders.values(mind), set()
            texts = [memory.text for memory in mind.stream.latest(len(mind.stream))]
            circumstances = fingerprint(
                self.setup.seed, texts, model.templates or (), *["reranked"] * bool(self.reranker)
            )
            views: dict[str, MindState] = {}
            for question in (filled(one, values) for one in survey.questions):
                # Neither moment nor condition is in it, so that chance is the same and only memory differs.
                thought = fingerprint(
                    question.in_full, question.choices, question.scale and astuple(question.scale), role
                )
                name, minds = model.for_purpose(answering.purpose_of(question)).model, []
                for condition in self.conditions:
                    entry = Entry(resident, condition, question.in_full, name, f"survey-{thought}", circumstances)
                    self._entries.append((question, entry))
                    if self.ledger.result(entry) or entry in begun:
                        self._done += 1
                        continue
                    begun.add(entry)
                    views[condition] = views.get(condition) or ablation.view(mind, condition)
                    minds.append((entry, views[condition]))
                if minds:
                    yield _Job(question, role, minds)

    async def ask(self, jobs: Iterator[_Job], models: Switchboard) -> None:
        faculties = await interviews.faculties_for(self.setup, models, self.ledger, self.reranker, self.progress)
        total = sum(len(survey.questions) for survey in self.surveys.values()) * len(self.conditions)
        failures: list[Exception] = []

        async def work() -> None:
            try:
                while not failures and (job := next(jobs, None)):
                    for entry, mind in job.minds:
                        await self._answer(job, entry, mind, faculties)
                        self._done += 1
                        self.progress.advance("Asking", self._done, total)
            except Exception as error:  # the others finish what is paid for, and then it is raised
                failures.append(error)

        self.progress.advance("Asking", self._done, total)
        async with asyncio.TaskGroup() as workers:
            for _ in range(max(one.calls_at_once for one in models.choice.models)):
                workers.create_task(work())
        if failures:
            raise failures[0]

    async def _answer(self, job: _Job, entry: Entry, mind: MindState, faculties: Faculties) -> None:
        result = None
        try:
            thought = Thought(mind, faculties, Caller(entry.resident, entry.thought, self.time, self.time))
            result = await answering.result_of(thought, job.question, job.role, list(self.setup.visitors.values()))
            calls = self.ledger.calls(entry)
            fault = calls[-1].fault if calls else "the model gave no usable answer" * (result.answer is None)
            result = replace(result, fault=fault)
        finally:
            self.ledger.save(entry, job.role, result)

    def rows(self) -> list[Row]:
        traits, rows = samples.attributes(self.setup), list[Row]()
        for resident, own in groupby(self._entries, lambda pair: pair[1].resident):
            for row in scores.with_scores([(question, self._row(question, entry)) for question, entry in own]):
                rows.append(row | {key: value for key, value in traits[resident].items() if key not in row})
        return rows

    def _row(self, question: Question, entry: Entry) -> Row:
        result = self.ledger.result(entry)
        assert result
        fields = asdict(result)
        odds = fields.pop("odds") or {}
        row: Row = {"time": clock.iso(self.time), "resident": self.setup.names[entry.resident]}
        row |= {"condition": entry.condition, "question_id": question.id, "area": question.area}
        row |= {"question": question.text, **fields, "kind": question.kind}
        row |= {"model": entry.model, "resident_id": entry.resident}
        row |= {"options": list(odds) or None, "odds": list(odds.values()) or None}
        keyed = None if result.value is None else question.keyed(result.value)
        expected = question.scale.mean(odds) if question.scale else None
        return row | {"expected": expected, "subscale": question.subscale or None, "keyed": keyed}
