"""Retrieval: the memories that matter now, by recency, importance and relevance."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from townsfolk.mind.core.clock import HOUR, Time
from townsfolk.mind.core.settings import Settings
from townsfolk.mind.memory import Memory, Stream
from townsfolk.mind.retrieval import periods, relevance, rerank, updates
from townsfolk.mind.retrieval.index import Columns, Numbers
from townsfolk.mind.retrieval.relevance import scale
from townsfolk.models import Reranker, Vectors, cosines

Score = Callable[[list[str], Numbers, Numbers, Numbers], Numbers]
"""A user's own. From the texts of memories and the three parts of each, to their scores."""

_CONTENDERS = 8
"""The best so many are compared for which is the newer, however few or many are asked for."""


@dataclass(frozen=True)
class Formula:
    recency: float
    importance: float
    relevance: float
    cosine_only: bool
    """Otherwise relevance is as in `relevance.py`, habits are folded, and a memory gives way to a newer one."""
    decay: float = Settings().decay
    own: Score | None = None
    """It has the last word: nothing is folded, and nothing gives way."""


FORMULAS = {
    "paper": Formula(1, 1, 1, cosine_only=True),
    # With equal weights, whatever happened in the last hour crowds out what was asked for.
    "balanced": Formula(1, 2, 8, cosine_only=False),
}


def formula_of(settings: Settings, own: Score | None) -> Formula:
    weights = {part: getattr(settings, f"{part}_weight") for part in ("recency", "importance", "relevance")}
    given = {part: weight for part, weight in weights.items() if weight is not None}
    return replace(FORMULAS[settings.retrieval], **given, decay=settings.decay, own=own)


@dataclass(frozen=True)
class Recalled:
    """A memory and why it came up. Each part is scaled from 0 to 1000 over the whole stream."""

    memory: Memory
    score: int
    """The weighted sum of the parts and any reranker's verdict, or else the score of a memory that it outdates."""
    recency: int
    importance: int
    relevance: int
    nearness: int
    """The cosine of the query with it, or with the question that it replies to. Unscaled, so it can be low for all."""


def retrieve(
    stream: Stream,
    vectors: Vectors,
    query: str,
    now: Time,
    count: int,
    formula: Formula,
    keep: Callable[[Memory], bool] = lambda memory: True,
    reranker: Reranker | None = None,
) -> list[Recalled]:
    """The best `count` memories with different texts, best first. The newer wins a tie."""
    first = stream.forgotten
    if len(stream) <= first or count < 1:
        return []
    columns = stream.columns(vectors)
    cosine = cosines(columns.vectors, vectors.of(query))
    period = None if formula.cosine_only else periods.named_in(query, now)
    hours = np.maximum(now - stream.accessed[first:], 0) / HOUR
    recency = scale(np.rint(formula.decay**hours * 1e6).astype(np.int64))
    routine = None if formula.cosine_only else columns.routine
    importance = scale(routine.dull(columns.importance) if routine else columns.importance)
    bearing = scale(cosine[columns.rows] if formula.cosine_only else relevance.of(columns, query, cosine, period))
    if formula.own:
        texts = [one.text for one in stream.latest(len(stream))]
        score, left = formula.own(texts, recency, importance, bearing), bearing
    else:
        score = _whole(formula.recency * recency + formula.importance * importance + formula.relevance * bearing)
        left = routine.fold(bearing, score) if routine else bearing
        score -= _whole(formula.relevance * (bearing - left))

    # Whoever names a day wants what was so on that day.
    updating = not (formula.cosine_only or formula.own) and period is None
    wanted = max(count, rerank.SHORTLIST) if reranker else count
    found = _best(stream, columns.rows, score, wanted, max(_CONTENDERS - wanted, 0) * updating, keep)
    if reranker and len(found) > 1:
        shortlist = list(found)[: rerank.SHORTLIST]
        score[shortlist] += _gains(stream, columns, shortlist, query, reranker)
        found = dict(sorted(found.items(), key=lambda one: -score.item(one[0])))
    ranks = [(score.item(at), -place, 0) for place, at in enumerate(found)]
    if updating and len(found) > 1:
        contenders = dict(islice(found.items(), _CONTENDERS))
        folded = {place for place, at in enumerate(contenders) if left.item(at) < bearing.item(at)}
        for old, new in updates.outdated(columns, query, now, contenders, cosine, bearing, folded):
            ranks[new] = max(ranks[new], (*ranks[old][:2], ranks[old][2] + 1))

    def nearness(at: int) -> int:
        row = columns.rows.item(at)
        asked = columns.question.item(row)
        return max(cosine.item(row), cosine.item(asked if asked >= 0 and columns.once.item(row) else row))

    return [
        Recalled(memory, rank[0], recency.item(at), importance.item(at), left.item(at), nearness(at))
        for rank, at, memory in sorted(zip(ranks, found, found.values(), strict=True), reverse=True)[:count]
    ]


def _whole(scores: NDArray[np.float64]) -> Numbers:
    return np.rint(scores).astype(np.int64)


def _gains(stream: Stream, columns: Columns, positions: list[int], query: str, reranker: Reranker) -> Numbers:
    """How much better each answers than the worst of them, so that none falls behind a memory that was not read."""

    def memory(at: int) -> Memory:
        return stream.get(stream.forgotten + at + 1)

    before = (memory(at) if at >= 0 else None for at in columns.before[positions].tolist())
    read = zip(map(memory, positions), before, strict=True)
    verdicts = [rerank.verdict(reranker, query, one, earlier) for one, earlier in read]
    return np.array(verdicts, dtype=np.int64) - min(verdicts)


def _best(
    stream: Stream, rows: Numbers, score: Numbers, count: int, spare: int, keep: Callable[[Memory], bool]
) -> dict[int, Memory]:
    """By position. Up to `spare` more are added, if they are close behind."""
    found: dict[int, Memory] = {}
    taken: set[int] = set()
    patience = 3 * spare
    for at, row in _best_first(score, rows, taken):
        memory = stream.get(stream.forgotten + at + 1)
        if memory.kind != "dismissed" and keep(memory):
            found[at] = memory
            taken.add(row)
        patience -= len(found) >= count
        if patience < 0 or len(found) == count + spare:
            break
    return found


def _best_first(score: Numbers, rows: Numbers, taken: set[int]) -> Iterator[tuple[int, int]]:
    """Positions and their rows, less those whose row is in `taken`, which may grow meanwhile.

    Few are ever wanted, so they are sorted a batch at a time.
    """
    size, batch = len(score), 32
    keys = score * size + np.arange(size)
    while len(keys):
        cut = max(len(keys) - batch, 0)
        keys.partition(cut)
        for key in sorted(keys[cut:].tolist(), reverse=True):
            if (row := rows.item(at := key % size)) not in taken:
                yield at, row
        left = np.ones(size, dtype=np.bool_)
        left[list(taken)] = False
        keys, batch = keys[:cut][left[rows[keys[:cut] % size]]], batch * 8
