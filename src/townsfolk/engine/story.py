"""An instant as lines of a story, for whoever is watching."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from townsfolk.engine.setup import Setup
from townsfolk.mind import clock, mentions
from townsfolk.store.rows import Instant

_INTIMATE = 6
"""With more residents than this, an action is told only if it takes someone elsewhere or is a reaction."""
_TOLD_DECISIONS = ("invitation to ", "help with ")


@dataclass(frozen=True)
class Event:
    time: datetime
    kind: Literal["input", "action", "speech", "decision", "reflection"]
    resident: str | None
    """The name of whoever acts, speaks or thinks."""
    text: str
    emoji: str = ""


class Narrator:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._last: dict[str, tuple[str, str | None]] = {}

    def tell(self, instant: Instant) -> list[Event]:
        names, time = self._setup.names, clock.to_datetime(instant.time)
        events = []
        for given in instant.inputs:
            if given.kind == "whisper":
                text = f'An inner voice tells {names[given.target]}: "{given.text}"'
            else:
                item = self._setup.map.object[given.target]
                text = f"The {item.name} at {item.place} is now {given.text}."
            events.append(Event(time, "input", None, text))
        events += [Event(time, "speech", names[row.resident], row.text) for row in instant.utterances]
        for decision in instant.decisions:
            if decision.subject.startswith(_TOLD_DECISIONS):
                verb, subject = decision.choice, decision.subject
                text = f"{verb} the {subject}" if subject.startswith("invitation") else f"{verb} to {subject}"
                events.append(Event(time, "decision", names[decision.resident], text))
        events += [
            Event(time, "reflection", names[row.resident], row.text)
            for row in instant.memories
            if row.kind == "reflection"
        ]
        for resident, action in sorted(instant.actions.items()):
            last_text, last_place = self._last.get(resident, ("", None))
            if action.emoji == "💬" and action.decided_by == "rule":
                continue
            self._last[resident] = action.text, action.place
            elsewhere = action.place != last_place
            notable = len(names) <= _INTIMATE or "-react-" in action.thought or "-pursue-" in action.thought
            if elsewhere or (notable and action.text != last_text):
                named = action.place is None or not elsewhere or mentions.names_place(action.text, action.place)
                text = action.text if named else f"{action.text}, at {action.place}"
                events.append(Event(time, "action", names[resident], text, action.emoji))
        return events
