"""Run a range of seeds, and say what they covered."""

import argparse
import sys
import tempfile
import time
import traceback
from collections import Counter
from itertools import groupby
from pathlib import Path

from tests.simulation.trial import try_seed


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.simulation", description=__doc__)
    parser.add_argument("first", type=int)
    parser.add_argument("last", type=int, help="included")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="where to leave each seed's scenario and runs")
    arguments = parser.parse_args()
    seeds, covered, failed = range(arguments.first, arguments.last + 1), Counter(), []
    if not seeds:
        parser.error("the last seed comes before the first")
    if arguments.keep:
        arguments.keep.mkdir(parents=True, exist_ok=True)
    for seed in seeds:
        with tempfile.TemporaryDirectory() as passing:
            folder = tempfile.mkdtemp(prefix=f"{seed}-", dir=arguments.keep or passing)
            try:
                covered += try_seed(seed, Path(folder))
            except Exception:
                traceback.print_exc()
                failed.append(seed)
    each = time.process_time() / len(seeds)
    print(f"{len(seeds) - len(failed)} of {len(seeds)} seeds passed, at {each:.1f} s of CPU each.")
    for group, names in groupby(sorted(covered), key=lambda name: name.partition("/")[0]):
        print(f"{group}:", ", ".join(f"{name.partition('/')[2]} {covered[name]:,}" for name in names))
    if failed:
        print("Failed:", *failed)
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
