"""Playing the scenes. Each is an ordinary run in one folder, so a benchmark that stops goes on where it was."""

import json
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from townsfolk.engine.errors import BadInput
from townsfolk.engine.running import Watcher, run_until
from townsfolk.engine.setup import Setup, create_run
from townsfolk.files import output
from townsfolk.mind.core import templates
from townsfolk.mind.core.settings import Detail
from townsfolk.models import BadModel, Gateway, Limits, ModelChoice, Progress, Switchboard
from townsfolk.models.embedded.weights import in_keys
from townsfolk.models.file_journal import FileJournal
from townsfolk.models.purse import Purse
from townsfolk.store import RunFile
from townsfolk.study import interviews
from townsfolk.study.bench import label_items
from townsfolk.study.bench.cases import TownName, load_cases
from townsfolk.study.bench.rows import GROUPS, TARGETS
from townsfolk.study.bench.scene import Scene, Trial
from townsfolk.study.bench.sheet import Sheet
from townsfolk.study.bench.takes import Take
from townsfolk.study.bench.transcript import transcript
from townsfolk.world.names import find_name

MOST_CASES = 10


@dataclass(frozen=True)
class Bench:
    folder: Path
    model: ModelChoice
    groups: Sequence[str] = ()
    town: TownName = "test"
    cases: int = MOST_CASES
    """In each ten of a group, how many are played."""
    seed: int = 0
    detail: Detail | None = None
    judge: ModelChoice | None = None
    limits: Limits = field(default_factory=Limits)


@dataclass
class Results:
    trials: list[Trial] = field(default_factory=list)
    unlabelled: Counter[str] = field(default_factory=Counter)
    labellers: dict[str, set[str]] = field(default_factory=dict)
    costs: Counter[str] = field(default_factory=Counter)

    def table(self) -> list[dict[str, object]]:
        rows: list[dict[str, object]] = []
        for name, target in TARGETS.items():
            verdicts = [trial.passed for trial in self.trials if trial.row == name]
            if verdicts or self.unlabelled[name]:
                met = 100 * sum(verdicts) >= target.percent * len(verdicts) if verdicts else None
                counts = {"passed": sum(verdicts), "trials": len(verdicts), "unlabelled": self.unlabelled[name]}
                scored_by = sorted(self.labellers.get(name, () if self.unlabelled[name] else ["code"]))
                rows.append({"row": name, "text": target.text, **counts, "target": target.percent, "met": met})
                rows[-1]["scored_by"] = scored_by
        return rows


def judge_at(model: str | None, url: str | None) -> ModelChoice | None:
    if url and (model is None or ModelChoice(model).embedded):
        raise BadModel("--judge-url is for a judge on a server. Add --judge openai:NAME.")
    return ModelChoice(model, url) if model else None


async def play(bench: Bench, progress: Progress) -> Results:
    cases, names = load_cases(bench.town), {name: name for name in GROUPS}
    groups = dict.fromkeys(find_name(name, names, "group") for name in bench.groups) or names
    # Fallbacks are what is measured, and no reason to stop.
    budget = Purse.of_folder(replace(bench.limits, max_fallbacks=100), bench.folder)
    models, judge = (
        Switchboard(bench.model, budget, progress),
        bench.judge and Switchboard(bench.judge, budget, progress),
    )
    claim(bench)
    budget.keep(bench.judge if bench.judge and bench.judge.paid else bench.model)
    results, told = Results(), ""
    items: list[label_items.Item] = []
    scenes: dict[str, Scene] = {}
    for group in groups:
        every = list(GROUPS[group](cases))
        chosen = every[: len(every) * bench.cases // MOST_CASES]
        scenes |= {f"{group}-{number:02}": scene for number, scene in enumerate(chosen, 1)}

    async with models:
        for done, (name, scene) in enumerate(scenes.items()):
            progress.advance("Scenes", done, len(scenes))
            take = await _play(bench, models, bench.folder / f"{name}.run", scene)
            trials = list(scene.score(take))
            results.trials += trials
            _count(results.costs, take)
            items += label_items.items(cases, take)
            told += transcript(take, trials)
            output.write(bench.folder / "transcripts.txt", told, overwrite=True)
            failed = ", ".join(trial.row for trial in trials if not trial.passed)
            progress.announce(f"{name:<12} {f'failed: {failed}' if failed else 'passed' if trials else 'played'}")
    sheet = Sheet(bench.folder / "labels.csv")
    try:
        blank = [item for item in items if not sheet.label(item).answer]
        if judge:
            await _judge(judge, journal_of(bench), blank, sheet, progress)
    finally:
        sheet.save()
    for item in items:
        label = sheet.label(item)
        if label.answer:
            results.trials.append(Trial(item.row, label.answer == item.passing))
            results.labellers.setdefault(item.row, set()).add(label.by or "a reader")
        else:
            results.unlabelled[item.row] += 1
    return results


def claim(bench: Bench, **more: str) -> None:
    """A folder holds one benchmark of one model, so that no table mixes two."""
    path = bench.folder / "bench.json"
    wanted: dict[str, object] = {
        "model": in_keys(bench.model.model),
        "town": bench.town,
        "seed": bench.seed,
        "detail": bench.detail,
        **more,
    }
    wanted |= {"server": bench.model.address} if bench.model.address else {}
    wanted |= {f"model for {purpose}": in_keys(one.model) for purpose, one in bench.model.others}
    wanted |= {"prompts": templates.fingerprint(own)} if (own := bench.model.templates) else {}
    if path.is_file():
        with suppress(ValueError, OSError):
            if json.loads(path.read_bytes()) == wanted:
                return
        other = "another kind, model, server, town, seed, detail or prompts"
        raise BadInput(f"{bench.folder} holds a benchmark of {other}. Change --out.")
    if bench.folder.exists() and (not bench.folder.is_dir() or any(bench.folder.iterdir())):
        raise BadInput(f"{bench.folder} is there already, and is no benchmark. Name a new or empty folder with --out.")
    output.write(path, json.dumps(wanted))


def journal_of(bench: Bench) -> FileJournal:
    """For the answers that belong to no scene."""
    with output.explained(path := bench.folder / "bench.answers"):
        return FileJournal(path, bench.seed)


async def _play(bench: Bench, models: Switchboard, path: Path, scene: Scene) -> Take:
    async def connect() -> Switchboard:
        return models

    if not path.exists():
        create_run(path, scene.scenario(), bench.model, bench.seed, bench.detail)
    with RunFile.write(path) as run:
        end = Setup.of(run).end
        if run.clock < end:
            await run_until(run, end, models, Watcher())
        asked = {question for (question,) in run.db.execute("SELECT question FROM interviews")}
    for who, question in scene.questions:
        if question not in asked:
            with suppress(interviews.NoAnswer):  # it is recorded, and scored as a failure
                await interviews.ask(path, who, question, None, None, connect, Progress())
    return Take(path)


def _count(costs: Counter[str], take: Take) -> None:
    costs["scenes"] += 1
    for call in take.calls:
        costs["calls"] += 1
        costs["reasks"] += call["reask"] > 0
        costs["fallbacks"] += call["verdict"] == "fallback"
        costs["computed_tokens"] += call["tokens_in"] - call["tokens_cached"] + call["tokens_out"]
        costs["model_seconds"] += call["seconds"]


async def _judge(
    judge: Switchboard, journal: FileJournal, items: list[label_items.Item], sheet: Sheet, progress: Progress
) -> None:
    async with judge:
        gateway = Gateway(judge, journal, seed=0, reasks=2, on_setback=progress.set_back)
        for done, item in enumerate(items):
            progress.advance("Labels", done, len(items))
            if answer := await label_items.judge(gateway, item):
                sheet.fill(item, answer, f"the model {judge.choice.model}")
