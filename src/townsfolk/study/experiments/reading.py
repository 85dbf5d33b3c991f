"""From a built-in name or a file to a checked Design."""

import re
from dataclasses import replace
from pathlib import Path

from townsfolk.mind.core import clock, templates
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.templates import Templates
from townsfolk.scenario import Scenario, ScenarioError, builtin_names, values
from townsfolk.scenario.document import Node, parse_document
from townsfolk.scenario.entry import gathered_mistakes, known_fields
from townsfolk.scenario.load import Checked, check_source
from townsfolk.scenario.mistakes import Mistakes, quoted
from townsfolk.scenario.schema import ScenarioEntry
from townsfolk.scenario.source import Source, read_source
from townsfolk.scenario.timeline import read_time
from townsfolk.study.experiments import groups, polls
from townsfolk.study.experiments.design import MOST_CONDITIONS, NAME, SHARED, Condition, Design
from townsfolk.study.experiments.schema import ExperimentEntry, OwnEntry
from townsfolk.world.names import listed

_BUILTIN = Path(__file__).parent / "builtin"
_MOST_DRAWN = 50_000
_FREE_IN_A_FORK = {"name", "description", "duration", "timeline", "triggers", "track"}


def builtin_experiments() -> list[str]:
    return sorted(path.stem for path in _BUILTIN.glob("*.yaml"))


def experiment_text(name_or_path: str | Path) -> str:
    return _source(name_or_path).text


def load_experiment(name_or_path: str | Path, seeds: tuple[int, ...] | None = None) -> Design:
    """Raises ScenarioError, which lists the mistakes with their lines. `seeds` replace the file's."""
    source = _source(name_or_path)
    with gathered_mistakes(source.file) as mistakes:
        return _with_draws(source, seeds, mistakes)


def _source(name_or_path: str | Path) -> Source:
    given = str(name_or_path)
    try:
        if Path(given).is_file():
            return read_source(given)
    except OSError as error:
        raise ScenarioError(f"{given}: The file can't be read: {error.strerror}.") from None
    if (name := given.casefold()) in builtin_experiments():
        return Source(f"{name} (built-in experiment)", (_BUILTIN / f"{name}.yaml").read_text(encoding="utf-8"))
    cure = f"The built-in experiments are {listed(builtin_experiments(), 'and')}."
    cause = (
        "This is a scenario. Name it in an experiment's file." if name in builtin_names() else "There is no such file."
    )
    raise ScenarioError(f"{given}: {cause} {cure}")


def _with_draws(source: Source, seeds: tuple[int, ...] | None, mistakes: Mistakes) -> Design:
    root = parse_document(source.text, mistakes, source.file)
    if isinstance(root.value, dict) and {"residents", "extends"} & root.value.keys() and "scenario" not in root.value:
        cure = f"Name it in one, like `{ExperimentEntry.example}`."
        raise mistakes.fatal(1, f"This is a scenario, not an experiment. {cure}")
    file = ExperimentEntry.read(root, mistakes)
    written = _named(file.conditions, mistakes) if file.conditions else {}
    surveys = polls.read_surveys(file.surveys, source, mistakes)
    mistakes.raise_any()
    file = file.model_copy(update={"seeds": seeds or file.seeds})
    first, is_drawn = _design(replace(source, seed=file.seeds[0]), file, written, surveys, mistakes)
    if is_drawn and len(file.seeds) * sum(len(one.scenario.residents) for one in first.conditions) > _MOST_DRAWN:
        cause = f"Over all its runs, this would draw more than the limit of {_MOST_DRAWN:,} residents."
        raise mistakes.fatal(file.line_of("seeds"), f"{cause} Use fewer seeds, or give the table a `seed`.")
    others = file.seeds[1:] if is_drawn else ()
    draws = {seed: _design(replace(source, seed=seed), file, written, surveys, mistakes)[0] for seed in others}
    design = first.model_copy(update={"draws": draws})
    groups.check_known(design.every_condition, file.by, mistakes)
    mistakes.raise_any()
    return design


def _design(
    source: Source, file: ExperimentEntry, written: dict[str, Node], surveys: polls.Surveys, mistakes: Mistakes
) -> tuple[Design, bool]:
    """With the residents of one seed, and whether another would give others."""
    assert file.scenario
    common = {"duration": file.duration} if file.duration else {}
    unchanged = _changed(source, file.scenario, common)
    base, is_drawn = unchanged.scenario, unchanged.is_drawn

    conditions: list[Condition] = []
    faults: list[str] = []
    for name, node in written.items():
        known = [*OwnEntry.field_names(), *(key for key in ScenarioEntry.field_names() if key != "extends")]
        changes, _ = known_fields(node, known, OwnEntry.noun, mistakes)
        own_fields = {key: changes.pop(key) for key in OwnEntry.field_names() if key in changes}
        own = OwnEntry.read(Node(own_fields, node.line), mistakes)
        try:
            changed = _changed(source, file.scenario, common | changes) if changes else unchanged
        except ScenarioError as error:
            faults += str(error).splitlines()
            continue
        scenario, is_drawn = changed.scenario, is_drawn or changed.is_drawn
        conditions.append(
            Condition(
                name=name,
                scenario=scenario,
                model=own.model,
                detail=scenario.detail if "detail" in changes else None,
                prompts=_prompts(own.prompts, source, mistakes) if own.prompts else (),
                shared_until=_fork(own, changes, base, scenario, mistakes),
                polls=polls.polls_in(name, scenario, surveys, mistakes),
                groupings=groups.groupings_in(scenario, file.by, mistakes),
            )
        )
    try:
        mistakes.raise_any()
    except ScenarioError as error:
        faults += str(error).splitlines()
    if faults:
        raise ScenarioError("\n".join(dict.fromkeys(faults)))
    design = Design(
        name=file.name or base.name,
        scenario=base,
        seeds=file.seeds,
        conditions=tuple(conditions),
        model=file.model,
        detail=file.detail or base.detail,
        interview=file.interview,
    )
    return design, is_drawn


def _changed(source: Source, base: Node, changes: dict[str, Node]) -> Checked:
    """A condition's changes are a scenario that extends the experiment's."""
    try:
        return check_source(replace(source, root=Node({"extends": base, **changes}, 1)))
    except ScenarioError as error:
        raise ScenarioError(str(error).replace(": `extends`: ", ": `scenario`: ")) from None


def _prompts(node: Node, source: Source, mistakes: Mistakes) -> Templates:
    with mistakes.noting(node.line, "prompts"):
        home = (source.folder or Path()).resolve()
        if not (folder := (home / values.sentence(node)).resolve()).is_relative_to(home):
            raise ValueError("The folder must be beside the experiment's file, or below it. Move it there.")
        return templates.read_folder(folder)
    return ()


def _named(node: Node, mistakes: Mistakes) -> dict[str, Node]:
    if not isinstance(node.value, dict) or not node.value:
        cure = "Write them like `{control: {}, silent: {settings: {talk: false}}}`."
        mistakes.add(node.line, f"`conditions` needs names, each with its changes to the scenario. {cure}")
        return {}
    if len(node.value) > MOST_CONDITIONS:
        raise mistakes.fatal(node.line, f"There are more than the limit of {MOST_CONDITIONS} conditions. Remove some.")
    taken = {SHARED}
    for name, child in node.value.items():
        if not re.fullmatch(NAME, name):
            cure = "Use up to 60 letters, digits, spaces, dots and dashes, beginning with a letter or digit."
            mistakes.add(child.line, f"{quoted(name)} can't begin the name of a file. {cure}")
        elif name.casefold() in taken:
            whose = "the part that forks share" if name.casefold() == SHARED else "another condition"
            mistakes.add(child.line, f"{quoted(name)} is the name of the files of {whose}. Rename it.")
        elif child.value is not None and not isinstance(child.value, dict):
            mistakes.add(child.line, f"This is not the form of a condition. Write it like `{OwnEntry.example}`.")
        taken.add(name.casefold())
    return node.value


def _fork(own: OwnEntry, changes: dict[str, Node], base: Scenario, new: Scenario, mistakes: Mistakes) -> Time | None:
    """A fork leaves just before its time, so that an input at that very time is its own."""
    if (at := read_time(own, "fork", own.fork, base.start, mistakes)) is None:
        return None
    line, end = own.line_of("fork"), base.start + min(base.duration, new.duration)
    if not base.start < at <= end:
        span = f"after the start, {clock.stamp(base.start)}, and no later than the end, {clock.stamp(end)}"
        mistakes.add(line, f"`fork`: {clock.stamp(at)} is outside the run. Pick a time {span}.")
        return None
    fixed = [key for key in Scenario.model_fields if key not in _FREE_IN_A_FORK]
    if differing := [key for key in fixed if getattr(base, key) != getattr(new, key) or key == "detail" in changes]:
        cause = f"A run keeps its `{differing[0]}` from start to end, so a fork can't change it."
        cure = "Remove `fork`, to play this condition from the start."
        mistakes.add(changes[differing[0]].line if differing[0] in changes else line, f"{cause} {cure}")
    elif [one for one in base.timeline if one.at < at] != [one for one in new.timeline if one.at < at]:
        cause = f"This condition changes the timeline before {clock.stamp(at)}, in the part that is shared."
        mistakes.add(line, f"`fork`: {cause} Fork earlier, or move the input later.")
    return at - 1
