"""What a run's seed settles in a scenario: who hears a whisper to a share of a group, and the puzzle's clues."""

from collections.abc import Iterable

from townsfolk.scenario import puzzles
from townsfolk.scenario.lots import drawn
from townsfolk.scenario.scenario import Scenario, TimelineInput


def seeded(scenario: Scenario, seed: int) -> Scenario:
    scenario = scenario.model_copy(update={"timeline": _one_by_one(scenario.timeline, seed)})
    if scenario.puzzle is None or scenario.puzzle.clues:
        return scenario
    puzzle = puzzles.dealt(scenario.puzzle, puzzles.solvers(scenario.residents), seed)
    residents = (
        one.model_copy(update={"knows": (*one.knows, *(c.text for c in puzzle.clues if one.id in c.holders))})
        for one in scenario.residents
    )
    return scenario.model_copy(update={"puzzle": puzzle, "residents": tuple(residents)})


def _one_by_one(timeline: Iterable[TimelineInput], seed: int) -> tuple[TimelineInput, ...]:
    """The lot depends on the time and not on the words, so conditions can say different things to one share."""
    return tuple(
        TimelineInput(at=one.at, kind=one.kind, target=target, text=one.text)
        for one in timeline
        for target in ([one.target] if one.target else sorted(drawn(one.group, seed, one.at)[: one.hearers]))
    )
