"""8-bit matrix products that leave a text's vector independent of its batch.

ONNX Runtime's dynamic quantization takes one scale for a whole batch, which breaks determinism, and
its block-wise form is half as slow again. Here each token has its own scale, and products are exact.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper, save

from retrieval.encoding.prepared import INPUT, MODEL_FILE, OUTPUT, PROBE_FILE, PROBE_WIDTH

OPSET = 18
RUNTIME_DOMAIN = "com.microsoft"  # ONNX Runtime's own operators
_IR_VERSION = 8  # onnx would write its newest, which the installed runtime may not read
_LARGEST = 127
_CONSTANTS = {"last_axis": np.array([-1]), "step": np.array(1 / _LARGEST, "f4"), "zero": np.array(128, "u1")}


def quantized_model(
    nodes: Iterable[NodeProto], arrays: dict[str, NDArray[Any]], token_width: int, vector_width: int
) -> ModelProto:
    """The model of `nodes` and their constant `arrays`, in which each product with a constant has 8 bits."""
    arrays = arrays | _CONSTANTS
    rewritten: list[NodeProto] = []
    in_bytes: set[str] = set()
    for node in nodes:
        if node.op_type != "MatMul" or node.input[1] not in arrays:
            rewritten.append(node)
            continue
        hidden, weight = node.input
        scale = np.maximum(np.abs(arrays[weight]).max(axis=0), 1e-12) / _LARGEST
        arrays |= {weight: np.rint(arrays[weight] / scale).astype(np.int8), f"{weight}/scale": scale}
        if hidden not in in_bytes:  # query, key and value share an input
            in_bytes.add(hidden)
            rewritten += _to_bytes(hidden)
        rewritten += _product(hidden, weight, node.output[0])

    graph = helper.make_graph(
        rewritten,
        "encoder",
        [helper.make_tensor_value_info(INPUT, TensorProto.FLOAT, ["texts", "length", token_width])],
        [helper.make_tensor_value_info(OUTPUT, TensorProto.FLOAT, ["texts", vector_width])],
    )
    opsets = [helper.make_opsetid("", OPSET), helper.make_opsetid(RUNTIME_DOMAIN, 1)]
    model = helper.make_model(graph, opset_imports=opsets, ir_version=_IR_VERSION)
    model.graph.initializer.extend(numpy_helper.from_array(array, name) for name, array in arrays.items())
    return model


def save_network(model: ModelProto, folder: Path) -> None:
    """Writes `model`, and beside it the probe: a model that gives each text the mean of all its numbers."""
    save(model, folder / MODEL_FILE)
    nodes = [
        helper.make_node("MatMul", [INPUT, "shares"], ["means"]),
        helper.make_node("ReduceMean", ["means", "token_axis"], [OUTPUT], keepdims=0),
    ]
    shares = np.full((PROBE_WIDTH, PROBE_WIDTH), 1 / PROBE_WIDTH, np.float32)
    probe = quantized_model(nodes, {"shares": shares, "token_axis": np.array([1])}, PROBE_WIDTH, PROBE_WIDTH)
    save(probe, folder / PROBE_FILE)


def _to_bytes(hidden: str) -> list[NodeProto]:
    return [
        helper.make_node("Abs", [hidden], [f"{hidden}/abs"]),
        helper.make_node("ReduceMax", [f"{hidden}/abs", "last_axis"], [f"{hidden}/peak"]),
        helper.make_node("Div", [hidden, f"{hidden}/peak"], [f"{hidden}/unit"]),
        helper.make_node("QuantizeLinear", [f"{hidden}/unit", "step", "zero"], [f"{hidden}/bytes"]),
    ]


def _product(hidden: str, weight: str, output: str) -> list[NodeProto]:
    inputs = [f"{hidden}/bytes", weight, "step", f"{weight}/scale", "zero"]
    return [
        helper.make_node("MatMulIntegerToFloat", inputs, [f"{weight}/product"], domain=RUNTIME_DOMAIN),
        helper.make_node("Mul", [f"{weight}/product", f"{hidden}/peak"], [output]),
    ]
