"""The commands that need no run, for `Town` to offer. What only one of them needs is imported when it is called."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, Unpack

from townsfolk.engine.checkup import examine, outline
from townsfolk.engine.downloading import download
from townsfolk.engine.errors import BadInput
from townsfolk.engine.mechanisms import Given, OwnScore, scoring
from townsfolk.engine.model_options import ModelOptions, Remembered, choose
from townsfolk.engine.running import Watcher
from townsfolk.files import output
from townsfolk.mind.core import templates
from townsfolk.mind.core.settings import Detail
from townsfolk.models import Budget, Limits, ModelChoice, Spent
from townsfolk.scenario import builtin_names, load_and_copy, load_scenario
from townsfolk.store import RunFile
from townsfolk.study.calling import wait

if TYPE_CHECKING:
    from townsfolk.character.models import Models
    from townsfolk.importing import Imported
    from townsfolk.study.bench.cases import TownName
    from townsfolk.study.bench.running import Bench
    from townsfolk.study.experiments import Observer, Tables
    from townsfolk.study.ranking import Contest
    from townsfolk.web.service import Serving


class Workshop:
    def __init__(self, path: Path, model: ModelChoice | None = None) -> None:
        """What only reads a run needs no `model`, and so works even if the run names one that cannot be used."""
        self.path = path
        self._model = model or ModelChoice()

    @staticmethod
    def scenarios() -> list[str]:
        """The names of the built-in ones."""
        return builtin_names()

    @staticmethod
    def catalogue() -> list[dict[str, Any]]:
        """What `list --json` prints."""
        return [outline(load_scenario(name)) | {"name": name} for name in builtin_names()]

    @staticmethod
    def describe(
        scenario: str | Path, *, picture: str | Path | None = None, note: Callable[[str], None] = lambda text: None
    ) -> dict[str, Any]:
        """What `check --json` prints. `note` hears each note, even if the scenario's mistakes are then raised."""
        return examine(scenario, Path(picture) if picture else None, note)

    @classmethod
    def check(cls, scenario: str | Path, *, picture: str | Path | None = None) -> list[str]:
        """Raises `ValueError` with every mistake. Returns notes on what is allowed but may be a slip."""
        notes: list[str] = []
        cls.describe(scenario, picture=picture, note=notes.append)
        return notes

    @staticmethod
    def copy_scenario(scenario: str | Path, out: str | Path) -> list[str]:
        """As `new --from`. Returns notes on what is left to do."""
        loaded, text = load_and_copy(scenario)
        output.write(Path(out), text)
        apart = loaded.drawing and Path(out).resolve().parent != Path(scenario).resolve().parent
        return [f"copy the map of {scenario}, with its tilesets and images, into the folder of {out}."] if apart else []

    @staticmethod
    def schema() -> dict[str, Any]:
        """The JSON Schema of a scenario."""
        from townsfolk.scenario.json_schema import json_schema

        return json_schema()

    @staticmethod
    def copy_map(source: str | Path, out: str | Path) -> dict[str, Any]:
        """As `map`: a scenario's or a run's, for the Tiled editor. Returns what `map --json` prints."""
        from townsfolk.engine.maps import map_in
        from townsfolk.scenario.drawn.writing import save_new_map

        town, art = map_in(source)
        files = [str(path) for path in save_new_map(town, Path(out), art)]
        return {"files": files, "width": len(town.terrain[0]), "height": len(town.terrain)}

    @staticmethod
    def copy_prompts(out: str | Path, *, run: str | Path | None = None) -> dict[str, str]:
        """As `prompts`: the built-in templates, or a run's own, to edit and pass as `prompts=`."""
        texts = dict(templates.built_in())
        if run:
            with RunFile.read(Path(run)) as file:
                texts = {name: text for name, text in Remembered.of(file).templates.items() if templates.is_name(name)}
            if not texts:
                raise BadInput(f"{run} has no templates of its own. Leave it out to get the built-in ones.")
        templates.write_out(texts, Path(out))
        return texts

    @staticmethod
    def generate(
        description: str,
        out: str | Path,
        *,
        residents: int | None = None,
        seed: int = 0,
        max_calls: int | None = None,
        max_cost: float | None = None,
        watcher: Watcher | None = None,
        **options: Unpack[ModelOptions],
    ) -> dict[str, Any]:
        """As `new`: have a model write a scenario. Returns what `new --json` prints."""
        from townsfolk.scenario.generating import generate, read_background

        background, choice = read_background(description, residents), choose(**options)
        budget = Budget(Limits(max_calls, max_cost))
        made = wait(generate(background, Path(out), choice, budget, seed, watcher or Watcher()))
        town, spent = made.scenario, budget.spent
        facts = {"file": str(out), "name": town.name, "residents": len(town.residents), "places": len(town.places)}
        facts |= {"model": choice.model, "seed": seed, "left_out": made.left_out}
        return facts | {"calls": spent.calls, "computed_tokens": spent.tokens, "cost": spent.cost}

    @staticmethod
    def import_original(
        folder: str | Path,
        out: str | Path,
        *,
        map: str | Path | None = None,
        history: str | Path | bool = True,
        detail: Detail | None = None,
        watcher: Watcher | None = None,
    ) -> "Imported":
        """As `import`. Returns the files that it wrote, as a list that also has `kind`, `counts` and `notes`."""
        from townsfolk.importing import import_folder

        drawn, told = Path(map) if map else None, history if isinstance(history, bool) else Path(history)
        heard = watcher or Watcher()
        return import_folder(Path(folder), Path(out), map_folder=drawn, history=told, detail=detail, progress=heard)

    @staticmethod
    def download(
        to: str | Path | None = None,
        *,
        models: Sequence[str] = ("local",),
        language: str = "en",
        reranker: bool = False,
        measures: bool = False,
        watcher: Watcher | None = None,
    ) -> list[Path]:
        """Fetch the models now, and with `to` copy them there with their licences."""
        return download(None if to is None else Path(to), models, language, reranker, measures, watcher or Watcher())

    @classmethod
    def experiment(
        cls,
        experiment: str | Path,
        out: str | Path | None = None,
        *,
        seeds: str | Sequence[int] | None = None,
        detail: Detail | None = None,
        allow_models: Sequence[str] = (),
        allow_prompts: bool = False,
        mechanisms: Sequence[Given] = (),
        score: OwnScore | None = None,
        measures: Sequence[Callable[[Self], float | Mapping[str, float] | None]] = (),
        max_calls: int | None = None,
        max_cost: float | None = None,
        max_fallbacks: int = Limits.max_fallbacks,
        cluster: str | None = None,
        estimate: bool = False,
        verify: bool = False,
        figure: str | Path | None = None,
        panels: Sequence[str] = (),
        observer: "Observer | None" = None,
        **options: Unpack[ModelOptions],
    ) -> "Tables":
        """The tables `runs`, `results`, `summary` and `changes`. Given a folder alone, it calls no model.

        Each of `measures` is given every finished run, and returns a number, or one for each resident by name.
        """
        from townsfolk.study.experiments import Tables, Unfinished, run_experiment

        def of_a_file(measure: Callable[[Self], Any]) -> tuple[str, Callable[[Path], Any]]:
            if not getattr(measure, "__name__", "").isidentifier():
                raise BadInput("each of measures must be a function with a name, which is its name in the tables.")
            return measure.__name__, lambda path: measure(cls(path))

        outcome = run_experiment(
            experiment,
            out,
            seeds=seeds,
            detail=detail,
            allow_models=allow_models,
            allow_prompts=allow_prompts,
            mechanisms=[*mechanisms, *scoring(score)],
            measures=list(map(of_a_file, [measures] if callable(measures) else measures)),
            max_calls=max_calls,
            max_cost=max_cost,
            max_fallbacks=max_fallbacks,
            cluster=cluster,
            estimate=estimate,
            verify=verify,
            figure=figure,
            panels=panels,
            observer=observer,
            **options,
        )
        if outcome.stopped:
            raise Unfinished(Tables(outcome))
        return Tables(outcome)

    @classmethod
    def ranking(
        cls,
        answers: Sequence[str | Path] = (),
        *,
        ranks: Sequence[str | Path] = (),
        run: str | Path | None = None,
        judge: str | None = None,
        base_url: str | None = None,
        max_calls: int | None = None,
        max_cost: float | None = None,
    ) -> list[dict[str, Any]]:
        """The `results` of `rank --json`: of the ranks made on the page, in tables, and by the model `judge`."""
        from townsfolk.study import ranking

        contest = _contest(answers, run) if answers or judge or not ranks else None
        if contest and judge:
            cls._judge(contest, choose(model=judge, base_url=base_url), Limits(max_calls, max_cost), Watcher())
        return ranking.results(ranking.read_ranks(_tables(ranks) if ranks else [], contest))

    @staticmethod
    def _judge(contest: "Contest", choice: ModelChoice, limits: Limits, watcher: Watcher) -> tuple[int, Spent]:
        """For how many questions it gave no ranking, and what it took."""
        from townsfolk.study.ranking import judge

        budget = Budget(limits)
        return wait(judge(contest, choice, budget, watcher)), budget.spent

    @staticmethod
    @contextmanager
    def ranking_page(answers: Sequence[str | Path], *, run: str | Path | None = None, port: int = 0) -> Iterator[str]:
        """Serves the page on which people rank, to this machine only, and gives its address."""
        from townsfolk.web.ranking import RankingPage

        with RankingPage(_contest(answers, run), port=port) as page:
            yield page.url

    @staticmethod
    @contextmanager
    def serve(
        folder: str | Path,
        models: "Models | None" = None,
        *,
        host: str = "127.0.0.1",
        port: int = 0,
        token: str | None = None,
        origins: Sequence[str] = (),
        page: str | Path | None = None,
    ) -> Iterator["Serving"]:
        """`with Town.serve(folder) as (address, token):` serves characters. It closes `models` at the end."""
        from townsfolk.character.models import Models
        from townsfolk.web.service import Service, Serving

        game = Path(page) if page else None
        with Service(Path(folder), models or Models(), host, port, token=token, origins=origins, page=game) as service:
            yield Serving.of(service)

    @classmethod
    def bench(
        cls,
        out: str | Path,
        *,
        groups: Sequence[str] = (),
        cases: int = 10,
        practice: bool = False,
        seed: int = 0,
        detail: Detail | None = None,
        judge: str | None = None,
        judge_url: str | None = None,
        max_calls: int | None = None,
        max_cost: float | None = None,
        watcher: Watcher | None = None,
        **options: Unpack[ModelOptions],
    ) -> list[dict[str, Any]]:
        """The `rows` of `bench --json`."""
        from townsfolk.study.bench.running import Bench, judge_at

        reader, limits = judge_at(judge, judge_url), Limits(max_calls, max_cost)
        town: TownName = "practice" if practice else "test"
        wanted = Bench(Path(out), choose(**options), groups, town, cases, seed, detail, reader, limits)
        return list(cls._bench(wanted, watcher or Watcher())["rows"])

    @staticmethod
    def _bench(wanted: "Bench", watcher: Watcher) -> dict[str, Any]:
        """All that `bench --json` prints."""
        from townsfolk.study.bench.judgement import trials
        from townsfolk.study.bench.running import play

        about = {"model": wanted.model.model, "town": wanted.town, "folder": str(wanted.folder)}
        if trials.is_named_in(wanted.groups):
            rows, answers = wait(trials.score(wanted, watcher))
            return about | {"answers": str(answers), "rows": rows}
        results = wait(play(wanted, watcher))
        return about | {name: round(count) for name, count in results.costs.items()} | {"rows": results.table()}


def _tables(names: Sequence[str | Path]) -> list[Path]:
    if isinstance(names, str | Path) or not names:
        raise BadInput('name the tables in a list, as in ["answers.csv"].')
    return [Path(name) for name in names]


def _contest(answers: Sequence[str | Path], run: str | Path | None) -> "Contest":
    from townsfolk.study.ranking import Contest

    return Contest(_tables(answers), Path(run) if run else None)
