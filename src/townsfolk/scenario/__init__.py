"""Read, check and lay out towns."""

from townsfolk.scenario.editable import editable_copy, load_and_copy
from townsfolk.scenario.load import load_scenario, scenario_from_text
from townsfolk.scenario.mistakes import ScenarioError
from townsfolk.scenario.scenario import Habit, Resident, Scenario, Tracked
from townsfolk.scenario.source import builtin_names
from townsfolk.scenario.times import parse_duration, parse_time

__all__ = [
    "Habit",
    "Resident",
    "Scenario",
    "ScenarioError",
    "Tracked",
    "builtin_names",
    "editable_copy",
    "load_and_copy",
    "load_scenario",
    "parse_duration",
    "parse_time",
    "scenario_from_text",
]
