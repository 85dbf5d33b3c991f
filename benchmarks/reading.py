"""Have runs read blind: their conversations, plans and reflections, alone and beside an older version's.

    python -m benchmarks.reading sheets OUT RUN... [--against OLD_RUN...]
    python -m benchmarks.reading score OUT

`sheets` writes OUT/reading.csv and OUT/pairs.csv, whose column `marks` a reader fills in by `readings/marks.md`.
Of a long run, 80 talks, 80 reflections and 80 pairs are drawn by a fixed seed.
"""

import argparse
import csv
import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from townsfolk import Town

Row = dict[str, Any]
FAULTS = ("non sequitur", "wrong fact", "role confusion", "formula")
MOST = 80
UNMARKED = ("stories", "other talk")


class Record:
    """What a reader is shown of one run."""

    def __init__(self, path: Path) -> None:
        self.name, town = path.stem, Town.open(path)
        self.residents, self.plans = town.table("residents"), town.table("plans")
        self.memories, self.actions = town.table("memories"), town.table("actions")
        lines = sorted(town.table("utterances"), key=lambda line: (line["conversation"], line["turn"]))
        self.talks = [list(talk) for _, talk in groupby(lines, lambda line: line["conversation"])]

    def story(self, name: str) -> str:
        one = next(one for one in self.residents if one["resident"] == name)
        knows = [m["text"] for m in self.memories if m["resident"] == name and m["source"] in ("seed", "input")]
        return f"{name}, {one['age']} ({one['traits']}). {' '.join(knows)}"

    def scene(self, talk: Sequence[Row]) -> str:
        began = talk[0]["time"]
        doing = {one["resident"]: one["text"] for one in self.actions if one["time"] < began}
        busy = "; ".join(f"{name} was {doing[name]}" for name in speakers(talk) if name in doing)
        lines = (f"{line['resident']} (to {line['to']}): {line['text']}" for line in talk)
        return "\n".join([f"{began}, {talk[0]['place'] or 'in the street'}. {busy}.", *lines])

    def items(self) -> Iterator[tuple[str, str]]:
        """Each with its kind. Talks are in order, so that the reader knows what each speaker had heard by then."""
        yield "stories", "\n".join(self.story(one["resident"]) for one in self.residents)
        for name in (one["resident"] for one in self.residents):
            blocks = [one for one in self.plans if (one["resident"], one["level"]) == (name, "block")]
            if made := [one["time"] for one in blocks if one["decided_by"] == "model"]:
                latest = [one for one in blocks if one["time"] == made[-1]]
                day = (f"{str(one['start'])[11:16]} {one['text']}, at {one['place']}" for one in latest)
                yield "plan", "\n".join([name, *day])
        marked = drawn(self.talks)
        for talk in self.talks:
            kind = "group talk" if len(speakers(talk)) > 2 else "talk"
            yield kind if talk in marked else "other talk", self.scene(talk)
        for one in drawn([one for one in self.memories if one["kind"] == "reflection"]):
            yield "reflection", f"{one['time']}, {one['resident']}: {one['text']}"


def drawn(items: Sequence[Any]) -> list[Any]:
    return [items[at] for at in sorted(random.Random(0).sample(range(len(items)), min(MOST, len(items))))]


def speakers(talk: Sequence[Row]) -> list[str]:
    return list(dict.fromkeys(line["resident"] for line in talk))


def pairs(new: Record, old: Record) -> Iterator[tuple[str, str]]:
    """Each pair as it is shown, and the side that is the newer version's."""
    chance = random.Random(new.name)
    ours, theirs = (chance.sample(one.talks, min(MOST, len(one.talks))) for one in (new, old))
    for one, other in zip(ours, theirs, strict=False):
        side, scenes = chance.choice("AB"), [new.scene(one), old.scene(other)]
        first, second = scenes if side == "A" else reversed(scenes)
        yield f"A: {first}\n\nB: {second}", side


def write(path: Path, rows: Iterable[tuple[str, str, str]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        sheet = csv.writer(file, lineterminator="\n")
        sheet.writerow(("item", "town", "kind", "shown", "marks", "why"))
        sheet.writerows((number, *row, "", "") for number, row in enumerate(rows, 1))


def read(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return [row for row in csv.DictReader(file) if row["kind"] not in UNMARKED]


def sheets(out: Path, runs: Sequence[Path], against: Sequence[Path]) -> None:
    records = list(map(Record, runs))
    out.mkdir(parents=True, exist_ok=True)
    write(out / "reading.csv", ((one.name, *item) for one in records for item in one.items()))
    rows, key = [], ""
    for new, old in zip(records, map(Record, against), strict=False):
        rows.append((new.name, *next(new.items())))
        for shown, side in pairs(new, old):
            rows.append((new.name, "pair", shown))
            key += side
    if against:
        write(out / "pairs.csv", rows)
        (out / "key.txt").write_text(f"{key}\n")


def score(out: Path) -> None:
    def share(label: str, rows: Sequence[dict[str, str]], *marks: str) -> None:
        count = sum(not set(marks).isdisjoint(map(str.strip, row["marks"].split(";"))) for row in rows)
        print(f"| {label} | {count} of {len(rows)} | {count / max(1, len(rows)):.0%} |")

    rows = read(out / "reading.csv")
    talks, groups, plans, insights = (
        [row for row in rows if row["kind"].endswith(kind)] for kind in ("talk", "group talk", "plan", "reflection")
    )
    share("conversations that pass", talks, "passes")
    for fault in FAULTS:
        share(fault, talks, fault)
    print(f"| by their lines | {sorted(Counter(row['shown'].count(chr(10)) for row in talks).items())} | |")
    share("group talks that pass", groups, "passes")
    share("reflections that are an insight", insights, "insight")
    share("reflections that are wrong or senseless", insights, "wrong", "senseless")
    share("day plans with a howler", plans, "howler")
    if (out / "key.txt").exists():
        sides = zip(read(out / "pairs.csv"), (out / "key.txt").read_text().strip(), strict=True)
        share("preferred, side by side", [{"marks": str(row["marks"] == side)} for row, side in sides], "True")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("command", choices=("sheets", "score"))
    parser.add_argument("out", type=Path)
    parser.add_argument("runs", type=Path, nargs="*")
    parser.add_argument("--against", type=Path, nargs="*", default=[], help="the same towns, in the same order")
    options = parser.parse_args()
    sheets(options.out, options.runs, options.against) if options.command == "sheets" else score(options.out)
