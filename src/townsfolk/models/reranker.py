"""The reranker: it reads a question and a text together, and says how well the text answers. English only."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from townsfolk.models import hub

if TYPE_CHECKING:
    from townsfolk.models.bert import Bert

_REPOSITORY = "cross-encoder/ms-marco-MiniLM-L6-v2"
_FILES = hub.HubFile(_REPOSITORY, "tokenizer.json", 711_396), hub.HubFile(_REPOSITORY, "model.safetensors", 90_870_598)
_LONGEST = 256
"""Tokens of the two together. The time grows faster than the length."""


class Reranker:
    files = _FILES

    def prepare(self, progress: hub.Progress) -> None:
        if missing := [file for file in self.files if hub.cached(file) is None]:
            progress.announce(f"Downloading the reranker, once: {hub.say_size(missing)}.")
        for file in self.files:
            hub.fetch(file, progress)

    def fit(self, question: str, texts: Sequence[str]) -> list[int]:
        """For each text, a logit in thousandths: about 10,000 for a plain answer, and -11,000 for none."""
        tokenizer, network = _load()
        pairs = (tokenizer.encode((question, text)) for text in texts)
        return [round(1000 * network.classify(pair.ids, pair.type_ids)) for pair in pairs]


@cache
def _load() -> tuple[Any, "Bert"]:
    from tokenizers import Tokenizer, Truncation

    from townsfolk.models.bert import Bert

    vocabulary, weights = (hub.fetch(file, hub.Progress()) for file in _FILES)
    for path in (vocabulary, weights):
        hub.check(path)
    # Neither library gives its errors a base narrower than Exception.
    try:
        tokenizer = Tokenizer.from_file(str(vocabulary))
    except Exception as error:
        raise hub.Damaged(vocabulary, "it cannot be read as a tokenizer") from error
    tokenizer.padding = None
    tokenizer.truncation = Truncation(_LONGEST)
    try:
        network = Bert(weights)
    except Exception as error:
        raise hub.Damaged(weights, "it cannot be loaded as a network") from error
    return tokenizer.compile(), network
