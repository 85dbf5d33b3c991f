"""A logic puzzle: checking its parts, making up its clues, and solving it."""

from collections.abc import Iterable, Sequence
from itertools import product

from townsfolk.mind.core.clock import Time, stamp
from townsfolk.mind.mechanisms.clues import options_in
from townsfolk.mind.text.prose import as_sentence
from townsfolk.scenario.lots import drawn
from townsfolk.scenario.mistakes import Mistakes, quoted
from townsfolk.scenario.scenario import Clue, Puzzle, Resident
from townsfolk.scenario.schema import PuzzleEntry
from townsfolk.scenario.timeline import read_time


def build_puzzle(
    entry: PuzzleEntry, start: Time, duration: int, residents: Sequence[Resident], mistakes: Mistakes
) -> Puzzle:
    parts = {part.name: part.options for part in entry.parts}
    names, options = " ".join(parts), [option for part in entry.parts for option in part.options]
    for part in entry.parts:
        if len(part.options) < 2 and "options" in part.given:
            mistakes.add(part.line, f"{quoted(part.name)} needs at least two options, like `{part.example}`.")
        for option in part.options:
            if options_in(option, options) != [option] or options_in(names, [option]):
                cause = f"In speech, {quoted(option)} could not be told from another option or a part."
                mistakes.add(part.line, f"{cause} Give it a word of its own.")
    if len(parts) < len(entry.parts) or ("parts" in entry.given and not parts):
        mistakes.add(entry.line_of("parts"), f"`parts`: Each needs a name of its own, like `{entry.example}`.")
    if entry.links and entry.links >= len(parts):
        mistakes.add(entry.line_of("links"), "`links`: There must be fewer than there are parts.")
    if entry.deal == "split" and parts and min(len(options) - len(parts), len(solvers(residents))) < 2:
        cause = "To split the clues so that nobody can solve it alone takes two residents and two wrong options."
        mistakes.add(entry.line, f"{cause} Add some, or write `deal: all`.")
    at = read_time(entry, "answer_at", entry.answer_at, start, mistakes) or start + duration
    if at <= start:
        mistakes.add(entry.line_of("answer_at"), f"`answer_at`: {stamp(at)} is not after the start. Move it later.")
    return Puzzle(parts=parts, links=entry.links, deal=entry.deal, answer_at=at)


def solvers(residents: Iterable[Resident]) -> list[str]:
    return [one.id for one in residents if one.robot is None]


def dealt(puzzle: Puzzle, residents: Sequence[str], seed: int) -> Puzzle:
    """Every wrong option is ruled out by one clue only, so whoever lacks one of those cannot be sure of the answer."""
    orders = [drawn(options, seed, part) for part, options in puzzle.parts.items()]
    needed, decoys = [], []
    for number, (right, *wrong) in enumerate(orders):
        if 0 < number <= puzzle.links:
            # Alone, the true link would hint at its own condition.
            needed.append(_clue(puzzle, wrong.pop(), orders[number - 1][0]))
            decoys.append(_clue(puzzle, right, orders[number - 1][1]))
        needed += [_clue(puzzle, option) for option in wrong]
    hands = drawn(residents, seed, "hands")
    clues = (
        clue.model_copy(update={"holders": tuple(residents) if puzzle.deal == "all" else (hands[n % len(hands)],)})
        for n, clue in enumerate([*drawn(needed, seed, "clues", lambda clue: clue.text), *decoys])
    )
    return puzzle.model_copy(update={"answer": tuple(order[0] for order in orders), "clues": tuple(clues)})


def solutions(puzzle: Puzzle, clues: Sequence[Clue]) -> list[tuple[str, ...]]:
    """Every answer that these clues leave open."""
    return [
        answer
        for answer in product(*puzzle.parts.values())
        if not any(clue.option in answer and clue.given in (None, *answer) for clue in clues)
    ]


def _clue(puzzle: Puzzle, option: str, given: str | None = None) -> Clue:
    part = {one: name for name, options in puzzle.parts.items() for one in options}
    condition = f"if {part[given]} is {given}, then " if given else ""
    return Clue(text=as_sentence(f"{condition}{part[option]} is not {option}"), option=option, given=given)
