"""Putting the cases to a model, and adding up its score."""

import asyncio
import itertools
import json
import os
import statistics
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from townsfolk.engine.errors import BadInput
from townsfolk.files import output
from townsfolk.files.cells import as_csv
from townsfolk.models import (
    Call,
    Caller,
    Choice,
    Entailer,
    Filled,
    Form,
    Gateway,
    Progress,
    Switchboard,
)
from townsfolk.models.purse import Purse
from townsfolk.study.bench.judgement.rows import ROWS, Case, Row, load_cases
from townsfolk.study.bench.running import MOST_CASES, Bench, claim, journal_of
from townsfolk.study.experiments.folder import holds
from townsfolk.world.names import find_name

NAME = "judgement"
_CLEAR = 700
"""Thousandths. A case is clear if the model gives each of its choices at least these odds."""


@dataclass
class Trial:
    row: str
    case: str
    right: object
    given: object = None
    odds: str = ""
    tokens: int = 0
    """Computed ones. A row's first case also reads the examples."""
    clear: bool = False
    moved: bool | None = None
    """Whether the answer changed when the options were listed in reverse. Every second case is tried."""


def is_named_in(groups: Sequence[str]) -> bool:
    if NAME in (names := [one.casefold().replace("judgment", NAME) for one in groups])[1:]:
        raise BadInput(f"{NAME} is played apart from the scenes. Name it first, with only its own rows after it.")
    return names[:1] == [NAME]


async def score(bench: Bench, progress: Progress) -> tuple[list[dict[str, Any]], Path]:
    """The table, and the file that has each case. `bench.groups` are the table's rows, after the first."""
    names = dict.fromkeys(find_name(one, {name: name for name in ROWS}, "row") for one in bench.groups[1:]) or ROWS
    if bench.judge or bench.detail:
        raise BadInput(f"{NAME} has set answers and one form for each question, so it takes no --judge or --detail.")
    cases, purse, trials = load_cases(bench.town), Purse.of_folder(bench.limits, bench.folder), list[Trial]()
    async with Switchboard(bench.model, purse, progress) as models:
        claim(bench, kind=NAME)
        purse.keep(bench.model)
        examiner = _Examiner(models, bench, progress)
        for name in names:
            every = cases[ROWS[name].cases]
            trials += await examiner.examine(name, every[: len(every) * bench.cases // MOST_CASES])
    return [_summary(name, [one for one in trials if one.row == name]) for name in names], _save(bench.folder, trials)


def _save(folder: Path, trials: Sequence[Trial]) -> Path:
    """Never over an earlier table, in which someone may have written."""
    rows = [asdict(one) for one in trials]
    content = as_csv(rows[0], rows)
    paths = (folder / f"answers{f'-{number}' * (number > 1)}.csv" for number in itertools.count(1))
    if not (path := next(one for one in paths if holds(one, content) or not os.path.lexists(one))).exists():
        output.write(path, content)
    return path


class _Answer(NamedTuple):
    filled: Filled
    given: object


class _Examiner:
    def __init__(self, models: Switchboard, bench: Bench, progress: Progress) -> None:
        self._calls: list[Call] = []
        self._gateway = Gateway(
            models,
            journal_of(bench),
            seed=bench.seed,
            reasks=1,
            on_setback=progress.set_back,
            on_call=self._calls.append,
        )
        self._own = bench.model.templates or ()
        self._progress = progress

    async def examine(self, name: str, cases: Sequence[Case]) -> list[Trial]:
        row = ROWS[name]
        trials = [Trial(name, json.dumps(case, ensure_ascii=False), row.right(case)) for case in cases]
        if row.question is None:
            (entailer := Entailer()).prepare(self._progress)
            for trial, case in zip(trials, cases, strict=True):
                found = entailer.in_english(case["memory"], case["claim"])
                trial.given, trial.odds = found.verdict, json.dumps(found.odds)
            return trials
        asked = [(case, row.form(case, self._own)) for case in cases]
        first = await self._fill_all(name, row, asked)
        for number, (trial, (_, form), answer) in enumerate(zip(trials, asked, first, strict=True)):
            own = (call.reply for call in self._calls if (call.id.thought, call.id.index) == (name, number))
            trial.tokens = sum(reply.computed for reply in own)
            if answer:
                trial.given, trial.odds = answer.given, json.dumps(answer.filled.odds, ensure_ascii=False)
                trial.clear = all(max(answer.filled.odds_of(one.name).values()) >= _CLEAR for one in form.choices)
        if not _is_rating(row):
            turned = [(case, self._reversed(row, case, form)) for case, form in asked[::2]]
            again = await self._fill_all(f"{name}, reordered", row, turned)
            for trial, before, after in zip(trials[::2], first[::2], again, strict=True):
                if before:
                    trial.moved = not after or before.given != after.given
        return trials

    def _reversed(self, row: Row, case: Case, form: Form) -> Form:
        """Places are listed in the case's own text too."""
        text = row.form({**case, "places": case.get("places", [])[::-1]}, self._own).case
        fields = (replace(one, options=one.options[::-1]) if isinstance(one, Choice) else one for one in form.fields)
        return replace(form, case=text, fields=tuple(fields))

    async def _fill_all(self, task: str, row: Row, asked: Sequence[tuple[Case, Form]]) -> list[_Answer | None]:
        done = 0

        async def fill(number: int) -> _Answer | None:
            nonlocal done
            case, form = asked[number]

            async def read(filled: Filled) -> _Answer:
                return _Answer(filled, row.given(filled, case))

            answer = await self._gateway.fill(Caller("", task, 0, number), number, form, read)
            self._progress.advance(task.capitalize(), done := done + 1, len(asked))
            return answer

        # The first reads the examples into the cache.
        first = await fill(0)
        # At a cap, the calls in flight are still waited for, since they are paid for.
        rest = await asyncio.gather(*map(fill, range(1, len(asked))), return_exceptions=True)
        if stop := next((one for one in rest if isinstance(one, BaseException)), None):
            raise stop
        return [first, *(one for one in rest if not isinstance(one, BaseException))]


def _is_rating(row: Row) -> bool:
    return row.cases == "importance"


def _summary(name: str, trials: Sequence[Trial]) -> dict[str, Any]:
    row, passed = ROWS[name], sum(one.given == one.right for one in trials)
    result = correlation([one.right for one in trials], [one.given for one in trials]) if _is_rating(row) else None
    result = passed / len(trials) if result is None else result
    clear = [one for one in trials if one.clear and one.moved is not None]
    return {
        **{"row": name, "text": row.text, "trials": len(trials), "passed": None if _is_rating(row) else passed},
        **{"score": round(result, 3), "target": row.target, "met": row.target and result >= row.target},
        "tokens": round(statistics.median(one.tokens for one in trials)),
        **{"reordered": len(clear), "moved": sum(bool(one.moved) for one in clear)},
    }


def correlation(right: Sequence[object], given: Sequence[object]) -> float:
    """Spearman's. A missing rating counts as the lowest, and ratings that are all alike as no correlation."""
    from scipy.stats import spearmanr

    one, other = ([float(it) if isinstance(it, int | float) else 0 for it in side] for side in (right, given))
    return float(spearmanr(one, other).statistic) if len(set(one)) > 1 < len(set(other)) else 0.0
