"""The stages of one command in one folder: looking ahead, playing, tabulating and verifying."""

import os
from collections.abc import Sequence
from pathlib import Path

from townsfolk.engine.model_options import Remembered, to_remember
from townsfolk.files.cells import as_csv
from townsfolk.mind.core.settings import Detail
from townsfolk.models import Limits, ModelStopped
from townsfolk.models.purse import Purse
from townsfolk.store import DiskFull
from townsfolk.study.calling import wait
from townsfolk.study.experiments import changes, folder, run_rows, standing, summary
from townsfolk.study.experiments.cluster import Cluster, play_on
from townsfolk.study.experiments.consent import Models
from townsfolk.study.experiments.design import SHARED, Design
from townsfolk.study.experiments.observer import Observer, Outcome, Outlook
from townsfolk.study.experiments.own_measures import OwnMeasure
from townsfolk.study.experiments.panels import Picture
from townsfolk.study.experiments.plots import plot
from townsfolk.study.experiments.scheduling import play_all
from townsfolk.study.experiments.standing import Standing
from townsfolk.study.experiments.tasks import Task, rehearse, tasks_of
from townsfolk.study.methods import methods
from townsfolk.study.surveys import Row
from townsfolk.study.verifying import replay


class Work:
    def __init__(
        self, design: Design, path: Path, models: Models, detail: Detail, limits: Limits, observer: Observer
    ) -> None:
        self._design, self._path, self._models, self._detail = design, path, models, detail
        self._limits, self._observer = limits, observer
        self._tasks = tasks_of(design, path, detail)
        self._model = {**models.by_condition, SHARED: models.main}
        self._standings = {task.path: Standing("not begun") for task in self._tasks}

    @property
    def left(self) -> list[Task]:
        return [task for task in self._tasks if self._standings[task.path].state != "finished"]

    def rehearse(self) -> None:
        for task in (task for task in self._tasks if task.seed == self._design.seeds[0]):
            rehearse(task)

    def look_ahead(self, amend: bool) -> Outlook:
        """Raises if a saved run is not the one described. Only with `amend` is any run written to."""
        design, model = self._design, self._model
        standing.require_unchanged((task, model[task.condition]) for task in self._tasks)
        for task in self._tasks if amend else ():
            standing.update_tracking(task)
        wait(self._take_stock())
        purse, notes = self._purse(), []
        if self.left and self._models.refusal and not amend:
            notes.append(self._models.refusal)
        if purse.unpriced and self._limits.max_cost is not None:
            notes.append(f"{purse.unpriced:,} earlier calls had no known price, and do not count against --max-cost.")
        runs = len(design.conditions) * len(design.seeds)
        return Outlook(
            name=design.name,
            conditions={one.name: model[one.name].model for one in design.conditions},
            seeds=design.seeds,
            detail=self._detail,
            runs=runs,
            finished=runs - sum(task.condition != SHARED for task in self.left),
            estimate=standing.remaining([(one, model[one.condition], self._standings[one.path]) for one in self.left]),
            spent=purse.spent,
            cap=purse.cap,
            notes=tuple(notes),
        )

    def require_leave(self) -> None:
        for task in self.left:
            self._models.require_consent()
            self._limits.require_prices(self._model[task.condition])

    def play(self, outlook: Outlook, cluster: Cluster | None = None) -> str | None:
        """Why it stopped early, if it did."""
        models = Remembered.model_validate(to_remember(self._models.main))
        manifest = folder.Manifest(models=models, detail=self._detail, design=self._design)
        folder.save(self._path / folder.MANIFEST, manifest.model_dump_json().encode())
        purse, dearest = self._purse(), max(self._model.values(), key=lambda one: one.paid)
        if dearest.paid or self._limits.max_cost is not None:
            purse.keep(dearest)
        if not self.left:
            return None
        self._observer.foresee(outlook)
        stopped = None
        try:
            work = self.left, self._model, purse, self._observer
            wait(play_on(cluster, *work) if cluster else play_all(*work))
        except (ModelStopped, DiskFull) as stop:
            stopped = str(stop)
        wait(self._take_stock())
        return stopped

    async def tabulate(
        self, outlook: Outlook, keep: bool, own_measures: Sequence[OwnMeasure], figure: Picture | None
    ) -> Outcome:
        """Of finished runs only: a part of a run would pass for a run in which less happened."""
        design = self._design
        names, unfinished = [one.name for one in design.conditions], {task.path for task in self.left}
        tasks = sorted(self._tasks, key=lambda task: [*names, SHARED].index(task.condition))
        done = [task for task in tasks if task.condition != SHARED and not {task.path, task.parent} & unfinished]
        results: list[Row] = []
        for number, task in enumerate(done, 1):
            own = design.condition(task.condition, task.seed), self._model[task.condition], self._models.main
            results += await run_rows.rows_of(task, *own, self._observer, own_measures)
            self._observer.advance("Measuring", number, len(done))
        runs = [run_rows.describe(one, self._model[one.condition], self._standings[one.path]) for one in tasks]
        figures, columns = summary.figures_of(results, design), run_rows.columns_of(design.every_condition)
        leading, means = summary.leading(figures, results), summary.summarise(figures, names)
        changed = changes.changes_of(results, design)
        told = methods({name: [one.path for one in done if one.condition == name] for name in names}) if done else ""
        tables = {
            self._path / folder.CHANGES: as_csv(changes.COLUMNS, changed),
            self._path / folder.RESULTS: as_csv(columns, results),
            self._path / folder.SUMMARY: as_csv(summary.COLUMNS, means),
            self._path / folder.RUNS: as_csv(run_rows.RUN_COLUMNS, runs),
        }
        differing = [file for file, content in tables.items() if not folder.holds(file, content)]
        rewritten = tuple(file.name for file in differing if keep and file.exists())
        if keep and folder.is_outdated(self._path):
            can_write = os.access(self._path, os.W_OK)
            fate = "They are kept with `before` in their names" if can_write else "They are left as they are"
            self._observer.announce(f"The saved tables are by an earlier version's measures. {fate}.")
            rewritten, differing = (), differing if can_write else []
        # The picture goes first, so that tables which are up to date vouch for it.
        picture = self._path / folder.PLOT
        if leading and (differing or not picture.exists()):
            folder.save(picture, plot(design.name, leading, names))
        elif differing:
            picture.unlink(missing_ok=True)
        for file in differing:
            folder.save(file, tables[file], keep)
        if told and os.access(self._path, os.W_OK):
            folder.save(self._path / folder.METHODS, f"{told}\n".encode(), keep=True)
        if figure and figures:
            figure.save(figures, leading, names)
        return Outcome(
            folder=self._path,
            outlook=outlook,
            spent=self._purse().spent,
            runs=runs,
            results=[{column: row.get(column) for column in columns} for row in results],
            summary=means,
            changes=changed,
            methods=told,
            leading=summary.summarise(leading, names),
            rewritten=rewritten,
        )

    async def verify(self, own_prompts: bool, of_conditions: bool) -> dict[str, replay.Verification]:
        """Each flag is the user's consent to those templates."""
        begun, found = [task for task in self._tasks if task.path.exists()], {}
        named = {one.name for one in self._design.conditions if one.prompts}
        for number, task in enumerate(begun, 1):
            trusted = (own_prompts or not self._models.main.templates) and (
                of_conditions or task.condition not in named
            )
            templates = self._model[task.condition].templates if trusted else None
            found[task.path.name] = await replay.verify(task.path, templates, Observer())
            self._observer.advance("Verifying", number, len(begun))
        return found

    async def _take_stock(self) -> None:
        for task in self.left:
            self._standings[task.path] = await standing.standing_of(task, self._model[task.condition])

    def _purse(self) -> Purse:
        purse = Purse.of_folder(self._limits, self._path)
        purse.spent = purse.earlier  # the limit on calls is the folder's too
        return purse
