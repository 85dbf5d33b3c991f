"""A DeBERTa-v3 checkpoint with a classifier, made into an 8-bit ONNX network."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from townsfolk.models.graph import HEADS, Graph, Weights
from townsfolk.models.loading import onnx_session

LONGEST = 128
"""Tokens. Up to this distance, each has a vector of its own in the checkpoint."""
_EPSILON, _WIDTH = 1e-7, 64
_SCALE = (3 * _WIDTH) ** -0.5
_BLOCK = 128
"""So many numbers share a step. With one step for all, DeBERTa's few huge activations drown the rest."""


class Deberta:
    def __init__(self, checkpoint: Path) -> None:
        stored = {name.removeprefix("deberta."): value for name, value in load_file(checkpoint).items()}
        self._words = stored.pop("embeddings.word_embeddings.weight")
        weights = {name: stored.pop(name).astype(np.float32) for name in list(stored)}
        self._norm = {name: value for name, value in weights.items() if name.startswith("embeddings.LayerNorm")}
        self._session = onnx_session(_Graph(weights).whole())

    def logits(self, tokens: Sequence[int]) -> list[float]:
        count, rows = len(tokens), self._words[list(tokens)].astype(np.float32)
        ahead = np.tile(np.arange(count)[:, None] - np.arange(count) + LONGEST, (1, HEADS, 1, 1)).astype(np.int64)
        feed = {"words": _normal(rows, self._norm, "embeddings")[None], "ahead": ahead, "behind": 2 * LONGEST - ahead}
        found: list[float] = self._session.run(None, feed)[0].ravel().tolist()
        return found


def _normal(rows: NDArray[np.float32], weights: Weights, name: str) -> NDArray[np.float32]:
    even = (rows - rows.mean(1, keepdims=True)) / np.sqrt(rows.var(1, keepdims=True) + _EPSILON)
    return np.asarray(even * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"], np.float32)


class _Graph(Graph):
    def __init__(self, weights: Weights) -> None:
        super().__init__(weights, _EPSILON)
        distances = weights["encoder.rel_embeddings.weight"]
        middle = len(distances) // 2
        self._distances = _normal(distances[middle - LONGEST : middle + LONGEST], weights, "encoder")

    def whole(self) -> bytes:
        rows = "words"
        for number in range(sum(name.endswith("intermediate.dense.bias") for name in self._weights)):
            rows = self._layer(rows, f"encoder.layer.{number}")
        logit = self._dense(self._node("Gelu", self._dense(self._first(rows), "pooler.dense")), "classifier")
        return self._model({"words": np.float32, "ahead": np.int64, "behind": np.int64}, logit)

    def _layer(self, rows: str, layer: str) -> str:
        """A word attends to another by what each is, and by what each is against the distance between them."""
        names = [f"{layer}.attention.self.{part}_proj" for part in ("query", "key", "value")]
        query, key, value = (self._dense(rows, name) for name in names)
        back = self._node("Transpose", self._by_distance(key, names[0], "behind"), domain="", perm=[0, 1, 3, 2])
        bias = self._node("Add", self._by_distance(query, names[1], "ahead"), back, domain="")
        attended = self._node("MultiHeadAttention", query, key, value, "", "", bias, num_heads=HEADS, scale=_SCALE)
        return self._mixed(rows, attended, layer)

    def _by_distance(self, rows: str, against: str, distances: str) -> str:
        table = self._distances @ self._weights[f"{against}.weight"].T + self._weights[f"{against}.bias"]
        table = table.reshape(-1, HEADS, _WIDTH).transpose(1, 2, 0) * np.float32(_SCALE)
        heads = self._node("Reshape", rows, self._constant(np.array([1, -1, HEADS, _WIDTH], np.int64)), domain="")
        heads = self._node("Transpose", heads, domain="", perm=[0, 2, 1, 3])
        scores = self._node("MatMul", heads, self._constant(table), domain="")
        return self._node("GatherElements", scores, distances, domain="", axis=3)

    def _dense(self, rows: str, name: str) -> str:
        outputs, inputs = self._weights[f"{name}.weight"].shape
        blocks = self._weights[f"{name}.weight"].reshape(outputs, -1, _BLOCK)
        steps = np.maximum(np.abs(blocks).max(axis=2), np.float32(1e-9)) / np.float32(127)
        parts = (np.rint(blocks / steps[..., None]) + 128).astype(np.uint8), steps, self._weights[f"{name}.bias"]
        levels, scale, bias = map(self._constant, parts)
        shape = {"K": inputs, "N": outputs, "bits": 8, "block_size": _BLOCK, "accuracy_level": 4}
        return self._node("MatMulNBits", rows, levels, scale, "", "", bias, **shape)
