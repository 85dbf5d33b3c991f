"""Every kind of thought: the function that thinks it, its lead, and what it must not outlive."""

import inspect
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from townsfolk.mind import (
    boards,
    conversation,
    looking_back,
    meeting,
    observing,
    planning,
    posting,
    pursuing,
    reacting,
    reflection,
    requesting,
    retaining,
    serving,
    solving,
    steps,
    tending,
)
from townsfolk.mind.clock import MINUTE
from townsfolk.mind.intents import Think, ThoughtKind
from townsfolk.mind.settings import Settings
from townsfolk.mind.state import MindState
from townsfolk.mind.thought import Faculties, Outcome, Thought
from townsfolk.models import Caller


@dataclass(frozen=True)
class _Kind:
    think: Callable[..., Awaitable[None]]
    lead: str | None
    """The name of a field of `Leads`, or None for a thought that lands at once."""
    basis: Callable[..., object] | None = None
    """The part of the plan that it starts from. If that changes before it is due, it is dropped."""


_KINDS: dict[ThoughtKind, _Kind] = {
    "observe": _Kind(observing.observe, None),
    "approach": _Kind(meeting.approach, "reaction"),
    "react": _Kind(reacting.react, None),
    "speak": _Kind(conversation.speak, "speech"),
    "look_back": _Kind(looking_back.look_back, "look_back", looking_back.basis),
    "pursue": _Kind(pursuing.pursue, "reaction", pursuing.basis),
    "steps": _Kind(steps.plan_steps, "steps", steps.basis),
    "reflect": _Kind(reflection.reflect, "reflection"),
    "plan_day": _Kind(planning.plan_day, "day_plan", planning.basis),
    "tend": _Kind(tending.tend, None),
    "browse": _Kind(boards.browse, None),
    "post": _Kind(posting.post, "speech"),
    "request": _Kind(requesting.request, "speech"),
    "serve": _Kind(serving.serve, "reaction"),
    "thank": _Kind(requesting.thank, "speech"),
    "solve": _Kind(solving.solve, "reaction"),
}


def lead(think: Think, settings: Settings) -> int:
    """In game seconds."""
    name = _KINDS[think.kind].lead
    return 0 if think.at_once or name is None else int(getattr(settings.leads, name)) * MINUTE


def basis(kind: ThoughtKind, mind: MindState, arguments: Mapping[str, Any]) -> object:
    find = _KINDS[kind].basis
    return find(mind, **arguments) if find else None


async def think(
    kind: ThoughtKind, mind: MindState, arguments: Mapping[str, Any], faculties: Faculties, caller: Caller
) -> Outcome:
    """`arguments` may be plain JSON, as a run file keeps them; they are read as the function's own types."""
    thought = Thought(mind, faculties, caller)
    typed = {name: _adapter(kind, name).validate_python(value) for name, value in arguments.items()}
    await _KINDS[kind].think(thought, **typed)
    return retaining.retained(thought.outcome, mind, faculties.settings)


@cache
def _adapter(kind: ThoughtKind, argument: str) -> TypeAdapter[Any]:
    return TypeAdapter(inspect.get_annotations(_KINDS[kind].think)[argument])
