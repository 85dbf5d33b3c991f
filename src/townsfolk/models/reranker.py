"""The reranker: it reads a question and a text together, and says how well the text answers. English only."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from townsfolk.models import hub, loading, published
from townsfolk.models.request import BadModel

if TYPE_CHECKING:
    from townsfolk.models.cross_encoder import CrossEncoder

_LONGEST = 256
"""Tokens of the two together. The time grows faster than the length."""


class Reranker:
    files = published.RERANKER

    def __init__(self, language: str = "en") -> None:
        if language != "en":
            raise BadModel(f"the reranker reads English only, and the language here is {language!r}. Do without it.")

    def prepare(self, progress: hub.Progress) -> None:
        loading.fetch("reranker", published.RERANKER, progress)
        _load()

    def fit(self, question: str, text: str) -> int:
        """A logit in thousandths: about 10,000 for a plain answer, and -11,000 for none."""
        return _fit(question, text)


@lru_cache(4096)  # a survey puts one question to many who remember the same things
def _fit(question: str, text: str) -> int:
    tokenizer, network = _load()
    pair = tokenizer.encode((question, text))
    return round(1000 * network.logits(pair.ids, pair.type_ids)[0])


@cache
def _load() -> tuple[Any, "CrossEncoder"]:
    from townsfolk.models.cross_encoder import CrossEncoder

    vocabulary, weights = loading.fetch("reranker", published.RERANKER, hub.Progress())
    return loading.load(vocabulary, weights, _LONGEST, CrossEncoder)
