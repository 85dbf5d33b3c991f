"""Recall over months: how many of the turns that answer a question are among the ten that a mind recalls.

    python -m benchmarks.recall locomo10.json [--wording said] [--captions] [--retrieval paper]
    python -m benchmarks.recall locomo10.json --only conv-47 conv-49 --rerank 200
    python -m benchmarks.recall --speed 100000

The file is LoCoMo's (github.com/snap-research/LoCoMo), which may not be shipped with Townsfolk.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import accumulate, count
from pathlib import Path
from random import Random
from statistics import mean, median
from time import process_time
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from townsfolk import Mind
from townsfolk.mind import clock, judging
from townsfolk.mind.memory import Memory, Source, Stream
from townsfolk.mind.reranking import SHORTLIST, rerank
from townsfolk.mind.retrieval import FORMULAS, retrieve
from townsfolk.models import SentenceEncoder, Vectors
from townsfolk.models.reranker import Reranker

Sample = dict[str, Any]

WORDINGS = {
    "plain": "{speaker}: {text}",
    "said": "{speaker} said: {text}",
    "quoted": '{speaker} said to {listener}: "{text}"',
}


@dataclass(frozen=True)
class Turn:
    id: str
    at: datetime
    text: str


def turns_of(sample: Sample, wording: str, captions: bool) -> Iterator[Turn]:
    talk = sample["conversation"]
    for number in count(1):
        if f"session_{number}" not in talk:
            return
        at = datetime.strptime(talk[f"session_{number}_date_time"], "%I:%M %p on %d %B, %Y")
        for turn in talk[f"session_{number}"]:
            listener = talk["speaker_b" if turn["speaker"] == talk["speaker_a"] else "speaker_a"]
            text = WORDINGS[wording].format(speaker=turn["speaker"], listener=listener, text=turn["text"].strip())
            if captions and turn.get("blip_caption"):
                text += f" [shares {turn['blip_caption']}]"
            yield Turn(turn["dia_id"], at, text)


def shares(sample: Sample, turns: list[Turn], retrieval: str) -> list[float]:
    """For each question that has evidence, the share of it that was recalled. One mind is asked them all, in order."""
    found = []
    with Mind("Listener", "", retrieval=retrieval) as mind:
        ids = {mind.remember(turn.text, at=turn.at): turn.id for turn in turns}
        for asked in sample["qa"]:
            if evidence := asked.get("evidence"):
                recalled = {ids.get(one) for one in mind.recall(asked["question"], at=turns[-1].at, k=10)}
                found.append(mean(one in recalled for one in evidence))
    return found


def reranked(samples: list[Sample], wording: str, captions: bool, questions: int) -> Iterator[tuple[float, float]]:
    """For questions drawn at random, the share recalled without the reranker and with it."""
    vectors, reranker = Vectors(SentenceEncoder()), Reranker()
    every = [(sample["sample_id"], asked) for sample in samples for asked in sample["qa"] if asked.get("evidence")]
    drawn = Random(0).sample(every, min(questions, len(every)))
    for sample in samples:
        turns, stream = list(turns_of(sample, wording, captions)), Stream()
        for turn in turns:
            _add(stream, clock.from_datetime(turn.at), turn.text, judging.importance(vectors, turn.text))
        now = clock.from_datetime(turns[-1].at)
        for asked in (asked for its, asked in drawn if its == sample["sample_id"]):
            found = retrieve(stream, vectors, asked["question"], now, SHORTLIST, FORMULAS["balanced"])
            both = found[:10], rerank(reranker, asked["question"], found, 10)
            plain, better = ({turns[one.memory.id - 1].id for one in best} for best in both)
            yield mean(one in plain for one in asked["evidence"]), mean(one in better for one in asked["evidence"])


class _Noise:
    """Stands in for the encoder, whose time is not what is measured."""

    name = "noise"

    def encode(self, text: str) -> NDArray[np.float32]:
        return np.random.default_rng(crc32(text.encode())).normal(0, 0.05, 384).astype(np.float32)


def speed(size: int, routine: float) -> dict[str, float]:
    """Median milliseconds of CPU. What is not routine is talk, in words that are as unevenly common as real ones."""
    random, vectors, stream = Random(0), Vectors(_Noise()), Stream()
    names, words = [f"Name{n}" for n in range(25)], [f"w{n}" for n in range(5000)]
    odds = list(accumulate(1 / (rank + 10) for rank in range(len(words))))

    def phrase(length: int) -> str:
        return " ".join(random.choices(words, cum_weights=odds, k=length))

    habits = [f"{name} is {phrase(3)}." for name in names * 2]
    for number in range(size):
        line = f'{random.choice(names)} said to {names[0]}: "{phrase(10)}{random.choice("..?")}"'
        text, importance = (random.choice(habits), 1) if random.random() < routine else (line, random.randint(1, 9))
        _add(stream, number * 30, text, importance)
    now, spent = size * 30, defaultdict(list)

    def timed(name: str, work: Callable[..., object], *arguments: object) -> None:
        began = process_time()
        work(*arguments)
        spent[name].append(1000 * (process_time() - began))

    timed("indexing, once", stream.columns, vectors)
    for number in range(40):
        query = f"What did {random.choice(names)} tell {names[0]} about {phrase(4)}{' yesterday' * (number % 2)}?"
        vectors.of(query)
        for name, formula in FORMULAS.items():
            timed(name, retrieve, stream, vectors, query, now, 10, formula)
        timed("snapshot", stream.snapshot)
        timed("touch", stream.touch, random.sample(range(1, size + 1), min(10, size)), now)
    return {name: median(times) for name, times in spent.items()}


def _add(stream: Stream, time: int, text: str, importance: int) -> None:
    stream.add(Memory(len(stream) + 1, time, "observation", text, importance, Source("input")))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("file", type=Path, nargs="?")
    what.add_argument("--speed", type=int, metavar="MEMORIES", help="time retrieval from a made-up stream")
    parser.add_argument("--only", nargs="+", metavar="ID", help="these conversations")
    parser.add_argument("--wording", choices=WORDINGS, default="plain")
    parser.add_argument("--captions", action="store_true", help="add the caption of a photo to its turn")
    parser.add_argument("--retrieval", choices=FORMULAS, default="balanced")
    parser.add_argument("--rerank", type=int, metavar="QUESTIONS", help="compare with the reranker on so many")
    given = parser.parse_args()
    if given.file is None:
        for routine in (0, 0.9):
            print(
                f"{routine:.0%} routine:", *(f"{name} {ms:.2f} ms;" for name, ms in speed(given.speed, routine).items())
            )
        return
    samples = json.loads(given.file.read_text(encoding="utf-8"))
    samples = [sample for sample in samples if not given.only or sample["sample_id"] in given.only]
    if given.rerank:
        plain, better = 100 * np.array(list(reranked(samples, given.wording, given.captions, given.rerank))).T
        gain, margin = np.mean(better - plain), 1.96 * np.std(better - plain, ddof=1) / len(plain) ** 0.5
        print(
            f"{len(plain)} questions: {plain.mean():.1f}, reranked {better.mean():.1f}, gain {gain:.1f} ± {margin:.1f}"
        )
        return
    every = []
    for sample in samples:
        found = shares(sample, list(turns_of(sample, given.wording, given.captions)), given.retrieval)
        print(f"{sample['sample_id']:10}{len(found):5} questions{100 * mean(found):7.1f}")
        every += found
    print(f"{'all':10}{len(every):5} questions{100 * mean(every):7.1f}")


if __name__ == "__main__":
    main()
