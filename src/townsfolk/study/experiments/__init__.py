"""Experiments: conditions by seeds under one cap, with one table as the result."""

from townsfolk.study.experiments.conducting import run_experiment
from townsfolk.study.experiments.observer import Observer, Outcome, Outlook, Tables, Unfinished
from townsfolk.study.experiments.reading import builtin_experiments, experiment_text

__all__ = [
    "Observer",
    "Outcome",
    "Outlook",
    "Tables",
    "Unfinished",
    "builtin_experiments",
    "experiment_text",
    "run_experiment",
]
