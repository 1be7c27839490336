"""A BERT network as an ONNX graph, from token vectors to sentence vectors. No text in a batch is padded."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, helper

from retrieval.encoding.bert import Bert, layer_name
from retrieval.encoding.prepared import INPUT, OUTPUT
from retrieval.encoding.quantize import RUNTIME_DOMAIN, quantized_model

_TOKEN_AXIS = 1  # of (texts, tokens, width)


class _Builder:
    """Each method adds nodes, and returns the name of their result."""

    def __init__(self, bert: Bert) -> None:
        self.bert = bert
        self.nodes: list[NodeProto] = []
        self.arrays: dict[str, NDArray[Any]] = {}

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        output = f"{operator}_{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def constant(self, array: NDArray[Any]) -> str:
        name = f"constant_{len(self.arrays)}"
        self.arrays[name] = array
        return name

    def integers(self, *values: int) -> str:
        return self.constant(np.array(values, np.int64))

    def weight(self, name: str) -> str:
        return self.constant(self.bert.weights[name])

    def product(self, hidden: str, module: str) -> str:
        """A linear layer without its bias, which the next operator adds as it goes."""
        return self.node("MatMul", hidden, self.constant(self.bert.weights[f"{module}.weight"].T))

    def normalise(self, hidden: str, module: str) -> str:
        scale, bias = self.weight(f"{module}.weight"), self.weight(f"{module}.bias")
        return self.node("LayerNormalization", hidden, scale, bias, epsilon=self.bert.epsilon)

    def embeddings(self, tokens: str) -> str:
        weights = self.bert.weights
        positions = weights["embeddings.position_embeddings.weight"][self.bert.first_position :]
        first_segment = weights["embeddings.token_type_embeddings.weight"][0]
        length = self.node("Shape", tokens, start=_TOKEN_AXIS, end=_TOKEN_AXIS + 1)
        offsets = self.node("Slice", self.constant(positions + first_segment), self.integers(0), length)
        return self.normalise(self.node("Add", tokens, offsets), "embeddings.LayerNorm")

    def attention(self, asking: str, hidden: str, module: str) -> str:
        """What the tokens of `asking` gather from all the tokens of `hidden`."""
        biases = [self.bert.weights[f"{module}.{part}.bias"] for part in ("query", "key", "value")]
        return self.node(
            "MultiHeadAttention",
            self.product(asking, f"{module}.query"),
            self.product(hidden, f"{module}.key"),
            self.product(hidden, f"{module}.value"),
            self.constant(np.concatenate(biases)),
            num_heads=self.bert.head_count,
            domain=RUNTIME_DOMAIN,
        )

    def add_and_normalise(self, hidden: str, residual: str, module: str) -> str:
        # SkipLayerNormalization does these three steps in one, and takes four times as long.
        dense = self.node("Add", self.product(hidden, f"{module}.dense"), self.weight(f"{module}.dense.bias"))
        return self.normalise(self.node("Add", dense, residual), f"{module}.LayerNorm")

    def layer(self, asking: str, hidden: str, name: str) -> str:
        """The next vectors of the tokens in `asking`, which are all or some of those in `hidden`."""
        gathered = self.attention(asking, hidden, f"{name}.attention.self")
        attended = self.add_and_normalise(gathered, asking, f"{name}.attention.output")
        widened = self.product(attended, f"{name}.intermediate.dense")
        bias = self.weight(f"{name}.intermediate.dense.bias")
        activated = self.node("BiasGelu", widened, bias, domain=RUNTIME_DOMAIN)
        return self.add_and_normalise(activated, attended, f"{name}.output")


def bert_model(bert: Bert) -> ModelProto:
    builder = _Builder(bert)
    hidden = builder.embeddings(INPUT)
    *earlier_layers, last_layer = map(layer_name, range(bert.layer_count))
    for name in earlier_layers:
        hidden = builder.layer(hidden, hidden, name)
    # The last layer works out only the tokens that are pooled.
    pooled = hidden
    if bert.pooling == "cls":
        pooled = builder.node("Gather", hidden, builder.integers(0), axis=_TOKEN_AXIS)
    pooled = builder.layer(pooled, hidden, last_layer)
    mean = helper.make_node("ReduceMean", [pooled, builder.integers(_TOKEN_AXIS)], [OUTPUT], keepdims=0)
    width = len(bert.weights["embeddings.LayerNorm.bias"])
    return quantized_model([*builder.nodes, mean], builder.arrays, width, width)
