"""What people do to a town, drawn at random. All of it is valid, and much of it is awkward."""

from datetime import datetime, timedelta
from typing import NamedTuple

from tests.simulation.towns import STATES, draw_whisper
from townsfolk.store.visitors import is_visitor, visitor_id

VISITORS = ("Sam", "Kim Vale")
LINES = ("How are you, {}?", "Have you heard any news?", "Will you come to my party tomorrow at 5 pm, {}?", "Goodbye.")
GAPS = (0, 0, 1, 4, 20, 60, 61, 150, 400, 900)
"""Seconds between one input and the next: in the same instant, within a walk, within a turn of speech, and later."""


class Given(NamedTuple):
    after: datetime
    """It is submitted when the run has reached this moment."""
    kind: str
    target: str
    text: str


def draw_inputs(chance, setup, start, end):
    """Bursts of inputs, in order of time."""
    moments = []
    for _ in range(chance.randint(1, 2)):
        before_anything = start - timedelta(seconds=1)
        at = before_anything if chance.random() < 0.15 else start + (end - start) * chance.random()
        for _ in range(chance.randint(1, 8)):
            moments.append(at.replace(microsecond=0))
            at += timedelta(seconds=chance.choice(GAPS))
    controlled = []
    return [Given(at, *_input(chance, setup, controlled, at)) for at in sorted(moments) if at < end]


def _input(chance, setup, controlled, now):
    residents, places = list(setup.people), list(setup.map.place)
    free = [resident for resident in residents if resident not in controlled]
    who, resident = chance.choice(controlled or [None]), chance.choice(residents)
    weights = {
        "whisper": 2,
        "set": 2,
        "visit": 0 if any(map(is_visitor, controlled)) else 3,
        "take_over": 2 if free else 0,
        "move": 5 if who else 0,
        "address": 3 if who and who != resident else 0,
        "say": 4 if who else 0,
        "leave": 2 if who else 0,
    }
    (kind,) = chance.choices(list(weights), list(weights.values()))
    match kind:
        case "whisper":
            return kind, resident, draw_whisper(chance, [setup.names[one] for one in residents], places, now)
        case "set":
            return kind, chance.choice(list(setup.map.object)), chance.choice(STATES)
        case "visit":
            name = chance.choice(VISITORS)
            controlled.append(visitor_id(name))
            return kind, chance.choice(["", *places]), name
        case "take_over":
            controlled.append(chance.choice(free))
            return kind, controlled[-1], ""
        case "move":
            return kind, who, "{},{}".format(*_tile(chance, setup.map))
        case "address":
            return kind, who, resident
        case "say":
            return kind, who, chance.choice(LINES).format(setup.names[resident].split()[0])
    controlled.remove(who)
    return kind, who, ""


def _tile(chance, town_map):
    """Mostly in a small room; else anywhere in a place or on the map, be it a wall, a door or a lake."""
    small = [room.rect for room in town_map.room.values() if room.capacity]
    whole = (0, 0, len(town_map.terrain[0]), len(town_map.terrain))
    x, y, width, height = chance.choice([*small[:1], chance.choice(small), chance.choice(town_map.places).rect, whole])
    return x + chance.randrange(width), y + chance.randrange(height)
