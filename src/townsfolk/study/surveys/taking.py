"""A survey from start to finish, for a caller that has no event loop and no models loaded."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from townsfolk.engine.setup import Setup
from townsfolk.models import Limits, ModelChoice, Progress
from townsfolk.store import RunFile
from townsfolk.study import caps, interviews
from townsfolk.study.calling import game_time, on_demand, wait
from townsfolk.study.surveys import sampling
from townsfolk.study.surveys.conducting import Row, conduct
from townsfolk.study.surveys.reading import Source, load_survey
from townsfolk.study.surveys.survey import Survey


def take_survey(
    path: Path,
    model: ModelChoice,
    survey: Survey | Source = None,
    *,
    residents: Sequence[str] | None = None,
    where: Sequence[str] = (),
    at: str | datetime | None = None,
    conditions: Sequence[str] = ("full",),
    role: str | None = None,
    retry: bool = False,
    rerank: bool = False,
    max_calls: int | None = None,
    max_cost: float | None = None,
    progress: Progress | None = None,
) -> list[Row]:
    """`where` holds tests of residents' attributes, such as `group=traders` or `age>=40`."""
    questions = survey if isinstance(survey, Survey) else load_survey(survey)
    with RunFile.read(path) as run:
        asked = None if at is None else game_time(at, run.clock)
        setup = Setup.of(run)
        time = interviews.moment_of(run, setup, asked)
    chosen = sampling.selected(setup, time, residents, [where] if isinstance(where, str) else where)
    budget, heard = caps.for_questions(path, model, Limits(max_calls, max_cost)), progress or Progress()

    async def take() -> list[Row]:
        async with on_demand(model, budget, heard) as connect:
            return await conduct(
                path,
                questions,
                residents=chosen,
                at=time,
                conditions=conditions,
                role=role,
                connect=connect,
                progress=heard,
                model=model,
                retry=retry,
                rerank=rerank,
            )

    return wait(take())
