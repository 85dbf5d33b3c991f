"""A run's measures and interviews from start to finish, for a caller that has no event loop and no models loaded."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from typing import Any

from townsfolk.mind import clock
from townsfolk.models import Limits, ModelChoice, Progress
from townsfolk.store import RunFile
from townsfolk.study import caps
from townsfolk.study.calling import game_time, on_demand, wait
from townsfolk.study.measures.measuring import Measures, News, headlines, measure
from townsfolk.study.measures.testimony import Testimony, testify


def take_measures(
    path: Path,
    model: ModelChoice | None,
    *,
    at: str | datetime | None,
    news: News,
    pairs: int | None,
    before: bool,
    limits: Limits,
    progress: Progress,
) -> tuple[Measures, list[Testimony]]:
    """With a `model`, residents are interviewed at `at`, and first at the run's start if `before`.

    `pairs` is the size of the sample, or None for all. The answers are saved as a survey's are, so an interview that
    was stopped goes on where it was.
    """
    with RunFile.read(path) as run:
        found = measure(run, None if at is None else game_time(at, run.clock), news, progress)
    if model is None:
        return found, []
    # A live run goes on, and the interviews are to be of the moment that was measured.
    start, last = clock.from_datetime(found.start), clock.from_datetime(found.time)
    times = [start, last] if before and last > start else [last]

    async def interview() -> list[Testimony]:
        async with on_demand(model, caps.for_questions(path, model, limits), progress) as connect:
            return [await testify(path, model, connect, time, news, pairs, progress, sampled_at=last) for time in times]

    return found, wait(interview())


def as_document(found: Measures, said: Sequence[Testimony]) -> dict[str, Any]:
    whole = {"headlines": headlines(found), **_as_json(found), "interviews": [_as_json(one) for one in said]}
    listed: dict[str, Any] = json.loads(json.dumps(whole))
    return listed


def _as_json(result: Any) -> Any:
    """Any of the records, with its times in ISO 8601."""
    return asdict(
        result, dict_factory=lambda pairs: {k: v.isoformat() if isinstance(v, datetime) else v for k, v in pairs}
    )
