"""A second look at retrieved memories, for a question that is worth a second of CPU."""

from collections.abc import Sequence
from dataclasses import replace

from townsfolk.mind.retrieval import Recalled
from townsfolk.models.reranker import Reranker

SHORTLIST = 20
"""Retrieve so many for it to choose from."""
_TRUST = 3
"""Its logit is divided by this, and added to the score. It reads each memory alone, with no date and no talk around."""


def rerank(reranker: Reranker, question: str, found: Sequence[Recalled], count: int) -> list[Recalled]:
    """The best `count` of what `retrieve` found. Scores rise by how much better than the worst each one answers."""
    if not found:
        return []
    fits = reranker.fit(question, [one.memory.text for one in found])
    for place in reversed(range(len(found) - 1)):
        if found[place].score == found[place + 1].score:  # a memory stays ahead of one that it has outdated
            fits[place] = max(fits[place : place + 2])
    raised = [replace(one, score=one.score + (fit - min(fits)) // _TRUST) for one, fit in zip(found, fits, strict=True)]
    return sorted(raised, key=lambda one: -one.score)[:count]
