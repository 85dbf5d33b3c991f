from datetime import datetime, timedelta

import numpy as np
import pytest

from townsfolk import Mind
from townsfolk.mind.core.clock import HOUR
from townsfolk.mind.memory import Memory, Source, Stream
from townsfolk.mind.retrieval.score import FORMULAS, retrieve
from townsfolk.models import SentenceEncoder

MEMORIES = (("Ann ate toast.", 0, 2), ("Bo is getting married.", 100, 9), ("Ann swept the yard.", 200, 1))


@pytest.fixture
def stream():
    stream = Stream()
    for number, (text, hours, importance) in enumerate(MEMORIES, 1):
        stream.add(Memory(number, hours * HOUR, "observation", text, importance, Source("seed")))
    return stream


def test_the_papers_formula_adds_three_min_max_scaled_parts(stream, vectors):
    def scaled(values):
        return (np.array(values) - min(values)) / (max(values) - min(values))

    encode = SentenceEncoder().encode
    expected = (
        scaled([0.995 ** (240 - hours) for _, hours, _ in MEMORIES])
        + scaled([importance for _, _, importance in MEMORIES])
        + scaled([encode(text) @ encode("breakfast") for text, _, _ in MEMORIES])
    )
    found = retrieve(stream, vectors, "breakfast", 240 * HOUR, 3, FORMULAS["paper"])
    assert [one.memory.id for one in found] == list(np.argsort(-expected) + 1)
    assert [one.score / 1000 for one in found] == pytest.approx(sorted(expected, reverse=True), abs=0.02)


def test_recency_runs_from_the_last_retrieval_and_a_snapshot_keeps_its_own(stream, vectors):
    def most_recent(stream):
        found = retrieve(stream, vectors, "x", 240 * HOUR, 9, FORMULAS["paper"])
        return max(found, key=lambda one: one.recency).memory.id, len(found)

    before = stream.snapshot()
    stream.add(Memory(4, 210 * HOUR, "observation", "It rained.", 2, Source("seed")))
    stream.touch([1], 239 * HOUR)
    assert (most_recent(stream), most_recent(before)) == ((1, 4), (3, 3))


def test_a_mind_recalls_what_is_asked_for_however_old():
    mind, day = Mind("Noor", "Noor runs the bakery; she is blunt."), datetime(2024, 5, 6)
    mind.remember("Pavel lent Noor his rowing boat.", at=day)
    for number in range(1, 40):
        mind.remember(f"Noor sold {number} loaves.", at=day + timedelta(days=number))
    later = day + timedelta(days=40)
    assert mind.recall("Whose boat did I borrow?", at=later, k=1)[0].text == "Pavel lent Noor his rowing boat."
    assert mind.recall("Is Noor tactful or blunt?", at=later)[0].text == "Noor is blunt."
    assert not [memory for memory in mind.recall("loaves", at=day) if "loaves" in memory.text]
