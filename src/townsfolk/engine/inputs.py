"""Inputs: the one way in which people and timelines act on a town."""

import unicodedata
from collections.abc import Set
from dataclasses import dataclass
from typing import Literal

from townsfolk.engine import control, offers, stays
from townsfolk.engine.bodies import ObjectState
from townsfolk.engine.errors import BadInput
from townsfolk.engine.setup import Setup
from townsfolk.engine.stage import Stage
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.percepts import Whispered
from townsfolk.mind.text.mentions import first_name, people_in
from townsfolk.store.rows import InputRow
from townsfolk.store.visitors import is_visitor, visitor_id
from townsfolk.world.names import NameNotFound, find_name, find_object, words

LONGEST_TEXT = 1000
LONGEST_STATE = 100
LONGEST_NAME = 40


@dataclass(frozen=True)
class Input:
    kind: Literal["whisper", "set", "visit", "take_over", "leave", "move", "address", "say"]
    target: str
    """The id of a resident, a visitor or an object; for a visit, a place's name or nothing."""
    text: str


def checked(setup: Setup, kind: str, target: str, text: str) -> Input:
    """`target` may be any unambiguous part of a name. What this returns passes again unchanged."""
    match kind:
        case "whisper":
            return Input("whisper", find_resident(setup, target), plain_text(text, "whisper", LONGEST_TEXT))
        case "set":
            item = target if target in setup.map.object else find_object(target, setup.map.object)
            return Input("set", item, plain_text(text, "state", LONGEST_STATE))
        case "visit":
            place = find_name(target, {name: name for name in setup.map.place}, "place") if target.strip() else ""
            return Input("visit", place, _visitor_name(setup, text))
        case "take_over":
            return Input("take_over", find_resident(setup, target), "")
        case "leave":
            return Input("leave", _find_body(setup, target), "")
        case "move":
            return Input("move", _find_body(setup, target), _tile(setup, text))
        case "address":
            body, resident = _find_body(setup, target), find_resident(setup, text)
            if body == resident:
                raise BadInput(f"{setup.names[body]} cannot talk to themselves. Name another resident.")
            return Input("address", body, resident)
        case "say":
            return Input("say", _find_body(setup, target), plain_text(text, "line", LONGEST_TEXT))
    raise BadInput(f"unknown kind of input: {kind!r}.")


def check_control(setup: Setup, new: Input, controlled: Set[str]) -> None:
    """Raise unless the input makes sense while people have the bodies in `controlled`."""
    name = setup.names.get(new.target)
    if new.kind == "visit":
        if present := sorted(filter(is_visitor, controlled)):
            raise BadInput(
                f"{setup.names[present[0]]} is already visiting. There is one visitor at a time: leave first."
            )
    elif new.kind == "take_over":
        if new.target in controlled:
            raise BadInput(f"{name} has already been taken over. Leave them first.")
    elif new.kind in control.KINDS and new.target not in controlled:
        if is_visitor(new.target):
            raise BadInput(f"{name} is not in the town. Visit again first.")
        raise BadInput(f"{name} is not controlled by a person. Take them over first.")


def check_presence(setup: Setup, new: Input, time: Time) -> None:
    meant = {"whisper": new.target, "take_over": new.target, "address": new.text}.get(new.kind, "")
    if why := stays.absence(setup, meant, time):
        raise BadInput(why)


def find_resident(setup: Setup, query: str) -> str:
    """Someone with a mind: a visitor is refused."""
    visitor = query if query in setup.visitors else visitor_id(query)
    if visitor not in setup.visitors:
        try:
            return find_name(query, {key: setup.names[key] for key in setup.people}, "resident")
        except NameNotFound:
            visitor = next((key for key, name in setup.visitors.items() if words(query)[:1] == words(name)[:1]), "")
            if not visitor:
                raise
    raise BadInput(f"{setup.visitors[visitor]} is a visitor, and has no mind in this run. Name a resident.")


def _find_body(setup: Setup, query: str) -> str:
    return find_name(query, setup.names, "resident or visitor")


def _visitor_name(setup: Setup, text: str) -> str:
    name = plain_text(text, "visitor's name", LONGEST_NAME)
    if not words(name):
        raise BadInput(f"the visitor's name, {name!r}, has no letter in it. Give a name such as Sam.")
    # Residents call each other by first names, and would mix the two up.
    for person in setup.people.values():
        if words(first_name(name)) == words(first_name(person.name)) or set(words(name)) <= set(words(person.name)):
            raise BadInput(f"a visitor called {name} would be taken for {person.name}. Pick another name.")
    return setup.visitors.get(visitor_id(name), name)


def _tile(setup: Setup, text: str) -> str:
    width, height = len(setup.map.terrain[0]), len(setup.map.terrain)
    cure = f'Give "x,y", from 0,0 to {width - 1},{height - 1}.'
    try:
        x, y = control.tile_of(text)
    except ValueError:
        raise BadInput(f"{text[:LONGEST_NAME]!r} is not a tile. {cure}") from None
    if not (0 <= x < width and 0 <= y < height):
        raise BadInput(f"the tile {text[:LONGEST_NAME]} is off the map. {cure}")
    return f"{x},{y}"


def plain_text(text: str, what: str, longest: int) -> str:
    """One line, without control characters."""
    if len(text) > longest:
        raise BadInput(f"the {what} has {len(text):,} characters, and the limit is {longest:,}.")
    line = " ".join("".join(" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in text).split())
    if not line:
        raise BadInput(f"the {what} is empty.")
    return line


def apply(stage: Stage, row: InputRow) -> None:
    """A whisper, or an object's new state. The other kinds are in `control`."""
    stage.instant.inputs.append(row)
    if row.kind == "whisper" and stays.absence(stage.setup, row.target, stage.now):
        return
    if row.kind == "whisper":
        named = tuple(offers.from_outside(place, row.target) for place in offers.places_meant(stage.setup, row.text))
        present = [*stage.setup.people, *filter(is_visitor, stage.bodies)]
        people = tuple(people_in(row.text, [stage.setup.person(who) for who in present]))
        stage.percepts[row.target].append(Whispered(input=str(row.id), text=row.text, people=people, named=named))
    else:
        usual = row.text.casefold() == stage.map.object[row.target].state.casefold()
        stage.put_object(row.target, ObjectState(state=row.text, input=None if usual else row.id))
