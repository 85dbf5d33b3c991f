"""The sentence encoders: one for English, and a slower one for fifty languages."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from townsfolk.models import hub

_Tokens = Sequence[int]
_Network = Callable[[Sequence[_Tokens]], Iterable[NDArray[np.float32]]]
"""For each of some texts of one length, a row for each token."""
_BATCH = 8
_SHORT = 30
"""Tokens. Up to here, much of the time goes on fetching the weights, which the texts of a batch share."""
_REMEMBERED = 32_768


@dataclass(frozen=True)
class _Published:
    name: str
    tokenizer: hub.HubFile
    network: hub.HubFile
    longest: int
    """Tokens. It was trained on no more."""


_ENGLISH = _Published(
    "all-MiniLM-L6-v2",
    hub.HubFile("Xenova/all-MiniLM-L6-v2", "tokenizer.json", 711_661),
    hub.HubFile("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx", 90_387_606),
    256,
)
_MULTILINGUAL = _Published(
    "paraphrase-multilingual-MiniLM-L12-v2",
    hub.HubFile("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", "tokenizer.json", 9_081_518),
    hub.HubFile("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", "model.safetensors", 470_641_600),
    128,
)


class SentenceEncoder:
    def __init__(self, language: str = "en") -> None:
        self._published = _ENGLISH if language == "en" else _MULTILINGUAL
        self.name = self._published.name
        self.files = self._published.tokenizer, self._published.network
        self._expected: dict[int, dict[str, _Tokens]] = {}

    def prepare(self, progress: hub.Progress) -> None:
        if missing := [file for file in self.files if hub.cached(file) is None]:
            which = "sentence" if self._published is _ENGLISH else "multilingual"
            progress.announce(f"Downloading the {which} encoder, once: {hub.say_size(missing)}.")
        for file in self.files:
            _checked(hub.fetch(file, progress))

    def expect(self, text: str) -> None:
        """It will be asked for, and may be encoded before then, together with another of its length."""
        if self._published is _ENGLISH and (self.name, text) not in _known:
            tokens = _load(self._published)[0].encode(text).ids
            if len(tokens) <= _SHORT:
                with _lock:
                    self._expected.setdefault(len(tokens), {})[text] = tokens

    def encode(self, text: str) -> NDArray[np.float32]:
        if (found := _known.get((self.name, text))) is not None:
            return found
        tokenizer, network = _load(self._published)
        batch = {text: tokenizer.encode(text).ids}
        # Never texts of another length: padding shifts the last bits, and a vector must depend on its text alone.
        with _lock:
            expected = self._expected.get(len(batch[text]), {})
            expected.pop(text, None)
            batch |= {other: expected.pop(other) for other in list(islice(expected, _BATCH - 1))}
        means = [rows.mean(axis=0) for rows in network(list(batch.values()))]
        vectors: list[NDArray[np.float32]] = [mean / np.float32(np.linalg.norm(mean)) for mean in means]
        with _lock:
            _known.update(zip(((self.name, one) for one in batch), vectors, strict=True))
            while len(_known) > _REMEMBERED:
                _known.popitem(last=False)
        return vectors[0]


_known: OrderedDict[tuple[str, str], NDArray[np.float32]] = OrderedDict()
"""One process may make many runs, which have many texts in common."""
_lock = threading.Lock()


@cache
def _checked(path: Path) -> Path:
    """A network with damaged weights would load, and its wrong vectors would be recorded in the run."""
    hub.check(path)
    return path


@cache
def _load(published: _Published) -> tuple[Any, _Network]:
    from tokenizers import Tokenizer, Truncation

    vocabulary, weights = (_checked(hub.fetch(one, hub.Progress())) for one in (published.tokenizer, published.network))
    # None of these libraries gives its errors a base narrower than Exception.
    try:
        tokenizer = Tokenizer.from_file(str(vocabulary))
    except Exception as error:
        raise hub.Damaged(vocabulary, "it cannot be read as a tokenizer") from error
    tokenizer.padding = None
    tokenizer.truncation = Truncation(published.longest)
    try:
        network = _on_onnx(weights) if weights.suffix == ".onnx" else _on_numpy(weights)
    except Exception as error:
        raise hub.Damaged(weights, "it cannot be loaded as a network") from error
    return tokenizer.compile(), network


def _on_numpy(path: Path) -> _Network:
    from townsfolk.models.bert import Bert

    return partial(map, Bert(path))


def _on_onnx(path: Path) -> _Network:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    # The embedded model slows tenfold when other threads compete with it.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 3
    session = onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])

    def network(texts: Sequence[_Tokens]) -> NDArray[np.float32]:
        ids = np.array(texts, dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        rows: NDArray[np.float32] = session.run(None, feed)[0]
        return rows

    return network
