"""The longest stall of a 60 Hz loop, and the seconds and tokens to a character's first words, on a real model.

python benchmarks/frames.py [MODEL]
"""

import sys
import time
from datetime import datetime, timedelta

from townsfolk import Action, Mind, Models, Place

FRAME = 1 / 60
DAWN = datetime(1203, 5, 6, 7)
BROM = "Brom is the gruff dwarven blacksmith of Emberfall; he sells swords for 30 gold and shields for 20."
SELL = [Action("sell", "sell them a {item}", {"item": ["sword", "shield"]}, when=["I'd like to buy a sword."])]
LINES = {"greeting": "Good morning.", "question": "Busy day?", "purchase": "One shield, please."}


def play(label, mind, start, planning=False):
    """Run frames until the request is done. A stall is how much longer than a frame one took.

    A mind that is `planning` is asked for its intent in every frame. The tokens are all that the request computed,
    so they include any words after the first sentence.
    """
    tokens = mind.status.tokens
    began = last = time.perf_counter()
    pending, stalls, first = start(), [], None
    while not pending.done():
        if planning:
            mind.act(DAWN + timedelta(seconds=last - began))
        time.sleep(FRAME)
        now = time.perf_counter()
        stalls.append(now - last - FRAME)
        first, last = first or (pending.text and now - began), now
    stalls.sort()
    words = f"first words {first or last - began:4.1f} s, " if pending.text else ""
    worst, usual = (1000 * stalls[index] for index in (-1, len(stalls) * 99 // 100))
    done = f"done {last - began:4.1f} s, {mind.status.tokens - tokens:3} tokens"
    print(f"{label:24} {words}{done}; stall: longest {worst:.0f} ms, p99 {usual:.0f} ms")
    print(f"    {pending.text or pending.result()}", flush=True)


def talk(brom, player, drafts):
    """The player takes some seconds over each line, in which the model reads what it can."""
    for kind, line in LINES.items():
        brom.prepare(player, line if drafts else "", actions=SELL).result()
        label = f"{kind}, {'after a' if drafts else 'no'} draft"
        play(label, brom, lambda line=line: brom.say(player, line, actions=SELL, at=DAWN))


def main(model):
    models = Models(*model, patience=600)
    sela = Mind("Sela", "Sela guards the gate of Emberfall; she is stern and suspicious.", models=models)
    play("cold", sela, lambda: sela.say("Ada", LINES["greeting"], at=DAWN))
    brom = Mind("Brom", BROM, models=models)
    brom.allow(places=[Place("Forge", ["forging swords"], work=(8, 16)), Place("Tavern", ["drinking ale"])])
    play("prepare", brom, brom.prepare)
    talk(brom, "Ada", drafts=False)
    talk(brom, "Tom", drafts=True)
    brom.prepare("Ada", actions=SELL).result()
    brom.act(DAWN).result()
    time.sleep(2)
    play("during a day's plan", brom, lambda: brom.say("Ada", "See you later."), planning=True)
    play("the plan", brom, brom.plan, planning=True)


if __name__ == "__main__":
    main(sys.argv[1:2])
