"""The entailment model of the measures. It is larger than the minds' own, and so does not share their mistakes."""

import math
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from townsfolk.models import hub, loading, odds, published
from townsfolk.models.entailment import Entailment
from townsfolk.models.form import Odds
from townsfolk.models.stock import stocked_odds

if TYPE_CHECKING:
    from townsfolk.models.deberta import Deberta

_VERDICTS = ("supported", "open", "contradicted")
"""In the order of the network's outputs."""
_TITLE = "measures' entailment model"
_Files = tuple[hub.HubFile, ...]


class Referee:
    """It is fetched and loaded only when it is first asked."""

    def __init__(self, language: str = "en", progress: hub.Progress | None = None) -> None:
        self.files = published.REFEREE if language == "en" else published.MULTILINGUAL_REFEREE
        self._progress: hub.Progress | None = progress

    def prepare(self, progress: hub.Progress) -> None:
        loading.fetch(_TITLE, self.files, progress)

    def __call__(self, text: str, claim: str) -> Entailment:
        if self._progress:
            self.prepare(self._progress)
            self._progress = None
        return _judged(self.files, text, claim)


@lru_cache(100_000)
def _judged(files: _Files, text: str, claim: str) -> Entailment:
    question = (*(one.etag for one in files), text, claim)
    return Entailment(stocked_odds(question, lambda: _odds(files, text, claim)))


def _odds(files: _Files, text: str, claim: str) -> Odds:
    tokenizer, network = _load(files)
    pair = tokenizer.encode((text.encode(errors="replace").decode(), claim.encode(errors="replace").decode()))
    shares = dict(zip(_VERDICTS, map(math.exp, network.logits(pair.ids)), strict=True))
    return odds.in_thousandths(shares) or {}


@cache
def _load(files: _Files) -> tuple[Any, "Deberta"]:
    from townsfolk.models.deberta import LONGEST, Deberta

    vocabulary, weights = loading.fetch(_TITLE, files, hub.Progress())
    return loading.load(vocabulary, weights, LONGEST, Deberta)
