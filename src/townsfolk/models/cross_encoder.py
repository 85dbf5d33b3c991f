"""A MiniLM checkpoint with a classifier, made into an 8-bit ONNX network. It is six times as fast as on NumPy."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

from townsfolk.models.loading import onnx_session

_Weights = Mapping[str, NDArray[np.float32]]
_FUSED = "com.microsoft"
"""The domain of ONNX Runtime's own operators."""
_HEADS = 12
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


class _Graph:
    """Each method adds nodes, and returns the name of their output."""

    def __init__(self, weights: _Weights, roberta: bool) -> None:
        self._weights = weights
        self._head = ("classifier.dense", "classifier.out_proj") if roberta else ("pooler.dense", "classifier")
        self._epsilon = 1e-5 if roberta else 1e-12
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []

    def whole(self) -> bytes:
        rows = self._normed("words", "places", "embeddings")
        layers = sum(name.endswith("intermediate.dense.bias") for name in self._weights)
        for number in range(layers):
            rows = self._layer(rows, f"encoder.layer.{number}", last=number == layers - 1)
        logit = self._dense(self._node("Tanh", self._dense(rows, self._head[0]), domain=""), self._head[1])
        *inputs, output = (
            helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in ("words", "places", logit)
        )
        graph = helper.make_graph(self._nodes, "classifier", inputs, [output], self._constants)
        operators = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
        return bytes(helper.make_model(graph, opset_imports=operators, ir_version=9).SerializeToString())

    def _layer(self, rows: str, layer: str, last: bool) -> str:
        key, value = (self._dense(rows, f"{layer}.attention.self.{part}") for part in ("key", "value"))
        if last:  # the classifier reads the first token alone
            start, end, axis = (self._constant(np.array([number], dtype=np.int64)) for number in (0, 1, 1))
            rows = self._node("Slice", rows, start, end, axis, domain="")
        query = self._dense(rows, f"{layer}.attention.self.query")
        mixed = self._node("MultiHeadAttention", query, key, value, num_heads=_HEADS)
        rows = self._normed(rows, self._dense(mixed, f"{layer}.attention.output.dense"), f"{layer}.attention.output")
        wide = self._node("Gelu", self._dense(rows, f"{layer}.intermediate.dense"))
        return self._normed(rows, self._dense(wide, f"{layer}.output.dense"), f"{layer}.output")

    def _dense(self, rows: str, name: str) -> str:
        weight = self._weights[f"{name}.weight"].T
        steps = np.abs(weight).max(axis=0) / np.float32(_LARGEST)
        parts = np.rint(weight / steps).astype(np.int8), steps, self._weights[f"{name}.bias"]
        levels, scale, bias = map(self._constant, parts)
        return self._node("DynamicQuantizeMatMul", rows, levels, scale, "", bias)

    def _normed(self, rows: str, added: str, name: str) -> str:
        gain, bias = (self._constant(self._weights[f"{name}.LayerNorm.{part}"]) for part in ("weight", "bias"))
        return self._node("SkipLayerNormalization", rows, added, gain, bias, epsilon=self._epsilon)

    def _node(self, operator: str, *inputs: str, domain: str = _FUSED, **attributes: Any) -> str:
        name = f"node{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [name], domain=domain, **attributes))
        return name

    def _constant(self, value: NDArray[Any]) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.ascontiguousarray(value), name))
        return name
