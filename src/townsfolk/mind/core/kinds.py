"""Every kind of thought: the function that thinks it, its lead, and what it must not outlive."""

import inspect
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from townsfolk.mind import arrival, perception, reaction, reflection
from townsfolk.mind.books import attendance, beliefs, deeds, intentions, promises, regard
from townsfolk.mind.conversation import approach, hearing, hindsight, offers, turn
from townsfolk.mind.core import retention
from townsfolk.mind.core.clock import MINUTE
from townsfolk.mind.core.intents import Think, ThoughtKind
from townsfolk.mind.core.settings import Settings
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Faculties, Outcome, Thought
from townsfolk.mind.mechanisms import boards, posts, requests, service, solution
from townsfolk.mind.planning import attempts, day, progress, pursuit, steps
from townsfolk.models import Caller


@dataclass(frozen=True)
class _Kind:
    think: Callable[..., Awaitable[None]]
    lead: str | None
    """The name of a field of `Leads`, or None for a thought that lands at once."""
    basis: Callable[..., object] | None = None
    """The part of the plan that it starts from. If that changes before it is due, it is dropped."""


_KINDS: dict[ThoughtKind, _Kind] = {
    "observe": _Kind(perception.observe, None),
    "read": _Kind(arrival.catch_up, None),
    "heed": _Kind(intentions.heed, None),
    "hear": _Kind(hearing.make_out, None),
    "approach": _Kind(approach.approach, "reaction"),
    "react": _Kind(reaction.react, None),
    "speak": _Kind(turn.speak, "speech"),
    "weigh": _Kind(offers.weigh_later, "reaction"),
    "look_back": _Kind(hindsight.look_back, "look_back", hindsight.basis),
    "believe": _Kind(beliefs.think_over, "reaction", beliefs.basis),
    "regard": _Kind(regard.weigh, "reaction", regard.basis),
    "notice": _Kind(attendance.notice, None),
    "settle": _Kind(promises.settle, None),
    "review": _Kind(progress.review, "look_back", progress.basis),
    "pursue": _Kind(pursuit.pursue, "reaction", pursuit.basis),
    "steps": _Kind(steps.plan_steps, "steps", steps.basis),
    "reflect": _Kind(reflection.reflect, "reflection"),
    "plan_day": _Kind(day.plan_day, "day_plan", day.basis),
    "consider": _Kind(deeds.consider, None),
    "attempt": _Kind(attempts.attempt, None),
    "browse": _Kind(boards.browse, None),
    "post": _Kind(posts.post, "speech"),
    "request": _Kind(requests.request, "speech"),
    "serve": _Kind(service.serve, "reaction"),
    "thank": _Kind(requests.thank, "speech"),
    "solve": _Kind(solution.solve, "reaction"),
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
    return retention.retained(thought.outcome, mind, thought.settings, of_the_story=kind == "read")


@cache
def _adapter(kind: ThoughtKind, argument: str) -> TypeAdapter[Any]:
    return TypeAdapter(inspect.get_annotations(_KINDS[kind].think)[argument])
