"""Exports any sentence-transformers model, with the adapter on standard input if there is one.

python -m retrieval.encoding.torch_export SOURCE NETWORK_FOLDER TOKENS_FOLDER
"""

import io
import shutil
import sys
from pathlib import Path

import numpy as np
import onnx
import torch
from peft.tuners.lora import LoraLayer
from sentencepiece import SentencePieceProcessor

from retrieval.encoding import bases, prepared
from retrieval.encoding.quantize import OPSET, quantized_model, save_network
from retrieval.encoding.torch_model import TorchEncoder
from retrieval.folders import built_once


def export(source: Path, adapter: bytes, target: prepared.Prepared) -> None:
    encoder = TorchEncoder.load(source, adapter)
    for module in encoder.modules():
        if isinstance(module, LoraLayer):
            module.merge()
    built_once(target.tokens, lambda folder: _write_tokens(encoder, source, folder))
    built_once(target.network, lambda folder: _write_network(encoder, folder))


def _write_tokens(encoder: TorchEncoder, source: Path, folder: Path) -> None:
    token_vectors = encoder.transformer.get_input_embeddings().weight.detach().half().numpy()
    if (pieces_file := source / bases.PIECES_FILE).exists():
        pieces = SentencePieceProcessor(model_proto=pieces_file.read_bytes())
        in_piece_order = encoder.tokenizer.convert_tokens_to_ids(pieces.id_to_piece(list(range(len(pieces)))))
        token_vectors = token_vectors[in_piece_order]
        shutil.copyfile(pieces_file, folder / prepared.PIECES_FILE)
    else:
        encoder.tokenizer.backend_tokenizer.save(str(folder / prepared.TOKENIZER_FILE))
    np.save(folder / prepared.VECTORS_FILE, token_vectors)


def _write_network(encoder: TorchEncoder, folder: Path) -> None:
    token_width = encoder.transformer.get_input_embeddings().embedding_dim
    example = torch.zeros(2, 5, token_width)
    exported = io.BytesIO()
    torch.onnx.export(
        encoder,
        (example,),
        exported,  # type: ignore[arg-type]
        input_names=[prepared.INPUT],
        output_names=[prepared.OUTPUT],
        dynamic_axes={prepared.INPUT: {0: "texts", 1: "length"}, prepared.OUTPUT: {0: "texts"}},
        opset_version=OPSET,
        dynamo=False,
    )
    graph = onnx.load_from_string(exported.getvalue()).graph
    arrays = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in graph.initializer}
    model = quantized_model(graph.node, arrays, token_width, encoder(example).shape[1])
    save_network(model, folder)


if __name__ == "__main__":
    source_folder, *target_folders = map(Path, sys.argv[1:])
    try:
        export(source_folder, sys.stdin.buffer.read(), prepared.Prepared(*target_folders))
    except Exception as error:  # the parent shows the last line
        sys.exit(bases.one_line(error))
