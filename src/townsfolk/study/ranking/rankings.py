"""One rater's ranking of the answers to one question."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from townsfolk.mind.core import clock
from townsfolk.study.ranking.answers import Item

MadeBy = Literal["person", "model"]


@dataclass(frozen=True)
class Ranking:
    made_by: MadeBy
    rater: str
    """A person's name in lower case, or the model."""
    item: Item
    ranks: Mapping[str, float]
    """By condition. 1 is the most believable, and those that tie share the mean of their places."""
    positions: Mapping[str, int] | None = None
    """Where each condition's answer stood when it was shown, from 1, if that is known."""


def places(scores: Mapping[str, float]) -> dict[str, float]:
    """Ties written as 1, 2, 2, 3 or as 1, 2, 2, 4 become 1, 2.5, 2.5, 4."""
    ordered = sorted(scores.values())
    return {name: ordered.index(scores[name]) + (ordered.count(scores[name]) + 1) / 2 for name in sorted(scores)}


def rank_rows(rankings: Iterable[Ranking]) -> list[dict[str, Any]]:
    """One row a rank, in the long form that `read_ranks` reads."""
    return [
        {
            "made_by": one.made_by,
            "rater": one.rater,
            "time": None if one.item.time is None else clock.iso(one.item.time),
            **{name: getattr(one.item, name) for name in ("resident", "question_id", "area", "question")},
            "condition": condition,
            "rank": int(rank) if rank == int(rank) else rank,
            "position": one.positions and one.positions[condition],
            "answer": one.item.answers.get(condition),
        }
        for one in sorted(rankings, key=lambda one: (one.made_by, one.rater, one.item.resident, one.item.question))
        for condition, rank in sorted(one.ranks.items(), key=lambda pair: pair[1])
    ]
