"""What the stand-in answers to `new`: words of the shape that the prompt asks for, put together at random."""

import json
import random

from tests.standin.forms import asked_in

KINDS = ("mill", "forge", "tavern", "quarry", "chapel", "depot", "orchard", "clinic", "archive", "lodge", "kiosk")
THINGS = (
    "kettle", "ladder", "anvil", "barrel", "lantern", "ledger", "saddle", "compass", "fiddle", "basket", "telescope",
    "quilt", "crate", "banner", "whistle", "mirror", "wagon", "candle", "hammock", "trumpet", "magnet", "violet",
)  # fmt: skip
COLOURS = ("amber", "rusty", "crooked", "silver", "dusty", "hollow", "narrow", "purple", "frozen", "wooden", "tiny")
VERBS = ("mending", "weighing", "sorting", "painting", "counting", "polishing", "stacking")
SYLLABLES = ("ba", "do", "ki", "lu", "mer", "no", "pa", "ril", "so", "tam", "vi", "wen", "zo", "ga", "fe", "hu")


def stem_of(body):
    return body["messages"][-1]["content"].splitlines()[-1]


def finish(prompt, chance):
    shape = prompt.splitlines()[-2]

    def name():
        return "".join(chance.choices(SYLLABLES, k=3)).capitalize()

    def thing():
        return f"{chance.choice(COLOURS)} {chance.choice(THINGS)}"

    def several(make, count):
        return ", ".join(make() for _ in range(count))

    if "single names" in shape:
        return several(name, 3)
    if "a name of" in shape:
        return name()
    if "-ing" in shape:
        return several(lambda: f"{chance.choice(VERBS)} a {chance.choice(THINGS)}", 3 if "commas" in shape else 1)
    if "four items" in shape:
        return several(thing, 4)
    if "one to three words" in shape:
        return chance.choice(KINDS)
    return f"{thing()} behind the {thing()}"


def answer(body):
    if asked_in(body):
        return json.dumps({"people": "families", "air": "yes"})
    chance = random.Random(json.dumps([body["messages"], body.get("seed")]))
    return f"{stem_of(body)} {finish(body['messages'][-1]['content'], chance)}."
