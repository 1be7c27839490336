"""8-bit matrix products that leave a text's vector independent of its batch.

ONNX Runtime's dynamic quantization takes one scale for a whole batch, which breaks determinism, and
its block-wise form is half as slow again. Here each token has its own scale, and products are exact.
"""

import numpy as np
from onnx import ModelProto, NodeProto, helper, numpy_helper


def quantize_by_row(model: ModelProto) -> None:
    graph = model.graph
    arrays = {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer}
    arrays |= {"last_axis": np.array([-1]), "step": np.array(1 / 127, "f4"), "zero": np.array(128, "u1")}
    nodes: list[NodeProto] = []
    quantized: set[str] = set()
    for node in graph.node:
        if node.op_type != "MatMul" or node.input[1] not in arrays:
            nodes.append(node)
            continue
        x, w = node.input
        scale = np.maximum(np.abs(arrays[w]).max(axis=0), 1e-12) / 127
        arrays |= {w: np.rint(arrays[w] / scale).astype(np.int8), f"{w}/scale": scale}
        if x not in quantized:  # query, key and value share an input
            quantized.add(x)
            nodes += [
                helper.make_node("Abs", [x], [f"{x}/abs"]),
                helper.make_node("ReduceMax", [f"{x}/abs", "last_axis"], [f"{x}/peak"]),
                helper.make_node("Div", [x, f"{x}/peak"], [f"{x}/unit"]),
                helper.make_node("QuantizeLinear", [f"{x}/unit", "step", "zero"], [f"{x}/bytes"]),
            ]
        inputs = [f"{x}/bytes", w, "step", f"{w}/scale", "zero"]
        nodes += [
            helper.make_node("MatMulIntegerToFloat", inputs, [f"{w}/product"], domain="com.microsoft"),
            helper.make_node("Mul", [f"{w}/product", f"{x}/peak"], node.output),
        ]
    tensors = [numpy_helper.from_array(array, name) for name, array in arrays.items()]
    graph.CopyFrom(helper.make_graph(nodes, graph.name, graph.input, graph.output, tensors))
    model.opset_import.append(helper.make_opsetid("com.microsoft", 1))
