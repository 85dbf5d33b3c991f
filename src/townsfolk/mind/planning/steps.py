"""Breaking a block into steps of 5 to 15 minutes, just before it begins."""

import itertools
from contextlib import suppress
from dataclasses import dataclass

from townsfolk.mind.books import secrets, ties
from townsfolk.mind.core import answers, estimates, questions
from townsfolk.mind.core.clock import HOUR, MINUTE, Time
from townsfolk.mind.core.records import Block, Decider, KnowHow, KnownObject, KnownPlace, Step, Steps
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.planning import agenda, placing
from townsfolk.mind.planning.blocks import ERRAND, Idea, idea_fields, idea_in, without_place
from townsfolk.mind.planning.slots import RISING
from townsfolk.mind.retrieval import notes
from townsfolk.mind.text import mentions
from townsfolk.models import BadAnswer, Filled, Text
from townsfolk.models.form import option_named

_SHORTEST, _LONGEST = 5, 15
"""Minutes."""
_SAME_ACTIVITY = 750
_ON_THE_SUBJECT = 400
"""A model would work a memory that is less near than this into the steps."""
_WORTH_MOVING = 660
_MUCH_BETTER = 150
_MOST_OBJECTS = 30
_NOTHING = "none"
_RISING_STEPS = ("taking a shower", "getting dressed", "cooking breakfast", "eating breakfast")
_FAR_FETCHED = 250
"""An object that fits a step less than this is not used, although the model named it."""


@dataclass(frozen=True)
class _Draft:
    idea: Idea
    object: KnownObject | None = None
    state: str | None = None


def wanted(mind: MindState, block: Block) -> bool:
    detailed = block.kind in ("work", "habit", "free", "wish", "appointment") and not mind.profile.robot
    long = block.end - block.start > _LONGEST * MINUTE
    return detailed and long and not block.id.startswith(ERRAND) and mind.get(Steps, block.id) is None


def basis(mind: MindState, block: str, at: Time) -> object:
    """Whether the block is still a part of the plan."""
    current = agenda.block_at(mind, at)
    return current and current.id == block


async def plan_steps(thought: Thought, block: str, at: Time) -> None:
    whole = agenda.block_at(thought.mind, at)
    if whole is None or whole.id != block:
        return
    place = thought.mind.get(KnownPlace, whole.place or "")
    objects = place.objects if place and not whole.sociable else ()
    by: Decider = "reuse"
    drafts, refused = _remembered(thought, whole), []
    if not drafts:
        written = await _ask(thought, whole, objects)
        refused = [one for one in written if _takes_someone(thought, one, whole)]
        drafts = [one for one in written if one not in refused]
        by = "model" if written else "fallback"
        if drafts and thought.settings.reuse_steps:
            key, texts = f"{whole.place}/{whole.text}", tuple(draft.idea.text for draft in drafts)
            thought.put(KnowHow(key=key, activity=whole.text, place=whole.place or "", steps=texts))
    timed = _spread(thought, whole, drafts) if drafts else []
    steps = tuple(_complete(thought, whole, objects, by, *one) for one in timed)
    steps = _on_rising(thought, steps, objects) if whole.text == RISING else steps
    thought.put(Steps(key=block, steps=steps))
    choice = "; ".join(dict.fromkeys(step.text for step in steps)) or whole.text
    judge = "the model, or the encoder where it gave none" if thought.model_judges else "the encoder"
    thought.decide(f"steps of {whole.text}", choice, by, f"objects, emoji and importance by {judge}", kind="plan")
    for one in refused:
        thought.decide(
            one.idea.text, "left out of the steps", "rule", "it names someone who may not be there", kind="plan"
        )


def _on_rising(thought: Thought, steps: tuple[Step, ...], objects: tuple[KnownObject, ...]) -> tuple[Step, ...]:
    """A step whose words suggest no object gets one for what it was asked as."""
    items = [placing.object_for(thought.vectors, one, objects) for one in _RISING_STEPS]
    placed = (step.but(object=step.object or (item and item.id)) for step, item in zip(steps, items, strict=False))
    return (*placed, *steps[len(items) :])


def _remembered(thought: Thought, block: Block) -> list[_Draft]:
    # To the encoder, setting up for a party is much like attending it. The verb tells them apart.
    verb = block.text.split()[0]
    known = [one for one in thought.mind.all(KnowHow) if one.place == block.place and one.activity.split()[0] == verb]
    likeness = thought.vectors.likeness(block.text, [one.activity for one in known])
    if not known or max(likeness) < _SAME_ACTIVITY:
        return []
    return [_Draft(Idea(text)) for text in known[likeness.index(max(likeness))].steps]


async def _ask(thought: Thought, block: Block, objects: tuple[KnownObject, ...]) -> list[_Draft]:
    rising, length = block.text == RISING, block.end - max(block.start, thought.now)
    numbers = range(1, 1 + (4 if rising else 3 if length <= HOUR else 4 if length <= 2 * HOUR else 5))
    # Of two objects with one name, the one in the resident's own room is listed first.
    named = {item.name: item for item in reversed(objects[:_MOST_OBJECTS])} if thought.model_judges else {}
    fields: list[Text] = []
    for number in numbers:
        judged = [
            Text(f"object{number}", 8, "Object:", optional=True),
            Text(f"state{number}", 6, "State:", optional=True),
        ]
        fields += [*idea_fields(thought, number), *judged * thought.model_judges]
    count = max(1, thought.settings.memories_in_prompt // 3)
    known = thought.recall(block.text, count, lambda one: one.kind in ("background", "reflection"), _ON_THE_SUBJECT)
    texts = [notes.of(thought, one) for one in await secrets.without(thought, known)]

    async def read(filled: Filled) -> list[_Draft]:
        drafts: dict[str, _Draft] = {}
        for number in numbers:
            with suppress(BadAnswer):
                idea, item = idea_in(thought, filled, number), option_named(filled[f"object{number}"], list(named))
                drafts.setdefault(idea.text, _Draft(idea, named.get(item or ""), _state(filled[f"state{number}"])))
        if len(drafts) < 2:
            raise BadAnswer("there are not two different steps")
        return list(drafts.values())

    values = {"block": block, "rising": rising, "numbers": numbers, "objects": sorted(named), "notes": texts}
    return await thought.fill(questions.form(thought, "steps", fields, values, 0.5), read) or []


def _takes_someone(thought: Thought, draft: _Draft, block: Block) -> bool:
    """Talk that is only planned would be remembered although nobody said a word."""
    people = ties.known_people(thought)
    return any(one not in mentions.people_in(block.text, people) for one in mentions.people_in(draft.idea.text, people))


def _state(value: str) -> str | None:
    try:
        state = answers.text(value, 40).rstrip(".")
    except BadAnswer:
        return None
    return None if state.casefold() == _NOTHING or len(state.split()) > 3 else state


def _spread(thought: Thought, block: Block, drafts: list[_Draft]) -> list[tuple[_Draft, Time, Time]]:
    """Fill the block exactly. If the steps run out they come round again, with the main activity among them."""
    main = _Draft(Idea(block.text, emoji=block.emoji, importance=block.importance))
    again = drafts[-1:] if block.text == RISING else [main, *drafts]
    order = itertools.chain(drafts, itertools.cycle(again))
    timed: list[tuple[_Draft, Time, Time]] = []
    start = max(block.start, thought.now)
    while (left := block.end - start) > 0:
        share = left // MINUTE // max(1, len(drafts) - len(timed)) // _SHORTEST * _SHORTEST
        if share > _LONGEST:
            share = _LONGEST - _SHORTEST * (thought.draw(f"{start}", 6) == 0)  # so that residents drift out of step
        length = min(max(_SHORTEST, share) * MINUTE, left)
        if left - length < _SHORTEST * MINUTE:
            length = left if left <= _LONGEST * MINUTE else left - _SHORTEST * MINUTE
        timed.append((next(order), start, start + length))
        start += length
    return timed


def _complete(
    thought: Thought, block: Block, objects: tuple[KnownObject, ...], by: Decider, draft: _Draft, start: Time, end: Time
) -> Step:
    idea, text = draft.idea, without_place(draft.idea.text, block.place or "")
    named = draft.object if draft.object and placing.fit(thought.vectors, text, draft.object) >= _FAR_FETCHED else None
    item = named or _object_for(thought, text, block, objects)
    return Step(
        text=text,
        start=start,
        end=end,
        place=block.place,
        object=item.id if item else None,
        emoji=idea.emoji or estimates.emoji(thought.vectors, text, block.emoji),
        importance=idea.importance or min(estimates.importance(thought.vectors, text), 3),
        state=draft.state if named else None,
        by=by,
        thought=thought.id,
    )


def _object_for(thought: Thought, step: str, block: Block, objects: tuple[KnownObject, ...]) -> KnownObject | None:
    """A resident stays at the block's object unless another suits the step much better."""
    vectors, main = thought.vectors, next((item for item in objects if item.id == block.object), None)
    best = placing.object_for(vectors, step, objects)
    if main is None or block.text == RISING:
        return best
    least = max(_WORTH_MOVING, placing.fit(vectors, step, main) + _MUCH_BETTER)
    return best if best and placing.fit(vectors, step, best) > least else main
