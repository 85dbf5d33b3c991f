"""An experiment from its file to its tables, as one plain call."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any, Unpack, get_args

from townsfolk.engine import mechanisms as code
from townsfolk.engine.errors import BadInput
from townsfolk.engine.model_options import ModelOptions
from townsfolk.mind.core.settings import Detail
from townsfolk.models import Limits
from townsfolk.scenario import Scenario
from townsfolk.scenario.document import Node
from townsfolk.study.calling import wait
from townsfolk.study.experiments import folder
from townsfolk.study.experiments.cluster import joined, require_usable
from townsfolk.study.experiments.consent import models_of
from townsfolk.study.experiments.design import Design
from townsfolk.study.experiments.observer import Observer, Outcome
from townsfolk.study.experiments.own_measures import OwnMeasure
from townsfolk.study.experiments.panels import Picture
from townsfolk.study.experiments.reading import builtin_experiments, load_experiment
from townsfolk.study.experiments.schema import read_seeds
from townsfolk.study.experiments.work import Work


def run_experiment(
    experiment: str | Path,
    out: str | Path | None = None,
    *,
    seeds: str | Sequence[int] | None = None,
    detail: Detail | None = None,
    allow_models: Sequence[str] = (),
    allow_prompts: bool = False,
    mechanisms: Sequence[code.Given] = (),
    measures: Sequence[OwnMeasure] = (),
    max_calls: int | None = None,
    max_cost: float | None = None,
    max_fallbacks: int = Limits.max_fallbacks,
    cluster: str | None = None,
    estimate: bool = False,
    verify: bool = False,
    figure: str | Path | None = None,
    panels: Sequence[str] = (),
    observer: Observer | None = None,
    **options: Unpack[ModelOptions],
) -> Outcome:
    """Play what is missing in `out`, and write its tables. A cap or a failing provider sets the outcome's `stopped`.

    `experiment` is a file or a built-in name. Given an experiment's folder alone, this rebuilds its tables and calls no
    model. With `estimate`, nothing is played or written, and only the outcome's `outlook` is filled in. `cluster` is a
    Ray cluster's address, `auto` or `local`. `figure` is an .svg, .pdf or .png file to draw the `panels` in.
    """
    limits, observer = Limits(max_calls, max_cost, max_fallbacks), observer or Observer()
    if detail not in (None, *get_args(Detail)):
        raise BadInput(f"detail must be lean or full, not {detail!r}.")
    rebuilding = _is_folder(experiment, out)
    to_play = seeds is not None or cluster is not None or detail
    if rebuilding and (to_play or any(one for key, one in options.items() if key != "prompts")):
        raise BadInput(
            f"{experiment} is a folder, whose tables are rebuilt with no model. To play more, name the file."
        )
    if cluster is not None:
        require_usable(cluster)
    picture = Picture(Path(figure), [panels] if isinstance(panels, str) else panels) if figure else None
    if picture:
        picture.check()
    elif panels:
        raise BadInput("--panel picks what a figure shows. Name its file too, like --figure belief.pdf.")
    given = code.take(mechanisms)
    design = None if rebuilding else _with_mechanisms(load_experiment(experiment, _seeds(seeds)), given)
    if out is None and not (rebuilding or estimate):
        raise BadInput("name a folder for the runs and tables, with --out DIR.")
    path = Path(experiment) if rebuilding else Path(out or f"{Path(experiment).stem}-results")

    with ExitStack() as stack:
        # A command that is refused leaves no folder behind.
        if locked := path.is_dir() and not estimate:
            stack.enter_context(folder.held(path, writing=not rebuilding))
        before = folder.read_manifest(path)
        if design is None:
            if before is None:
                raise BadInput(f"{path} is a folder with no experiment in it. Name an experiment's file.")
            # The file's own model may have been overridden.
            design, detail = before.design.model_copy(update={"model": None}), before.detail
        elif not any(path.glob("*.run")):
            before = None
        allowed = [allow_models] if isinstance(allow_models, str) else allow_models
        models = models_of(design, options, allowed, before.models if before else None, allow_prompts)
        any_embedded = any(one.embedded for one in models.by_condition.values())
        level = detail or design.detail or (before.detail if before else "lean" if any_embedded else "full")
        work = Work(design, path, models, level, limits, observer)
        if not rebuilding:
            work.rehearse()
        outlook = work.look_ahead(amend=not (rebuilding or estimate))
        if estimate:
            return Outcome(path, outlook, outlook.spent)
        if rebuilding:
            stopped = "runs are unfinished, and only the experiment's file can go on with them." if work.left else None
        else:
            work.require_leave()
            workers = stack.enter_context(ExitStack())
            reached = workers.enter_context(joined(cluster)) if cluster and work.left else None
            if not locked:
                stack.enter_context(folder.held(path))
            stopped = work.play(outlook, reached)
            workers.close()
        outcome = wait(work.tabulate(outlook, rebuilding, measures, picture))
        verified = wait(work.verify(bool(options.get("prompts")), allow_prompts)) if verify else None
        return replace(outcome, stopped=stopped, verified=verified)


def _is_folder(experiment: str | Path, out: str | Path | None) -> bool:
    try:
        found = Path(experiment).is_dir()
    except OSError:
        return False
    # A built-in experiment's folder is likely to have its name.
    if not found or (out is not None and str(experiment).casefold() in builtin_experiments()):
        return False
    if out is not None and Path(out).resolve() != Path(experiment).resolve():
        raise BadInput(f"{experiment} is a folder, and its tables are rebuilt in it. Leave out --out, or name a file.")
    return True


def _with_mechanisms(design: Design, given: dict[str, dict[str, Any]]) -> Design:
    """One that no condition names is for all. The file's options come before those that it was given with."""
    named = {name for one in design.conditions for name in one.scenario.mechanisms}

    def amended(scenario: Scenario) -> Scenario:
        own = scenario.mechanisms
        more = {
            name: options | own.get(name, {}) for name, options in given.items() if name in own or name not in named
        }
        return scenario.but(mechanisms=own | more)

    conditions = tuple(one.model_copy(update={"scenario": amended(one.scenario)}) for one in design.conditions)
    draws = {seed: _with_mechanisms(one, given) for seed, one in design.draws.items()}
    return design.model_copy(update={"scenario": amended(design.scenario), "conditions": conditions, "draws": draws})


def _seeds(seeds: str | Sequence[int] | None) -> tuple[int, ...] | None:
    if seeds is None:
        return None
    try:
        return read_seeds(Node(seeds if isinstance(seeds, str) else ",".join(map(str, seeds)), 1))
    except ValueError as error:
        raise BadInput(f"--seeds: {error}") from None
