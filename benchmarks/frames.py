"""The longest stall of a 60 Hz loop, and the time to a character's first words, on a real model.

python benchmarks/frames.py [MODEL]
"""

import sys
import time
from datetime import datetime, timedelta

from townsfolk import Mind, Models, Place

FRAME = 1 / 60
DAWN = datetime(1203, 5, 6, 7)
LINES = ("Good morning.", "Busy day?", "What do you sell?")


def play(label, start, planning=None):
    """Run frames until the request is done. A stall is how much longer than a frame one took.

    A mind that is `planning` is asked for its intent in every frame.
    """
    began = last = time.perf_counter()
    pending, stalls, first = start(), [], None
    while not pending.done():
        if planning:
            planning.act(DAWN + timedelta(seconds=last - began))
        time.sleep(FRAME)
        now = time.perf_counter()
        stalls.append(now - last - FRAME)
        first, last = first or (pending.text and now - began), now
    stalls.sort()
    words = f"first words {first or last - began:4.1f} s, " if pending.text else ""
    worst, usual = (1000 * stalls[index] for index in (-1, len(stalls) * 99 // 100))
    print(f"{label:22} {words}done {last - began:4.1f} s; stall: longest {worst:.0f} ms, p99 {usual:.0f} ms")
    print(f"    {pending.text or pending.result()}", flush=True)


def main(model):
    models = Models(*model)
    sela = Mind("Sela", "Sela guards the gate of Emberfall; she is stern and suspicious.", models=models)
    play("cold", lambda: sela.say("Ada", LINES[0], at=DAWN))
    brom = Mind(
        "Brom", "Brom is the gruff dwarven blacksmith of Emberfall; he sells swords and shields.", models=models
    )
    brom.allow(places=[Place("Forge", ["forging swords"], work=(8, 16)), Place("Tavern", ["drinking ale"])])
    play("prepare", brom.prepare)
    for line in LINES:
        play("warm", lambda line=line: brom.say("Ada", line, at=DAWN))
    brom.act(DAWN).result()
    time.sleep(2)
    play("during a day's plan", lambda: brom.say("Ada", "See you later."), brom)
    play("the plan", brom.plan, brom)


if __name__ == "__main__":
    main(sys.argv[1:2])
