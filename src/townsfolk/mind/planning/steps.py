"""Breaking a block into steps of 5 to 15 minutes, just before it begins."""

import itertools
import re
from dataclasses import dataclass, replace

from townsfolk.mind.core import answers, asking, estimates, legacy
from townsfolk.mind.core.clock import MINUTE, Time
from townsfolk.mind.core.legacy import NUMBER, TEXT, list_of, one_of, record
from townsfolk.mind.core.records import Block, Decider, KnowHow, KnownObject, KnownPlace, Step, Steps
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.planning import activities, agenda, budget, placing
from townsfolk.mind.planning.blocks import own_part
from townsfolk.mind.planning.slots import RISING
from townsfolk.mind.text import cues
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import BadAnswer

_SHORTEST, _LONGEST = 5, 15
"""Minutes."""
_SAME_ACTIVITY = 750
_WORTH_MOVING = 660
_MOST = 36
_MOST_ASKED_FOR = 20
"""An appointment may last all day, and an answer has no room for that. The steps then come round again."""
_NOTHING = "none"
_NO_STEP = ("sleeping", "ensuring", "making sure", "feeling")
_FAR_FETCHED = 250
"""An object that fits a step less than this is not used, although the model named it."""
_REFERS_BACK = re.compile(r"\b(?:it|them|again|the other)\b")
"""Steps come round in any order, so each must make sense alone."""
_MOMENTARY = re.compile(
    r"(?:open|clos|pick|putt|plac|grabb|pour|unwrapp|glanc|order|pay|sitt|settl|turn|gett|choos|select|light|add|"
    r"unpack|pack|greet|start|finish)ing\b"
)


@dataclass(frozen=True)
class _Draft:
    text: str
    minutes: int | None = None
    object: KnownObject | None = None
    emoji: str | None = None
    importance: int | None = None
    state: str | None = None


def wanted(mind: MindState, block: Block) -> bool:
    detailed = block.kind in ("work", "habit", "free", "wish", "appointment") and not mind.profile.robot
    return detailed and block.end - block.start > _LONGEST * MINUTE and mind.get(Steps, block.id) is None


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
    drafts = _remembered(thought, whole)
    if drafts is None:
        drafts = await _ask(thought, whole, objects)
        by = "model" if drafts else "fallback"
        if drafts and thought.settings.reuse_steps:
            key, texts = f"{whole.place}/{whole.text}", tuple(draft.text for draft in drafts)
            thought.put(KnowHow(key=key, activity=whole.text, place=whole.place or "", steps=texts))
    timed = _spread(thought, whole, drafts) if drafts else []
    steps = tuple(_complete(thought, whole, objects, by, *one) for one in timed)
    thought.put(Steps(key=block, steps=steps))
    choice = "; ".join(dict.fromkeys(step.text for step in steps)) or whole.text
    judge = "the model, or the encoder where it gave none" if thought.model_judges else "the encoder"
    thought.decide(f"steps of {whole.text}", choice, by, f"objects, emoji and importance by {judge}")


def _remembered(thought: Thought, block: Block) -> list[_Draft] | None:
    # To the encoder, setting up for a party is much like attending it. The verb tells them apart.
    verb = block.text.split()[0]
    known = [one for one in thought.mind.all(KnowHow) if one.place == block.place and one.activity.split()[0] == verb]
    likeness = thought.vectors.likeness(block.text, [one.activity for one in known])
    if not known or max(likeness) < _SAME_ACTIVITY:
        return None
    return [_Draft(text) for text in known[likeness.index(max(likeness))].steps]


async def _ask(thought: Thought, block: Block, objects: tuple[KnownObject, ...]) -> list[_Draft] | None:
    name, minutes = first_name(thought.me.name), (block.end - max(block.start, thought.now)) // MINUTE
    count = min(max(2, -(-minutes // _LONGEST)), _MOST_ASKED_FOR)
    labels = {f"{item.name} ({item.room})": item for item in objects[: budget.MOST_OBJECTS]}
    known = thought.mind.all(KnownPlace)
    row = record(
        activity=TEXT,
        minutes={**NUMBER, "enum": [_SHORTEST, 10, _LONGEST]},
        object=one_of([*labels, _NOTHING]),
        state=TEXT,
        emoji=TEXT,
        importance=NUMBER,
    )
    request = legacy.compose(
        thought,
        "steps",
        max_tokens=80 * (count + 2) if thought.model_judges else 70,
        schema=record(steps=list_of(row)),
        temperature=0.8 if block.text == RISING or block.sociable else 0.5,
        block=block,
        minutes=minutes,
        count=count,
        objects=list(labels),
        rising=block.text == RISING,
        memories=thought.recall(block.text, 3, lambda m: m.kind != "plan") if thought.model_judges else [],
    )

    def read(answer: str) -> list[_Draft]:
        if thought.model_judges:
            rows = answers.rows(answers.fields(answer).get("steps"))[:_MOST]
        else:
            parts = re.split(r",? then |\n|[.;,] ", re.sub(r"(?m)^[\w ]{1,20}: ", "", answers.clean(answer)))
            # In "buying milk, eggs, bread", the verb is meant for each.
            verb = parts[0].removeprefix(f"{name} is ").split(" ")[0]
            rows = [
                {"activity": part if "ing" in part or not n else f"{verb} {part.removeprefix('and ')}"}
                for n, part in enumerate(parts[:6])
            ]
        phrases = [phrase if isinstance(phrase := row.get("activity"), str) else "" for row in rows]
        drafts = [
            _Draft(
                own_part(text, known),
                answers.number(row.get("minutes"), _SHORTEST, _LONGEST),
                labels.get(answers.option(row.get("object"), list(labels)) or ""),
                answers.emoji(row.get("emoji")),
                answers.number(row.get("importance"), 1, 10),
                _state(row.get("state")),
            )
            for row, text in zip(rows, answers.activities(phrases, name), strict=True)
            if text and _can_be_done(thought, text, block)
        ]
        if not drafts or all(phrase == phrases[0] for phrase in phrases):
            raise BadAnswer("there are not two different steps, or none that can be done there")
        return drafts

    return await asking.ask(thought, request, read)


def _can_be_done(thought: Thought, step: str, block: Block) -> bool:
    # Talk that is only planned would be remembered although nobody said a word.
    if cues.NEEDING_OTHERS.search(step) and block.kind not in ("work", "appointment"):
        return False
    place = thought.mind.get(KnownPlace, block.place or "")
    astray = place and place.objects and placing.is_out_of_place(thought, step, place)
    untimely = activities.is_untimely(step, block.start, block.end) or step.startswith(_NO_STEP)
    return not (astray or untimely or _REFERS_BACK.search(step))


def _state(value: object) -> str | None:
    try:
        state = answers.text(value, 40).rstrip(".")
    except BadAnswer:
        return None
    return None if state.casefold() == _NOTHING or len(state.split()) > 3 else state


def _spread(thought: Thought, block: Block, drafts: list[_Draft]) -> list[tuple[_Draft, Time, Time]]:
    """Fill the block exactly. If the steps run out, the resident returns to the main activity and the lasting ones."""
    main = _Draft(block.text, emoji=block.emoji, importance=block.importance)
    lasting = [draft for draft in drafts[:-1] if not _MOMENTARY.match(draft.text)]
    again = drafts[-1:] if block.text == RISING else [main, *(lasting or drafts[:1])]
    order = itertools.chain(drafts[:-1], itertools.cycle(again))
    timed: list[tuple[_Draft, Time, Time]] = []
    start = max(block.start, thought.now)
    while (left := block.end - start) > 0:
        if left <= _LONGEST * MINUTE and len(timed) >= len(drafts) - 1:
            return [*timed, (drafts[-1], start, block.end)]
        draft = next(order)
        share = left // MINUTE // max(1, len(drafts) - len(timed)) // _SHORTEST * _SHORTEST
        if share > _LONGEST:
            share = _LONGEST - _SHORTEST * (thought.draw(f"{start}", 6) == 0)  # so that residents drift out of step
        brief = draft is not main and block.text != RISING and _MOMENTARY.match(draft.text)
        minutes = draft.minutes or (_SHORTEST if brief else max(_SHORTEST, share))
        length = min(minutes * MINUTE, left)
        if left - length < _SHORTEST * MINUTE:
            length = left if left <= _LONGEST * MINUTE else left - _SHORTEST * MINUTE
        timed.append((draft, start, start + length))
        start += length
    return timed


def _complete(
    thought: Thought, block: Block, objects: tuple[KnownObject, ...], by: Decider, draft: _Draft, start: Time, end: Time
) -> Step:
    if draft.object and placing.fit(thought.vectors, draft.text, draft.object) < _FAR_FETCHED:
        draft = replace(draft, object=None)
    item = draft.object or _object_for(thought, draft.text, block, objects)
    return Step(
        text=draft.text,
        start=start,
        end=end,
        place=block.place,
        object=item.id if item else None,
        emoji=draft.emoji or estimates.emoji(thought.vectors, draft.text, block.emoji),
        importance=draft.importance or min(estimates.importance(thought.vectors, draft.text), 3),
        state=draft.state if draft.object else None,
        by=by,
        thought=thought.id,
    )


def _object_for(thought: Thought, step: str, block: Block, objects: tuple[KnownObject, ...]) -> KnownObject | None:
    """A resident stays at the block's object unless another suits the step much better."""
    vectors, main = thought.vectors, next((item for item in objects if item.id == block.object), None)
    best = placing.object_for(vectors, step, objects)
    if main is None or block.text == RISING:
        return best
    return (
        best
        if best and placing.fit(vectors, step, best) > max(_WORTH_MOVING, placing.fit(vectors, step, main) + 150)
        else main
    )
