"""Of two memories that answer a query in nearly the same words, the newer comes first.

Recency cannot see to this. It fades within days, and recalling the outdated one would renew it.
"""

import re
from collections.abc import Mapping, Set
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from townsfolk.mind.core.clock import Time
from townsfolk.mind.memory import Memory
from townsfolk.mind.retrieval import terms
from townsfolk.mind.retrieval.index import PAUSE, Columns, Numbers
from townsfolk.mind.text import languages
from townsfolk.mind.text.languages import Language
from townsfolk.models.vectors import cosine_of

_ALIKE, _REWORDED = 650, 720
"""The least cosine between two memories of one matter; and if the newer puts it in other words."""
_AS_NEAR = 300
"""How much further from the query the newer may be."""
_AS_RELEVANT = 40
"""The percentage of the older one's relevance that it must have."""
_AS_WEIGHTY = 3
"""How much less important it may be."""
_RESTATED, _RECALLED = 40, 25
"""The percentage of the older one's terms that the newer has: if it restates it, and at the least."""
_NAME_OR_NUMBER = re.compile(r"\b(?:[A-ZÀ-Þ]|\d)\w*")


def outdated(
    columns: Columns,
    query: str,
    now: Time,
    found: Mapping[int, Memory],
    cosine: Numbers,
    relevance: Numbers,
    folded: Set[int],
) -> list[tuple[int, int]]:
    """Pairs of places in `found`, which is by position: a memory, and a newer one further down that overtakes it.

    The places that are `folded` into a habit would all overtake. Only the latest may, and only if it tells of a state.
    """
    memories, rows = list(found.values()), columns.rows.take(list(found))
    near, bearing = cosine[rows].tolist(), [relevance.item(at) for at in found]
    when = [(memory.time, at) for at, memory in found.items()]
    for place, once in enumerate(columns.once[rows].tolist()):
        if not once:  # a door may be open, then shut, and then open again
            when[place] = max(when[place], columns.latest(rows.item(place), now))
    latest = max(folded, key=when.__getitem__, default=None)
    barred = {one for one in folded if one != latest or memories[one].source.kind in ("action", "inference")}
    language = languages.current()
    read = [_read(memory.text, language) for memory in memories]
    return [
        (old, new)
        for old, new in combinations(range(len(found)), 2)
        if when[old] < when[new]
        and new not in barred
        and near[old] - _AS_NEAR <= near[new]
        and bearing[old] * _AS_RELEVANT <= bearing[new] * 100
        and memories[old].importance - _AS_WEIGHTY <= memories[new].importance
        and (least := _least_cosine(read[old], read[new], query, when[new][0] - when[old][0])) is not None
        and cosine_of(columns.vectors[rows[old]], columns.vectors[rows[new]]) >= least
    ]


class _Reading(NamedTuple):
    terms: frozenset[str]
    subject: tuple[str, ...]
    asks: bool


@lru_cache(4096)
def _read(text: str, language: Language) -> _Reading:
    subject, asks = terms.of(text)[:1], terms.asks(text.rstrip('"”» ')[-1:])
    # Any two lines between the same people would be alike by their openings.
    own = frozenset(subject + terms.of(terms.words_said(text)))
    return _Reading(own, subject, asks)


def _least_cosine(old: _Reading, new: _Reading, query: str, later: Time) -> int | None:
    """How alike they must be for the newer to overtake. None if it cannot."""
    echoes = later <= PAUSE and old.subject != new.subject
    kept = 100 * len(old.terms & new.terms) // (len(old.terms) or 1)
    if new.asks or echoes or kept < _RECALLED:
        return None
    dropped = old.terms - new.terms
    if kept >= _RESTATED and dropped.isdisjoint(terms.of(query)):
        return _ALIKE
    # Whoever has moved need not be said to "live" anywhere. But Bo's move does not outdate Ann's address.
    return _REWORDED if dropped.isdisjoint(terms.of(" ".join(_NAME_OR_NUMBER.findall(query)))) else None
