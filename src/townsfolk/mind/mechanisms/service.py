"""A robot's own mind deciding what its body does next, and what it says about that."""

from townsfolk.mind.core import answers, asking, legacy
from townsfolk.mind.core.clock import MINUTE, Time
from townsfolk.mind.core.intents import Order, OrderKind, Remark
from townsfolk.mind.core.legacy import TEXT, one_of, record
from townsfolk.mind.core.records import Person, Plain
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.mechanisms.remarks import remark
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import BadAnswer

LOW_BATTERY = 20
"""Per cent."""


class Wanted(Plain):
    asker: Person
    what: str
    asked: Time
    able: bool
    answered: bool
    conversation: int | None


_Option = tuple[OrderKind, Wanted | None]


async def serve(thought: Thought, wanted: list[Wanted], battery: int, free: bool) -> None:
    """`wanted` is oldest first."""
    options = _options(wanted, battery, free)
    label, order = next(iter(options)), Order(kind="wait", by="rule")
    grounds = f"the battery is at {battery}%, {len(wanted)} waiting; it says what it can't do, then takes them in turn"
    if thought.model_judges and len(options) > 1:
        chosen = await _choose(thought, list(options), wanted, battery)
        (label, grounds), order = chosen or (label, grounds), order.but(by="model" if chosen else "fallback")
    kind, one = options[label]
    thought.decide("what to do next", label, order.by, grounds)
    if one and not (kind == "serve" and one.answered):
        said: str = "cannot" if kind == "decline" and not one.able else kind
        said = "recharge" if kind == "reassure" and battery < LOW_BATTERY else said
        if text := await remark(thought, said, one.asker, one.what):
            thought.intend(Remark(to=one.asker.id, text=text, conversation=one.conversation))
    thought.intend(order.but(kind=kind, asker=one.asker.id if one else ""))


def _options(wanted: list[Wanted], battery: int, free: bool) -> dict[str, _Option]:
    """The first is what rules would do."""
    able, new = [one for one in wanted if one.able], [one for one in wanted if not one.answered]
    options: list[_Option] = [("decline", one) for one in wanted if not one.able]
    if free and battery < LOW_BATTERY:
        options.append(("charge", None))
    options += [("serve", one) for one in able if free]
    options += [(kind, one) for kind in ("reassure", "decline") for one in new if one.able]
    options += [("charge", None)] * (not options)
    verbs = {
        "serve": "serve {} now",
        "reassure": "ask {} to wait",
        "decline": "turn {} down",
        "charge": "go and charge",
    }
    return {verbs[kind].format(one and first_name(one.asker.name)): (kind, one) for kind, one in options}


async def _choose(thought: Thought, options: list[str], wanted: list[Wanted], battery: int) -> tuple[str, str] | None:
    request = legacy.compose(
        thought,
        "serve",
        max_tokens=90,
        schema=record(reason=TEXT, choice=one_of(options)),
        temperature=0.4,
        wanted=[(one, (thought.now - one.asked) // MINUTE) for one in wanted[:10]],
        battery=battery,
        options=options,
        memories=thought.recall(" ".join(one.asker.name for one in wanted[:3]) or "battery", 3),
    )

    def read(answer: str) -> tuple[str, str]:
        said = answers.fields(answer)
        if (choice := answers.option(said.get("choice"), options)) is None:
            raise BadAnswer("it picks none of the options")
        return choice, answers.text(said.get("reason") or "no reason given")

    return await asking.ask(thought, request, read)
