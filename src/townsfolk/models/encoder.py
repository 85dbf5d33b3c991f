"""The sentence encoders: one for English, and a slower one for fifty languages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from townsfolk.models import hub

_Network = Callable[[Sequence[int]], NDArray[np.float32]]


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

    def prepare(self, progress: hub.Progress) -> None:
        if missing := [file for file in self.files if hub.cached(file) is None]:
            which = "sentence" if self._published is _ENGLISH else "multilingual"
            progress.announce(f"Downloading the {which} encoder, once: {hub.say_size(missing)}.")
        for file in self.files:
            _checked(hub.fetch(file, progress))

    def encode(self, text: str) -> NDArray[np.float32]:
        return _encode(self._published, text)


@lru_cache(8192)  # every run embeds the same few hundred examples, and one process may make many runs
def _encode(published: _Published, text: str) -> NDArray[np.float32]:
    # One text at a time: padding in a batch shifts the last bits, and a vector must depend on its text alone.
    tokenizer, network = _load(published)
    mean: NDArray[np.float32] = network(tokenizer.encode(text).ids).mean(axis=0)
    return mean / np.float32(np.linalg.norm(mean))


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

    return Bert(path)


def _on_onnx(path: Path) -> _Network:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    # The embedded model slows tenfold when other threads compete with it.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 3
    session = onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])

    def network(tokens: Sequence[int]) -> NDArray[np.float32]:
        ids = np.array([tokens], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        rows: NDArray[np.float32] = session.run(None, feed)[0][0]
        return rows

    return network
