"""A paragraph on how some runs were made, from their record alone."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

from townsfolk.engine.setup import Setup
from townsfolk.mind.core import clock
from townsfolk.mind.core.settings import settings_for
from townsfolk.models.choice import title_of
from townsfolk.store import RunFile
from townsfolk.store.history import legs_of
from townsfolk.store.interviews import read_interviews
from townsfolk.study import costs

_DECIDERS = {"model": "the language model", "rule": "rule", "encoder": "the sentence encoder", "fallback": "fallback"}


@dataclass(frozen=True)
class _Facts:
    seed: int
    versions: tuple[str, ...]
    told: dict[str, str]
    """What may differ between conditions, in words."""
    decisions: Counter[tuple[str, str]]
    """By kind, and by who made them."""
    answers: Counter[str]
    calls: int
    fallbacks: int
    is_fork: bool


def methods(runs: Mapping[str, Sequence[Path]]) -> str:
    """`runs` are by the name of their condition, which is empty for a lone run."""
    by_condition = {name: list(map(_facts, paths)) for name, paths in runs.items() if paths}
    every = [one for own in by_condition.values() for one in own]
    versions, seeds = sorted({name for one in every for name in one.versions}), sorted({one.seed for one in every})
    made = f"We used Townsfolk {_joined(versions)}".rstrip() + ", which implements the agents of Park et al. (2023)."
    seeded = f"seed{'s' * (len(seeds) > 1)} {_joined(map(str, seeds))}"
    design = f"The conditions {_joined(by_condition)} were run with {seeded}, {len(every):,} runs in all."
    sentences = [made, design if any(by_condition) else f"The run had {seeded}."]
    for key in every[0].told:
        names: dict[str, dict[str, None]] = defaultdict(dict)
        for name, own in by_condition.items():
            for one in own:
                names[one.told[key]][name] = None
        for text, own_names in names.items():
            sentences.append(
                f"{text[0].upper()}{text[1:]}." if len(names) == 1 else f"In {_joined(own_names)}, {text}."
            )
    sentences += _deciders(sum((one.decisions for one in every), Counter()))
    calls, fallbacks = sum(one.calls for one in every), sum(one.fallbacks for one in every)
    sentences.append(f"Of {calls:,} calls of the model, {fallbacks:,} ended with no usable answer.")
    if any(one.is_fork for one in every):
        sentences.append("These counts have what came before a fork once for each run that shares it.")
    if answers := sum((one.answers for one in every), Counter[str]()):
        sentences.append(f"Of {answers.total():,} answers to surveys, {_by_whom(answers)}.")
    measured = "Knowledge and belief were judged from the residents' words by an entailment model"
    return " ".join([*sentences, f"{measured}, in Townsfolk {version('townsfolk')}."])


def _facts(path: Path) -> _Facts:
    with RunFile.read(path) as run:
        setup, legs, spent = Setup.of(run), legs_of(run), costs.in_all(run)
        scenario, hours = setup.scenario, round((run.clock - setup.scenario.start) / clock.HOUR, 1)
        models = dict.fromkeys(title_of(leg.model) for leg in legs) or {title_of(run.meta("model")): None}
        others = dict.fromkeys(f"{title_of(one)} for {use}" for leg in legs for use, one in leg.model_for.items())
        changed = list(_changed(setup.settings.model_dump(), settings_for(setup.detail, {}).model_dump()))
        own = [f"{one.name}'s {key} = {value}" for one in scenario.residents for key, value in one.settings.items()]
        prompts = sorted({name for leg in legs for name in leg.own_prompts})
        but = f" but for {_joined([*changed, *own])}" if changed or own else ""
        told = {
            "town": f"{scenario.name} had {len(scenario.residents):,} residents, for {max(0, hours):g} game hours",
            "model": f"the residents were driven by {_joined([*models, *others])}",
            "settings": f"the settings were those of {setup.detail} detail{but}",
            "prompts": f"the prompts were the built-in ones{f' but for {_joined(prompts)}' if prompts else ''}",
        }
        query = "SELECT coalesce(nullif(kind, ''), 'other'), decided_by, count(*) FROM decisions GROUP BY 1, 2"
        decisions = Counter({(kind, by): count for kind, by, count in run.db.execute(query)})
        is_fork = run.meta("forked_at") is not None
        asked = (one for one in read_interviews(run) if one["survey"] and one["survey"]["result"])
        answers = Counter(one["survey"]["result"]["decided_by"] for one in asked)
    versions = tuple(leg.versions["townsfolk"] for leg in legs if "townsfolk" in leg.versions)
    return _Facts(setup.seed, versions, told, decisions, answers, spent["calls"], spent["fallbacks"], is_fork)


def _changed(settings: Mapping[str, Any], usual: Mapping[str, Any]) -> Iterator[str]:
    for key, value in settings.items():
        if isinstance(value, dict):
            yield from (f"{key}.{one}" for one in _changed(value, usual[key]))
        elif value != usual[key]:
            yield f"{key} = {value}"


def _deciders(decisions: Counter[tuple[str, str]]) -> list[str]:
    deciders, kinds = Counter[str](), Counter[str]()
    for (kind, by), count in sorted(decisions.items()):
        deciders[by] += count
        kinds[kind] += count
    ruled = [f"{count:,} of {kinds[kind]:,} {kind}" for (kind, by), count in decisions.most_common() if by == "rule"]
    sentences = [f"Of {deciders.total():,} recorded decisions, {_by_whom(deciders)}."] if deciders else []
    return sentences + [f"By kind, rules made {_joined(ruled)} decisions."] * bool(ruled)


def _by_whom(counts: Counter[str]) -> str:
    (first, most), *rest = counts.most_common()
    parts = (f"{count:,} by {_DECIDERS.get(by, by)}" for by, count in rest)
    return _joined([f"{most:,} were made by {_DECIDERS.get(first, first)}", *parts])


def _joined(parts: Iterable[str]) -> str:
    *first, last = list(parts) or [""]
    return f"{', '.join(first)} and {last}" if first else last
