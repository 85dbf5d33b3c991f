"""A puzzle: which clues reached whom, and who solved it."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime

from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.records import Riddle
from townsfolk.mind.mechanisms import clues
from townsfolk.mind.text import prose
from townsfolk.scenario import puzzles
from townsfolk.scenario.scenario import Clue, Puzzle
from townsfolk.study.measures.record import Record


@dataclass(frozen=True)
class Sharing:
    clue: str
    holders: tuple[str, ...]
    first_said: datetime | None
    heard_by: tuple[str, ...]
    """Besides its holders."""


@dataclass(frozen=True)
class Solver:
    resident: str
    clues: int
    """Their own, and those that they heard and remember."""
    could_solve: bool
    """Those clues leave one answer open. If they are wrong all the same, it is the reasoning that failed."""
    answer: tuple[str, ...] | None
    """None until it is due."""
    parts_right: int | None
    solved: bool | None


@dataclass(frozen=True)
class Solving:
    parts: tuple[str, ...]
    answer: tuple[str, ...]
    chance: float
    """Of guessing all of it."""
    clues: tuple[Sharing, ...]
    solvers: tuple[Solver, ...]
    group_answer: tuple[str, ...] | None
    """For each part, what most of them said, or nothing on a tie."""
    solved: bool | None


def solving(record: Record) -> Solving | None:
    if (puzzle := record.setup.scenario.puzzle) is None:
        return None
    people = [one for one in record.residents if one not in record.setup.robots]
    heard = {one: _heard(record, puzzle, one) for one in people}
    answers = {owner: Riddle.model_validate_json(value).answer for _, owner, _, value in record.versions("riddle")}
    clues = tuple(_sharing(record, clue, heard) for clue in puzzle.clues)
    solvers = tuple(_solver(record, puzzle, one, heard[one], answers.get(one)) for one in people)
    given = [one.answer for one in solvers if one.answer]
    group = tuple(map(_plurality, zip(*given, strict=True))) or None
    chance = round(1 / len(puzzles.solutions(puzzle, ())), 4)
    return Solving(tuple(puzzle.parts), puzzle.answer, chance, clues, solvers, group, _is(group, puzzle))


def _heard(record: Record, puzzle: Puzzle, resident: str) -> dict[Clue, list[Time]]:
    """A sentence tells a clue if it names just the clue's options, and says the same of them."""
    options = [option for part in puzzle.parts.values() for option in part]
    by_options = {frozenset(filter(None, (clue.option, clue.given))): clue for clue in puzzle.clues}
    found: dict[Clue, list[Time]] = {}
    for trace in record.traces(resident):
        for sentence in prose.sentences(trace.text.partition(': "')[2]) if trace.kind == "speech" else ():
            clue = by_options.get(frozenset(clues.options_in(sentence, options)))
            if clue and not prose.asks(sentence) and _agree(record, sentence, clue.text):
                found.setdefault(clue, []).append(trace.time)
    return found


def _agree(record: Record, sentence: str, clue: str) -> bool:
    """Either way round, since `It wasn't the dean` leaves the thief to be understood."""
    return any(record.referee(*pair).verdict == "supported" for pair in ((sentence, clue), (clue, sentence)))


def _sharing(record: Record, clue: Clue, heard: dict[str, dict[Clue, list[Time]]]) -> Sharing:
    times = [own[clue][0] for own in heard.values() if clue in own]
    hearers = tuple(record.name(one) for one, own in heard.items() if clue in own and one not in clue.holders)
    first = clock.to_datetime(min(times)) if times else None
    return Sharing(clue.text, tuple(map(record.name, clue.holders)), first, hearers)


def _solver(
    record: Record, puzzle: Puzzle, resident: str, heard: dict[Clue, list[Time]], answer: tuple[str, ...] | None
) -> Solver:
    until = min(record.at, puzzle.answer_at)
    since = max((time for time in record.resets.get(resident, ()) if time < puzzle.answer_at), default=record.start)
    remembered = {clue for clue, times in heard.items() if any(since <= time <= until for time in times)}
    had = [one for one in puzzle.clues if resident in one.holders or one in remembered]
    right = None if answer is None else sum(own == true for own, true in zip(answer, puzzle.answer, strict=True))
    enough = len(puzzles.solutions(puzzle, had)) == 1
    return Solver(record.name(resident), len(had), enough, answer, right, _is(answer, puzzle))


def _plurality(said: tuple[str, ...]) -> str:
    (first, most), (_, next_most), *_ = [*Counter(filter(None, said)).most_common(2), ("", 0), ("", 0)]
    return first if most > next_most else ""


def _is(answer: tuple[str, ...] | None, puzzle: Puzzle) -> bool | None:
    return None if answer is None else answer == puzzle.answer
