"""An instant as lines of a story, for whoever is watching."""

from collections import defaultdict, deque
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from townsfolk.engine.bodies import Pinned, Shown
from townsfolk.engine.control import tile_of
from townsfolk.engine.setup import Setup
from townsfolk.engine.stage import SHOWN
from townsfolk.engine.stays import LEAVING
from townsfolk.engine.talk import TALKING
from townsfolk.mind.core import clock
from townsfolk.mind.mechanisms.boards import called
from townsfolk.mind.text import languages, mentions
from townsfolk.store.rows import ActionRow, DecisionRow, InputRow, Instant
from townsfolk.store.visitors import is_visitor
from townsfolk.world.tiles import covers

_INTIMATE = 6
"""With more residents than this, an action is told only if it takes someone elsewhere or is a reaction."""
_RECENT = 8
"""A step that comes round again within this many is not told again."""
_TOLD_DECISIONS = ("invitation to ", "help with ")


@dataclass(frozen=True)
class Event:
    time: datetime
    kind: Literal["input", "action", "speech", "decision", "reflection", "post", "deed"]
    resident: str | None
    """The name of whoever acts, speaks or thinks."""
    text: str
    emoji: str = ""
    joint: str = "is "
    """What goes between the name and an action. In other languages than English, an action has its own verb."""
    about: str = ""
    """The subject of the decision that it tells of."""


def _consequence(decision: DecisionRow) -> str:
    """Disbelief, a let-down, and how a goal stands. A change of feeling is told as a reflection."""
    if decision.kind == "belief" and decision.choice != "believes":
        return f"{decision.choice} this: {decision.subject}"
    if decision.subject.startswith("let down by "):
        return f"is let down: {decision.choice}"
    state, _, account = decision.choice.partition(": ")
    return f"takes stock of a goal, which is {state}: {account}" if decision.kind == "goal" and account else ""


class Narrator:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._english = setup.scenario.language == "en"
        self._named = languages.named(setup.scenario.language).activity
        self._recent: dict[str, deque[tuple[str, str | None]]] = defaultdict(lambda: deque(maxlen=_RECENT))

    def tell(self, instant: Instant) -> list[Event]:
        names, time = self._setup.names, clock.to_datetime(instant.time)
        told_inputs = (self._tell_input(given, instant) for given in instant.inputs)
        events = [Event(time, "input", None, text, "⚡") for text in told_inputs if text]
        if instant.time > self._setup.scenario.start:
            arrivals = [names[key] for key in instant.actions if self._setup.stays.get(key, (0,))[0] == instant.time]
            events += [Event(time, "action", name, self._named("arriving in the town"), "🧳") for name in arrivals]
        events += [Event(time, "speech", names[row.resident], row.text) for row in instant.utterances]
        events += [self._tell_post(row.value, time) for row in instant.state.values() if row.kind == "post"]
        for one in (Shown.model_validate_json(row.value) for row in instant.state.values() if row.kind == SHOWN):
            events.append(Event(time, "deed", names.get(one.resident or ""), one.text, "🚫" if one.refused else "⚖️"))
        for decision in instant.decisions:
            if decision.subject.startswith(_TOLD_DECISIONS):
                verb, subject = decision.choice, decision.subject
                text = f"{verb} the {subject}" if subject.startswith("invitation") else f"{verb} to {subject}"
                events.append(Event(time, "decision", names[decision.resident], text, about=subject))
            elif text := _consequence(decision):
                events.append(Event(time, "decision", names[decision.resident], text, about=decision.subject))
        events += [
            Event(time, "reflection", names[row.resident], row.text)
            for row in instant.memories
            if row.kind == "reflection"
        ]
        asleep = [one for one in instant.actions.values() if one.text == self._named("sleeping")]
        crowd = asleep if len(asleep) > _INTIMATE else []
        if crowd:
            events.append(Event(time, "action", None, f"{len(crowd)} residents are asleep.", crowd[0].emoji))
        for resident, action in sorted(instant.actions.items()):
            if (told := self._tell_action(action)) and action not in crowd:
                events.append(Event(time, "action", names[resident], told, action.emoji))
        return events if self._english else [replace(event, joint="") for event in events]

    def _tell_post(self, value: str, time: datetime) -> Event:
        pinned = Pinned.model_validate_json(value)
        post, verb = pinned.post, "replies" if pinned.post.reply_to else "posts"
        name = self._setup.names.get(post.author.id, post.author.name)
        return Event(time, "post", name, f'{verb} on {called(pinned.board)}: "{post.text}"', "📌", joint="")

    def _tell_input(self, given: InputRow, instant: Instant) -> str | None:
        names = self._setup.names
        name = names.get(given.target)
        match given.kind:
            case "whisper":
                return f'An inner voice tells {name}: "{given.text}"'
            case "set":
                item = self._setup.map.object[given.target]
                return f"The {item.name} at {item.place} is now {given.text}."
            case "visit":
                return f"{given.text}, a visitor, arrives {f'at {given.target}' if given.target else 'in the town'}."
            case "take_over":
                return f"A person takes over {name}."
            case "leave":
                return (
                    f"{name} leaves the town." if is_visitor(given.target) else f"{name} is left to themselves again."
                )
            case "move":
                tile = tile_of(given.text)
                place = next((one.name for one in self._setup.map.places if covers(one.rect, tile)), None)
                return f"{name} walks to a spot {f'at {place}' if place else 'outdoors'}."
            case "order":
                return None
            case "address":
                return f"{name} goes to talk to {names[given.text]}."
        spoken = any((row.resident, row.text) == (given.target, given.text) for row in instant.utterances)
        return None if spoken else f'{name} wants to say: "{given.text}"'

    def _tell_action(self, action: ActionRow) -> str | None:
        if action.decided_by == "person" or (action.emoji == TALKING and action.decided_by == "rule"):
            return None
        if action.text == self._named(LEAVING):
            return action.text
        recent = self._recent[action.resident]
        elsewhere = not recent or action.place != recent[-1][1]
        fresh = (action.text, action.place) not in recent
        recent.append((action.text, action.place))
        if elsewhere and action.place and not mentions.names_place(action.text, action.place):
            return f"{action.text}, at {action.place}" if self._english else f"{action.text} ({action.place})"
        prompted = "-react-" in action.thought or "-pursue-" in action.thought
        return action.text if elsewhere or (fresh and (prompted or len(self._setup.people) <= _INTIMATE)) else None
