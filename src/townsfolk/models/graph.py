"""Building a transformer's ONNX network from its weights."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

Weights = Mapping[str, NDArray[np.float32]]
HEADS = 12
_FUSED = "com.microsoft"
"""The domain of ONNX Runtime's own operators."""


class Graph(ABC):
    """Each method adds nodes, and returns the name of their output."""

    def __init__(self, weights: Weights, epsilon: float) -> None:
        self._weights, self._epsilon = weights, epsilon
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []

    @abstractmethod
    def _dense(self, rows: str, name: str) -> str: ...

    def _model(self, inputs: Mapping[str, type], output: str) -> bytes:
        *given, result = (
            helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(np.dtype(kind)), None)
            for name, kind in {**inputs, output: np.float32}.items()
        )
        graph = helper.make_graph(self._nodes, "classifier", given, [result], self._constants)
        operators = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
        return bytes(helper.make_model(graph, opset_imports=operators, ir_version=9).SerializeToString())

    def _mixed(self, rows: str, attended: str, layer: str) -> str:
        """The rest of a layer, after its attention."""
        rows = self._normed(rows, self._dense(attended, f"{layer}.attention.output.dense"), f"{layer}.attention.output")
        wide = self._node("Gelu", self._dense(rows, f"{layer}.intermediate.dense"))
        return self._normed(rows, self._dense(wide, f"{layer}.output.dense"), f"{layer}.output")

    def _first(self, rows: str) -> str:
        start, end, axis = (self._constant(np.array([number], dtype=np.int64)) for number in (0, 1, 1))
        return self._node("Slice", rows, start, end, axis, domain="")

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
