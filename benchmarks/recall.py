"""Recall over months: how many of the turns that answer a question are among the ten that a mind recalls.

    python -m benchmarks.recall locomo10.json [--wording said] [--captions] [--retrieval paper]
    python -m benchmarks.recall locomo10.json --only conv-47 conv-49 --rerank
    python -m benchmarks.recall --speed 100000

The file is LoCoMo's (github.com/snap-research/LoCoMo), which may not be shipped with Townsfolk.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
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

from townsfolk import Mind, Models
from townsfolk.character import background
from townsfolk.character.models import exchange_of
from townsfolk.mind.memory import Memory, Source, Stream
from townsfolk.mind.retrieval.score import FORMULAS, retrieve
from townsfolk.models import SentenceEncoder, Vectors
from townsfolk.models.stock import stocked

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


def recall_at_10(
    file: Path,
    only: Sequence[str] = (),
    *,
    rerank: bool = False,
    retrieval: str = "balanced",
    wording: str = "plain",
    captions: bool = False,
) -> dict[str, float]:
    """In per cent: for each conversation, and under `all` for their questions together."""
    samples = [one for one in json.loads(file.read_text(encoding="utf-8")) if not only or one["sample_id"] in only]
    found = {
        sample["sample_id"]: _shares(sample, list(turns_of(sample, wording, captions)), retrieval, rerank)
        for sample in samples
    }
    found["all"] = [share for shares in found.values() for share in shares]
    return {name: 100 * mean(shares) for name, shares in found.items()}


def retrieval_ms(memories: int = 100_000) -> float:
    """The median CPU time of the default retrieval, in the worst case: no two memories have the same text."""
    return speed(memories, routine=0)["balanced"]


def _shares(sample: Sample, turns: list[Turn], retrieval: str, rerank: bool) -> list[float]:
    """For each question that has evidence, the share of it that was recalled. One mind is asked them all, in order."""
    questions, found = [asked for asked in sample["qa"] if asked.get("evidence")], []
    with Models() as models, Mind("Listener", "", models=models, retrieval=retrieval) as mind:
        _encode_once(models, [*(turn.text for turn in turns), *(asked["question"] for asked in questions)])
        ids = {mind.remember(turn.text, at=turn.at): turn.id for turn in turns}
        for asked in questions:
            recalled = {ids.get(one) for one in mind.recall(asked["question"], at=turns[-1].at, k=10, rerank=rerank)}
            found.append(mean(one in recalled for one in asked["evidence"]))
    return found


def _encode_once(models: Models, texts: list[str]) -> None:
    """The vectors are kept in Townsfolk's own cache, under the encoder's name and files."""
    encoder, vectors = SentenceEncoder(), background.submit(lambda: exchange_of(models).vectors("en")).result()
    name = f"{encoder.name} {encoder.files}"
    for text, vector in stocked(name, texts, lambda some: b"".join(map(vectors.of, some))).items():
        vectors.learn(text, vector)


class _Noise:
    """Stands in for the encoder, whose time is not what is measured."""

    name = "noise"

    def expect(self, text: str) -> None:
        pass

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
    parser.add_argument("--rerank", action="store_true", help="about 0.4 s for each question")
    given = parser.parse_args()
    if given.file is None:
        for routine in (0, 0.9):
            print(
                f"{routine:.0%} routine:", *(f"{name} {ms:.2f} ms;" for name, ms in speed(given.speed, routine).items())
            )
        return
    how = {name: getattr(given, name) for name in ("rerank", "retrieval", "wording", "captions")}
    for name, figure in recall_at_10(given.file, given.only or (), **how).items():
        print(f"{name:10}{figure:6.1f}")


if __name__ == "__main__":
    main()
