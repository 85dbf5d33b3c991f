"""A single line called out between a robot and someone whom it serves."""

from dataclasses import replace
from typing import Any

from townsfolk.mind import care
from townsfolk.mind.conversation.lines import UNCONVEYED, sentences_in, sound_part
from townsfolk.mind.core import asking, legacy
from townsfolk.mind.core.percepts import Line
from townsfolk.mind.core.records import Person
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.old import manner
from townsfolk.mind.text import topics
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import Flawed


async def remark(thought: Thought, kind: str, to: Person, what: str, minutes: int = 0) -> str | None:
    """`what` is as it was asked for: `bring me a coffee`. None where residents do not talk, or find no words."""
    if not thought.settings.talk:
        return None
    name, them = first_name(thought.me.name), first_name(to.name)
    asked = [Line(speaker=to, text=f"Could you {what}?")] if thought.me.robot else []
    told: dict[str, Any] = {
        "kind": kind,
        "lines": asked,
        "them": them,
        "what": what,
        "minutes": minutes,
        "variety": thought.draw("manner"),
    }
    request = legacy.compose(thought, "remark", max_tokens=40, temperature=0.7, **told)

    def read(answer: str) -> str | Flawed[str]:
        sentences = sentences_in(thought, answer, 2, [to.name])
        # A robot may well sound like an assistant.
        faults = [care.breach(one) or manner.fault(one, name, them, [], False) for one in sentences]
        text, fault = sound_part(
            sentences, [None if thought.me.robot and "assistant" in (one or "") else one for one in faults]
        )
        if kind == "ask" and topics.stems(what) and not topics.stems(what) & topics.stems(text):
            return Flawed(text, "it does not say what is wanted", UNCONVEYED)
        return Flawed(text, fault) if fault else text

    text = await asking.ask(thought, replace(request, avoid=manner.tics(request.messages[-1].content)), read)
    thought.decide(f"say to {to.name}", text or "nothing", "model" if text else "fallback", f"{kind}: {what}")
    return text
