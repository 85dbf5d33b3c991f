"""Answering a puzzle from the clues that the resident has, their own and those that they heard. No code helps."""

from townsfolk.mind.core import questions
from townsfolk.mind.core.clock import MINUTE, Time
from townsfolk.mind.core.entries import News
from townsfolk.mind.core.intents import Think
from townsfolk.mind.core.records import Riddle
from townsfolk.mind.core.settings import Settings
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.mechanisms import clues
from townsfolk.mind.memory import Memory
from townsfolk.models import Choice, Text

_MOST_SHOWN = 16


def foreseen(mind: MindState, settings: Settings) -> list[tuple[Time, Think]]:
    riddle = mind.get(Riddle)
    if riddle is None or riddle.answer is not None:
        return []
    return [(riddle.due - settings.leads.reaction * MINUTE, Think(kind="solve"))]


async def solve(thought: Thought) -> None:
    riddle = thought.mind.get(Riddle)
    assert riddle
    found: dict[str, str] = {}
    for part, options in riddle.parts.items():
        found[part] = await _answer(thought, part, options, found)
    thought.put(riddle.but(answer=tuple(found.values())))


async def _answer(thought: Thought, part: str, options: tuple[str, ...], found: dict[str, str]) -> str:
    """Nothing if the model gives no answer, since a guess by code would count as its own."""
    known, choice = _clues(thought, part, options), Choice("answer", options)
    linked = {name: one for name, one in found.items() if clues.options_in(" ".join(known), [one])}
    shown = {"part": part, "options": options, "clues": known, "found": linked}
    fields = (Text("ruled_out", 40, optional=True), choice)
    chosen = questions.chosen(await thought.answers(questions.form(thought, "solve", fields, shown)), choice)
    answer = chosen.option if chosen.by == "model" else ""
    thought.decide(
        f"puzzle: {part}", answer or "no answer", chosen.by, " ".join(known), kind="puzzle", options=chosen.odds
    )
    return answer


def _clues(thought: Thought, part: str, options: tuple[str, ...]) -> list[str]:
    """Of what was said, only the claims count. The talk around them would bury them."""
    claims = {one.memory: one.text for one in thought.mind.all(News)}

    def clue_in(memory: Memory) -> str:
        text = claims.get(memory.id) or (memory.text if memory.source.kind in ("seed", "input") else "")
        return text if clues.options_in(text, options) else ""

    recalled = thought.recall(f"{part}: {', '.join(options)}", _MOST_SHOWN, lambda memory: bool(clue_in(memory)))
    return list(dict.fromkeys(clue_in(memory) for memory in sorted(recalled, key=lambda memory: memory.id)))
