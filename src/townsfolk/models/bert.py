"""A BERT network on NumPy, for an encoder whose publisher's checkpoint is used as it is."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from scipy.special import erf
from threadpoolctl import ThreadpoolController

_Floats = NDArray[np.float32]
_WORDS = "embeddings.word_embeddings.weight"
_HEAD = 32
"""The width of one head of attention, in every MiniLM."""


class Bert:
    def __init__(self, checkpoint: Path) -> None:
        self._file = cast(Any, safe_open(checkpoint, framework="np"))
        # The words' vectors are four fifths of the file, and few of them are ever needed.
        self._words = self._file.get_slice(_WORDS)
        names = self._file.keys()
        self._weights: dict[str, _Floats] = {name: self._file.get_tensor(name) for name in names if name != _WORDS}
        self._layers = sum(name.endswith("intermediate.dense.bias") for name in names)
        self._threads = ThreadpoolController()

    def __call__(self, tokens: Sequence[int]) -> _Floats:
        """A row for each token."""
        rows = np.concatenate([self._words[token : token + 1] for token in tokens])
        rows += self._weights["embeddings.position_embeddings.weight"][: len(tokens)]
        rows = self._normed(rows + self._weights["embeddings.token_type_embeddings.weight"][0], "embeddings")
        # The embedded model slows tenfold when other threads compete with it.
        with self._threads.limit(limits=1, user_api="blas"):
            for number in range(self._layers):
                rows = self._layer(rows, f"encoder.layer.{number}")
        return rows

    def _layer(self, rows: _Floats, layer: str) -> _Floats:
        query, key, value = (
            self._dense(rows, f"{layer}.attention.self.{part}").reshape(len(rows), -1, _HEAD).transpose(1, 0, 2)
            for part in ("query", "key", "value")
        )
        scores = query @ key.transpose(0, 2, 1) / np.float32(_HEAD**0.5)
        shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
        mixed = (shares / shares.sum(axis=-1, keepdims=True) @ value).transpose(1, 0, 2).reshape(rows.shape)
        rows = self._normed(rows + self._dense(mixed, f"{layer}.attention.output.dense"), f"{layer}.attention.output")
        wide = self._dense(rows, f"{layer}.intermediate.dense")
        wide *= (1 + erf(wide / np.float32(2**0.5))) / 2
        return self._normed(rows + self._dense(wide, f"{layer}.output.dense"), f"{layer}.output")

    def _dense(self, rows: _Floats, name: str) -> _Floats:
        return (self._weights[f"{name}.weight"] @ rows.T).T + self._weights[f"{name}.bias"]

    def _normed(self, rows: _Floats, name: str) -> _Floats:
        centred = rows - rows.mean(axis=-1, keepdims=True)
        scaled: _Floats = centred / np.sqrt((centred * centred).mean(axis=-1, keepdims=True) + np.float32(1e-12))
        return scaled * self._weights[f"{name}.LayerNorm.weight"] + self._weights[f"{name}.LayerNorm.bias"]
