"""Turns texts into the numbers of their tokens."""

import re
from collections.abc import Callable
from functools import cached_property
from hashlib import sha256
from pathlib import Path

import numpy as np
from sentencepiece import SentencePieceProcessor

from retrieval.encoding.prepared import PIECES_FILE, TOKENIZER_FILE
from retrieval.folders import Unwritable, built_once

Tokenize = Callable[[list[str]], list[list[int]]]

_MAX_TOKENS = 64
# What most normalised names are written in: no capitals, and of the scripts only Latin, Greek, Chinese,
# Japanese and Korean. The pieces in these characters alone load in a third of the time that all take.
_COMMON = re.compile("[ -@\\[-\xbf\xd7\xdf-\u03ff\u1e00-\u1eff\u2000-\u9fff가-힣]*")
_NUMBERS_FILE = "numbers.npy"


def load_tokenizer(folder: Path) -> Tokenize:
    if (folder / PIECES_FILE).exists():  # loads in a fifth of the time and a tenth of the memory
        return _Pieces(folder)
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MAX_TOKENS)
    return lambda texts: [encoding.ids for encoding in tokenizer.encode_batch(texts)]


class _Pieces:
    """A text can only be cut into pieces of its own characters, so the others need not be loaded for it."""

    def __init__(self, folder: Path) -> None:
        self._model = (folder / PIECES_FILE).read_bytes()
        identity = sha256(f"{folder.name} {len(self._model)} {_COMMON.pattern}".encode()).hexdigest()[:16]
        try:
            common = built_once(folder.with_name(f"common-{identity}"), self._write_common)
            self._common = SentencePieceProcessor(model_proto=(common / PIECES_FILE).read_bytes())
            self._numbers: list[int] = np.load(common / _NUMBERS_FILE).tolist()  # among all the pieces
        except Unwritable:
            self._common, self._numbers = self._all, list(range(len(self._all)))
        self._first, self._last = self._numbers[self._common.bos_id()], self._numbers[self._common.eos_id()]

    def __call__(self, texts: list[str]) -> list[list[int]]:
        return [[self._first, *self._cut(text)[: _MAX_TOKENS - 2], self._last] for text in texts]

    def _cut(self, text: str) -> list[int]:
        if _COMMON.fullmatch(self._common.normalize(text)):
            return [self._numbers[piece] for piece in self._common.encode(text)]
        return list(self._all.encode(text))

    @cached_property
    def _all(self) -> SentencePieceProcessor:
        return SentencePieceProcessor(model_proto=self._model)

    def _write_common(self, folder: Path) -> None:
        from sentencepiece.sentencepiece_model_pb2 import ModelProto  # type: ignore[attr-defined]

        model = ModelProto.FromString(self._model)
        pieces = list(model.pieces)
        lowest = min(piece.score for piece in pieces)  # an unknown character's score is derived from it
        numbers = [
            number
            for number, piece in enumerate(pieces)
            if _COMMON.fullmatch(piece.piece) or piece.type != piece.NORMAL or piece.score == lowest
        ]
        common = ModelProto(trainer_spec=model.trainer_spec, normalizer_spec=model.normalizer_spec)
        common.pieces.extend(pieces[number] for number in numbers)
        (folder / PIECES_FILE).write_bytes(common.SerializeToString())
        np.save(folder / _NUMBERS_FILE, np.array(numbers, np.int32))
