"""A MiniLM checkpoint with a classifier, made into an 8-bit ONNX network. It is six times as fast as on NumPy."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from townsfolk.models.graph import HEADS, Graph, Weights
from townsfolk.models.loading import onnx_session

_LARGEST = 63
"""With weights of more than seven bits, the sums overflow on processors that lack VNNI."""


class CrossEncoder:
    """It takes a BERT or a RoBERTa."""

    def __init__(self, checkpoint: Path) -> None:
        stored = load_file(checkpoint)
        weights = {name.removeprefix("bert.").removeprefix("roberta."): value for name, value in stored.items()}
        self._words, self._positions, self._segments = (
            weights[f"embeddings.{table}_embeddings.weight"] for table in ("word", "position", "token_type")
        )
        if roberta := "classifier.out_proj.bias" in weights:
            self._positions = self._positions[2:]  # it counts on from the number of its padding token
        self._session = onnx_session(_Graph(weights, roberta).whole())

    def logits(self, tokens: Sequence[int], segments: Sequence[int]) -> list[float]:
        """`segments` says which of the two texts each token is of."""
        places = self._positions[: len(tokens)] + self._segments.take(segments, axis=0, mode="clip")
        feed = {"words": self._words[list(tokens)][None], "places": places[None]}
        found: list[float] = self._session.run(None, feed)[0].ravel().tolist()
        return found


class _Graph(Graph):
    def __init__(self, weights: Weights, roberta: bool) -> None:
        super().__init__(weights, 1e-5 if roberta else 1e-12)
        self._head = ("classifier.dense", "classifier.out_proj") if roberta else ("pooler.dense", "classifier")

    def whole(self) -> bytes:
        rows = self._normed("words", "places", "embeddings")
        layers = sum(name.endswith("intermediate.dense.bias") for name in self._weights)
        for number in range(layers):
            rows = self._layer(rows, f"encoder.layer.{number}", last=number == layers - 1)
        logit = self._dense(self._node("Tanh", self._dense(rows, self._head[0]), domain=""), self._head[1])
        return self._model({"words": np.float32, "places": np.float32}, logit)

    def _layer(self, rows: str, layer: str, last: bool) -> str:
        key, value = (self._dense(rows, f"{layer}.attention.self.{part}") for part in ("key", "value"))
        if last:  # the classifier reads the first token alone
            rows = self._first(rows)
        query = self._dense(rows, f"{layer}.attention.self.query")
        return self._mixed(rows, self._node("MultiHeadAttention", query, key, value, num_heads=HEADS), layer)

    def _dense(self, rows: str, name: str) -> str:
        weight = self._weights[f"{name}.weight"].T
        steps = np.abs(weight).max(axis=0) / np.float32(_LARGEST)
        parts = np.rint(weight / steps).astype(np.int8), steps, self._weights[f"{name}.bias"]
        levels, scale, bias = map(self._constant, parts)
        return self._node("DynamicQuantizeMatMul", rows, levels, scale, "", bias)
