"""What is allowed in a scenario, but is probably a slip."""

import re
from collections.abc import Iterator
from itertools import islice

from rapidfuzz import process
from rapidfuzz.distance import OSA

from townsfolk.mind.core import clock
from townsfolk.scenario.mistakes import quoted
from townsfolk.scenario.scenario import Scenario

_FILE_NAME = re.compile(r"[\w/\\-]{2,}\.[a-z]{2,4}")
_MOST_OF_A_KIND = 3
_SHORTEST_NAME = 8
"""Tim and Tom are two people."""


def doubts_about(scenario: Scenario) -> list[str]:
    kinds = (_too_late, _file_names, _near_namesakes)
    return [doubt for kind in kinds for doubt in islice(kind(scenario), _MOST_OF_A_KIND)]


def _too_late(scenario: Scenario) -> Iterator[str]:
    end = scenario.start + scenario.duration
    if late := sum(one.at > end for one in scenario.timeline):
        yield f"the scenario ends before {late} of its timeline's inputs. Lengthen its duration."
    for one in scenario.residents:
        if (arrival := one.stay(scenario.start)[0]) > end:
            yield f"{one.name} arrives at {clock.stamp(arrival)}, but the scenario ends at {clock.stamp(end)}."
    # Options that are written under `mechanisms` may be anything, until the engine checks them.
    votes = scenario.mechanisms.get("votes", {}).get("votes")
    for name, vote in votes.items() if isinstance(votes, dict) else ():
        if isinstance(vote, dict) and str(vote.get("end", "")) > clock.iso(end):
            yield f"the scenario ends before the vote {quoted(str(name))} closes. Lengthen its duration."


def _file_names(scenario: Scenario) -> Iterator[str]:
    for one in scenario.residents:
        for text in filter(_FILE_NAME.fullmatch, (one.about, *one.knows, *one.memories)):
            yield f"{one.name} is given {quoted(text)} as words. Only `memories` reads files, of .txt or .md."


def _near_namesakes(scenario: Scenario) -> Iterator[str]:
    """A misspelt name under `extends` adds a resident, where it was meant to change one."""
    names: list[str] = []
    first_names: dict[str, str] = {}
    stories: set[tuple[str, str]] = set()
    for one in scenario.residents:
        if (one.name, one.about) in stories:
            yield f"{one.name} is listed twice, and so is two residents."
        elif one.name not in names and not re.search(r"\d", one.name):
            near = process.extractOne(one.name, names, scorer=OSA.distance, score_cutoff=1)
            if other := near[0] if near and len(one.name) >= _SHORTEST_NAME else first_names.get(one.name):
                yield f"{one.name} and {other} are two residents. If they are one, spell the name alike."
        names.append(one.name)
        first_names.setdefault(one.name.partition(" ")[0], one.name)
        stories.add((one.name, one.about))
