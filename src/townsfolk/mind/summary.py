"""The cached account of who a resident is, which heads their prompts. It is refreshed with each day's plan."""

from collections.abc import Callable

from townsfolk.mind.books import ties
from townsfolk.mind.core import answers, asking, legacy
from townsfolk.mind.core.legacy import TEXT, record
from townsfolk.mind.core.records import KnownPlace, Summary
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Memory
from townsfolk.mind.text import cues, prose
from townsfolk.mind.text.mentions import first_name, full_names_in, people_in

_QUERIES = {
    "character": "{name}'s character and core traits",
    "occupation": "{name}'s work and daily occupation",
    "progress": "how {name} feels about recent progress in life",
}
_AT_A_TIME = 3
"""Of what someone is busy with, this much is uppermost in their mind."""


async def refresh(thought: Thought) -> None:
    if not thought.model_judges:
        # Three more calls a day would be a tenth of a lean budget. The latest insight stands for them.
        return
    name = first_name(thought.me.name)
    found = {
        part: thought.recall(query.format(name=name), 4, lambda memory: memory.kind != "plan")
        for part, query in _QUERIES.items()
    }
    memories = {memory.id: memory for group in found.values() for memory in group}
    schema = record(**dict.fromkeys(_QUERIES, TEXT))
    request = legacy.compose(thought, "summary", max_tokens=220, schema=schema, memories=list(memories.values()))

    def read(answer: str) -> Summary:
        said = answers.fields(answer)
        parts = {part: prose.as_sentence(answers.text(said.get(part), 220)) for part in _QUERIES}
        # A small model may offer a friendship as an occupation, and the resident would forget their job.
        people = ties.known_people(thought)
        if people_in(parts["occupation"], people) and (before := thought.mind.get(Summary)):
            parts["occupation"] = before.occupation or before.character
        return Summary(**parts)

    summary = await asking.ask(thought, request, read)
    if summary:
        thought.put(summary)
    thought.decide("summary", summary.character if summary else "unchanged", "model" if summary else "fallback")


def is_personal(thought: Thought, memory: Memory) -> bool:
    """Whether a memory is about the resident's own life alone, and is not in their summary already."""
    summary = thought.mind.get(Summary)
    people = ties.known_people(thought)
    return (
        memory.kind in ("background", "reflection")
        and not (summary and memory.text == summary.character)
        and memory.text not in thought.me.knows
        and not people_in(memory.text, people)
        and not full_names_in(memory.text, (place.key for place in thought.mind.all(KnownPlace)))
    )


def in_hand(thought: Thought, keep: Callable[[Memory], bool]) -> list[Memory]:
    """One of the things that the resident is busy with these days, if they have any."""
    query = f"what {first_name(thought.me.name)} is working on lately"
    busy = thought.search(query, _AT_A_TIME, lambda memory: bool(cues.BUSY_WITH.search(memory.text)) and keep(memory))
    if not busy:
        return []
    chosen = busy[thought.draw("in hand", len(busy))]
    return thought.recall(chosen.text, 1, lambda memory: memory is chosen)


def note_insight(thought: Thought, insight: str) -> None:
    if summary := thought.mind.get(Summary):
        thought.put(summary.but(progress=insight))
