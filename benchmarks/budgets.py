"""Run `smallville` against the stand-in at both levels of detail, and print what a resident's day costs.

Run it from the project's root: python -m benchmarks.budgets
"""

import argparse
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.standin import StandIn
from townsfolk import Town

BUDGETS = {"lean": "4,000 computed tokens, aiming at 3,000", "full": "80 calls and 50,000 tokens"}
SOCIABLE_DAY = {"conversations": 6, "actions": 60, "reflections": "2 to 3"}


def measure(folder: Path, detail: str, seed: int) -> None:
    with StandIn() as model:
        town = Town.create("smallville", folder / f"{detail}-{seed}.run", seed=seed, detail=detail, **model.options)
        began = time.monotonic()
        town.run()
        seconds = time.monotonic() - began
    info = town.info()
    rate, resident_days = info["per_resident_day"], info["residents"] * 2
    print(f"\n{detail}, per resident-day (budget: {BUDGETS[detail]})")
    print(f"  {rate['calls']} calls, {rate['tokens']:,.0f} tokens, {rate['computed_tokens']:,.0f} of them computed")
    for name, sociable in SOCIABLE_DAY.items():
        print(f"  {rate[name]} {name} (a sociable day has {sociable})")
    print(f"  {info['utterances'] / info['conversations']:.1f} turns a conversation")
    spent = Counter()
    for call in town.table("calls"):
        spent[call["purpose"]] += call["tokens_in"] - call["tokens_cached"] + call["tokens_out"]
    print(
        "  computed, by purpose:", ", ".join(f"{name} {count // resident_days}" for name, count in spent.most_common())
    )
    size = town.path.stat().st_size / 1e6
    print(f"  the whole run: {info['reasks']} re-asks, {info['fallbacks']} fallbacks, {seconds:.0f} s, {size:.0f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--detail", choices=BUDGETS)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, help="a folder in which to keep the runs")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for level in [options.detail] if options.detail else BUDGETS:
            measure(options.out or Path(scratch), level, options.seed)
