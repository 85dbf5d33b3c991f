"""Inputs: the one way in which people and timelines act on a town."""

import unicodedata
from dataclasses import dataclass
from typing import Literal

from townsfolk.engine import offers
from townsfolk.engine.bodies import ObjectState
from townsfolk.engine.setup import Setup
from townsfolk.engine.stage import Stage
from townsfolk.mind.percepts import Whispered
from townsfolk.store.rows import InputRow
from townsfolk.world.names import find_name, find_object

LONGEST_TEXT = 1000
LONGEST_STATE = 100


class BadInput(ValueError):
    """What a user asked of a run cannot be done."""


@dataclass(frozen=True)
class Input:
    kind: Literal["whisper", "set"]
    target: str
    """A resident's id, or an object's."""
    text: str


def checked(setup: Setup, kind: str, target: str, text: str) -> Input:
    """`target` may be any unambiguous part of a name."""
    if kind == "whisper":
        return Input("whisper", find_name(target, setup.names, "resident"), plain_text(text, "whisper", LONGEST_TEXT))
    if kind == "set":
        item = target if target in setup.map.object else find_object(target, setup.map.object)
        return Input("set", item, plain_text(text, "state", LONGEST_STATE))
    raise BadInput(f"unknown kind of input: {kind!r}.")


def plain_text(text: str, what: str, longest: int) -> str:
    """One line, without control characters."""
    if len(text) > longest:
        raise BadInput(f"the {what} has {len(text):,} characters, and the limit is {longest:,}.")
    line = " ".join("".join(" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in text).split())
    if not line:
        raise BadInput(f"the {what} is empty.")
    return line


def apply(stage: Stage, row: InputRow) -> None:
    stage.instant.inputs.append(row)
    if row.kind == "whisper":
        named = tuple(offers.from_outside(place, row.target) for place in offers.places_meant(stage.map, row.text))
        people = offers.people_named(stage.setup, row.text)
        stage.percepts[row.target].append(Whispered(input=str(row.id), text=row.text, people=people, named=named))
    else:
        usual = row.text.casefold() == stage.map.object[row.target].state.casefold()
        stage.put_object(row.target, ObjectState(state=row.text, input=None if usual else row.id))
