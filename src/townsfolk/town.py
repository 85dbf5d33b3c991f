"""`Town`: a run, from Python. The command line is a thin layer over it."""

import json
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, contextmanager
from dataclasses import asdict
from datetime import datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar, Unpack, get_args

from townsfolk.engine import inbox, model_options
from townsfolk.engine import mechanisms as code
from townsfolk.engine.errors import BadInput
from townsfolk.engine.mechanisms import Given
from townsfolk.engine.model_options import ModelOptions
from townsfolk.engine.running import Watcher, run_until
from townsfolk.engine.setup import Setup, create_run
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.settings import Detail
from townsfolk.models import Budget, Limits, Switchboard
from townsfolk.scenario import load_scenario
from townsfolk.store import RunFile, demo, fork
from townsfolk.study import caps, estimates, interviews, measures, surveys, tables
from townsfolk.study.calling import game_time, wait
from townsfolk.study.destinations import destination
from townsfolk.study.interviews import Answer
from townsfolk.study.measures import Measures
from townsfolk.study.measures.record import Record
from townsfolk.study.measures.testimony import Testimony, testify
from townsfolk.study.methods import methods
from townsfolk.study.story import story_of, traced
from townsfolk.study.surveys import samples
from townsfolk.study.totals import totals
from townsfolk.study.verifying import replay
from townsfolk.workshop import Workshop

if TYPE_CHECKING:
    from townsfolk.web.viewer import Viewer

T = TypeVar("T")
_Connect = Callable[[], Awaitable[Switchboard]]


class Town(Workshop):
    """A run file and the model that drives it. Make one with `create` or `open`; it holds nothing open."""

    @classmethod
    def create(
        cls,
        scenario: str | Path,
        path: str | Path,
        *,
        seed: int = 0,
        detail: Detail | None = None,
        mechanisms: Sequence[Given] = (),
        score: code.OwnScore | None = None,
        **options: Unpack[ModelOptions],
    ) -> Self:
        """Save a new run of a built-in scenario or a YAML file. Nothing happens in it until `run`."""
        if detail not in (None, *get_args(Detail)):
            raise BadInput(f"detail must be lean or full, not {detail!r}.")
        choice = model_options.choose(**options)
        loaded = code.added(load_scenario(scenario, seed), [*mechanisms, *code.scoring(score)])
        create_run(Path(path), loaded, choice, seed, detail)
        return cls(Path(path), choice)

    @classmethod
    def open(
        cls,
        path: str | Path,
        *,
        mechanisms: Sequence[Given] = (),
        score: code.OwnScore | None = None,
        **options: Unpack[ModelOptions],
    ) -> Self:
        """The models default to those that the run last used. `mechanisms` only supply code: it keeps its options."""
        code.take([*mechanisms, *code.scoring(score)])
        return cls(Path(path), model_options.choose_for(Path(path), **options))

    def run(
        self,
        *,
        until: str | datetime | None = None,
        duration: str | timedelta | None = None,
        max_calls: int | None = None,
        max_cost: float | None = None,
        max_fallbacks: int = Limits.max_fallbacks,
        watcher: Watcher | None = None,
    ) -> None:
        """Go on to `until`, or for `duration`, or else to where the run was heading. It can always be run again."""
        budget = caps.for_run(self.path, self._model, Limits(max_calls, max_cost, max_fallbacks))
        heard = watcher or Watcher()

        async def go(run: RunFile, target: Time) -> None:
            async with Switchboard(self._model, budget, heard) as models:
                await run_until(run, target, models, heard)

        with RunFile.write(self.path) as run:
            if (target := destination(run, until, duration)) > run.clock:
                wait(go(run, target))

    def estimate(
        self, *, until: str | datetime | None = None, duration: str | timedelta | None = None
    ) -> estimates.Estimate:
        """Roughly what `run` would take. No model is called."""
        with RunFile.read(self.path) as run:
            return estimates.estimate_for(run, self._model, destination(run, until, duration))

    def verify(self, *, watcher: Watcher | None = None) -> replay.Verification:
        """Run it again from its recorded answers, with no model. The result is true if it comes out the same."""
        return wait(replay.verify(self.path, self._model.templates, watcher or Watcher()))

    def whisper(self, resident: str, text: str) -> inbox.Receipt:
        """Speak as a resident's inner voice. It takes effect in the run's next instant."""
        return inbox.submit(self.path, "whisper", resident, text)

    def set(self, object: str, state: str | None = None) -> inbox.Receipt:
        """Change an object's state in the run's next instant. Without `state`, give a sentence that says both."""
        if state is None:
            return inbox.submit(self.path, "describe", "", object)
        return inbox.submit(self.path, "set", object, state)

    def fork(
        self, at: str | datetime, path: str | Path, *, seed: int | None = None, **options: Unpack[ModelOptions]
    ) -> Self:
        """Save a new run that is this one as it was at `at`, and goes its own way from there."""
        with RunFile.read(self.path) as run:
            time, saved = game_time(at, run.clock), model_options.Remembered.of(run)
        choice = model_options.amended(self._model, **options)
        meta = model_options.to_remember(choice) | ({"templates": saved.templates} if choice.templates is None else {})
        fork(self.path, time, Path(path), seed, meta | model_options.own_account(choice))
        return type(self)(Path(path), choice)

    def ask(
        self,
        resident: str,
        question: str,
        *,
        role: str | None = None,
        at: str | datetime | None = None,
        max_calls: int | None = None,
        max_cost: float | None = None,
        watcher: Watcher | None = None,
        earlier: Sequence[tuple[str, str]] = (),
        rerank: bool = False,
    ) -> Answer:
        """Interview a resident as they were at `at`, by default the run's last moment.

        `earlier` holds the interview's questions and answers so far, oldest first. `rerank` has the reranker choose
        among the memories that come up.
        """
        with RunFile.read(self.path) as run:
            time, heard = _moment(run, at), watcher or Watcher()

        async def ask(connect: _Connect) -> Answer:
            return await interviews.ask(
                self.path, resident, question, role, time, connect, heard, earlier=earlier, rerank=rerank
            )

        return self._question(ask, Limits(max_calls, max_cost), heard)

    def info(self) -> dict[str, Any]:
        with RunFile.read(self.path) as run:
            return totals(run)

    def methods(self) -> str:
        """A paragraph on how the run was made, for a paper."""
        return methods({"": [self.path]})

    def table(self, name: str, *, news: Sequence[str] = ()) -> list[dict[str, Any]]:
        """The rows that `townsfolk export` prints."""
        with RunFile.read(self.path) as run:
            return list(tables.export(run, name, news)[1])

    def gexf(self, name: str = "network", *, news: Sequence[str] = ()) -> str:
        """`network` or `knowledge` as a graph, for Gephi or networkx."""
        from townsfolk.study.measures.graphs import gexf

        with RunFile.read(self.path) as run:
            return gexf(run, tables.table_named(name), news)

    def survey(
        self,
        survey: str | Path | Mapping[str, Any] | surveys.Survey | None = None,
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
        watcher: Watcher | None = None,
    ) -> list[dict[str, Any]]:
        """One row for each answer. `survey` is a file, or what one would hold; by default the built-in questions."""
        questions = survey if isinstance(survey, surveys.Survey) else surveys.load_survey(survey)
        with RunFile.read(self.path) as run:
            setup, heard = Setup.of(run), watcher or Watcher()
            time = interviews.moment_of(run, setup, _moment(run, at))
        chosen = samples.selected(setup, time, residents, [where] if isinstance(where, str) else where)

        async def conduct(connect: _Connect) -> list[surveys.Row]:
            return await surveys.conduct(
                self.path,
                questions,
                residents=chosen,
                at=time,
                conditions=conditions,
                role=role,
                connect=connect,
                progress=heard,
                model=self._model,
                retry=retry,
                rerank=rerank,
            )

        return self._question(conduct, Limits(max_calls, max_cost), heard)

    def measure(
        self,
        *,
        at: str | datetime | None = None,
        news: Sequence[str] = (),
        interview: bool = False,
        pairs: int | None = 50,
        before: bool = False,
        max_calls: int | None = None,
        max_cost: float | None = None,
        watcher: Watcher | None = None,
    ) -> dict[str, Any]:
        """What `measure --json` prints. Only `interview` calls the model; `pairs=None` asks about every pair."""
        limits, heard = Limits(max_calls, max_cost), watcher or Watcher()
        found = self._measures(at, news, heard)
        return as_document(found, self._testimony(found, news, pairs, before, limits, heard) if interview else [])

    def report(
        self,
        out: str | Path | None = None,
        *,
        at: str | datetime | None = None,
        news: Sequence[str] = (),
        watcher: Watcher | None = None,
    ) -> Path:
        """One HTML page, by default beside the run."""
        from townsfolk.study import report

        with RunFile.read(self.path) as run:
            path, time = Path(out or self.path.with_suffix(".html")), _moment(run, at)
            report.save(path, lambda: report.report(run, time, news, watcher or Watcher()))
        return path

    def story(self, *, watcher: Watcher | None = None) -> dict[str, Any]:
        """What `story --json` prints."""
        with RunFile.read(self.path) as run:
            record = Record(run, progress=watcher)
            if run.clock < record.start:
                raise BadInput(f"{self.path} has not begun, so it has no story yet. Resume it first.")
            told = asdict(story_of(record, traced(record, demo.is_named_by(self.path))))
        for moment in (one for part in (*told["threads"], *told["days"]) for one in part["moments"]):
            del moment["cause"]
            moment |= {"time": clock.iso(moment["time"]), "residents": list(map(record.name, moment["residents"]))}
        return dict(json.loads(json.dumps(told | {"until": clock.iso(told["until"])})))

    def publish(self, out: str | Path, *, typed: bool = False, watcher: Watcher | None = None) -> dict[str, Any]:
        """The viewer and the run as a static site. Without `typed`, it ends before anyone stepped in."""
        from townsfolk.web.publishing import publish

        return publish(self.path, Path(out), typed, watcher or Watcher())

    def save_map(self, out: str | Path) -> list[Path]:
        """For the Tiled editor. Returns the files that it wrote."""
        from townsfolk.engine.maps import map_of_run
        from townsfolk.scenario.drawn.writing import save_new_map

        town, art = map_of_run(self.path)
        return save_new_map(town, Path(out), art)

    @contextmanager
    def view(self, *, port: int = 0, max_calls: int | None = None, max_cost: float | None = None) -> Iterator[str]:
        """`with town.view() as address:` serves the viewer, to this machine only, until the block ends."""
        with self._viewer("127.0.0.1", port, Limits(max_calls, max_cost)) as viewer:
            yield viewer.url

    @contextmanager
    def _viewer(self, host: str, port: int, limits: Limits) -> Iterator["Viewer"]:
        from townsfolk.web.viewer import Viewer

        limits.require_prices(self._model)
        recorded = demo.is_named_by(self.path)
        with Viewer(host, port, Budget(limits) if recorded else caps.for_run(self.path, self._model, limits)) as viewer:
            if recorded:
                viewer.add_demo(self._model)
            else:
                viewer.add(self.path, self._model)
            yield viewer

    def _measures(self, at: str | datetime | None, news: Sequence[str], watcher: Watcher) -> Measures:
        with RunFile.read(self.path) as run:
            return measures.measure(run, _moment(run, at), news, watcher)

    def _testimony(
        self, of: Measures, news: Sequence[str], pairs: int | None, before: bool, limits: Limits, heard: Watcher
    ) -> list[Testimony]:
        """The answers are saved as a survey's are, so an interview that was stopped goes on where it was."""
        # A live run goes on, and the interviews are to be of the moment that was measured.
        start, last = clock.from_datetime(of.start), clock.from_datetime(of.time)
        times = [start, last] if before and last > start else [last]

        async def interview(connect: _Connect) -> list[Testimony]:
            return [
                await testify(self.path, self._model, connect, at, news, pairs, heard, sampled_at=last) for at in times
            ]

        return self._question(interview, limits, heard)

    def _question(self, ask: Callable[[_Connect], Awaitable[T]], limits: Limits, watcher: Watcher) -> T:
        """`ask` is given a function that connects at its first call, since connecting may begin a download."""
        budget, stack = caps.for_questions(self.path, self._model, limits), AsyncExitStack()
        models: Switchboard | None = None

        async def connect() -> Switchboard:
            nonlocal models
            models = models or await stack.enter_async_context(Switchboard(self._model, budget, watcher))
            return models

        async def asked() -> T:
            async with stack:
                return await ask(connect)

        return wait(asked())


def _moment(run: RunFile, at: str | datetime | None) -> Time | None:
    return None if at is None else game_time(at, run.clock)


def as_document(found: Measures, said: Sequence[Testimony]) -> dict[str, Any]:
    """With nothing in it but what JSON has, and times in ISO 8601."""
    whole = {"headlines": measures.headlines(found), **asdict(found), "interviews": [asdict(one) for one in said]}
    return dict(json.loads(json.dumps(whole, default=datetime.isoformat)))
