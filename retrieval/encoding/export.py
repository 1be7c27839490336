"""Merges an adapter and exports the encoder to ONNX: `python -m retrieval.encoding.export BASE FOLDER`.

It runs as a subprocess so that the server never imports torch. Progress goes out as JSON lines.
"""

import io
import json
import shutil
import sys
from pathlib import Path

import numpy as np
import onnx
import torch
from peft.tuners.lora import LoraLayer
from sentencepiece import SentencePieceProcessor

from retrieval.encoding.quantize import quantize_by_row
from retrieval.encoding.torch_model import TorchEncoder, download


def _report(message: str, done: float, total: float | None) -> None:
    print(json.dumps([message, done, total]), flush=True)


def export(base: str, folder: Path) -> None:
    source = download(base, _report)
    _report(f"Exporting {base}", 0, None)
    adapter = folder / "adapter.safetensors"
    encoder = TorchEncoder.load(source, adapter.read_bytes() if adapter.exists() else None)
    for module in encoder.modules():
        if isinstance(module, LoraLayer):
            module.merge()

    token_vectors = encoder.transformer.get_input_embeddings().weight.detach().half().numpy()
    if (pieces_file := source / "sentencepiece.bpe.model").exists():
        pieces = SentencePieceProcessor(model_proto=pieces_file.read_bytes())
        in_piece_order = encoder.tokenizer.convert_tokens_to_ids(pieces.id_to_piece(list(range(len(pieces)))))
        token_vectors = token_vectors[in_piece_order]
        shutil.copyfile(pieces_file, folder / "pieces.model")
    else:
        encoder.tokenizer.backend_tokenizer.save(str(folder / "tokenizer.json"))
    np.save(folder / "tokens.npy", token_vectors)

    example = torch.zeros(2, 5, token_vectors.shape[1])
    graph = io.BytesIO()
    torch.onnx.export(
        encoder,
        (example,),
        graph,  # type: ignore[arg-type]
        input_names=["tokens"],
        output_names=["vectors"],
        dynamic_axes={"tokens": {0: "texts", 1: "length"}, "vectors": {0: "texts"}},
        opset_version=18,
        dynamo=False,
    )
    model = onnx.load_from_string(graph.getvalue())
    model.graph.output[0].type.tensor_type.shape.dim[1].dim_value = encoder(example).shape[1]
    quantize_by_row(model)
    onnx.save(model, folder / "model.onnx")


if __name__ == "__main__":
    try:
        export(sys.argv[1], Path(sys.argv[2]))
    except Exception as error:  # the parent shows the last line
        sys.exit(f"{type(error).__name__}: {' '.join(str(error).split())[:300]}")
