"""Run eight residents of `smallville` up to the party, and print the lines and books that bear on the paper's scenes.

Their stories and routines are the built-in ones, so only the party and the candidacy are planted.
Run it from the project's root: python -m benchmarks.paper_scenes paper.run
"""

import argparse
import re
from pathlib import Path

from townsfolk import Town
from townsfolk.engine.setup import create_run
from townsfolk.models import ModelChoice
from townsfolk.scenario import load_scenario

CAST = ("Isabella", "Maria", "Klaus", "Ayesha", "Sam", "Tom", "John", "Latoya")
UNTIL = "2023-02-14 17:30"
TOPICS = {"2. The candidacy": r"mayor", "3. Latoya's project": r"photo|captur", "4. The party": r"party|bash"}


def create(path: Path, model: str, seed: int) -> None:
    town = load_scenario("smallville")
    residents = tuple(one for one in town.residents if one.name.split()[0] in CAST)
    create_run(path, town.model_copy(update={"residents": residents}), ModelChoice(model), seed, None)


def report(town: Town) -> None:
    for title, topic in TOPICS.items():
        print(f"\n{title}")
        for line in town.table("utterances"):
            if re.search(topic, line["text"], re.IGNORECASE):
                print(f'  {line["time"][8:16]} {line["resident"]} to {line["to"]}: "{line["text"]}"')
    print("\nThe books at the end")
    for one in {(row["resident"], row["start"]): row for row in town.table("appointments")}.values():
        facts = (
            one["status"],
            one["inviter"] and f"asked by {one['inviter']}",
            f"help: {one['helping']}",
            one["outcome"],
        )
        print(f"  {one['resident']}, {one['what']}: {', '.join(filter(None, facts))}")
    info = town.info()
    print(f"\n{info['computed_tokens']:,} computed tokens, {info['fallbacks']} fallbacks; {info['per_resident_day']}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="the run file, which is resumed if it is there")
    parser.add_argument("--model", default="local")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if not options.run.exists():
        create(options.run, options.model, options.seed)
    Town.open(options.run).run(until=UNTIL)
    report(Town.open(options.run))
