"""Run `cafe` on the embedded model with several seeds, and print what each run cost. Leave the machine idle.

Run it from the project's root: python -m benchmarks.cafe
"""

import argparse
import tempfile
import time
from pathlib import Path

from townsfolk import Town, Watcher

COLUMNS = (
    *("seed", "seconds", "computed tokens", "tokens by the first line", "calls", "re-asks", "fallbacks"),
    *("conversations", "guests", "told second-hand"),
)


class Meter(Watcher):
    """Counts all that the model has computed by the time the first line is shown, whatever it was for."""

    def __init__(self) -> None:
        self.tokens = 0
        self.by_first_line: int | None = None

    def spend(self, spent) -> None:
        self.tokens = spent.tokens

    def reach(self, now, events) -> None:
        if self.by_first_line is None and any(event.kind == "speech" for event in events):
            self.by_first_line = self.tokens


def measure(folder: Path, seed: int, **model: str) -> tuple[object, ...]:
    town, meter = Town.create("cafe", folder / f"cafe-{seed}.run", seed=seed, **model), Meter()
    began = time.monotonic()
    town.run(watcher=meter)
    seconds, info = round(time.monotonic() - began), town.info()
    books = town.table("appointments")
    party = next(row for row in books if row["status"] == "hosting")
    guests = {
        row["resident"]: row["inviter"]
        for row in books
        if (row["status"], row["start"]) == ("accepted", party["start"])
    }
    second_hand = sum(inviter != party["resident"] for inviter in guests.values())
    counts = (info[name] for name in ("calls", "reasks", "fallbacks", "conversations"))
    return seed, seconds, info["computed_tokens"], meter.by_first_line, *counts, len(guests), second_hand


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="local")
    parser.add_argument("--seeds", type=int, default=5, help="how many, from 0")
    parser.add_argument("--out", type=Path, help="a folder in which to keep the runs")
    options = parser.parse_args()
    print(f"| {' | '.join(COLUMNS)} |\n{'|---' * len(COLUMNS)}|")
    with tempfile.TemporaryDirectory() as scratch:
        for number in range(options.seeds):
            row = measure(options.out or Path(scratch), number, model=options.model)
            print(f"| {' | '.join(map(str, row))} |", flush=True)
