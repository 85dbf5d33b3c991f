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

from townsfolk.models import hub, loading, published

_Tokens = Sequence[int]
_Network = Callable[[Sequence[_Tokens]], Iterable[NDArray[np.float32]]]
"""For each of some texts of one length, a row for each token."""
_BATCH = 8
_BATCHES_AHEAD = 4
_SHORT = 30
"""Tokens. Up to here, much of the time goes on fetching the weights, which the texts of a batch share."""
_REMEMBERED = 32_768


@dataclass(frozen=True)
class _Encoder:
    name: str
    title: str
    files: tuple[hub.HubFile, ...]
    """The tokenizer and the network."""
    longest: int
    """Tokens. It was trained on no more."""


_ENGLISH = _Encoder("all-MiniLM-L6-v2", "sentence encoder", published.ENGLISH, 256)
_MULTILINGUAL = _Encoder("paraphrase-multilingual-MiniLM-L12-v2", "multilingual encoder", published.MULTILINGUAL, 128)


class SentenceEncoder:
    def __init__(self, language: str = "en") -> None:
        self._model = _ENGLISH if language == "en" else _MULTILINGUAL
        self.name = self._model.name
        self.files = self._model.files
        self._expected: dict[int, dict[str, _Tokens]] = {}

    def prepare(self, progress: hub.Progress) -> None:
        loading.fetch(self._model.title, self.files, progress)

    def expect(self, text: str) -> None:
        """It will be asked for, and may be encoded before then, together with another of its length."""
        if self._model is _ENGLISH and (self.name, text) not in _known:
            tokens = _load(self._model)[0].encode(text).ids
            if len(tokens) <= _SHORT:
                with _lock:
                    self._expected.setdefault(len(tokens), {})[text] = tokens

    def encode(self, text: str) -> NDArray[np.float32]:
        if (found := _known.get((self.name, text))) is not None:
            return found
        tokens = _load(self._model)[0].encode(text).ids
        with _lock:
            expected = self._expected.get(len(tokens), {})
            expected.pop(text, None)
            batch = {text: tokens} | _take(expected, _BATCH - 1)
        return self._encode_all(batch)[0]

    def work_ahead(self) -> bool:
        """Encode some of what is expected. False if too little is waiting to be worth it. Any thread may call it."""
        for _ in range(_BATCHES_AHEAD):
            with _lock:
                most = max(self._expected.values(), key=len, default={})
                if len(most) < _BATCH // 2:
                    return False
                batch = _take(most, _BATCH)
            self._encode_all(batch)
        return True

    def _encode_all(self, batch: dict[str, _Tokens]) -> list[NDArray[np.float32]]:
        """All have one length: padding shifts the last bits, and a vector must depend on its text alone."""
        means = [rows.mean(axis=0) for rows in _load(self._model)[1](list(batch.values()))]
        vectors: list[NDArray[np.float32]] = [mean / np.float32(np.linalg.norm(mean)) for mean in means]
        with _lock:
            _known.update(zip(((self.name, one) for one in batch), vectors, strict=True))
            while len(_known) > _REMEMBERED:
                _known.popitem(last=False)
        return vectors


def _take(expected: dict[str, _Tokens], count: int) -> dict[str, _Tokens]:
    return {text: expected.pop(text) for text in list(islice(expected, count))}


_known: OrderedDict[tuple[str, str], NDArray[np.float32]] = OrderedDict()
"""One process may make many runs, which have many texts in common."""
_lock = threading.Lock()


@cache
def _load(model: _Encoder) -> tuple[Any, _Network]:
    vocabulary, weights = loading.fetch(model.title, model.files, hub.Progress())
    return loading.load(vocabulary, weights, model.longest, _on_onnx if weights.suffix == ".onnx" else _on_numpy)


def _on_numpy(path: Path) -> _Network:
    from townsfolk.models.bert import Bert

    return partial(map, Bert(path))


def _on_onnx(path: Path) -> _Network:
    session = loading.onnx_session(str(path))

    def network(texts: Sequence[_Tokens]) -> NDArray[np.float32]:
        ids = np.array(texts, dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        rows: NDArray[np.float32] = session.run(None, feed)[0]
        return rows

    return network
