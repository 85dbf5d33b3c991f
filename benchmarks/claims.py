"""How often `measure` is right that a sentence is a claim with no support in memory, beside a blind reading.

    python -m benchmarks.claims sheet RUN SHEET.csv     draws sentences, each with the speaker's nearest memories
    python -m benchmarks.claims score RUN SHEET.csv     once a reader has filled in `label`

A label is `supported`, `unsupported`, or `none` for a sentence that claims nothing of another person, a place or an
event. Fit thresholds to the `practice` half only.
"""

import argparse
import csv
import random
from pathlib import Path

from townsfolk.mind.text import prose
from townsfolk.store import RunFile
from townsfolk.study.measures.claims import made_in
from townsfolk.study.measures.record import Line, Record

SENTENCES, SHOWN = 600, 10


def known(record: Record, line: Line, sentence: str) -> list[str]:
    earlier = (one for one in record.traces(line.speaker) if one.time <= line.time and one.ref != line.ref)
    texts = list(
        dict.fromkeys(one.text for one in earlier if not one.text.startswith(f"{record.name(line.speaker)} said"))
    )
    ranked = sorted(zip(record.vectors.likeness(sentence, texts), texts, strict=True), reverse=True)
    return [text for _, text in ranked[:SHOWN]]


def sheet(record: Record, out: Path) -> None:
    every = [(line, one) for line in record.lines.values() for one in prose.sentences(line.text) if not prose.asks(one)]
    with out.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file, lineterminator="\n")
        rows.writerow(("half", "line", "speaker", "listener", "sentence", "label", "whole line", "memories"))
        for number, (line, one) in enumerate(random.Random(0).sample(every, min(SENTENCES, len(every)))):
            who, half = map(record.name, (line.speaker, line.listener)), ("practice", "held out")[number % 2]
            rows.writerow((half, line.ref, *who, one, "", line.text, "\n".join(known(record, line, one))))


def score(record: Record, labels: Path, half: str, errors: bool) -> None:
    with labels.open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["half"] == half]
    lines = [record.lines[ref] for ref in {row["line"] for row in rows}]
    flagged = {
        (f"{one.conversation}/{one.turn}", one.text) for one, is_supported in made_in(record, lines) if not is_supported
    }
    pairs = [
        (row["label"] == "unsupported", (row["line"], row["sentence"].replace("’", "'")) in flagged) for row in rows
    ]
    for row, (label, verdict) in zip(rows, pairs, strict=True):
        if errors and label != verdict:
            print(row["label"], row["sentence"], sep=": ")
    read, counted, both = (sum(map(test, pairs)) for test in (lambda one: one[0], lambda one: one[1], all))
    print(f"Of {len(rows)} sentences, the reader found {read} unsupported and `measure` {counted}. They share {both}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("command", choices=("sheet", "score"))
    parser.add_argument("run", type=Path)
    parser.add_argument("sheet", type=Path)
    parser.add_argument("--half", choices=("practice", "held out"), default="held out")
    parser.add_argument("--errors", action="store_true", help="Print the sentences that were misjudged.")
    options = parser.parse_args()
    with RunFile.read(options.run) as run, (record := Record(run)).setup.speaking():
        if options.command == "sheet":
            sheet(record, options.sheet)
        else:
            score(record, options.sheet, options.half, options.errors)
