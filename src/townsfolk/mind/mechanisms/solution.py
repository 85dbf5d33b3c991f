"""Answering a puzzle from the clues that the resident has, their own and those that they heard. No code helps."""

from townsfolk.mind.core import answers, asking, legacy
from townsfolk.mind.core.clock import MINUTE, Time
from townsfolk.mind.core.intents import Think
from townsfolk.mind.core.legacy import TEXT, one_of, record
from townsfolk.mind.core.records import Riddle
from townsfolk.mind.core.settings import Settings
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.mechanisms import clues
from townsfolk.mind.memory import Memory
from townsfolk.mind.old import statements
from townsfolk.mind.recounting import SPEECH
from townsfolk.mind.text import cues
from townsfolk.models import BadAnswer

_MOST_RECALLED = 60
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
    def bears(memory: Memory) -> bool:
        return memory.kind in ("background", "speech") and bool(clues.options_in(memory.text, options))

    recalled = thought.recall(f"{part} is not {' or '.join(options)}", _MOST_RECALLED, bears)
    known = _clues(thought, sorted(recalled, key=lambda memory: memory.id), options)
    request = legacy.compose(
        thought,
        "solve",
        max_tokens=250 if thought.model_judges else 60,
        schema=record(reasoning=TEXT, answer=one_of(options)),
        temperature=0.2,
        part=part,
        options=options,
        clues=known,
        found={name: option for name, option in found.items() if clues.options_in(" ".join(known), [option])},
    )

    def read(answer: str) -> str:
        said = answers.fields(answer).get("answer") if thought.model_judges else answers.clean(answer).split(" is ")[-1]
        if (named := answers.option(str(said).partition("\n")[0], options)) is None:
            raise BadAnswer("it does not end on one of the options")
        return named

    choice = await asking.ask(thought, request, read)
    thought.decide(f"puzzle: {part}", choice or "no answer", "model" if choice else "fallback", " ".join(known))
    return choice or ""


def _clues(thought: Thought, memories: list[Memory], options: tuple[str, ...]) -> list[str]:
    """The first of each thing that was said. A guess that someone voiced is among them."""
    distinct: dict[object, str] = {}
    for memory in memories:
        heard = SPEECH.fullmatch(memory.text)
        for statement in statements.statements(heard[2], told=True) if heard else [memory.text]:
            if clues.options_in(statement, options):
                gist = (*clues.named_in(thought.mind, statement), bool(cues.NEGATION.search(statement)))
                distinct.setdefault(gist, statement)
    return list(distinct.values())[:_MOST_SHOWN]
