"""A robot's own mind deciding what its body does next, and what it says about that."""

from townsfolk.mind.core import questions
from townsfolk.mind.core.clock import MINUTE, Time
from townsfolk.mind.core.intents import Order, OrderKind, Remark
from townsfolk.mind.core.records import Person, Plain
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.mechanisms.remarks import remark
from townsfolk.mind.memory import Memory
from townsfolk.mind.retrieval import notes
from townsfolk.mind.text.mentions import first_name

LOW_BATTERY = 20
"""Per cent."""
_MOST_WEIGHED = 6
"""Requests. The rest wait for the next decision."""
_LABELS = {"serve": "serve {} now", "reassure": "ask {} to wait", "decline": "turn {} down", "charge": "go and charge"}


class Wanted(Plain):
    asker: Person
    what: str
    asked: Time
    able: bool
    answered: bool
    conversation: int | None


async def serve(thought: Thought, wanted: list[Wanted], battery: int, free: bool) -> None:
    """`wanted` is oldest first."""
    open_now = [one for one in wanted if free or not (one.answered and one.able)][:_MOST_WEIGHED]
    firsts = [first_name(one.asker.name) for one in open_now]
    queue = {it if firsts.count(it) == 1 else one.asker.name: one for it, one in zip(firsts, open_now, strict=True)}
    options, count = _options(queue, battery, free), max(1, thought.settings.memories_in_prompt // 2)
    recalled = thought.recall(" ".join(queue) or "battery", count, _is_own) if len(options) > 1 else []
    shown = {
        "queue": [(name, one, (thought.now - one.asked) // MINUTE) for name, one in queue.items()],
        "battery": battery,
        "low": battery < LOW_BATTERY,
        "free": free,
        "notes": [notes.of(thought, one) for one in recalled],
    }
    chosen = await questions.choose(thought, "serve", list(options), shown, drawn=False)
    grounds = f"the battery is at {battery}%, {len(wanted)} waiting"
    thought.decide("what to do next", chosen.option, chosen.by, grounds, kind="service", options=chosen.odds)
    kind, one = options[chosen.option]
    if one and not (kind == "serve" and one.answered):
        said: str = "cannot" if kind == "decline" and not one.able else kind
        said = "recharge" if kind == "reassure" and battery < LOW_BATTERY else said
        if text := await remark(thought, said, one.asker, one.what):
            thought.intend(Remark(to=one.asker.id, text=text, conversation=one.conversation))
    thought.intend(Order(kind=kind, asker=one.asker.id if one else "", by=chosen.by))


def _options(queue: dict[str, Wanted], battery: int, free: bool) -> dict[str, tuple[OrderKind, Wanted | None]]:
    """The first is taken if the model gives no answer."""
    able = [name for name, one in queue.items() if one.able]
    options: list[tuple[OrderKind, str]] = [("decline", name) for name in queue if name not in able]
    if not queue or (free and battery < LOW_BATTERY):
        options.append(("charge", ""))
    options += [("serve", name) for name in able if free]
    options += [(kind, name) for kind in ("reassure", "decline") for name in able if not queue[name].answered]
    return {_LABELS[kind].format(name): (kind, queue.get(name)) for kind, name in options}


def _is_own(memory: Memory) -> bool:
    """Its story, its insights and its inner voice. The orders that it has heard are in the queue already."""
    return memory.kind == "reflection" or memory.source.kind in ("seed", "input")
